# The library that is preloaded into a program. The Makefile includes this.
#
# It goes into programs that were built in any way, so it takes none of CFLAGS, such as a sanitizer's.
# -O2 is needed: see dlsym() in lookup.c.

HOOK := $(BUILD)/libpixeltwin-hook.so
HOOK_HEADER := $(BUILD)/hook/all_gl.h
HOOK_SOURCES := $(call find,gpu_gl/hook,*.c) gpu_gl/formats.c common/frame/format.c common/snapshot/records.c \
    common/verify/measures.c common/maths/transform.c $(addprefix common/base/,pool.c text.c c_locale.c)
HOOK_OBJECTS := $(patsubst %.c,$(BUILD)/hook/%.o,$(HOOK_SOURCES)) $(BUILD)/hook/wrappers.o
COMPILE_HOOK = $(CC) $(SOURCE_FLAGS) $(MATHS_FLAGS) $(WARNINGS) $(CPPFLAGS) -pthread -fPIC -fvisibility=hidden

$(HOOK): $(HOOK_OBJECTS)
	@echo "  LINK  $@"
	@$(CC) -shared -pthread -Wl,-Bsymbolic,--no-undefined,-z,nodelete $(LDFLAGS) $^ -ldl -lm -o $@

$(BUILD)/hook/%.o: %.c $(HOOK_HEADER) $(BUILD)/notes/flags | $(BUILD)/glad/src/gl.c
	@mkdir -p $(@D)
	@echo "  CC  $<, for the hook"
	@$(COMPILE_HOOK) -O2 -g -MMD -MP -c $< -o $@

$(BUILD)/hook/wrappers.o: $(HOOK_HEADER) $(BUILD)/notes/flags
	@$(COMPILE_HOOK) -O0 -MMD -MP -c $(@:.o=.c) -o $@

$(HOOK_HEADER): gpu_gl/hook/wrap.awk gpu_gl/hook/entry_points.txt $(BUILD)/glad/all/include/glad/gl.h
	@mkdir -p $(@D)
	@awk -v header=$@ -f $^ >$(@D)/wrappers.c

$(BUILD)/glad/all/include/glad/gl.h: | $(BUILD)/glad/src/gl.c
	@echo "  GLAD  $@"
	@$(GLAD) --quiet --reproducible --merge --api gl:compatibility=4.6,gles2=3.2 --out-path $(BUILD)/glad/all c 2>/dev/null

-include $(HOOK_OBJECTS:.o=.d)
