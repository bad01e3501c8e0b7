// The lessons' effects, and the meshes and props to put them on.
#ifndef PT_EFFECTS_H
#define PT_EFFECTS_H

#include "lessons/app/install/pixeltwin.h"

#ifdef __cplusplus
extern "C" {
#endif

#include "common/mesh/hull.h"
#include "common/mesh/import/mesh_file.h"
#include "lessons/effects/crash/car.h"
#include "lessons/effects/crash/impacts.h"
#include "lessons/effects/crash/lattice.h"
#include "lessons/effects/crash/morph.h"
#include "lessons/effects/dents/brush.h"
#include "lessons/effects/dents/deformable.h"
#include "lessons/effects/dents/picker.h"
#include "lessons/effects/dents/projectile.h"
#include "lessons/effects/ground/grass.h"
#include "lessons/effects/ground/rocks.h"
#include "lessons/effects/ground/snow.h"
#include "lessons/effects/projection/antique.h"
#include "lessons/effects/projection/blueprint.h"
#include "lessons/effects/projection/decal_picture.h"
#include "lessons/effects/projection/decals.h"
#include "lessons/effects/projection/fog.h"
#include "lessons/effects/projection/halftone.h"
#include "lessons/effects/projection/light_rig.h"
#include "lessons/effects/projection/minimap.h"
#include "lessons/effects/projection/mirror.h"
#include "lessons/effects/projection/monitor.h"
#include "lessons/effects/projection/old_film.h"
#include "lessons/effects/projection/particles.h"
#include "lessons/effects/projection/render_to_texture.h"
#include "lessons/effects/projection/slide.h"
#include "lessons/engine/animation/light_animation.h"
#include "lessons/engine/animation/walker.h"
#include "lessons/engine/render/deferred_renderer.h"
#include "lessons/props/props.h"

#ifdef __cplusplus
}
#endif

#endif
