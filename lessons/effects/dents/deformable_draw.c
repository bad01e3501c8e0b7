#include "common/maths/glsl.h"
#include "common/maths/transform.h"
#include "lessons/effects/dents/deformable.h"
#include "lessons/props/textures/wear.h"
#include "shaders/dents/dented.h"
#include "shaders/dents/islands.h"
#include "shaders/dents/shape.h"

#include <string.h>

static PtTexture *dents_of(const PtDeformable *object) {
    PtTexture *dents = pt_mask_texture(object->dents);
    return dents ? dents : object->canvas->blank_mask;
}

static PtTexture *coat_of(const PtDeformable *object) {
    PtTexture *coat = pt_mask_texture(object->coat);
    return coat ? coat : object->canvas->blank_coat;
}

float pt_deformable_depth(const PtDeformable *object) {
    return object->multiplier * object->toughness.durability_m / pt_scale_of(object->transform);
}

// A transform that mirrors turns the winding round.
static bool is_mirrored(PtMat4 transform) {
    return dot(cross(xyz(transform.x), xyz(transform.y)), xyz(transform.z)) < 0;
}

static PtDraw draw_of(const PtDeformable *object) {
    return (PtDraw){.shader = object->bones ? &pt_skinned_shader : &pt_dented_shader,
                    .mesh = object->mesh,
                    .cull = object->canvas->model->cull,
                    .clockwise_front = is_mirrored(object->transform)};
}

// There is only one shader that skins, so where colours do not matter it is given any textures.
static void draw_with(const PtShader *shader, const PtDeformable *object, PtFrame *frame,
                      PtMat4 view_projection) {
    const PtCanvas *canvas = object->canvas;
    PtDraw draw = draw_of(object);
    PtShapeUniforms rigid = {pt_compose(view_projection, object->transform),
                             pt_deformable_depth(object)};
    PtDentedUniforms skinned = {
        .scene.view_projection = rigid.to_clip, .model = pt_identity(), .depth = rigid.depth};
    PtTexture *const textures[] = {
        dents_of(object),   canvas->blank_mask, canvas->model->parts->picture,
        canvas->blank_coat, canvas->wear,       object->bones};
    memcpy(draw.textures, textures, object->bones ? sizeof textures : sizeof *textures);
    draw.shader = object->bones ? draw.shader : shader;
    draw.uniforms = object->bones ? PT_BYTES(skinned) : PT_BYTES(rigid);
    pt_draw(frame, &draw);
}

void pt_deformable_cast(const PtDeformable *object, PtFrame *frame, const PtStage *stage) {
    draw_with(&pt_dented_caster_shader, object, frame, stage->scene.sun_projection);
}

void pt_deformable_draw_shape(const PtDeformable *object, PtFrame *frame, PtMat4 view_projection) {
    draw_with(&pt_shape_shader, object, frame, view_projection);
}

void pt_deformable_draw(const PtDeformable *object, PtFrame *frame, const PtStage *stage) {
    const PtCanvas *canvas = object->canvas;
    float metres_per_unit = pt_scale_of(object->transform);
    PtDentedUniforms uniforms = {
        .scene = stage->scene,
        .model = object->transform,
        .depth = pt_deformable_depth(object),
        .normal_depth = object->keeps_normals ? 0 : pt_deformable_depth(object),
        .scratches = object->scratches,
        .dirt = object->dirt,
        .glow = object->glow,
        .wear_repeats = metres_per_unit / canvas->mask_uv_per_unit / PT_WEAR_SIZE_M};
    for (int i = 0; i < canvas->model->part_count; i++) {
        const PtModelPart *part = &canvas->model->parts[i];
        uniforms.material = part->material;
        uniforms.material.texels_per_m /= metres_per_unit;
        PtTexture *const textures[] = {
            dents_of(object), stage->shadow_map, object->picture ? object->picture : part->picture,
            coat_of(object),  canvas->wear,      object->bones};
        PtDraw draw = draw_of(object);
        memcpy(draw.textures, textures, sizeof textures);
        draw.uniforms = PT_BYTES(uniforms);
        draw.first_triangle = part->first_triangle;
        draw.triangle_count = part->triangle_count;
        pt_draw(frame, &draw);
    }
}

void pt_deformable_draw_islands(const PtDeformable *object, PtFrame *frame, PtRect square) {
    const PtCanvas *canvas = object->canvas;
    float pixels_per_unit = canvas->mask_uv_per_unit * (float)square.width;
    for (int i = 0; i < canvas->model->part_count; i++) {
        const PtModelPart *look = &canvas->model->parts[i];
        const PtPart *part = &canvas->atlas.surface->parts[i];
        PtIslandsUniforms uniforms = {look->material.tint,
                                      log2f(look->material.texels_per_m / pixels_per_unit)};
        pt_draw(frame, &(PtDraw){.shader = &pt_islands_shader,
                                 .uniforms = PT_BYTES(uniforms),
                                 .textures = {look->picture, dents_of(object), coat_of(object)},
                                 .mesh = canvas->skirted_mesh,
                                 .first_triangle = part->first_triangle,
                                 .triangle_count = part->triangle_count,
                                 .viewport = square});
    }
}
