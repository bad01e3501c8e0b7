#include "common/frame/render_pass.h"

#include "common/maths/glsl.h"

int pt_pass_attachments(const PtPass *pass, const PtAttachment *list[PT_MAX_ATTACHMENTS]) {
    int count = 0;
    for (; count < pass->color_count; count++) {
        list[count] = &pass->color[count];
    }
    if (pass->depth.texture) {
        list[count++] = &pass->depth;
    }
    return count;
}

bool pt_pass_reads(const PtPass *pass, const PtTexture *texture) {
    const PtAttachment *targets[PT_MAX_ATTACHMENTS];
    for (int i = pt_pass_attachments(pass, targets) - 1; i >= 0; i--) {
        if ((targets[i]->load == PT_KEEP && targets[i]->texture == texture) ||
            (targets[i]->load == PT_COPY && targets[i]->source == texture)) {
            return true;
        }
    }
    for (int i = 0; i < pass->draw_count; i++) {
        for (int slot = 0; slot < pass->draws[i].shader->textures.count; slot++) {
            if (pass->draws[i].textures[slot] == texture) {
                return true;
            }
        }
    }
    return false;
}

// A pass carries over if it writes a persistent target, or one that such a pass goes on to read.
void pt_frame_mark_carry_over(PtFrame *frame) {
    for (int index = frame->pass_count - 1; index >= 0; index--) {
        PtPass *pass = &frame->passes[index];
        const PtAttachment *targets[PT_MAX_ATTACHMENTS];
        pass->carries_over = false;
        for (int i = pt_pass_attachments(pass, targets) - 1; i >= 0; i--) {
            pass->carries_over |= targets[i]->texture->desc.persistent;
            for (int later = index + 1; !pass->carries_over && later < frame->pass_count; later++) {
                pass->carries_over = frame->passes[later].carries_over &&
                                     pt_pass_reads(&frame->passes[later], targets[i]->texture);
            }
        }
    }
}

bool pt_draw_uses_stencil(const PtDraw *draw) {
    const PtStencilState *stencil = &draw->stencil;
    return stencil->test != PT_ALWAYS || stencil->on_depth_fail || stencil->on_pass;
}

const PtField *pt_draw_find_attribute(const PtDraw *draw, const char *name, PtMesh **mesh) {
    *mesh = draw->mesh;
    const PtField *field = pt_layout_find(&draw->mesh->desc.layout, name);
    if (!field && draw->instances) {
        *mesh = draw->instances;
        field = pt_layout_find(&draw->instances->desc.layout, name);
    }
    return field;
}

PtVertexRange pt_draw_vertex_range(const PtDraw *draw) {
    const PtMeshDesc *mesh = &draw->mesh->desc;
    if (draw->triangle_count == 0) {
        return (PtVertexRange){0, 0};
    }
    if (draw->triangle_count == mesh->triangle_count) {
        return (PtVertexRange){0, mesh->vertex_count};
    }
    const uint32_t *indices = mesh->indices + (size_t)draw->first_triangle * 3;
    int lowest = mesh->vertex_count;
    int highest = 0;
    for (int i = 0; i < draw->triangle_count * 3; i++) {
        lowest = min(lowest, (int)indices[i]);
        highest = max(highest, (int)indices[i]);
    }
    return (PtVertexRange){lowest, highest - lowest + 1};
}

PtRect pt_rect_intersect(PtRect a, PtRect b) {
    int x = max(a.x, b.x);
    int y = max(a.y, b.y);
    return (PtRect){x, y, max(min(a.x + a.width, b.x + b.width) - x, 0),
                    max(min(a.y + a.height, b.y + b.height) - y, 0)};
}
