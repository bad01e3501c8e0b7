#!/bin/sh
# Prints where this system keeps stb's headers or the font DejaVu Sans. If it has none, that is where
# Debian would.
# Usage: locate.sh stb|font
set -u

case $1 in
stb)
    for folder in /usr/include /usr/local/include "${HOMEBREW_PREFIX:-/opt/homebrew}/include"; do
        for place in "$folder/stb" "$folder"; do
            [ ! -f "$place/stb_image.h" ] || exec echo "$place"
        done
    done
    echo /usr/include/stb
    ;;
font)
    usual=/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf
    [ ! -f $usual ] || exec echo $usual
    found=$(find -L /usr/share/fonts /usr/local/share/fonts "${HOME:-}/.local/share/fonts" \
        "${HOME:-}/.fonts" "${HOME:-}/Library/Fonts" /Library/Fonts -name DejaVuSans.ttf 2>/dev/null |
        head -n 1)
    echo "${found:-$usual}"
    ;;
esac
