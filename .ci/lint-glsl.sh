#!/bin/sh
# Compiles each x.frag and links it with its x.vert, if it has one. Finds long lines, and .glsl files
# that no stage includes.
# Usage: lint-glsl.sh SCRATCH_FOLDER FILE...
set -eu
scratch=$1
shift
mkdir -p "$scratch"
: >"$scratch/included"

# Prints a stage with its includes in place, each at most once, as common/glsl/source.c joins them.
# glslang's own #include would repeat a file. The #line directives make errors name the real file.
join_stage() {
    awk -v included="$scratch/included" '
        function resolve(from, name) {
            # The examples are given a copy of shaders/ beside them.
            if (from ~ /^tests\/installed\// && name ~ /^shaders\//) return name
            sub(/[^\/]*$/, name, from)
            while (sub(/\/\.\//, "/", from) || sub(/[^\/]+\/\.\.\//, "", from)) {}
            return from
        }
        function mark(path, number) {
            if (has_version) printf "#line %d \"%s\"\n", number, path
        }
        function add(path, origin,    line, number, parts, status) {
            if (seen[path]++) return
            print path >>included
            if (origin) mark(path, 1)
            while ((status = (getline line <path)) > 0) {
                number++
                if (line ~ /^[ \t]*#[ \t]*include[ \t]*"/) {
                    split(line, parts, "\"")
                    add(resolve(path, parts[2]), path ":" number)
                } else if (line ~ /^#version/) {
                    has_version = 1
                    print line "\n#extension GL_GOOGLE_cpp_style_line_directive : require"
                } else {
                    print line
                    continue
                }
                mark(path, number + 1)
            }
            if (status < 0) {
                print (origin ? origin ": " : "") "cannot read " path >"/dev/stderr"
                exit 1
            }
        }
        BEGIN { add(ARGV[1]) }' "$1"
}

check_program() {
    rm -f "$scratch/joined.vert"
    [ ! -f "$1.vert" ] || join_stage "$1.vert" >"$scratch/joined.vert" || return 1
    join_stage "$1.frag" >"$scratch/joined.frag" || return 1
    glslangValidator -l "$scratch"/joined.* >"$scratch/log" && return 0
    echo "In $1.vert with $1.frag:" >&2
    grep -vF -e "$scratch/joined." "$scratch/log" | grep . >&2
    return 1
}

status=0
for program in $(printf '%s\n' "$@" | sed -nE 's/\.(vert|frag)$//p' | sort -u); do
    check_program "$program" || status=1
done
for file in "$@"; do
    if [ "${file##*.}" = glsl ] && ! grep -qxF "$file" "$scratch/included"; then
        echo "$file: no stage includes it, so nothing checks it" >&2
        status=1
    fi
done
if grep -nHE '^.{101}' "$@" >&2; then
    echo "Those lines are over 100 characters, which is all that a listing in the book shows." >&2
    status=1
fi
exit $status
