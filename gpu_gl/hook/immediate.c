// Immediate mode: the vertices between glBegin() and glEnd() are gathered into arrays.
#include "gpu_gl/hook/hook.h"

#include <string.h>

typedef PtVec4 Vertex[PT_SLOT_COUNT];

typedef struct PtImmediate {
    PtPool *pool;
    PtWork work;
    bool is_recorded;
    GLenum mode;
    Vertex current, *vertices;
    size_t count, capacity;
} PtImmediate;

// It outlasts the call, so it takes a copy of what is in the scratch pool.
static PtImmediate *start(const PtWork *work, GLenum mode) {
    PtPool *pool = pt_hook_need(pt_pool_create(NULL));
    PtImmediate *immediate = pt_pool_give(pool, PT_HOOK_NEW(pool, PtImmediate, 1));
    *immediate = (PtImmediate){pool, .is_recorded = work != NULL, .mode = mode};
    if (work) {
        immediate->work = *work;
        immediate->work.unsupported =
            work->unsupported ? PT_HOOK_FORMAT(pool, "%s", work->unsupported) : NULL;
    }
    for (int i = 0; work && !work->unsupported && i < work->program->slot_count; i++) {
        int slot = work->program->slots[i];
        pt_hook_current_value(slot, work->program->integer_slots >> i & 1,
                              &immediate->current[slot]);
    }
    return immediate;
}

static void add_vertex(PtImmediate *immediate, PtVec4 position) {
    immediate->current[0] = immediate->current[PT_VERTEX_SLOT] = position;
    if (immediate->count == PT_MAX_VERTICES / PT_SLOT_COUNT) {
        pt_hook_refuse(&immediate->work, "a draw over the limit of its vertices or instances");
    } else if (immediate->is_recorded && !immediate->work.unsupported) {
        immediate->vertices =
            pt_hook_need(pt_grow(immediate->pool, immediate->vertices, &immediate->capacity,
                                 immediate->count + 1, sizeof(Vertex)));
        memcpy(immediate->vertices[immediate->count++], immediate->current, sizeof(Vertex));
    }
}

static void finish(PtImmediate *immediate) {
    PtWork *work = &immediate->work;
    int count = immediate->is_recorded && !work->unsupported ? work->program->slot_count : 0;
    PtVec4 *values = PT_HOOK_NEW(immediate->pool, PtVec4, immediate->count);
    PtId arrays[PT_MAX_ATTRIBUTES];
    for (int i = 0; i < count; i++) {
        for (size_t k = 0; k < immediate->count; k++) {
            values[k] = immediate->vertices[k][work->program->slots[i]];
        }
        PtArrayRecord record = {pt_log(PT_BYTES_RECORD, values, immediate->count * sizeof *values),
                                PT_FLOAT32, .count = 4};
        arrays[i] = pt_log(PT_ARRAY_RECORD, &record, sizeof record);
    }
    work->step.arrays = pt_log_list(arrays, count);
    work->step.vertex_count = (int32_t)immediate->count;
    work->step.instance_count = 1;
    if (immediate->is_recorded) {
        pt_hook_finish_draw(work, immediate->mode);
    }
    pt_free(immediate);
}

void pt_hook_begin_primitive(GLenum mode) {
    PtCall call = {"glBegin", .context = pt_hook_context};
    if (pt_hook_context->is_compatible && pt_hook_choice(PT_SETTING_PRIMITIVE, mode) >= 0) {
        pt_hook_before_draw(&call);
        pt_hook_context->immediate = start(call.work, mode);
    }
}

void pt_hook_attribute(PtCall *call, GLuint slot, int count, const float *values) {
    PtImmediate *immediate = call->context ? call->context->immediate : NULL;
    PtVec4 value = {0, 0, 0, 1};
    call->is_attribute = true;
    memcpy(&value, values, (size_t)count * sizeof *values);
    if (immediate && slot % PT_VERTEX_SLOT == 0) {
        add_vertex(immediate, value);
    } else if (immediate && slot < PT_SLOT_COUNT) {
        immediate->current[slot] = value;
    } else if (call->context && slot == 0) {
        call->context->first_attribute = value;
        call->context->has_first_attribute = true;
    }
}

void pt_hook_spoil_primitive(const char *function) {
    PtImmediate *immediate = pt_hook_context->immediate;
    if (!immediate->work.unsupported) {
        immediate->work.unsupported =
            PT_HOOK_FORMAT(immediate->pool, "%s between glBegin and glEnd", function);
    }
}

void pt_hook_end_primitive(PtCall *call) {
    PtImmediate *immediate = call->context->immediate;
    call->context->immediate = NULL;
    if (immediate) {
        finish(immediate);
    }
}

void pt_hook_rect(PtCall *call, const double corners[4]) {
    PtImmediate *immediate = start(call->work, GL_POLYGON);
    for (int i = 0; i < 4; i++) {
        add_vertex(immediate, (PtVec4){(float)corners[i == 1 || i == 2 ? 2 : 0],
                                       (float)corners[i < 2 ? 1 : 3], 0, 1});
    }
    finish(immediate);
}
