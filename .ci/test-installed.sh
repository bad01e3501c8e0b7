#!/bin/sh
# Builds and installs a tarball of the project in a folder of its own, and uses the installed copy.
# Usage: test-installed.sh TARBALL
set -eu
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
unset BUILD
tar --extract --file "$1" --directory "$folder"
cd "$folder"
make --silent --directory pixeltwin-* install BUILD=build CFLAGS=-O0 PREFIX="$folder/prefix" >build.log
cp -R pixeltwin-*/tests/released .
rm -rf pixeltwin-*

prefix/bin/pixeltwin verify triangle

echo "The hook is found from any prefix, and through a link:"
cp -R prefix 'moved: here'
ln -s "$folder/moved: here/bin/pixeltwin" link
./link verify -- prefix/bin/pixeltwin render triangle --backend gl -o triangle.png

export PKG_CONFIG_PATH="$folder/prefix/lib/pkgconfig"
cp -R prefix/share/pixeltwin/examples .

run_examples() {
    MAKEFLAGS='' make --silent --directory "$1" check CPPFLAGS=-Werror
    test -s "$1/barrel.png"
    test -s "$1/barrel.obj"
}

# Before you change an example, copy the file as it was released into tests/released/.
echo "The examples of release 0.1.0, byte for byte:"
cp -R examples as-released
cp released/* as-released
(cd as-released && sha256sum --quiet --check SHA256SUMS)
run_examples as-released

echo "The examples as they are installed:"
run_examples examples
cd examples

echo "A fault in the example's GLSL must fail it:"
sed 's/1.0 - length/1.02 - length/' glow.frag >changed.frag
mv changed.frag glow.frag
status=0
./check_glow || status=$?
test "$status" -eq 1

# The headers must also serve C++, where most test frameworks live.
cat >layout.cpp <<'END'
#include <pixeltwin/effects.h>
struct Vertex { PtVec3 position; PtVec2 uv; };
struct Block { PtVec4 colors[2]; struct { int count; } inner; double other; };
int main() {
    const Vertex vertices[1] = {};
    PtMeshDesc desc = {};
    desc.layout = PT_LAYOUT(Vertex, position, uv);
    desc.vertices = PT_BYTES(vertices).start;
    desc.vertex_count = 1;
    const PtField *uv = pt_layout_find(&desc.layout, "uv");
    const PtField *fields = PT_LAYOUT(Block, colors, inner.count, other).fields;
    return !(pt_mesh_create(pt_pool_create(nullptr), &desc) && desc.layout.size == 20 &&
             uv->type == PT_FIELD_VEC2 && uv->offset == 12 && fields[0].type == PT_FIELD_VEC4 &&
             fields[0].size == 32 && fields[1].type == PT_FIELD_INT &&
             fields[2].type == PT_FIELD_OTHER);
}
END
# shellcheck disable=SC2046 # one word for each flag
c++ -std=c++11 -Wall -Wextra -Wpedantic -Werror layout.cpp $(pkg-config --cflags --libs pixeltwin) \
    -o layout
./layout

# Weak names are C++'s inline functions, which the linker merges.
strangers=$(nm --defined-only --extern-only "$folder/prefix/lib/libpixeltwin.a" |
    awk 'NF == 3 && $2 !~ /[WVu]/ && tolower($3) !~ /^pt_/ { print $3 }')
if [ -n "$strangers" ]; then
    echo "These names could clash with a program's own: $strangers" >&2
    exit 1
fi
