#!/bin/sh
# Builds and tests with another compiler, processor or release of Debian. `.ci/run` calls it, once
# $BUILD has the usual program and the tarball. The two releases are run in a chroot, which takes root.
# Usage: other-systems.sh gcc-11|arm64|debian-11|debian-13
set -eu
system=$1
usual=$PWD/$BUILD
work=$PWD/build/ci/$system
sh .ci/setup.sh "$system"
mkdir -p "$work"

# Wherever this machine gets its own packages.
mirror() {
    # shellcheck disable=SC2016 # apt fills this in
    apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | head -n 1
}

# Every target of every lesson must have the bits that the usual program gives. The arguments are the
# command that runs the other program.
check_same_bits() {
    lessons=$("$usual/pixeltwin" list | cut -d ' ' -f 1)
    for lesson in $lessons; do
        rm -rf "$work/ours" "$work/theirs"
        LD_PRELOAD=${preload:-} "$usual/pixeltwin" render "$lesson" --size 160x90 --dump "$work/ours" 2>/dev/null
        "$@" render "$lesson" --size 160x90 --dump "$work/theirs" 2>"$work/render.log" ||
            { cat "$work/render.log" >&2 && exit 1; }
        diff -rq "$work/ours" "$work/theirs" || differ="${differ:-} $lesson"
    done
    [ -z "${differ:-}" ] || { echo "These have other bits:$differ" >&2 && exit 1; }
    echo "All $(echo "$lessons" | wc -l) lessons have the same bits."
}

# Unpacks the tarball in a new system, as /pixeltwin.
make_root() {
    [ -f "$work/root/made" ] ||
        { rm -rf "$work/root" && debootstrap --variant=minbase "$1" "$work/root" "$(mirror)" >"$work/log"; }
    touch "$work/root/made"
    rm -rf "$work/root/pixeltwin"
    mkdir "$work/root/pixeltwin"
    tar --extract --strip-components=1 --file "$usual/$("$usual/pixeltwin" --version | tr ' ' -).tar.gz" \
        -C "$work/root/pixeltwin"
    in_root 'sh .ci/setup.sh build >/dev/null'
}

# The mounts are private, and end with the command.
in_root() {
    # shellcheck disable=SC2016 # for the inner shell
    env -u BUILD unshare --mount sh -c 'mount -t proc proc "$1/proc" && mount --bind /dev "$1/dev" &&
        chroot "$1" sh -c "cd /pixeltwin && $2"' sh "$work/root" "$1"
}

case $system in
gcc-11)
    make setup test BUILD="$work/build" CC=gcc-11
    check_same_bits "$work/build/pixeltwin"
    ;;
arm64)
    root=$work/root
    if [ ! -f "$root/made" ]; then
        rm -rf "$root"
        # shellcheck disable=SC1091 # it is the machine's own
        mmdebstrap --quiet --variant=extract --architectures=arm64 \
            --include="$(sh .ci/setup.sh --libraries | paste -sd ,)" \
            "$(. /etc/os-release && echo "$VERSION_CODENAME")" "$root" "$(mirror)"
        # Links by an absolute path would lead out of it.
        find "$root" -type l -lname '/*' -exec sh -c \
            'ln -sfn "$1$(readlink "$2")" "$2"' sh "$root" {} \;
        touch "$root/made"
    fi
    libraries=$root/usr/lib/aarch64-linux-gnu
    PKG_CONFIG_SYSROOT_DIR=$root PKG_CONFIG_LIBDIR=$libraries/pkgconfig:$root/usr/share/pkgconfig \
        make all "$work/build/run-core-tests" BUILD="$work/build" \
        CC="aarch64-linux-gnu-gcc --sysroot=$root" \
        LDFLAGS="-Wl,-rpath-link,$libraries:$libraries/pulseaudio:$root/lib/aarch64-linux-gnu"
    # On ARM64, llvmpipe with LLVM 15 crashes in its own generated code when it multisamples.
    qemu-aarch64 -L "$root" "$work/build/run-core-tests" \
        -primitives.multisampling -primitives.slanted_multisampled
    preload=$work/acos.so
    cc -shared -fPIC tests/machines/same_acos.c -lm -o "$preload"
    aarch64-linux-gnu-gcc --sysroot="$root" -shared -fPIC tests/machines/same_acos.c -lm \
        -o "$work/acos-arm64.so"
    check_same_bits qemu-aarch64 -L "$root" -E LD_PRELOAD="$work/acos-arm64.so" "$work/build/pixeltwin"
    ;;
debian-11)
    # It has gcc 10, SDL 2.0.14 with no "offscreen" driver, jansson 2.13 and glad 1.
    make_root bullseye
    # gcc 10 takes `{.a.b = 1}` for an initializer that forgot the rest.
    export CPPFLAGS="${CPPFLAGS:-} -Wno-missing-field-initializers"
    in_root 'make demo 2>&1 | grep "too old: it is glad 1"'
    cp -R "$usual/glad" "$work/root/pixeltwin/build"
    in_root 'make setup demo test-core'
    # Two short cuts of Mesa 20.3 give wrong samples, and the verifier says so. Mesa can do without.
    in_root 'GALLIVM_PERF=no_brilinear,no_aos_sampling build/pixeltwin verify --all --size 320x180'
    ;;
debian-13)
    make_root trixie
    in_root 'make setup demo test && build/pixeltwin verify --all --size 320x180'
    ;;
esac
