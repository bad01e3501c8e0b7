#!/bin/sh
# Unpacks Debian's source of a package, from wherever this machine gets Debian's packages. The lists
# that apt needs for it are private, so the machine's own settings stay as they are.
# With --as-released, it is the release's own, without what the security archive has added since.
# Usage: debian-source.sh PACKAGE FOLDER [--as-released]
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/lists/partial" "$(dirname "$2")"

# shellcheck disable=SC2016 # apt fills these in
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' \
    ${3:+'Label: Debian'} |
    sort -u >"$work/sources.list"

private_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$work/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache= \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

private_apt update
(cd "$work" && private_apt source --download-only "$1")
rm -rf "$2"
# apt has checked the files against Debian's signed index.
dpkg-source --no-check --no-copy --extract "$work"/*.dsc "$2" >/dev/null
