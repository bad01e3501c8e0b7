#ifndef PT_BASE_CLOCK_H
#define PT_BASE_CLOCK_H

#include <time.h>

// Milliseconds since some fixed moment. For measuring only: lessons count frames instead.
static inline double pt_clock_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

#endif
