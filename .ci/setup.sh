#!/bin/sh
# Installs the Debian packages that some goals need, if any are missing. `make setup` runs it.
# Usage: setup.sh GOAL...   (a goal with no row below needs nothing of its own)
#        setup.sh --libraries   lists those that a build for another processor needs of it
set -eu
here=$(dirname "$0")

# The last column is how to find the same thing on a system without Debian's packages.
table() {
    cat <<END
build           make               program ${MAKE:-make}
build           gcc                program ${CC:-cc}
build           libc6-dev          unchecked
build           pkgconf            program pkg-config
build           python3-glad       program ${GLAD:-glad}
build           libsdl2-dev        library sdl2
build           libcglm-dev        library cglm
build           libstb-dev         path ${STB:-$(sh "$here/locate.sh" stb)}/stb_image.h
build           libexif-dev        library libexif
build           libpng-dev         library libpng
build           libwebp-dev        library libwebpdemux
build           libtiff-dev        library libtiff-4
build           libdraco-dev       unchecked
build           libjansson-dev     library jansson
build           zlib1g-dev         library zlib
build           libode-dev         library ode
build           glslang-dev        unchecked
build           spirv-tools        unchecked
build           g++                unchecked
build           spirv-headers      library SPIRV-Headers
build           fonts-dejavu-core  path ${FONT:-$(sh "$here/locate.sh" font)}
build           libgl1             unchecked
build           libegl1            unchecked
build           libegl-mesa0       unchecked
build           libgl1-mesa-dri    unchecked
test            libcunit1-dev      library cunit
test            assimp-testmodels  path ${ASSIMP_MODELS:-/usr/share/assimp/models}
test            libxml2-utils      program xmllint
test            locales            path /usr/share/i18n/locales/de_DE
test            ffmpeg             program ffmpeg
test-core       libcunit1-dev      library cunit
test-installed  g++                program c++
test-installed  libgl-dev          library gl
test-installed  libcunit1-dev      library cunit
format          clang-format       program clang-format
lint            clang-format       program clang-format
lint            clang-tidy         program clang-tidy
lint            libcunit1-dev      library cunit
lint            glslang-tools      program glslangValidator
lint            shellcheck         program shellcheck
lint            eslint             program eslint
lint            node-js-yaml       unchecked
lint            node-typescript    program tsc
lint            flake8             program flake8
lint            libgl-dev          library gl
lint            libspirv-cross-c-shared-dev library spirv-cross-c-shared
lint            mypy               program mypy
softpipe        dpkg-dev           program dpkg-source
softpipe        meson              program meson
softpipe        ninja-build        program ninja
softpipe        python3-mako       unchecked
softpipe        bison              program bison
softpipe        flex               program flex
softpipe        libdrm-dev         library libdrm
softpipe        libexpat1-dev      library expat
swiftshader     chromium           path /usr/lib/chromium/vk_swiftshader_icd.json
swiftshader     libvulkan1         unchecked
test-browser    chromium           program chromium
test-browser    nodejs             program node
check-vectors   binutils           program objdump
sweep           python3            program python3
test-machines   python3            program python3
test-machines   binutils           program readelf
test-snapshots  python3            program python3
test-snapshots  libgl-dev          library gl
test-snapshots  libegl-dev         library egl
test-snapshots  libgles2           unchecked
test-piglit     python3            program python3
test-piglit     piglit             unchecked
test-programs   python3            program python3
test-programs   glmark2-x11        program glmark2
test-programs   glmark2-es2-x11    program glmark2-es2
test-programs   apitrace           program glretrace
test-programs   xvfb               program Xvfb
test-programs   xauth              program xauth
measure-snapshots python3          program python3
measure-snapshots libgl-dev        library gl
measure-snapshots libegl-dev       library egl
measure-busy    python3            program python3
measure-scaling python3            program python3
fuzz            clang              program clang
fuzz            libclang-rt-dev    unchecked
clang           clang              program clang
gcc-11          gcc-11             program gcc-11
gcc-11          g++-11             program g++-11
arm64           gcc-aarch64-linux-gnu program aarch64-linux-gnu-gcc
arm64           g++-aarch64-linux-gnu program aarch64-linux-gnu-g++
arm64           qemu-user          program qemu-aarch64
arm64           mmdebstrap         program mmdebstrap
debian-11       debootstrap        program debootstrap
debian-13       debootstrap        program debootstrap
web             emscripten         program emcc
web             clang-19           program ${WEB_CC:-clang-19}
web             dpkg-dev           program dpkg-source
web             libjs-codemirror   path ${CODEMIRROR:-/usr/share/javascript/codemirror}
web             python3            program python3
book            mkdocs             program mkdocs
book            mkdocs-material    unchecked
book            libjs-katex        path ${KATEX:-/usr/share/javascript/katex}
book            fonts-katex        unchecked
test-web        chromium           program chromium
test-web        firefox-esr        program firefox-esr
test-web        xvfb               program Xvfb
test-web        xauth              program xauth
test-web        nodejs             program node
measure-web     chromium           program chromium
measure-web     nodejs             program node
test-book       chromium           program chromium
test-book       ffmpeg             program ffmpeg
figures         ffmpeg             program ffmpeg
check-figures   ffmpeg             program ffmpeg
test-viewer     xvfb               program Xvfb
test-viewer     xauth              program xauth
test-viewer     libx11-6           unchecked
test-viewer     openbox            program openbox
test-viewer     xdotool            program xdotool
test-viewer     ffmpeg             program ffmpeg
test-viewer     python3            program python3
handout         python3            program python3
handout         libcunit1-dev      library cunit
grade           python3            program python3
grade           libcunit1-dev      library cunit
test-exercises  python3            program python3
test-exercises  libcunit1-dev      library cunit
END
}

rows_for() {
    case " $* " in *" site "* | *" test-book "* | *"-web "*) set -- "$@" book ;; esac
    case " $* " in *" book "*) set -- "$@" web ;; esac
    table | awk -v goals=" $* " 'index(goals, " " $1 " ") && !seen[$2]++'
}

has() {
    command -v "$1" >/dev/null
}

is_installed() {
    dpkg-query --show --showformat='${db:Status-Status} ${Architecture}\n' "$1" 2>/dev/null |
        grep -Eqx "installed (all|$(dpkg --print-architecture))"
}

is_found() {
    case $1 in
    program) has "${2%% *}" ;;
    library) pkg-config --exists "$2" 2>/dev/null ;;
    path) test -e "$2" ;;
    esac
}

apt_get() {
    set -- env DEBIAN_FRONTEND=noninteractive apt-get -qq "$@"
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

install_missing() {
    missing=$(rows_for "$@" | while read -r _ package _; do
        is_installed "$package" || printf ' %s' "$package"
    done)
    [ -n "$missing" ] || return 0
    if [ "$(id -u)" -ne 0 ] && ! has sudo; then
        echo "There is no sudo here. As root, run: apt-get install$missing" >&2
        exit 2
    fi
    echo "Installing$missing" >&2
    # One unreachable source fails the update, though it may hold nothing that we need.
    apt_get update || echo "Going on with the package lists as they are." >&2
    # shellcheck disable=SC2086 # one word for each package
    apt_get install --yes --no-install-recommends $missing
}

list_missing() {
    echo "This system has no dpkg and apt. It needs what Debian calls:" >&2
    rows_for "$@" | {
        status=0
        while read -r _ package kind name; do
            if [ "$kind" = unchecked ]; then
                state='not checked'
            elif is_found "$kind" "$name"; then
                state=found
            else
                state="MISSING: no $kind $name"
                status=2
            fi
            printf '  %-20s%s\n' "$package" "$state" >&2
        done
        exit $status
    }
}

if [ "${1:-}" = --libraries ]; then
    rows_for build test-core | awk '$2 ~ /^(lib|zlib|glslang|spirv)/ { print $2 }'
elif has dpkg-query && has apt-get; then
    install_missing "$@"
else
    list_missing "$@"
fi
