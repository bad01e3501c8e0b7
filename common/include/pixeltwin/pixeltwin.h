// Describe a frame, run it on OpenGL and on the CPU, and compare the two.
// A shader's C twin includes <pixeltwin/twin.h>, and the effects are in <pixeltwin/effects.h>.
#ifndef PIXELTWIN_PIXELTWIN_H
#define PIXELTWIN_PIXELTWIN_H

#ifdef __cplusplus
extern "C" {
#endif

#include <pixeltwin/core/base.h>
#include <pixeltwin/core/frame.h>
#include <pixeltwin/core/verify.h>

#ifdef __cplusplus
}
#endif

#endif
