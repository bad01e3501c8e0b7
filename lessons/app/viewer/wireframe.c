// Draws the triangles' edges over the picture, from what the CPU's vertex stage puts out.
#include "common/maths/glsl.h"
#include "lessons/app/viewer/viewer.h"

typedef struct {
    PtBitmap *picture;
    const PtImage *depth; // may be NULL
    PtRect viewport;
} Surface;

// Cuts a line to the view volume, one side at a time. False if nothing is left.
static bool clip_line(vec4 *from, vec4 *to) {
    static const vec4 sides[] = {{1, 0, 0, 1},  {-1, 0, 0, 1}, {0, 1, 0, 1},
                                 {0, -1, 0, 1}, {0, 0, 1, 1},  {0, 0, -1, 1}};
    for (int i = 0; i < PT_COUNT(sides); i++) {
        float from_inside = dot(sides[i], *from);
        float to_inside = dot(sides[i], *to);
        if (from_inside < 0 && to_inside < 0) {
            return false;
        }
        if (from_inside < 0 || to_inside < 0) {
            *(from_inside < 0 ? from : to) =
                mix(*from, *to, from_inside / (from_inside - to_inside));
        }
    }
    return from->w > 0 && to->w > 0;
}

static vec3 to_window(PtRect viewport, vec4 clip) {
    vec3 share = clamp(add(scale(xyz(clip), 0.5f / clip.w), vec3(0.5f)), 0, 0.99999f);
    return add(mul(share, vec3(viewport.width, viewport.height, 1)),
               vec3(viewport.x, viewport.y, 0));
}

static void draw_line(const Surface *surface, vec4 from, vec4 to) {
    if (!clip_line(&from, &to)) {
        return;
    }
    vec3 start = to_window(surface->viewport, from);
    vec3 end = to_window(surface->viewport, to);
    int steps = (int)max(fabsf(end.x - start.x), fabsf(end.y - start.y)) + 1;
    for (int i = 0; i < steps; i++) {
        vec3 point = mix(start, end, ((float)i + 0.5f) / (float)steps);
        int x = (int)point.x;
        int y = (int)point.y;
        // A line is up to half a pixel from the centre whose depth is stored, hence the allowance.
        if (!surface->depth ||
            point.z - 0.01f * (1 - point.z) <= *pt_image_at(surface->depth, x, y)) {
            memcpy(surface->picture->rgba + ((size_t)y * surface->picture->width + x) * 4,
                   (const uint8_t[]){90, 255, 190}, 3);
        }
    }
}

static void draw_edges(const Surface *surface, const PtDrawCall *draw, const PtCapture *capture) {
    const uint32_t *indices = draw->mesh->desc.indices + draw->first_index;
    for (int instance = 0; instance < capture->instance_count; instance++) {
        for (int triangle = 0; triangle < draw->index_count / 3; triangle++) {
            vec4 corners[3];
            for (int k = 0; k < 3; k++) {
                size_t vertex = (size_t)instance * capture->vertex_count +
                                indices[3 * triangle + k] - capture->first_vertex;
                const float *clip = capture->values + vertex * capture->stride;
                corners[k] = vec4(clip[0], clip[1], clip[2], clip[3]);
            }
            for (int k = 0; k < 3; k++) {
                draw_line(surface, corners[k], corners[(k + 1) % 3]);
            }
        }
    }
}

static bool draws_into(const PtRenderPass *pass, const PtTexture *texture) {
    const PtAttachment *targets[PT_MAX_ATTACHMENTS];
    bool found = false;
    for (int i = pt_pass_attachments(pass, targets) - 1; i >= 0; i--) {
        found |= targets[i]->texture == texture;
    }
    return found;
}

void wireframe_draw(Viewer *viewer, PtBitmap *picture) {
    const PtFrame *frame = viewer->run->frame;
    PtBackend *cpu = viewer->backends[CPU];
    for (const PtRenderPass *pass = frame->passes; pass < frame->passes + frame->pass_count;
         pass++) {
        // A picture that is lit from earlier targets has its geometry in their passes.
        bool feeds_picture =
            viewer->targets.enlarged < 0 && pass->depth.texture == viewer->run->depth;
        PtPool *scratch = feeds_picture || draws_into(pass, targets_shown(viewer))
                              ? pt_pool_create(viewer->pool)
                              : NULL;
        Surface surface = {.picture = picture};
        if (scratch && pass->depth.texture) {
            surface.depth = pt_backend_read(cpu, scratch, pass->depth.texture, pass->depth.layer);
        }
        for (int i = 0; scratch && i < pass->draw_count; i++) {
            // Squares are the sky, lettering and the like, which would only clutter it.
            const PtDrawCall *draw = &pass->draws[i];
            bool has_edges = draw->mesh != frame->square && draw->primitive == PT_TRIANGLES &&
                             pt_is_indexed(draw);
            PtCapture *capture = has_edges ? pt_backend_capture_call(cpu, scratch, draw) : NULL;
            surface.viewport = draw->viewport;
            if (capture) {
                draw_edges(&surface, draw, capture);
            }
            pt_free(capture);
        }
        pt_pool_destroy(scratch);
    }
}
