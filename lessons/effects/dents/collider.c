#include "lessons/effects/dents/collider.h"

#include "lessons/effects/dents/deformable.h"
#include "lessons/effects/dents/paintable_mesh.h"
#include "shaders/dents/blow_move.h"
#include "shaders/dents/dent.h"

#include <string.h>

PtCollider *pt_collider_create(PtPool *pool, const PtCanvas *canvas, PtBackend *private_backend) {
    PtCollider collider = {pool, private_backend, .surface = pt_surface_copy(pool, canvas->fine)};
    collider.bvh =
        collider.surface ? pt_bvh_copy(pool, canvas->internal->bvh, collider.surface) : NULL;
    return collider.bvh ? pt_copy(pool, &collider, sizeof collider) : NULL;
}

// ---- What a stamp puts into the masks

typedef struct {
    const PtStamp *stamp;
    PtStampUniforms uniforms;
    const PtImage *brush;
    vec2 mask_size;
} Press;

// Filtered, at a place from -1 to 1.
PT_INLINE float brush_at(const PtImage *brush, vec2 place) {
    vec2 last = vec2(brush->width - 1, brush->height - 1);
    vec2 at = min(
        max(sub(mul(add(scale(place, 0.5f), vec2(0.5f)), add(last, vec2(1))), vec2(0.5f)), vec2(0)),
        last);
    int x = (int)at.x, y = (int)at.y;
    const float *below = pt_image_at(brush, x, y);
    const float *above = pt_image_at(brush, x, min(y + 1, brush->height - 1));
    int right = x + 1 < brush->width ? brush->channels : 0;
    float share = at.x - (float)x;
    return mix(mix(below[0], below[right], share), mix(above[0], above[right], share),
               at.y - (float)y);
}

static float strength_around_uv(const Press *press, vec2 uv) {
    const PtUvStampUniforms *square = &press->uniforms.uv;
    vec2 away = sub(uv, square->centre);
    float area = square->right.x * square->up.y - square->right.y * square->up.x;
    vec2 place = divide(vec2(away.x * square->up.y - away.y * square->up.x,
                             away.y * square->right.x - away.x * square->right.y),
                        vec2(area));
    return fabsf(place.x) < 1 && fabsf(place.y) < 1 ? brush_at(press->brush, place) : 0;
}

static float strength_on_surface(const Press *press, vec3 offset, vec3 normal) {
    const PtSurfaceStampUniforms *u = &press->uniforms.surface;
    float facing =
        smoothstep(u->facing_ramp.x, u->facing_ramp.y, dot(normal, press->stamp->point.push));
    float stretch = min(length(offset) / max(length(xy(offset)), 0.001f), 2);
    return brush_at(press->brush, scale(xy(offset), stretch)) * mix(u->behind, 1, facing) *
           (1 - smoothstep(0.7f, 1, fabsf(offset.z)));
}

// The nine texels that a vertex reads lie where its surface would be, if that were flat around it.
PT_INLINE float filtered(const Press *press, const PtProbe *probe, vec3 offset,
                         PtStampMethod method, bool is_blow) {
    const PtMat4 *to_brush = &press->uniforms.surface.to_brush;
    vec3 step_u = xyz(mul(*to_brush, vec4(probe->texel_u, 0)));
    vec3 step_v = xyz(mul(*to_brush, vec4(probe->texel_v, 0)));
    Taps taps = spline_taps(probe->uv, press->mask_size);
    vec3 across = spline_weights(taps.offset.x), up = spline_weights(taps.offset.y);
    const float weights[2][3] = {{across.x, across.y, across.z}, {up.x, up.y, up.z}};
    float sum = 0;
    for (int y = 0; y < 3; y++) {
        for (int x = 0; x < 3; x++) {
            vec2 texel = vec2((float)(taps.centre.x + x) - 0.5f, (float)(taps.centre.y + y) - 0.5f);
            vec2 away = sub(texel, mul(probe->uv, press->mask_size));
            vec3 place = add(offset, add(scale(step_u, away.x), scale(step_v, away.y)));
            float strength = is_blow ? brush_at(press->brush, xy(place))
                             : method == PT_STAMP_UV
                                 ? strength_around_uv(press, divide(texel, press->mask_size))
                                 : strength_on_surface(press, place, probe->normal);
            sum += strength * weights[0][x] * weights[1][y];
        }
    }
    return sum;
}

// Of a blow, only the brush has detail that the filter would change.
static vec3 move_of(const Press *press, const PtProbe *probe) {
    const PtStamp *stamp = press->stamp;
    vec3 offset = xyz(mul(press->uniforms.surface.to_brush, vec4(probe->position, 1)));
    float radius = probe->radius / stamp->radius;
    if (stamp->method == PT_STAMP_SURFACE && !pt_stamp_reaches_ball(stamp, offset, radius)) {
        return vec3(0);
    }
    if (!pt_stamp_is_blow(stamp)) {
        return scale(probe->push,
                     stamp->inside.x * filtered(press, probe, offset, stamp->method, false));
    }
    bool is_under_brush =
        stamp->blow.bend < 1 && max(fabsf(offset.x), fabsf(offset.y)) < 1 + radius;
    float print = is_under_brush ? filtered(press, probe, offset, PT_STAMP_SURFACE, true) : 0;
    return scale(stamp->blow.way,
                 stamp->inside.x * blow_move(&press->uniforms.blow, offset, print));
}

// ---- Moving the surface

static vec3 moved(vec3 position, vec3 move, float depth) {
    float amount = length(move);
    return dented_position(position, scale(move, 1 / max(amount, 1e-6f)), amount, depth);
}

// Returns a box around where those that have moved lie at rest.
static PtBounds press_patches(PtCollider *collider, const PtPatches *patches, const Press *press) {
    PtBounds box = {vec3(INFINITY), vec3(-INFINITY)};
    for (const PtPatch *patch = patches->items; patch < patches->items + patches->count; patch++) {
        if (patch->probe_count == 0 ||
            !pt_stamp_reaches_patch(press->stamp, &press->uniforms, patch)) {
            continue;
        }
        for (int i = patch->first_probe; i < patch->first_probe + patch->probe_count; i++) {
            const PtProbe *probe = &patches->probes[i];
            vec3 move = move_of(press, probe);
            if (dot(move, move) > 0) {
                collider->moves[i] = add(collider->moves[i], move);
                collider->surface->vertices[probe->vertex].position =
                    moved(probe->position, collider->moves[i], collider->depth);
                box = (PtBounds){min(box.low, probe->position), max(box.high, probe->position)};
            }
        }
    }
    return box;
}

void pt_collider_stamp(const PtDeformable *object, const PtStamp *stamp) {
    PtCollider *collider = object->internal->collider;
    const PtCanvas *canvas = object->canvas;
    if (!collider->moves) {
        collider->moves = PT_NEW(collider->pool, vec3, (size_t)canvas->fine->vertex_count);
        collider->depth = pt_deformable_depth(object);
    }
    PtImage *brush = pt_backend_read(collider->backend, collider->pool, stamp->brush, 0);
    if (brush && collider->moves) {
        Press press = {stamp, pt_stamp_uniforms(stamp), brush, vec2(canvas->atlas.resolution)};
        pt_bvh_refit_within(collider->bvh, canvas->internal->bvh,
                            press_patches(collider, canvas->internal->patches, &press));
    }
    pt_free(brush);
}

// A bone is four texels, of which three are the rows of its matrix.
static vec3 skinned(vec3 position, PtInfluence influence, const PtTextureDesc *bones) {
    const float numbers[] = {influence.bones.x, influence.bones.y, influence.bones.z,
                             influence.bones.w};
    const float weights[] = {influence.weights.x, influence.weights.y, influence.weights.z,
                             influence.weights.w};
    vec4 point = vec4(position, 1);
    vec3 sum = vec3(0);
    for (int k = 0; k < 4; k++) {
        const vec4 *rows =
            (const vec4 *)bones->pixels + 4 * (int)clamp(numbers[k], 0, (float)bones->height - 1);
        sum = add(sum, scale(vec3(dot(rows[0], point), dot(rows[1], point), dot(rows[2], point)),
                             weights[k]));
    }
    return sum;
}

static void move_all(const PtDeformable *object, PtCollider *collider) {
    const PtMeshDesc *mesh = pt_mesh_desc(object->internal->mesh);
    const PtField *bones = object->internal->bones ? pt_layout_find(&mesh->layout, "bones") : NULL;
    const PtField *weights = pt_layout_find(&mesh->layout, "weights");
    for (int i = 0; i < collider->surface->vertex_count; i++) {
        const PtProbe *probe = &object->canvas->internal->patches->probes[i];
        vec3 position = collider->moves
                            ? moved(probe->position, collider->moves[i], collider->depth)
                            : probe->position;
        if (bones && weights && probe->vertex < mesh->vertex_count) {
            const char *vertex =
                (const char *)mesh->vertices + (size_t)probe->vertex * (size_t)mesh->layout.size;
            PtInfluence influence;
            memcpy(&influence.bones, vertex + bones->offset, sizeof influence.bones);
            memcpy(&influence.weights, vertex + weights->offset, sizeof influence.weights);
            position = skinned(position, influence, pt_texture_desc(object->internal->bones));
        }
        collider->surface->vertices[probe->vertex].position = position;
    }
}

// Bones, or another depth, may have moved any of it.
const PtCollider *pt_collider_of(const PtDeformable *object) {
    PtCollider *collider = object->internal->collider;
    if (object->internal->bones ||
        (collider->moves && pt_deformable_depth(object) != collider->depth)) {
        collider->depth = pt_deformable_depth(object);
        move_all(object, collider);
        pt_bvh_refit(collider->bvh);
    }
    return collider;
}
