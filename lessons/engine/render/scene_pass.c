#include "lessons/engine/render/scene_pass.h"

#include "common/frame/render_pass.h"

#include <string.h>

PtScenePass pt_depth_pass(PtMat4 to_clip) {
    return (PtScenePass){.kind = PT_DEPTH_PASS,
                         .scene = {.view_projection = to_clip, .sun_projection = to_clip},
                         .culling = to_clip};
}

PtScenePass pt_sun_pass(const PtStage *stage) {
    return pt_depth_pass(stage->scene.sun_projection);
}

PtScenePass pt_forward_pass(const PtStage *stage) {
    return (PtScenePass){.kind = PT_FORWARD_PASS,
                         .scene = stage->scene,
                         .culling = stage->culling,
                         .shadow_map = stage->shadow_map,
                         .viewport = stage->viewport,
                         .scissor = stage->scissor,
                         .is_mirrored = stage->clockwise_front};
}

PtScenePass pt_transparent_pass(const PtStage *stage) {
    PtScenePass pass = pt_forward_pass(stage);
    pass.kind = PT_TRANSPARENT_PASS;
    pass.daylight = 1;
    pass.depth.read_only = true;
    pass.blend = PT_BLEND_ALPHA;
    return pass;
}

static PtTexture *find_texture(const PtNamedTexture *textures, const char *name) {
    while (textures && textures->name && strcmp(textures->name, name) != 0) {
        textures++;
    }
    return textures ? textures->texture : NULL;
}

void pt_scene_pass_draw(const PtScenePass *pass, PtFrame *frame, PtDraw draw,
                        const PtNamedTexture *textures) {
    const PtLayout *samplers = &draw.shader->textures;
    for (int slot = 0; slot < samplers->count; slot++) {
        const char *name = samplers->fields[slot].name;
        PtTexture *named =
            strcmp(name, "shadow_map") == 0 ? pass->shadow_map : find_texture(textures, name);
        draw.textures[slot] = named ? named : draw.textures[slot];
    }
    if (pt_layout_find(&draw.shader->attributes, "vertex_color") && draw.mesh &&
        !pt_layout_find(&pt_mesh_desc(draw.mesh)->layout, "vertex_color")) {
        draw.instances = frame->white;
    }
    draw.viewport = pass->viewport;
    draw.scissor = pass->scissor;
    draw.cull = pass->is_two_sided ? PT_CULL_NONE : draw.cull;
    draw.clockwise_front ^= pass->is_mirrored;
    draw.depth = pass->depth;
    draw.stencil = pass->stencil;
    draw.blend = pass->blend;
    pt_draw(frame, &draw);
}

void pt_scene_pass_draw_part(const PtScenePass *pass, PtFrame *frame, PtDraw draw,
                             const PtModelPart *part, const PtNamedTexture *textures) {
    const PtLayout *samplers = &draw.shader->textures;
    ptrdiff_t slot = pt_layout_find(samplers, "picture") - samplers->fields;
    draw.textures[slot] = part->picture;
    draw.samplers[slot] = find_texture(textures, "picture") ? NULL : part->sampler;
    draw.first_triangle = part->first_triangle;
    draw.triangle_count = part->triangle_count;
    draw.cull = part->is_one_sided && pass->kind != PT_DEPTH_PASS ? PT_CULL_BACK : draw.cull;
    draw.discards = part->material.alpha_cutoff != 0;
    pt_scene_pass_draw(pass, frame, draw, textures);
}

bool pt_model_has_holes(const PtModel *model) {
    bool has_any = false;
    for (int i = 0; i < model->part_count; i++) {
        has_any |= model->parts[i].material.alpha_cutoff != 0;
    }
    return has_any;
}
