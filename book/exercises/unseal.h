// Puts a handout's withheld GLSL back into the program as it starts. exercises.mk has the compiler
// read this ahead of the table that embed.sh writes, which holds those files emptied.
#include <pixeltwin/core/frame.h>

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

static const struct {
    const char *path;
    char *text;
    uLong text_size;
    const Bytef *packed;
    uLong packed_size;
} SEALED[] = {
#include "book/exercises/handout/glsl.inc"
};

PtGlslFile pt_built_in_glsl[GLSL_FILE_COUNT + 1];
extern const PtGlslFile pt_emptied_glsl[];

__attribute__((constructor)) static void unseal(void) {
    for (int i = 0; i < GLSL_FILE_COUNT; i++) {
        pt_built_in_glsl[i] = pt_emptied_glsl[i];
        for (size_t k = 0; k < sizeof SEALED / sizeof *SEALED; k++) {
            uLong size = SEALED[k].text_size;
            if (strcmp(SEALED[k].path, pt_emptied_glsl[i].path) != 0) {
                continue;
            }
            if (uncompress((Bytef *)SEALED[k].text, &size, SEALED[k].packed,
                           SEALED[k].packed_size) != Z_OK) {
                abort();
            }
            pt_built_in_glsl[i].text = SEALED[k].text;
        }
    }
}

// The table that follows takes the other name.
#define pt_built_in_glsl pt_emptied_glsl
