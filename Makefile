# `make` builds build/pixeltwin and installs nothing. The README lists the other targets.

BUILD ?= build
CFLAGS ?= -O3 -g
MAKEFLAGS += --no-builtin-rules
.DELETE_ON_ERROR:
.PHONY: all setup debug demo test test-core lint lint-format lint-includes lint-glsl lint-shell lint-tidy format \
    lint-scripts clean always

ifneq ($(filter setup,$(MAKECMDGOALS)),)
# ---- With `setup`, install first and read this file again: until then there may be no compiler
# ---- and no pkg-config to ask.
LATER_GOALS := $(filter-out setup,$(MAKECMDGOALS))
setup:
	@sh .ci/setup.sh build $(LATER_GOALS)
ifneq ($(LATER_GOALS),)
	@$(MAKE) --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$$(getconf _NPROCESSORS_ONLN)) \
	    $(LATER_GOALS)
.PHONY: $(LATER_GOALS)
$(LATER_GOALS): setup
	@:
endif
else

all: $(BUILD)/pixeltwin

# ---- Flags

PKG_CONFIG ?= pkg-config
GLAD ?= glad
# Draco is optional: without it, a glTF that needs it is refused.
DRACO ?= $(shell $(PKG_CONFIG) --exists draco && echo 1)
DRACO := $(DRACO)
PACKAGES := sdl2 cglm jansson zlib ode libexif libpng libwebpdemux libwebp libtiff-4 $(if $(DRACO),draco)
PACKAGE_CFLAGS := $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(PACKAGES) 2>/dev/null))
PACKAGE_LIBS := $(shell $(PKG_CONFIG) --libs $(filter-out cglm,$(PACKAGES)) 2>/dev/null)

# These two have no pkg-config file on most systems. Set them if they lie elsewhere.
ifndef STB
STB := $(shell sh .ci/locate.sh stb)
endif
ifndef FONT
FONT := $(shell sh .ci/locate.sh font)
endif

# Shaders with no twin need glslang 12 or later, which has this header. Its archives differ from one
# release to the next, and its pkg-config files leave some out, so those that exist are linked.
# They need each other, and so are named twice.
GLSLANG ?= $(shell echo | $(CC) -include glslang/Public/resource_limits_c.h -E - >/dev/null 2>&1 && echo 1)
GLSLANG := $(GLSLANG)
GLSLANG_PARTS := glslang-default-resource-limits glslang SPIRV MachineIndependent GenericCodeGen \
    OSDependent HLSL OGLCompiler SPIRV-Tools-opt SPIRV-Tools
has_library = $(findstring /,$(foreach kind,a so,$(shell $(CC) -print-file-name=lib$(1).$(kind))))
GLSLANG_FOUND := $(if $(GLSLANG),$(foreach part,$(GLSLANG_PARTS),$(if $(call has_library,$(part)),-l$(part))))
GLSLANG_LIBS := $(if $(GLSLANG),$(strip $(GLSLANG_FOUND) $(GLSLANG_FOUND)))
CXX_LIBS := $(strip $(GLSLANG_LIBS) $(if $(GLSLANG)$(DRACO),-lstdc++))

# A fused multiply-add rounds once where separate operations round twice, so with contraction the
# picture would depend on the CPU. The other two let loops with sqrtf and ?: vectorize.
MATHS_FLAGS := -ffp-contract=off -fno-math-errno -fno-trapping-math
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wvla
SOURCE_FLAGS := -std=c11 -D_XOPEN_SOURCE=700 -I. -Icommon/include -isystem $(BUILD)/glad/include \
    -isystem $(BUILD)/hook $(PACKAGE_CFLAGS) -idirafter $(STB) -DPT_HAS_GLSLANG=$(if $(GLSLANG),1,0) \
    -DPT_HAS_DRACO=$(if $(DRACO),1,0)
COMPILE = $(CC) $(SOURCE_FLAGS) $(MATHS_FLAGS) $(WARNINGS) -pthread -fPIC $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) -pthread $(CFLAGS) $(LDFLAGS)
LIBS := $(PACKAGE_LIBS) $(CXX_LIBS) -lm

# ---- Sources

find = $(sort $(shell find $(1) -name '$(2)'))
FOLDERS := common ref_cpu gpu_gl shaders lessons
MARKER_SOURCES := $(call find,lessons/app/marker,*.c)
WEB_SOURCES := $(call find,lessons/app/web gpu_gl/webgl,*.c)
APP_SOURCES := $(filter-out $(MARKER_SOURCES) $(WEB_SOURCES),$(call find,lessons/app,*.c))
LIBRARY_SOURCES := $(filter-out lessons/app/% gpu_gl/hook/% gpu_gl/webgl/%,$(call find,$(FOLDERS),*.c))
TEST_SOURCES := $(filter-out tests/installed/% tests/released/% tests/machines/% tests/snapshots/% \
    $(if $(GLSLANG),,tests/glsl/%),$(call find,tests,*.c))
TEST_PROGRAMS := tests/mutants/main.c tests/fuzz/fuzz.c $(call find,tests/measure,*.c)
GLSL_STAGES := $(call find,shaders,*.vert) $(call find,shaders,*.frag)
GLSL := $(GLSL_STAGES) $(call find,shaders,*.glsl)
TEST_GLSL_STAGES := $(call find,tests,*.vert) $(call find,tests,*.frag)
TEST_GLSL := $(TEST_GLSL_STAGES) $(call find,tests,*.glsl)
REPORT_PAGE := $(call find,common/verify/report/page,*.*)

objects = $(patsubst %.c,$(BUILD)/objects/%.o,$(1))
LIBRARY_OBJECTS := $(call objects,$(LIBRARY_SOURCES)) $(BUILD)/glad/glad.o $(BUILD)/glsl.o \
    $(BUILD)/font.o $(BUILD)/report-page.o $(if $(DRACO),$(BUILD)/draco.o)
ALL_OBJECTS := $(call objects,$(LIBRARY_SOURCES) $(APP_SOURCES) $(MARKER_SOURCES) $(TEST_SOURCES))

# ---- Building

include gpu_gl/hook/hook.mk

# make sees only dates, which miss a new flag or a file that is gone. These notes turn such changes
# into dates: each is written again only when its text differs.
$(BUILD)/notes/flags: export NOTE = $(COMPILE) $(LINK) $(LIBS) $(FONT)
$(BUILD)/notes/sources: export NOTE = $(ALL_OBJECTS)
$(BUILD)/notes/glsl: export NOTE = $(GLSL) $(TEST_GLSL) $(REPORT_PAGE)
$(addprefix $(BUILD)/notes/,flags sources glsl): always
	@mkdir -p $(@D)
	@printf '%s\n' "$$NOTE" | cmp -s - $@ || printf '%s\n' "$$NOTE" >$@

$(sort $(ALL_OBJECTS) $(LIBRARY_OBJECTS)) $(BUILD)/test-glsl.o: Makefile $(BUILD)/notes/flags
$(BUILD)/glsl.o $(BUILD)/test-glsl.o $(BUILD)/report-page.o: $(BUILD)/notes/glsl \
    common/include/pixeltwin/core/frame.h
$(BUILD)/pixeltwin $(BUILD)/run-tests: $(BUILD)/notes/sources

# The hook needs Linux's loader.
$(BUILD)/pixeltwin: $(call objects,$(APP_SOURCES)) $(LIBRARY_OBJECTS) | \
    $(if $(filter Linux,$(shell uname)),$(HOOK))
	@echo "  LINK  $@"
	@$(LINK) $(filter %.o,$^) $(LIBS) -o $@

$(BUILD)/run-tests: $(call objects,$(filter-out $(TEST_PROGRAMS),$(TEST_SOURCES))) \
    $(BUILD)/test-glsl.o $(LIBRARY_OBJECTS)
	@echo "  LINK  $@"
	@$(LINK) $(filter %.o,$^) $(LIBS) -lcunit -ldl -o $@

# The rasterizer, the GL back end and the verifier, with the tests that need no lesson and no file.
CORE_SOURCES := $(filter-out common/mesh/% common/video/% common/snapshot/% gpu_gl/hook/% gpu_gl/webgl/%, \
        $(call find,common ref_cpu gpu_gl,*.c)) \
    $(filter tests/ref_cpu/% tests/shaders/% tests/pipeline/% tests/glsl/% \
        $(addprefix tests/common/test_,base.c compare.c drift.c frame_validation.c glsl_source.c \
            image_load.c thread_pool.c verify.c) tests/gpu_gl/test_programs.c \
        $(addprefix tests/support/,backends.c drawing.c png.c random_triangles.c test.c), \
        $(filter-out tests/glsl/test_program_%,$(TEST_SOURCES)))
$(BUILD)/run-core-tests: $(call objects,$(CORE_SOURCES) lessons/app/leak_check.c) $(BUILD)/test-glsl.o \
    $(BUILD)/glad/glad.o $(BUILD)/font.o $(BUILD)/report-page.o $(BUILD)/notes/sources
	@echo "  LINK  $@"
	@$(LINK) $(filter %.o,$^) $(LIBS) -lcunit -o $@

$(BUILD)/objects/%.o: %.c | $(BUILD)/glad/src/gl.c
	@mkdir -p $(@D)
	@echo "  CC  $<"
	@$(COMPILE) -MMD -MP -c $< -o $@

# The one file of C++, for a library that has no other interface.
CXX_FILES := common/mesh/gltf/draco.cc
CXX_FLAGS := -x c++ -std=c++17 -I. $(PACKAGE_CFLAGS)
$(BUILD)/draco.o: $(CXX_FILES) common/mesh/gltf/draco.h
	@echo "  CC  $<"
	@$(CC) $(CXX_FLAGS) -Wall -Wextra -fPIC $(CPPFLAGS) $(CFLAGS) -c $< -o $@

# stb's JPEG writer, which only this test uses, shifts bits out of the top of an int.
$(call objects,tests/common/test_image_load.c): private MATHS_FLAGS += -fwrapv

# GLSL is built into the program, so that it runs from any folder.
$(BUILD)/glsl.o: shaders/embed.sh $(GLSL) | $(BUILD)/glad/src/gl.c
	@mkdir -p $(@D)
	@sh $< pt_built_in_glsl shaders $(GLSL) >$(@:.o=.c)
	@$(COMPILE) -c $(@:.o=.c) -o $@

$(BUILD)/test-glsl.o: shaders/embed.sh $(TEST_GLSL) | $(BUILD)/glad/src/gl.c
	@mkdir -p $(@D)
	@sh $< test_glsl tests/shaders $(TEST_GLSL) >$(@:.o=.c)
	@$(COMPILE) -c $(@:.o=.c) -o $@

$(BUILD)/report-page.o: shaders/embed.sh $(REPORT_PAGE) | $(BUILD)/glad/src/gl.c
	@sh $< pt_report_page common/verify/report/page $(REPORT_PAGE) >$(@:.o=.c)
	@$(COMPILE) -c $(@:.o=.c) -o $@

$(BUILD)/font.o: | $(BUILD)/glad/src/gl.c
	@{ echo 'const unsigned char pt_font_file[] = {'; \
	    od -An -v -tu1 '$(FONT)' | sed 's/[0-9][0-9]*/&,/g'; echo '};'; } >$(@:.o=.c)
	@$(CC) -fPIC -c $(@:.o=.c) -o $@

$(BUILD)/glad/src/gl.c: Makefile
	@$(PKG_CONFIG) --exists $(PACKAGES) 2>/dev/null && command -v $(GLAD) >/dev/null && \
	    test -f '$(FONT)' && test -f '$(STB)/stb_image.h' || \
	    { echo "Some libraries or tools are missing: run 'make setup'." >&2; exit 2; }
	@sh .ci/check-glad.sh $(GLAD)
	@echo "  GLAD  $@"
	@$(GLAD) --quiet --reproducible --api gl:core=3.3,egl=1.5 --out-path $(BUILD)/glad \
	    --extensions EGL_EXT_device_base,EGL_EXT_platform_base,EGL_EXT_platform_device c
	@# A program that links our library may have a glad of its own, so ours takes other names.
	@for file in $@ $(BUILD)/glad/include/glad/gl.h; do \
	    sed -e 's/glad_gl/pt_&/g' -e 's/gladLoad/pt_&/g' -e 's/GLAD_GL_VERSION_/PT_&/g' $$file \
	        >$$file.new && mv $$file.new $$file; \
	done

$(BUILD)/glad/glad.o: $(BUILD)/glad/src/gl.c
	@$(CC) -I$(BUILD)/glad/include -fPIC -O1 -c $< -o $@

-include $(ALL_OBJECTS:.o=.d)

# ---- Checking

# Unoptimized, so that a debugger can show a shader's variables.
debug:
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/debug CFLAGS='-O0 -g'

demo: $(BUILD)/pixeltwin
	$(BUILD)/pixeltwin verify vertex-offset --picture $(BUILD)/demo.png
	@echo "CPU, GL and their difference are in $(BUILD)/demo.png"

test: $(BUILD)/run-tests $(BUILD)/pixeltwin
	$(BUILD)/run-tests $(TESTS)

test-core: $(BUILD)/run-core-tests
	$< $(TESTS)

# Tests the verifier with COUNT faults in the GLSL, and a quarter as many in the twins, chosen by SEED.
COUNT := 40
SEED := 1
.PHONY: mutants
mutants: export COMPILE_TWIN = $(CC) $(SOURCE_FLAGS) $(MATHS_FLAGS) -O1 -fPIC -shared -Wl,-Bsymbolic \
    -iquote "$$2" "$$1" -lm -o "$$3" 2>/dev/null
mutants: $(BUILD)/run-mutants
	$< '$(COUNT)' '$(SEED)' $(BUILD)/mutants

MUTANT_SOURCES := $(filter-out tests/mutants/test_%,$(call find,tests/mutants,*.c))
$(BUILD)/run-mutants: $(call objects,$(MUTANT_SOURCES)) $(LIBRARY_OBJECTS) $(BUILD)/notes/sources
	@echo "  LINK  $@"
	@$(LINK) -rdynamic $(filter %.o,$^) $(LIBS) -ldl -o $@

# The figures that the book gives and `bench` does not: `make measure-dents`, for one.
measure-%: $(BUILD)/measure-%
	$<

.PRECIOUS: $(BUILD)/measure-%
$(BUILD)/measure-%: $(BUILD)/objects/tests/measure/%.o $(LIBRARY_OBJECTS)
	@echo "  LINK  $@"
	@$(LINK) $^ $(LIBS) -o $@

.PHONY: measure-scaling measure-busy sweep check-vectors test-machines
measure-busy: $(BUILD)/pixeltwin
	python3 -B tests/measure/busy.py $<

test-machines: $(BUILD)/pixeltwin
	PIXELTWIN=$< python3 -B -m unittest discover --start-directory tests/machines

.PHONY: test-snapshots test-piglit test-programs measure-snapshots
test-snapshots: $(BUILD)/pixeltwin
	PIXELTWIN=$< python3 -B -m unittest discover --start-directory tests/snapshots

# A sample of PIGLIT_COUNT tests, chosen by SEED; or with 0 all of them.
PIGLIT_COUNT := 300
test-piglit: $(BUILD)/pixeltwin
	python3 -B tests/outside/piglit.py $< --count '$(PIGLIT_COUNT)' --seed '$(SEED)'

test-programs: $(BUILD)/pixeltwin
	xvfb-run --auto-servernum --server-args='-screen 0 1280x1024x24 -noreset' python3 -B tests/outside/real.py $<

measure-snapshots: $(BUILD)/pixeltwin
	python3 -B tests/measure/snapshots.py $<

measure-scaling: $(BUILD)/pixeltwin
	python3 -B tests/measure/scaling.py $<

sweep: $(BUILD)/pixeltwin
	python3 -B tests/sweep.py $< $(LESSONS)

check-vectors: $(call objects,$(call find,shaders,*.c))
	@sh .ci/check-vectors.sh $^

.PHONY: test-browser
test-browser: $(BUILD)/pixeltwin
	PIXELTWIN=$(BUILD)/pixeltwin node tests/browser/test_report.js

C_FILES := $(call find,$(FOLDERS) tests,*.[ch])
TIDY_STAMPS := $(patsubst %.c,$(BUILD)/tidy/%.ok,$(filter %.c,$(C_FILES)))
ANALYZE_STAMPS := $(subst $(BUILD)/tidy/,$(BUILD)/analyze/,$(TIDY_STAMPS))

lint: lint-format lint-includes lint-glsl lint-shell lint-scripts lint-tidy

lint-format:
	@clang-format --dry-run --Werror $(C_FILES) $(CXX_FILES)

lint-includes:
	@awk -f .ci/lint-includes.awk $(C_FILES)

lint-glsl:
	@sh .ci/lint-glsl.sh $(BUILD)/lint-glsl $(GLSL) $(TEST_GLSL)

lint-shell:
	@shellcheck .ci/run $(call find,.ci $(FOLDERS) tests,*.sh)

# A Node.js that is not Debian's own does not look where Debian keeps eslint's modules.
lint-scripts:
	@NODE_PATH=/usr/share/nodejs eslint --format unix $(call find,common tests,*.js)
	@tsc --project tsconfig.json

lint-tidy: $(TIDY_STAMPS)
	@clang-tidy --quiet '--checks=-clang-analyzer-*' $(CXX_FILES) -- $(CXX_FLAGS) 2>/dev/null

# clang's analyzer follows every path, which takes several times as long as all the other checks.
.PHONY: analyze
analyze: $(ANALYZE_STAMPS)

define tidy
	@mkdir -p $(@D)
	@echo "  TIDY  $<"
	@$(CC) $(SOURCE_FLAGS) -MM -MP -MT $@ -MF $(@:.ok=.d) $<
	@clang-tidy --quiet $(1) $< -- $(SOURCE_FLAGS) 2>$@.log || { cat $@.log >&2; exit 1; }
	@touch $@
endef

$(BUILD)/tidy/%.ok: %.c .clang-tidy Makefile | $(HOOK_HEADER)
	$(call tidy,'--checks=-clang-analyzer-*')

$(BUILD)/analyze/%.ok: %.c .clang-tidy Makefile | $(HOOK_HEADER)
	$(call tidy)

-include $(TIDY_STAMPS:.ok=.d) $(ANALYZE_STAMPS:.ok=.d)

include install.mk
include lessons/app/web/web.mk
include book/tools/book.mk
include book/exercises/exercises.mk
include tests/viewer/viewer.mk
include tests/fuzz/fuzz.mk

format:
	@clang-format -i $(C_FILES) $(CXX_FILES)

clean:
	rm -rf $(BUILD)

endif
