// The C library's acosf() fuses its multiplications and additions on ARM64, and not on x86-64. The
// lessons weigh normals by angles from it, so their inputs differ in the last bit. Preloaded on
// both processors, this takes that out of a comparison of the rasterizer's bits.
#include <math.h>

float acosf(float x) {
    volatile double wide = x; // or the compiler would call acosf() again
    return (float)acos(wide);
}
