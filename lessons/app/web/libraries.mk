# The libraries that the browser needs as WebAssembly, from Debian's source packages. web.mk runs
# this in their folder, which is named after this file's checksum, so nothing there can be stale.
#
# Their own build systems would spend longer on probing the compiler than on compiling. The headers
# that those generate are taken from Debian's packages of the same libraries.

FLAGS = -Os -DNDEBUG -w -isystem include
CXX_FLAGS = $(FLAGS) -fno-exceptions -fno-rtti
objects = $(addsuffix .o,$(filter-out $(2),$(wildcard $(1))))

.DELETE_ON_ERROR:
.PHONY: archives

built: $(addsuffix .unpacked,ode glslang spirv-cross jansson zlib)
	@mkdir -p include/glslang include/spirv_cross
	@cp spirv-cross/spirv_cross_c.h spirv-cross/spirv.h include/spirv_cross
	@cp -RL $(addprefix /usr/include/,ode cglm spirv jansson.h jansson_config.h) zlib/*.h include
	@cp -R $(addprefix /usr/include/glslang/,Include Public build_info.h) include/glslang
	@sed -E 's/^#cmakedefine (HAVE_(ALLOCA|STDINT)_H)/#define \1/; /^#cmakedefine/d' \
	    ode/config.h.cmake.in >ode/ode/src/config.h
	@touch jansson/src/jansson_private_config.h
	@$(MAKE) --no-print-directory -f $(RECIPE) archives
	@rm -rf ode glslang spirv-cross jansson zlib
	@touch $@

%.unpacked:
	@echo "  FETCH  $*"
	@sh $(PROJECT)/.ci/debian-source.sh $* $* --as-released
	@mkdir -p licences && cp $*/debian/copyright licences/$*.txt
	@touch $@

archives: libspirv-cross.a libglslang.a libode.a libjansson.a libz.a

libspirv-cross.a: $(call objects,$(patsubst %,spirv-cross/spirv_%.cpp,glsl cfg cross cross_c \
    cross_parsed_ir parser))
libspirv-cross.a: FLAGS += -DSPIRV_CROSS_EXCEPTIONS_TO_ASSERTIONS -DSPIRV_CROSS_C_API_GLSL

libglslang.a: $(call objects,glslang/glslang/*/*.cpp glslang/glslang/*/preprocessor/*.cpp \
    glslang/glslang/*/Unix/*.cpp glslang/SPIRV/*.cpp glslang/SPIRV/*/*.cpp glslang/OGL*/*.cpp \
    glslang/StandAlone/[Rr]esource*.cpp,glslang/glslang/HLSL/% %/SPVRemapper.cpp)
libglslang.a: FLAGS += -Iglslang -DGLSLANG_OSINCLUDE_UNIX -DENABLE_OPT=0

# In double precision and with OPCODE, as Debian builds it, but with no threads.
libode.a: $(call objects,ode/ode/src/*.cpp ode/ode/src/joints/*.cpp ode/OPCODE/*.cpp \
    ode/OPCODE/Ice/*.cpp ode/ou/src/ou/*.cpp,%libccd.cpp %gimpact.cpp %export_helper.cpp)
libode.a: FLAGS += $(addprefix -Iode/,ode/src ode/src/joints ou/include OPCODE OPCODE/Ice) \
    -D__linux__ -DdNODEBUG -DdTRIMESH_ENABLED -DdTRIMESH_OPCODE -DdOU_ENABLED -DdATOMICS_ENABLED \
    -D_OU_NAMESPACE=odeou -D_OU_FEATURE_SET=_OU_FEATURE_SET_ATOMICS \
    -D_OU_TARGET_OS=_OU_TARGET_OS_GENUNIX

libjansson.a: $(call objects,jansson/src/*.c)
libjansson.a: FLAGS += -DHAVE_STDINT_H -DHAVE_UNISTD_H

libz.a: $(call objects,zlib/*.c,zlib/gz%)

lib%.a:
	@echo "  AR  $@, for the browser"
	@emar rcs $@ $^

%.c.o: %.c
	@emcc $(FLAGS) -c $< -o $@

%.cpp.o: %.cpp
	@em++ $(CXX_FLAGS) -c $< -o $@
