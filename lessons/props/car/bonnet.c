#include "lessons/props/car/bonnet.h"

#include "common/maths/glsl.h"
#include "common/maths/noise.h"
#include "lessons/props/modelling/grid.h"
#include "lessons/props/modelling/mesh_builder.h"

enum { COLUMNS = 54, ROWS = 44, PICTURE_SIZE = 512, TARGETS = 4 };

// `place` runs from -1 to 1. A dome, with a raised middle between two creases, and a rolled edge.
static vec3 bonnet_at(vec2 place) {
    float rim = powf(fabsf(place.x), 24) + powf(fabsf(place.y), 24);
    float raised = smoothstep(0.62f, 0.52f, fabsf(place.x) + 0.1f * place.y);
    float height_m = 0.09f - 0.04f * place.x * place.x - 0.025f * place.y * place.y +
                     0.01f * raised - 0.03f * rim;
    return vec3(place.x * (1 - 0.05f * place.y) * PT_BONNET_WIDTH_M / 2.1f, height_m,
                (place.y - 0.06f * (place.y + 1) * place.x * place.x) * PT_BONNET_LENGTH_M / 2);
}

static PtBitmap *paint(PtPool *pool) {
    PtBitmap *picture = pt_bitmap_create(pool, PICTURE_SIZE, 1);
    for (int x = 0; picture && x < PICTURE_SIZE; x++) {
        float aside = fabsf(((float)x + 0.5f) / PICTURE_SIZE - 0.5f);
        float stripe = smoothstep(0.047f, 0.043f, fabsf(aside - 0.065f));
        vec3 color = mix(vec3(0.13f, 0.34f, 0.66f), vec3(0.86f), stripe);
        const float channels[] = {color.x, color.y, color.z, 1};
        for (int k = 0; k < 4; k++) {
            picture->rgba[4 * x + k] = (uint8_t)pt_to_level(channels[k]);
        }
    }
    return picture;
}

PtSurface *pt_bonnet(PtPool *pool) {
    PtSurface *bonnet = pt_grid(pool, COLUMNS, ROWS);
    for (int i = 0; bonnet && i < bonnet->vertex_count; i++) {
        PtSurfaceVertex *vertex = &bonnet->vertices[i];
        vec2 place = vec2(2 * vertex->uv.x - 1, 1 - 2 * vertex->uv.y);
        vec3 across =
            sub(bonnet_at(add(place, vec2(0.01f, 0))), bonnet_at(sub(place, vec2(0.01f, 0))));
        vec3 along =
            sub(bonnet_at(add(place, vec2(0, 0.01f))), bonnet_at(sub(place, vec2(0, 0.01f))));
        vertex->position = bonnet_at(place);
        vertex->normal = normalize(cross(along, across));
        vertex->uv = add(scale(vertex->uv, 0.96f), vec2(0.02f));
    }
    if (bonnet) {
        bonnet->parts[0].picture = paint(pool);
    }
    return bonnet;
}

// A pit with creases running out of it, such as an artist would model.
static vec3 crushed(vec2 place, vec2 centre, float radius_m, uint32_t seed) {
    vec2 away = scale(sub(place, centre), 1 / radius_m);
    float pit = smoothstep(1, 0, length(away));
    float folds = 2 * fabsf(pt_noise(add(scale(away, 2.2f), vec2(8.0f)), 16, seed) - 0.5f);
    return vec3(-0.03f * pit * away.x, -pit * (0.14f - 0.07f * folds), -0.03f * pit * away.y);
}

static vec3 buckled(vec2 place) {
    float past_fold_m = place.y + 0.16f - 0.15f * place.x;
    float ridge = max(1 - hypotf(past_fold_m, 0.02f) / 0.3f, 0);
    return vec3(0, 0.1f * ridge * ridge, -0.04f * clamp(past_fold_m / 0.3f, -1, 1));
}

PtPuppet *pt_bonnet_puppet(PtPool *pool, PtSurface *bonnet) {
    int count = bonnet ? bonnet->vertex_count : 0;
    PtPuppet puppet = {bonnet, TARGETS,
                       .offsets = PT_NEW(pool, PtMorphOffset, TARGETS * (size_t)count)};
    if (!bonnet || !puppet.offsets) {
        return NULL;
    }
    for (int i = 0; i < count; i++) {
        vec2 place = xz(bonnet->vertices[i].position);
        puppet.offsets[i].position = crushed(place, vec2(-0.38f, 0.2f), 0.42f, 1);
        puppet.offsets[count + i].position = crushed(place, vec2(0.38f, 0.2f), 0.42f, 2);
        puppet.offsets[2 * count + i].position = crushed(place, vec2(0, -0.2f), 0.45f, 3);
        puppet.offsets[3 * count + i].position = buckled(place);
    }
    for (int target = 0; target < TARGETS; target++) {
        pt_morph_find_normals(pool, bonnet, puppet.offsets + target * count);
    }
    return pt_error(pool) ? NULL : pt_copy(pool, &puppet, sizeof puppet);
}

PtSurface *pt_trestles(PtPool *pool) {
    PtMeshBuilder builder = pt_mesh_builder(pool);
    builder.sides = 8;
    builder.color = vec3(0.75f, 0.32f, 0.03f);
    for (int end = -1; end <= 1; end += 2) {
        float z = 0.5f * (float)end - 0.02f;
        pt_builder_box(&builder, vec3(0, PT_TRESTLE_HEIGHT_M - 0.06f, z), vec3(1.5f, 0.04f, 0.05f),
                       0.008f);
        for (int leg = 0; leg < 4; leg++) {
            vec3 top = vec3(leg & 1 ? 0.68f : -0.68f, PT_TRESTLE_HEIGHT_M - 0.07f, z);
            pt_builder_cylinder(&builder, top,
                                vec3(1.05f * top.x, 0, z + (leg & 2 ? 0.16f : -0.16f)), 0.016f,
                                0.016f);
        }
    }
    return pt_builder_finish(&builder);
}
