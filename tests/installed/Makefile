# Copy this folder anywhere and run `make check`. If pixeltwin is not in a standard place, first:
#     export PKG_CONFIG_PATH=PREFIX/lib/pkgconfig
CFLAGS = -std=c11 -O2 -Wall -Wextra -Wpedantic $(shell pkg-config --cflags pixeltwin)
LDLIBS = $(shell pkg-config --libs pixeltwin)

check: check_ripple check_glow own_renderer dent_barrel dent_own_mesh
	./check_ripple
	./check_glow
	./own_renderer
	./dent_barrel
	./dent_own_mesh

check_ripple: check_ripple.o
check_glow: check_glow.o glow.o
dent_barrel: dent_barrel.o
dent_own_mesh: dent_own_mesh.o | shaders
own_renderer: own_renderer.o glow.o
own_renderer: LDLIBS += $(shell pkg-config --libs cunit gl)

# striped.vert includes the GLSL of the dents.
shaders:
	cp -R '$(shell pkg-config --variable=prefix pixeltwin)/share/pixeltwin/shaders' .

.PHONY: check
