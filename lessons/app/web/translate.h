// From SPIR-V back to GLSL, in the dialect that WebGL 2 takes. It is part of the compiler's module.
#ifndef PT_WEB_TRANSLATE_H
#define PT_WEB_TRANSLATE_H

#include <stddef.h>
#include <stdint.h>

// The text lasts until the next call. What GLSL ES 3.00 cannot say gives NULL, or ends the module.
char *translate_to_es(uint32_t *words, size_t word_count);

#endif
