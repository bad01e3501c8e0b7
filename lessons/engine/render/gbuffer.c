#include <pixeltwin/effects/scene.h>

#include "common/base/c_locale.h"
#include "common/base/pool.h"
#include "shaders/theatre/develop.h"

enum { LONGEST_PASS_NAME = 100 };

static PtTexture *create_target(PtPool *pool, const PtTexture *like, const char *name,
                                PtFormat format) {
    const PtTextureDesc *size = pt_texture_desc(like);
    return pt_texture_create(
        pool, &(PtTextureDesc){
                  .name = name, .width = size->width, .height = size->height, .format = format});
}

PtView *pt_view_create(PtPool *pool, const char *name, PtTexture *picture) {
    if (!picture) {
        return NULL;
    }
    PtPool *own = pt_pool_create(pool);
    if (!own) {
        return NULL;
    }
    PtView view = {.name = name,
                   .albedo = create_target(own, picture, "albedo", PT_RGBA8),
                   .normal = create_target(own, picture, "normal", PT_RGBA8),
                   .position = create_target(own, picture, "position", PT_RGBA32F),
                   .depth = create_target(own, picture, "depth", PT_DEPTH32F),
                   .light = create_target(own, picture, "light", PT_RGBA32F),
                   .picture = picture};
    return pt_pool_give(own, pt_error(own) ? NULL : pt_copy(own, &view, sizeof view));
}

void pt_view_pass(const PtView *view, PtFrame *frame, const PtPass *pass) {
    char name[LONGEST_PASS_NAME];
    PtPass named = *pass;
    if (view->name) {
        pt_snprintf(name, sizeof name, "%s-%s", view->name, pass->name);
        named.name = name;
    }
    pt_pass(frame, &named);
}

void pt_view_develop(const PtView *view, PtFrame *frame) {
    pt_view_pass(view, frame,
                 &(PtPass){.name = "picture",
                           .color[0] = {.texture = view->picture},
                           .depth = {view->depth, .load = PT_KEEP}});
    pt_draw(frame, &(PtDraw){.shader = &pt_develop_shader,
                             .textures = {view->light},
                             .depth = {PT_ALWAYS, .read_only = true}});
}
