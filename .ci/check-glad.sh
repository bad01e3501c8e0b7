#!/bin/sh
# glad 1 goes by the same command as glad 2, but takes other options and writes other files.
# Usage: check-glad.sh COMMAND
set -u
if "$1" --help 2>&1 | grep -q -e --merge; then
    exit 0
fi
cat >&2 <<END
$(command -v "$1") is too old: it is glad 1, and Pixeltwin needs glad 2. To get that:
    python3 -m venv ~/glad2 && ~/glad2/bin/pip install glad2
    make GLAD=~/glad2/bin/glad
END
exit 2
