#include <pixeltwin/effects/projection.h>

#include "common/base/file.h"
#include "common/base/pool.h"
#include "common/image/convert.h"
#include "common/maths/glsl.h"
#include "common/video/video.h"
#include "lessons/effects/projection/cartoon.h"
#include "lessons/props/textures/poster.h"

struct PtSlide {
    PtPool *pool;
    PtTexture *picture;
    PtVideo *video; // or NULL
    bool is_cartoon;
    uint32_t seed;
};

// The mean light that gets through a square of the picture, or through as much of it as there is.
static vec3 light_through(const PtBitmap *picture, int left, int bottom, int side) {
    int right = min(left + side, picture->width);
    int top = min(bottom + side, picture->height);
    vec3 sum = vec3(0);
    for (int y = bottom; y < top; y++) {
        for (int x = left; x < right; x++) {
            const uint8_t *rgba = picture->rgba + ((size_t)y * picture->width + x) * 4;
            vec3 encoded = scale(vec3(rgba[0], rgba[1], rgba[2]), 1.0f / 255);
            sum = add(sum, scale(mul(encoded, encoded), pt_from_level(rgba[3])));
        }
    }
    return scale(sum, 1 / (float)((right - left) * (top - bottom)));
}

// Opaque, and no larger than the limit.
static PtBitmap *mounted(PtPool *pool, const PtBitmap *picture) {
    int side = (max(picture->width, picture->height) - 1) / PT_MAX_SLIDE_SIZE + 1;
    PtBitmap *slide =
        pt_bitmap_create(pool, (picture->width - 1) / side + 1, (picture->height - 1) / side + 1);
    for (int y = 0; slide && y < slide->height; y++) {
        for (int x = 0; x < slide->width; x++) {
            vec3 light = light_through(picture, x * side, y * side, side);
            uint8_t *rgba = slide->rgba + ((size_t)y * slide->width + x) * 4;
            rgba[0] = (uint8_t)pt_to_level(sqrtf(light.x));
            rgba[1] = (uint8_t)pt_to_level(sqrtf(light.y));
            rgba[2] = (uint8_t)pt_to_level(sqrtf(light.z));
            rgba[3] = 255;
        }
    }
    return slide;
}

static PtTexture *texture_of(PtPool *pool, const PtBitmap *picture) {
    PtBitmap *bitmap = picture ? mounted(pool, picture) : NULL;
    if (!bitmap) {
        return NULL;
    }
    PtTexture *texture = pt_texture_create(pool, &(PtTextureDesc){.name = "slide",
                                                                  .width = bitmap->width,
                                                                  .height = bitmap->height,
                                                                  .filter = PT_TRILINEAR,
                                                                  .pixels = bitmap->rgba,
                                                                  .gamma_encoded = true});
    pt_free(bitmap);
    return texture;
}

// A dumped target may hold any values, such as depths, so it is stretched to its range.
static PtBitmap *load(PtPool *pool, const char *path) {
    if (!pt_has_extension(path, ".pfm")) {
        return pt_bitmap_load(pool, path);
    }
    PtImage *floats = pt_image_load(pool, path);
    PtImage *shown = floats ? pt_image_preview(pool, floats, NULL) : NULL;
    PtBitmap *bitmap = shown ? pt_bitmap_create(pool, shown->width, shown->height) : NULL;
    if (bitmap) {
        pt_image_to_bitmap(shown, 0, bitmap);
    }
    pt_free(floats);
    pt_free(shown);
    return bitmap;
}

static PtTexture *still(PtPool *pool, const PtSlideDesc *desc) {
    PtBitmap *picture =
        desc->picture_path ? load(pool, desc->picture_path) : pt_poster(pool, desc->seed);
    PtTexture *texture = texture_of(pool, picture);
    pt_free(picture);
    return texture;
}

static PtTexture *first_frame(PtSlide *slide, const char *path) {
    slide->video = pt_video_open(slide->pool, path, 0);
    bool has_changed = false;
    return slide->video ? texture_of(slide->pool, pt_video_at(slide->video, 0, &has_changed))
                        : NULL;
}

PtSlide *pt_slide_create(PtPool *pool, const PtSlideDesc *desc) {
    if (desc->picture_path && desc->video_path) {
        pt_fail(pool, "give a picture or a video to project, not both");
        return NULL;
    }
    PtPool *own = pt_pool_create(pool);
    PtSlide *slide = pt_pool_give(own, own ? PT_NEW(own, PtSlide, 1) : NULL);
    if (!slide) {
        return NULL;
    }
    *slide = (PtSlide){.pool = own,
                       .is_cartoon = desc->moves && !desc->picture_path && !desc->video_path,
                       .seed = desc->seed};
    slide->picture = slide->is_cartoon  ? pt_cartoon_target(own)
                     : desc->video_path ? first_frame(slide, desc->video_path)
                                        : still(own, desc);
    if (!slide->picture) {
        pt_free(slide);
        return NULL;
    }
    return slide;
}

static void show_video(PtSlide *slide, float time_s) {
    bool has_changed = false;
    const PtBitmap *frame = pt_video_at(slide->video, time_s, &has_changed);
    PtBitmap *bitmap = has_changed ? mounted(slide->pool, frame) : NULL;
    if (bitmap) {
        pt_texture_update(slide->picture, bitmap->rgba);
        pt_free(bitmap);
    }
}

PtTexture *pt_slide_at(PtSlide *slide, PtFrame *frame, float time_s) {
    if (slide->is_cartoon) {
        pt_cartoon_draw(slide->picture, frame, time_s, slide->seed);
    } else if (slide->video) {
        show_video(slide, time_s);
    }
    return slide->picture;
}
