// Finds good places to shoot a mesh that we have never seen.
#include "common/maths/random.h"
#include "common/mesh/triangle.h"
#include "lessons/scenes/subject.h"
#include <pixeltwin/pixeltwin.h>

enum { CANDIDATES = 600 };

static const float PATCH_M = 0.13f; // about the size of a dent
static const float SPACING_M = 0.3f;

typedef struct {
    vec3 point, normal; // the normal is on the eye's side
    bool is_visible;
    float score;
} Candidate;

static Candidate make_candidate(PtDeformable *object, int triangle, vec3 eye, PtRandom *random) {
    const PtSurface *surface = object->canvas->fine;
    vec3 weights = vec3(pt_random(random, 0.1f, 0.45f), 0, 0);
    weights.y = pt_random(random, 0.1f, 0.45f);
    weights.z = 1 - weights.x - weights.y;
    vec3 point =
        pt_transform_point(object->transform, pt_surface_at(surface, triangle, weights).position);
    vec3 normal =
        normalize(pt_transform_direction(object->transform, pt_face(surface, triangle).normal));
    PtRay sight = {eye, normalize(sub(point, eye))};
    PtHit hit;
    bool is_hidden = pt_deformables_trace(&object, 1, sight, distance(eye, point) - 0.005f, &hit);
    return (Candidate){.point = point,
                       .normal = scale(normal, dot(normal, sight.direction) > 0 ? -1 : 1),
                       .is_visible = !is_hidden};
}

// Spreads the candidates evenly by area.
static void scatter(PtDeformable *object, vec3 eye, uint32_t seed, Candidate *candidates) {
    const PtSurface *surface = object->canvas->fine;
    PtRandom random = {.seed = seed};
    double share = pt_total_area(surface) / CANDIDATES;
    double area = 0;
    int triangle = -1;
    for (int i = 0; i < CANDIDATES; i++) {
        double wanted = share * ((double)i + pt_random(&random, 0.01f, 0.99f));
        while (area < wanted && triangle + 1 < surface->triangle_count) {
            area += pt_face(surface, ++triangle).area;
        }
        candidates[i] = make_candidate(object, triangle, eye, &random);
    }
}

// A place is as good as the visible surface around it is broad, flat, and turned to the eye.
static float score_of(const Candidate *candidates, const Candidate *place, vec3 eye) {
    float breadth = 0;
    for (const Candidate *other = candidates; other < candidates + CANDIDATES; other++) {
        float nearness = max(1 - distance(place->point, other->point) / (1.5f * PATCH_M), 0);
        breadth += other->is_visible ? nearness * max(dot(place->normal, other->normal), 0) : 0;
    }
    float facing = dot(place->normal, normalize(sub(eye, place->point)));
    return (breadth * facing + 0.001f) * (place->is_visible ? 1 : 0.001f);
}

void pt_choose_aims(PtDeformable *object, PtVec3 eye, uint32_t seed, PtAim *aims, int count) {
    Candidate candidates[CANDIDATES];
    scatter(object, eye, seed, candidates);
    for (int i = 0; i < CANDIDATES; i++) {
        candidates[i].score = score_of(candidates, &candidates[i], eye);
    }
    for (int aim = 0; aim < count; aim++) {
        Candidate best = candidates[0];
        for (int i = 1; i < CANDIDATES; i++) {
            best = candidates[i].score > best.score ? candidates[i] : best;
        }
        vec3 back = add(best.normal, normalize(sub(eye, best.point)));
        aims[aim] = (PtAim){best.point, scale(normalize(back), -1)};
        for (int i = 0; i < CANDIDATES; i++) {
            float apart = distance(candidates[i].point, best.point);
            candidates[i].score *= mix(0.25f, 1, smoothstep(0.4f * SPACING_M, SPACING_M, apart));
        }
    }
}
