// The few things that we ask of the compiler beyond C11.
#ifndef PT_BASE_COMPILER_H
#define PT_BASE_COMPILER_H

// A loop only vectorizes when everything that it calls has been inlined into it. A build for the
// debugger keeps its functions, to break on.
#ifdef __OPTIMIZE__
#define PT_INLINE static inline __attribute__((always_inline, unused))
#else
#define PT_INLINE static inline __attribute__((unused))
#endif

#define PT_PRAGMA(text) _Pragma(#text)

// Put before a short loop of known length inside a shader: a rolled inner loop stops vectorizing.
#ifdef __clang__
#define PT_UNROLL PT_PRAGMA(clang loop unroll(full))
#else
#define PT_UNROLL PT_PRAGMA(GCC unroll 64)
#endif

// Put before a loop in which no turn reads or writes what another one writes.
#ifdef __clang__
#pragma clang diagnostic ignored "-Wpass-failed" // with a sanitizer, they are not vectorized
#define PT_INDEPENDENT PT_PRAGMA(clang loop vectorize(assume_safety))
#else
#define PT_INDEPENDENT PT_PRAGMA(GCC ivdep)
#endif

// Compiles a function twice, with and without AVX2. The loader picks the one that the CPU can run,
// and does so before the thread sanitizer has started, which would crash it.
#if defined(__x86_64__) && defined(__linux__) && !defined(__clang__) &&                            \
    !defined(__SANITIZE_THREAD__)
#define PT_CLONES __attribute__((target_clones("default", "avx2")))
#else
#define PT_CLONES
#endif

#define PT_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

#endif
