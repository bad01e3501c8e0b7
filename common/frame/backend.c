#include "common/base/pool.h"
#include "common/frame/operations.h"

enum { MAX_CAPTURED_FLOATS = 1 << 28 };

const char *pt_backend_name(const PtBackend *backend) {
    return backend->name;
}

bool pt_backend_run_pass(PtBackend *backend, const PtRenderPass *pass) {
    return backend->operations->run_pass(backend, pass) ||
           pt_fail_within(backend->pool, "pass '%s'", pass->name);
}

static bool run_passes(PtBackend *backend, PtFrame *frame, bool all) {
    bool ok = pt_frame_validate(frame);
    for (int i = 0; ok && i < frame->pass_count; i++) {
        if (all || frame->passes[i].carries_over) {
            ok = pt_backend_run_pass(backend, &frame->passes[i]);
        }
    }
    return ok;
}

bool pt_backend_run(PtBackend *backend, PtFrame *frame) {
    return run_passes(backend, frame, true);
}

bool pt_backend_run_carry_over(PtBackend *backend, PtFrame *frame) {
    return run_passes(backend, frame, false);
}

void pt_backend_finish(PtBackend *backend) {
    if (backend->operations->finish) {
        backend->operations->finish(backend);
    }
}

PtImage *pt_backend_read(PtBackend *backend, PtPool *pool, PtTexture *texture, int layer) {
    const PtTextureDesc *desc = &texture->desc;
    if (!pt_has_slice(texture, layer)) {
        pt_fail(backend->pool, "cannot read '%s': it has no layer %d", desc->name, layer);
        return NULL;
    }
    int level = pt_slice_at(texture, layer).level;
    PtImage *image =
        pt_image_create(pool, pt_level_size(desc->width, level), pt_level_size(desc->height, level),
                        pt_format_info(desc->format)->channels);
    if (image && !backend->operations->read(backend, texture, layer, image)) {
        pt_free(image);
        return NULL;
    }
    return image;
}

bool pt_backend_write(PtBackend *backend, PtTexture *texture, int layer, const PtImage *image) {
    const PtTextureDesc *desc = &texture->desc;
    if (desc->pixels || !pt_has_slice(texture, layer)) {
        return pt_fail(backend->pool, "'%s' is no render target with a layer %d", desc->name,
                       layer);
    }
    int channels = pt_format_info(desc->format)->channels;
    int width = pt_level_size(desc->width, pt_slice_at(texture, layer).level);
    int height = pt_level_size(desc->height, pt_slice_at(texture, layer).level);
    if (image->width != width || image->height != height || image->channels != channels) {
        return pt_fail(backend->pool, "'%s' is %dx%d with %d channels, not %dx%d with %d",
                       desc->name, width, height, channels, image->width, image->height,
                       image->channels);
    }
    return backend->operations->write(backend, texture, layer, image);
}

PtCapture *pt_capture_create(PtPool *pool, const PtDrawCall *call) {
    PtVertexRange range = pt_vertex_range_of(call);
    int stride = 4 + call->program.interface.varyings.size / (int)sizeof(float);
    if (call->program.interface.reflected->input_count > 0) {
        pt_fail(pool, "cannot capture the vertices of '%s', which has a geometry stage",
                call->program.source.name);
        return NULL;
    }
    size_t count = (size_t)range.count * (size_t)call->instance_count * (size_t)stride;
    if (count > MAX_CAPTURED_FLOATS) {
        pt_fail(pool, "cannot capture the vertices of '%s': they are over 1 GiB",
                call->mesh->desc.name);
        return NULL;
    }
    PtCapture *capture = pt_alloc(pool, 1, sizeof *capture + count * sizeof(float));
    if (!capture) {
        return NULL;
    }
    *capture =
        (PtCapture){range.first, range.count, call->instance_count, stride, (float *)(capture + 1)};
    return capture;
}

PtCapture *pt_backend_capture_call(PtBackend *backend, PtPool *pool, const PtDrawCall *call) {
    PtCapture *capture = pt_capture_create(pool, call);
    if (capture && capture->vertex_count > 0 && capture->instance_count > 0 &&
        !backend->operations->capture(backend, call, capture)) {
        pt_free(capture);
        return NULL;
    }
    return capture;
}

PtCapture *pt_backend_capture(PtBackend *backend, PtPool *pool, const PtDraw *draw) {
    PtDrawCall call = pt_draw_call_of(draw);
    return pt_backend_capture_call(backend, pool, &call);
}
