# `make fuzz` tries each of our parsers for FUZZ_SECONDS. The Makefile includes this.
# With FUZZ_RUNS it tries that many inputs instead, and from one FUZZ_SEED always the same ones.
# GLSL and snapshots get a tenth of them, as each shader is compiled in a process of its own.

FUZZ_SECONDS = 120
FUZZ_SEED = 1
FUZZ_LENGTH = $(if $(FUZZ_RUNS),-runs=$(if $(filter glsl snapshot,$*),$(shell expr $(FUZZ_RUNS) / 10),$(FUZZ_RUNS)) \
    -seed=$(FUZZ_SEED) -reload=0 -use_cmp=0, \
    -max_total_time=$(FUZZ_SECONDS))
FUZZ_GOALS := $(patsubst tests/fuzz/seeds/%,fuzz-%,$(wildcard tests/fuzz/seeds/*))
.PHONY: fuzz $(FUZZ_GOALS)
fuzz: $(FUZZ_GOALS)

$(FUZZ_GOALS): fuzz-%: $(BUILD)/fuzz/run
	@$(if $(FUZZ_RUNS),rm -rf $(BUILD)/fuzz/$* &&) mkdir -p $(BUILD)/fuzz/$*
	@PARSER=$* SCRATCH_FILE=$(BUILD)/fuzz/$*.input $< $(FUZZ_LENGTH) -timeout=60 \
	    -artifact_prefix=$(BUILD)/fuzz/$*- $(BUILD)/fuzz/$* tests/fuzz/seeds/$* \
	    $(if $(filter mesh,$*),tests/cases/meshes -max_len=20000) \
	    >$(BUILD)/fuzz/$*.log 2>&1 || { tail -n 60 $(BUILD)/fuzz/$*.log >&2; exit 1; }
	@echo "$*: $$(tail -n 1 $(BUILD)/fuzz/$*.log)"

# Only the parsers and what they stand on are compiled again, which is soon done.
FUZZED := tests/fuzz/fuzz.c $(filter-out %/compile.c,$(wildcard common/glsl/*.c)) \
    $(wildcard ref_cpu/interpreter/*.c ref_cpu/general/*.c common/snapshot/*.c) ref_cpu/texels.c \
    $(wildcard $(addsuffix /*.c,$(addprefix common/mesh/,import gltf fbx formats))) \
    lessons/app/replay_load.c \
    $(wildcard lessons/app/options*.c lessons/param*.c common/base/*.c) \
    common/image/image.c common/image/image_file.c common/image/decode.c common/image/decode_pfm.c \
    common/image/formats.c common/image/pixels.c

$(BUILD)/fuzz/run: $(FUZZED) $(call objects,$(APP_SOURCES)) $(LIBRARY_OBJECTS)
	@mkdir -p $(@D)
	@echo "  LINK  $@"
	@clang $(SOURCE_FLAGS) -O1 -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
	    $(FUZZED) $(filter-out $(call objects,$(FUZZED) lessons/app/cli/main.c),$(filter %.o,$^)) \
	    $(LIBS) -pthread -o $@
