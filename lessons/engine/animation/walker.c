// Walkers. <pixeltwin/effects/ground.h> declares what is here.
#include "lessons/props/outdoor/person.h"
#include <pixeltwin/effects/ground.h>

#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include <pixeltwin/core/base.h>

typedef struct PtWalkerInternal {
    PtModel *models[PT_PERSON_PIECES];
} PtWalkerInternal;

PtWalker *pt_walker_create(PtPool *pool, const PtGaitDesc *desc) {
    PtPool *own = pt_pool_create(pool);
    PtWalkerInternal *internal = own ? PT_NEW(own, PtWalkerInternal, 1) : NULL;
    PtWalker *walker = internal ? PT_NEW(own, PtWalker, 1) : NULL;
    if (!walker) {
        return pt_pool_give(own, NULL);
    }
    walker->internal = internal;
    walker->gait = pt_gait_standing(desc);
    for (PtPersonPiece piece = 0; piece < PT_PERSON_PIECES; piece++) {
        PtSurface *surface = pt_person_piece(own, piece, PT_LEG_BONE_M);
        internal->models[piece] = pt_model_create(own, "walker", surface, 0.15f);
        if (!internal->models[piece]) {
            return pt_pool_give(own, NULL);
        }
        internal->models[piece]->cull = PT_CULL_BACK;
    }
    return pt_pool_give(own, walker);
}

static void add_piece(const PtWalker *walker, PtSet *set, int piece, PtMat4 transform) {
    pt_set_add(set, &(PtPlaced){.model = walker->internal->models[piece], .transform = transform});
}

void pt_walker_add_boots(const PtWalker *walker, PtSet *set) {
    add_piece(walker, set, PT_PERSON_LEFT_BOOT, walker->gait.feet[PT_LEFT].pose);
    add_piece(walker, set, PT_PERSON_RIGHT_BOOT, walker->gait.feet[PT_RIGHT].pose);
}

// Hangs a piece from one joint, with its -y towards the next.
static PtMat4 hanging(vec3 from, vec3 to, vec3 right) {
    vec3 up = normalize(sub(from, to));
    vec3 back = normalize(cross(right, up));
    return (PtMat4){vec4(cross(up, back), 0), vec4(up, 0), vec4(back, 0), vec4(from, 1)};
}

static PtMat4 turned(PtMat4 pose, vec3 axis, float angle_rad) {
    return pt_compose(pose, pt_rotation(axis, angle_rad));
}

void pt_walker_add(const PtWalker *walker, PtSet *set) {
    const PtGait *gait = &walker->gait;
    PtMat4 pelvis = pt_gait_pelvis(gait);

    // The shoulders and the arms swing against the legs: all follow from which foot leads.
    vec3 apart = sub(gait->feet[PT_RIGHT].place, gait->feet[PT_LEFT].place);
    float left_lead_m = dot(apart, xyz(pelvis.z));
    PtMat4 body = turned(pelvis, vec3(1, 0, 0), -0.04f * gait->speed_m_per_s);
    body = turned(body, vec3(0, 1, 0), 0.18f * left_lead_m);
    add_piece(walker, set, PT_PERSON_BODY, body);
    for (int side = 0; side < 2; side++) {
        float right = side == PT_RIGHT ? 1.0f : -1.0f;
        PtMat4 arm = pt_compose(body, pt_translation(mul(PT_SHOULDER_M, vec3(right, 1, 1))));
        arm = turned(arm, vec3(1, 0, 0), 1.1f * right * left_lead_m);
        add_piece(walker, set, side == PT_RIGHT ? PT_PERSON_RIGHT_ARM : PT_PERSON_LEFT_ARM, arm);

        PtLeg leg = pt_gait_leg(gait, side);
        add_piece(walker, set, PT_PERSON_THIGH, hanging(leg.hip, leg.knee, xyz(pelvis.x)));
        add_piece(walker, set, PT_PERSON_SHIN, hanging(leg.knee, leg.ankle, xyz(pelvis.x)));
    }
    pt_walker_add_boots(walker, set);
}

PtVec3 pt_walker_circling(const PtWalker *walker, PtVec3 centre, float radius_m,
                          float speed_m_per_s) {
    vec3 away = mul(sub(walker->gait.position, centre), vec3(1, 0, 1));
    vec3 out = length(away) > 0 ? normalize(away) : vec3(1, 0, 0);
    vec3 round = scale(cross(vec3(0, 1, 0), out), speed_m_per_s < 0 ? -1.0f : 1.0f);
    vec3 way = add(round, scale(out, 2 * (radius_m - length(away))));
    return scale(normalize(way), fabsf(speed_m_per_s));
}
