# The program as WebAssembly, for the book's pages. The Makefile includes this.

.PHONY: web test-web measure-web
WEB := $(BUILD)/web
WEB_HERE := lessons/app/web

# The libraries take minutes to build, and outlast a change of BUILD. WEB_CACHE can lie anywhere.
WEB_CACHE ?= build/web-libraries
WEB_LIBRARIES := $(WEB_CACHE)/$(firstword $(shell cat $(WEB_HERE)/libraries.mk /etc/debian_version \
    2>/dev/null | cksum))

# A Node.js that is not Debian's own does not look where Debian keeps emscripten's modules.
EMCC = NODE_PATH=/usr/share/nodejs emcc

# Emscripten links, and has the C library. But Debian 12's compiles with clang 14, which vectorizes no
# shader that samples a texture, and that takes nearly three times as long.
WEB_CC ?= clang-19
WEB_CFLAGS ?= -O3
WEB_SYSROOT ?= /usr/share/emscripten/cache/sysroot
WEB_TARGET = --target=wasm32-unknown-emscripten -mcpu=mvp -msimd128 -mnontrapping-fptoint \
    -mbulk-memory -msign-ext
COMPILE_WEB = $(WEB_CC) $(WEB_TARGET) --sysroot=$(WEB_SYSROOT) \
    -std=c11 -D_XOPEN_SOURCE=700 -I. -Icommon/include -DPT_HAS_GLSLANG=1 \
    -isystem $(BUILD)/glad/include -isystem $(WEB_LIBRARIES)/include -idirafter $(STB) \
    $(MATHS_FLAGS) $(WARNINGS) $(CPPFLAGS) $(WEB_CFLAGS)
LINK_WEB = $(EMCC) --no-entry -sMODULARIZE -sENVIRONMENT=worker -sALLOW_MEMORY_GROWTH \
    -sDYNAMIC_EXECUTION=0 -L$(WEB_LIBRARIES)

COMPILER_SOURCES := common/glsl/glslang.c $(addprefix $(WEB_HERE)/,compiler_module.c translate.c)
NOT_IN_BROWSER := $(COMPILER_SOURCES) common/glsl/compiler_process.c common/base/child.c \
    $(addprefix common/mesh/,fbx/% gltf/% formats/% import/%) common/video/% \
    $(addprefix common/image/,decode% formats.c orientation.c pixels.c) \
    $(addprefix gpu_gl/,context.c egl.c multisample.c transfer.c) \
    $(addprefix lessons/app/,viewer/% compare/% leak_check.c \
        $(addprefix cli/,bench.c driver.c dump% hit.c main.c movie.c render.c) snapshot/render.c \
        snapshot/program.c snapshot/processes.c)
ENGINE_SOURCES := $(filter-out $(NOT_IN_BROWSER),$(LIBRARY_SOURCES) $(APP_SOURCES) $(WEB_SOURCES)) \
    common/mesh/import/up_axis.c lessons/app/marker/homework.c

web_objects = $(patsubst %.c,$(WEB)/objects/%.o,$(1))
ENGINE_OBJECTS := $(call web_objects,$(ENGINE_SOURCES)) \
    $(addprefix $(WEB)/,glad.o glsl.o font.o report-page.o)

WEB_PAGE_FILES := $(call find,$(WEB_HERE)/page,*.*) $(REPORT_PAGE) $(WEB_HERE)/worker/worker.js
CODEMIRROR ?= /usr/share/javascript/codemirror

# All that the book's pages load, in $(WEB)/site.
web: $(WEB)/site/live.js $(WEB)/exercises-packed

$(WEB)/site/live.js: book/tools/pack_live.py book/tools/packing.py $(WEB)/engine.wasm \
    $(WEB)/compiler.wasm $(WEB_PAGE_FILES)
	@echo "  PACK  $(@D)"
	@$(BOOK_RUN) -m pack_live '$(WEB)' '$(CODEMIRROR)' '$(WEB_LIBRARIES)/licences' '$(VERSION)'

$(WEB)/exercises-packed: $(BUILD)/mark-homework $(GLSL) book/tools/packing.py \
    $(filter-out %.pyc,$(call find,book/exercises,*.*))
	@echo "  PACK  $(WEB)/site/exercises"
	@$(EXERCISE_PYTHON) -m exercises.page '$(WEB)/site/exercises'
	@touch $@

$(WEB_LIBRARIES)/built:
	@command -v emcc >/dev/null && command -v $(WEB_CC) >/dev/null || \
	    { echo "Emscripten or $(WEB_CC) is missing: run 'make setup book'." >&2; exit 2; }
	@mkdir -p $(@D)
	@$(MAKE) --no-print-directory -C $(@D) -f '$(CURDIR)/$(WEB_HERE)/libraries.mk' \
	    RECIPE='$(CURDIR)/$(WEB_HERE)/libraries.mk' PROJECT='$(CURDIR)'

$(WEB)/notes: always
	@mkdir -p $(@D)
	@printf '%s\n' '$(COMPILE_WEB)' | cmp -s - $@ || printf '%s\n' '$(COMPILE_WEB)' >$@

# clang converts an int that it knows is not negative as if it were unsigned, which on x86 takes a
# browser eight instructions instead of one. So that is undone between optimizing and writing code.
$(WEB)/objects/%.o: %.c $(WEB)/notes | $(BUILD)/glad/src/gl.c $(WEB_LIBRARIES)/built
	@mkdir -p $(@D)
	@echo "  CC  $<, for the browser"
	@$(COMPILE_WEB) -MMD -MP -MT $@ -S -emit-llvm $< -o $(@:.o=.ll)
	@sed 's/= uitofp nneg /= sitofp /' $(@:.o=.ll) | \
	    $(WEB_CC) $(WEB_TARGET) -O3 -Xclang -disable-llvm-passes -c -x ir - -o $@
	@rm $(@:.o=.ll)

# Only what runs for each pixel is worth its size at -O3.
$(call web_objects,$(filter lessons/app/% common/snapshot/% common/glsl/%,$(ENGINE_SOURCES))): \
    private WEB_CFLAGS += -Os

# A shader's loop is longer than clang expects. It would stay scalar unless clang copied it for each
# value of a uniform that it branches on, and followed every use of the batch.
$(WEB)/objects/shaders/%.o: private WEB_CFLAGS += -mllvm -unswitch-threshold=3000 \
    -mllvm -capture-tracking-max-uses-to-explore=3000

$(WEB)/glad.o: $(BUILD)/glad/src/gl.c $(WEB)/notes
	@$(COMPILE_WEB) -Os -w -c $< -o $@

# The usual build writes the C of these.
$(addprefix $(WEB)/,glsl.o font.o report-page.o): $(WEB)/%.o: $(BUILD)/%.o $(WEB)/notes
	@$(COMPILE_WEB) -w -c $(<:.o=.c) -o $@

# At -O2, Binaryen would reorder the shaders' loops, and slow them by 7%.
$(WEB)/engine.wasm: $(ENGINE_OBJECTS) $(WEB_HERE)/worker/imports.js $(WEB_HERE)/web.mk
	@echo "  LINK  $@"
	@$(LINK_WEB) -O1 $(ENGINE_OBJECTS) -lode -ljansson -lz -sDEFAULT_TO_CXX \
	    --js-library $(WEB_HERE)/worker/imports.js -sEXPORT_NAME=createEngine \
	    -sINVOKE_RUN=0 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 \
	    -sEXPORTED_FUNCTIONS=_web_call,_malloc,_free \
	    -sEXPORTED_RUNTIME_METHODS=FS,GL,stringToUTF8,UTF8ToString,lengthBytesUTF8 -o $(@:.wasm=.js)

$(WEB)/compiler.wasm: $(call web_objects,$(COMPILER_SOURCES)) $(WEB_HERE)/web.mk
	@echo "  LINK  $@"
	@$(LINK_WEB) -O2 $(filter %.o,$^) -lglslang -lspirv-cross -sDEFAULT_TO_CXX \
	    -sEXPORT_NAME=createCompiler -sFILESYSTEM=0 -sMAXIMUM_MEMORY=1GB \
	    -sEXPORTED_FUNCTIONS=_web_compile,_malloc,_free -o $(@:.wasm=.js)

# ONLY=pattern takes the tests whose names match it. Firefox has WebGL only with a display.
test-web: book
	BOOK='$(BUILD)/book' PIXELTWIN='$(BOOK_PROGRAM)' ONLY='$(ONLY)' xvfb-run --auto-servernum \
	    node tests/browser/test_book.js

measure-web: book
	BOOK='$(BUILD)/book' PIXELTWIN='$(BOOK_PROGRAM)' node tests/measure/web.js $(LESSONS)

-include $(ENGINE_OBJECTS:.o=.d) $(patsubst %.o,%.d,$(call web_objects,$(COMPILER_SOURCES)))
