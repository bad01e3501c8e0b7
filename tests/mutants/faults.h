// The small faults that can be planted in GLSL, and the order in which a seed deals them out.
#ifndef TEST_MUTANTS_FAULTS_H
#define TEST_MUTANTS_FAULTS_H

#include <pixeltwin/pixeltwin.h>

#include <stdint.h>

// `length` characters at `offset` give way to `replacement`.
typedef struct {
    const PtGlslFile *file;
    int line, column; // both from 1
    int offset, length;
    const char *replacement;
} Fault;

typedef struct {
    Fault *items;
    size_t count, capacity;
} Faults;

// Adds one fault for each sign, constant and swizzle of a file. It spares whatever gives a shader
// its structure: directives, layout qualifiers, loop headers, array sizes and `const int`s.
bool faults_find(PtPool *pool, const PtGlslFile *file, Faults *faults);

// All the faults of `files`, which ends with a NULL path. They are dealt in rounds, one from each
// file, so that the first few hundred reach the short files as well as the long ones.
bool faults_deal(PtPool *pool, const PtGlslFile *files, uint32_t seed, Faults *dealt);

// The whole file with the fault in it.
char *fault_apply(PtPool *pool, const Fault *fault);

#endif
