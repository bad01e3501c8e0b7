// The lessons' effects, the renderers that light them, and meshes to put them on.
//
// Make an effect once, set its members at any time, and call its functions to add to each frame.
// Members that follow the words "Only to read" are results, and `internal` is private.
#ifndef PIXELTWIN_EFFECTS_H
#define PIXELTWIN_EFFECTS_H

#include <pixeltwin/pixeltwin.h>

#ifdef __cplusplus
extern "C" {
#endif

#include <pixeltwin/effects/crash.h>
#include <pixeltwin/effects/dents.h>
#include <pixeltwin/effects/ground.h>
#include <pixeltwin/effects/mesh.h>
#include <pixeltwin/effects/physics.h>
#include <pixeltwin/effects/projection.h>
#include <pixeltwin/effects/scene.h>

#ifdef __cplusplus
}
#endif

#endif
