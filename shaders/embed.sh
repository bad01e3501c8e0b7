#!/bin/sh
# Prints C that holds GLSL files as a table of PtGlslFile.
# Usage: embed.sh TABLE_NAME FOLDER FILE...   (paths in the table are relative to FOLDER)
set -eu
table=$1
folder=$2
shift 2

echo '#include <pixeltwin/core/frame.h>'
number=0
for file in "$@"; do
    echo "static const unsigned char text_${number}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    number=$((number + 1))
done

echo "const PtGlslFile ${table}[] = {"
number=0
for file in "$@"; do
    echo "    {\"${file#"$folder"/}\", (const char *)text_${number}},"
    number=$((number + 1))
done
echo '    {0, 0},'
echo '};'
