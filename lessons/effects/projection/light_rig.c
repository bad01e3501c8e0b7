// The rig's hardware: where each fixture hangs, and how it is turned.
#include "lessons/effects/projection/light_rig.h"

#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include "lessons/engine/animation/light_animation.h"
#include "lessons/engine/animation/spacing.h"
#include "lessons/props/indoor/truss.h"
#include "lessons/props/modelling/mesh_builder.h"
#include <pixeltwin/core/base.h>

static const float CLEARANCE_M = 0.04f; // under the truss, of a fixture that points straight down

static const float HARDWARE_GLOW =
    0.12f; // stands in for stray light, without which it would be black

static PtModel *create_cylinder(PtPool *pool, const char *name, vec3 end, float radius_m) {
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.sides = 10;
    pt_builder_cylinder(&builder, vec3(0), end, radius_m, radius_m);
    PtSurface *surface = pt_builder_finish(&builder);
    PtModel *model = pt_model_create(pool, name, surface, 0);
    pt_free(surface);
    return model;
}

PtRig *pt_rig_create(PtPool *pool, const PtRigDesc *desc) {
    if (!desc->kinds[0].model || desc->curve->segment_count < 1 ||
        desc->curve->segment_count > PT_BEZIER_MAX_SEGMENTS) {
        pt_fail(pool, "a rig needs a kind of fixture, and a curve of 1 to %d segments",
                PT_BEZIER_MAX_SEGMENTS);
        return NULL;
    }
    PtPool *own = pt_pool_create(pool);
    PtRigInternal *internal = own ? PT_NEW(own, PtRigInternal, 1) : NULL;
    PtRig *rig = internal ? PT_NEW(own, PtRig, 1) : NULL;
    if (!rig) {
        return pt_pool_give(own, NULL);
    }
    rig->internal = internal;
    for (int i = 0; i < PT_RIG_MAX_KINDS && desc->kinds[i].model; i++) {
        internal->kinds[internal->kind_count++] = desc->kinds[i];
    }
    rig->curve = *desc->curve;
    pt_bezier_measure(&rig->curve);
    internal->truss_surface = pt_truss(own, &rig->curve);
    internal->truss = pt_model_create(own, "truss", internal->truss_surface, 0.5f);
    internal->rod = create_cylinder(own, "rod", vec3(0, -1, 0), 0.05f);
    internal->lens = create_cylinder(own, "lens", vec3(0, 0, -0.02f), desc->lens_radius_m);
    if (pt_error(own)) {
        return pt_pool_give(own, NULL);
    }
    internal->truss->cull = internal->rod->cull = internal->lens->cull = PT_CULL_BACK;
    return pt_pool_give(own, rig);
}

// A head tilts about its mount's x, and then pans about its own y. To look along the unit vector d,
// in the mount's space, it needs sin(pan) = d.x and tan(tilt) = d.y / d.z.
static PtMat4 head_turn(const PtDesk *desk, PtLightPose pose, vec3 to_target) {
    float tilt = radians(desk->tilt_deg - desk->swing_deg * pose.ahead);
    float pan = radians(desk->swing_deg * pose.right);
    tilt = mix(tilt, atan2f(-to_target.y, -to_target.z), desk->following);
    pan = mix(pan, atan2f(to_target.x, hypotf(to_target.y, to_target.z)), desk->following);
    return pt_compose(pt_rotation(vec3(1, 0, 0), -tilt), pt_rotation(vec3(0, 1, 0), -pan));
}

// The hexagon of hues, squared as a picture's levels are. A trace of white is always left, so that
// the core of a bright beam burns paler than its edge.
static vec3 color_of(float hue_deg, float saturation) {
    vec3 sixths = scale(fract(add(vec3(hue_deg / 360), vec3(1, 2.0f / 3, 1.0f / 3))), 6);
    vec3 pure = clamp(max(sub(vec3(2), sixths), sub(sixths, vec3(4))), 0, 1);
    return mix(vec3(1), mul(pure, pure), 0.97f * saturation);
}

static void hang(PtRig *rig, const PtDesk *desk, int index, const PtSpacedThing *place) {
    PtRigFixture *fixture = &rig->fixtures[index];
    PtBounds box = rig->internal->kinds[place->kind].bounds;
    vec3 size = sub(box.high, box.low);
    float drop_m = CLEARANCE_M + desk->fixture_scale * max(size.y, size.z) / 2;
    float lens_m = desk->fixture_scale * (box.low.z + box.high.z) / 2;
    PtMat4 mount = pt_compose(place->pose, pt_translation(vec3(0, -drop_m, 0)));
    PtLightPose pose = pt_animate_light(desk->style, index, desk->cycles);
    PtMat4 turn = head_turn(desk, pose, pt_transform_point(pt_inverse(mount), desk->target));
    vec3 color = color_of(desk->hue_deg + desk->hue_step_deg * (float)index, desk->saturation);
    fixture->kind = place->kind;
    fixture->scale = desk->fixture_scale;
    fixture->clamp = xyz(place->pose.w);
    fixture->pivot = xyz(mount.w);
    fixture->pose = pt_compose(mount, pt_compose(turn, pt_translation(vec3(0, 0, -lens_m))));
    fixture->color = scale(color, index < rig->lit_count ? pose.level : 0);
}

void pt_rig_arrange(PtRig *rig, const PtDesk *desk, int max_lit) {
    float lengths_m[PT_RIG_MAX_KINDS];
    for (int i = 0; i < rig->internal->kind_count; i++) {
        PtBounds box = rig->internal->kinds[i].bounds;
        lengths_m[i] = desk->fixture_scale * (box.high.z - box.low.z);
    }
    PtSpacing spacing = {.lengths_m = lengths_m,
                         .kind_count = rig->internal->kind_count,
                         .offset_m = desk->offset_m,
                         .faces_along = desk->faces_along,
                         .by_t = desk->by_t};
    PtSpacedThing places[PT_RIG_MAX_FIXTURES];
    rig->count = pt_space_along(&rig->curve, &spacing, places, PT_RIG_MAX_FIXTURES);
    rig->lit_count = min(rig->count, max_lit);
    for (int i = 0; i < rig->count; i++) {
        hang(rig, desk, i, &places[i]);
    }
}

static void bend_truss(PtRig *rig) {
    PtSurface *surface = rig->internal->truss_surface;
    pt_truss_bend(surface, &rig->curve);
    pt_mesh_update(rig->internal->truss->mesh, 0, surface->vertex_count, surface->vertices);
    PtBounds bounds = pt_surface_bounds(surface);
    rig->internal->truss->centre = mix(bounds.low, bounds.high, 0.5f);
    rig->internal->truss->radius_m = distance(bounds.low, bounds.high) / 2;
}

// Nothing of the rig casts a shadow, or each light would be blinded by its neighbours in turn.
void pt_rig_add(PtRig *rig, PtSet *set) {
    bend_truss(rig);
    pt_set_add(set, &(PtPlaced){.model = rig->internal->truss,
                                .transform = pt_identity(),
                                .glow = HARDWARE_GLOW,
                                .casts_no_shadow = true});
    for (const PtRigFixture *each = rig->fixtures; each < rig->fixtures + rig->count; each++) {
        PtMat4 body = pt_compose(each->pose, pt_scaling(vec3(each->scale)));
        PtMat4 rod = pt_compose(pt_translation(each->clamp),
                                pt_scaling(vec3(each->clamp.y - each->pivot.y)));
        PtPlaced pieces[] = {{.model = rig->internal->kinds[each->kind].model,
                              .transform = body,
                              .glow = 2 * HARDWARE_GLOW},
                             {.model = rig->internal->rod, .transform = rod, .tint = vec3(0.3f)},
                             {.model = rig->internal->lens,
                              .transform = body,
                              .tint = add(each->color, vec3(0.01f)),
                              .glow = 8}};
        for (int i = 0; i < PT_COUNT(pieces); i++) {
            pieces[i].casts_no_shadow = true;
            pt_set_add(set, &pieces[i]);
        }
    }
}
