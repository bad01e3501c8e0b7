// Copies the indices and the attributes that a draw uses, from buffers or from the program's
// memory.
#include "common/maths/glsl.h"
#include "gpu_gl/hook/hook.h"

#include <string.h>

enum { MOST_INDICES = 3 * PT_MAX_VERTICES };

typedef struct {
    GLint is_enabled, size, type, stride, buffer, is_normalized, divisor;
    void *pointer; // or an offset in the buffer
} Array;

static PtBytes fetch(GLint buffer, const void *pointer, size_t offset, size_t size) {
    return buffer ? pt_hook_read_buffer((GLuint)buffer, (uintptr_t)pointer + offset, size)
                  : (PtBytes){pointer ? (const char *)pointer + offset : "", pointer ? size : 0};
}

// ---- Indices

static uint32_t *copy_run(const PtGlDraw *draw, int run, uint32_t *indices) {
    size_t count = (size_t)draw->counts[run];
    uint32_t first = draw->firsts ? (uint32_t)draw->firsts[run] : 0;
    size_t size = !draw->index_type                       ? 0
                  : draw->index_type == GL_UNSIGNED_BYTE  ? 1
                  : draw->index_type == GL_UNSIGNED_SHORT ? 2
                                                          : 4;
    PtBytes bytes = size ? fetch(pt_hook_integer(GL_ELEMENT_ARRAY_BUFFER_BINDING),
                                 draw->indices[run], 0, count * size)
                         : (PtBytes){0};
    int64_t restart = !size                                           ? -1
                      : glIsEnabled(GL_PRIMITIVE_RESTART_FIXED_INDEX) ? (1ll << 8 * size) - 1
                      : glIsEnabled(GL_PRIMITIVE_RESTART)
                          ? (int64_t)(GLuint)pt_hook_integer(GL_PRIMITIVE_RESTART_INDEX)
                          : -1;
    if (bytes.size < count * size) {
        pt_log_note(
            "A draw of %zu indices reaches beyond its element buffer, which has %zu of them", count,
            bytes.size / size);
        count = bytes.size / size;
    }
    for (size_t i = 0; i < count; i++) {
        uint32_t index = size ? 0 : (uint32_t)i;
        if (size) {
            memcpy(&index, (const char *)bytes.start + i * size, size);
        }
        *indices++ = index == restart ? PT_RESTART : index + first;
    }
    return indices;
}

// Several runs become one, with a restart between each two.
static void log_indices(PtWork *work, const PtGlDraw *draw) {
    PtStepRecord *step = &work->step;
    int runs = draw->runs ? *draw->runs : 1;
    if (!draw->index_type && runs == 1) {
        step->first_vertex = draw->firsts[0];
        step->vertex_count = draw->counts[0];
        return;
    }
    int64_t most = runs;
    for (int run = 0; run < runs; run++) {
        most += draw->counts[run];
    }
    uint32_t *indices =
        PT_HOOK_NEW(pt_hook_scratch(), uint32_t, (size_t)(most > MOST_INDICES ? 0 : most));
    uint32_t *end = indices;
    for (int run = 0; most <= MOST_INDICES && run < runs; run++) {
        end = copy_run(draw, run, end);
        *end = PT_RESTART;
        end += run + 1 < runs;
    }
    uint32_t lowest = PT_RESTART, highest = 0;
    for (const uint32_t *index = indices; index < end; index++) {
        lowest = min(lowest, *index);
        highest = *index == PT_RESTART ? highest : max(highest, *index);
    }
    step->indices = pt_log(PT_BYTES_RECORD, indices, (size_t)(end - indices) * sizeof *indices);
    step->first_vertex = lowest > highest ? 0 : (int32_t)lowest;
    step->vertex_count = most > MOST_INDICES || highest >= INT32_MAX ? INT32_MAX
                         : lowest > highest                          ? 0
                                            : (int32_t)(highest - lowest + 1);
}

// ---- Attributes

static Array generic_array(GLuint index) {
    Array array = {0};
    const struct {
        GLenum name;
        GLint *value;
    } queries[] = {{GL_VERTEX_ATTRIB_ARRAY_ENABLED, &array.is_enabled},
                   {GL_VERTEX_ATTRIB_ARRAY_SIZE, &array.size},
                   {GL_VERTEX_ATTRIB_ARRAY_TYPE, &array.type},
                   {GL_VERTEX_ATTRIB_ARRAY_STRIDE, &array.stride},
                   {GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING, &array.buffer},
                   {GL_VERTEX_ATTRIB_ARRAY_NORMALIZED, &array.is_normalized},
                   {GL_VERTEX_ATTRIB_ARRAY_DIVISOR, &array.divisor}};
    for (int i = 0; i < PT_COUNT(queries); i++) {
        glGetVertexAttribiv(index, queries[i].name, queries[i].value);
    }
    glGetVertexAttribPointerv(index, GL_VERTEX_ATTRIB_ARRAY_POINTER, &array.pointer);

    // A later context keeps a buffer's offset and stride in a binding, which may have been set
    // apart.
    GLint binding = -1, relative = 0;
    GLint64 offset = 0;
    glGetVertexAttribiv(index, GL_VERTEX_ATTRIB_BINDING, &binding);
    if (binding >= 0 && array.buffer) {
        glGetVertexAttribiv(index, GL_VERTEX_ATTRIB_RELATIVE_OFFSET, &relative);
        glGetInteger64i_v(GL_VERTEX_BINDING_OFFSET, (GLuint)binding, &offset);
        glGetIntegeri_v(GL_VERTEX_BINDING_STRIDE, (GLuint)binding, &array.stride);
        array.pointer = (void *)(uintptr_t)(offset + relative); // NOLINT(performance-no-int-to-ptr)
        array.stride = array.stride ? array.stride : -1;        // here 0 does not mean packed
    }
    return array;
}

#define OLD(name, size, current, is_normalized)                                                    \
    {                                                                                              \
        GL_##name##_ARRAY, size, GL_##name##_ARRAY_TYPE, GL_##name##_ARRAY_STRIDE,                 \
            GL_##name##_ARRAY_BUFFER_BINDING, GL_##name##_ARRAY_POINTER, current, is_normalized    \
    }

// In the order of their slots. A size that is no query's name is the size itself.
static const struct {
    GLenum array, size, type, stride, buffer, pointer, current;
    bool is_normalized;
} OLD_ARRAYS[] = {
    OLD(VERTEX, GL_VERTEX_ARRAY_SIZE, 0, false),
    OLD(NORMAL, 3, GL_CURRENT_NORMAL, true),
    OLD(COLOR, GL_COLOR_ARRAY_SIZE, GL_CURRENT_COLOR, true),
    OLD(SECONDARY_COLOR, GL_SECONDARY_COLOR_ARRAY_SIZE, GL_CURRENT_SECONDARY_COLOR, true),
    OLD(FOG_COORD, 1, GL_CURRENT_FOG_COORD, false),
    OLD(TEXTURE_COORD, GL_TEXTURE_COORD_ARRAY_SIZE, GL_CURRENT_TEXTURE_COORDS, false)};

static Array old_array(int slot) {
    int row = min(slot, (int)PT_TEXCOORD_SLOT) - PT_VERTEX_SLOT;
    GLenum active = (GLenum)pt_hook_integer(GL_CLIENT_ACTIVE_TEXTURE);
    glClientActiveTexture(GL_TEXTURE0 + (GLenum)max(slot - PT_TEXCOORD_SLOT, 0));
    Array array = {glIsEnabled(OLD_ARRAYS[row].array),
                   OLD_ARRAYS[row].size < 4 ? (GLint)OLD_ARRAYS[row].size
                                            : pt_hook_integer(OLD_ARRAYS[row].size),
                   pt_hook_integer(OLD_ARRAYS[row].type),
                   pt_hook_integer(OLD_ARRAYS[row].stride),
                   pt_hook_integer(OLD_ARRAYS[row].buffer),
                   .is_normalized = OLD_ARRAYS[row].is_normalized};
    glGetPointerv(OLD_ARRAYS[row].pointer, &array.pointer);
    glClientActiveTexture(active);
    return array;
}

// Attribute 0 and gl_Vertex are one, and the first's array comes before the second's.
static Array find_array(int slot) {
    Array array =
        slot <= PT_VERTEX_SLOT ? generic_array((GLuint)slot % PT_VERTEX_SLOT) : old_array(slot);
    bool is_position = slot % PT_VERTEX_SLOT == 0 && pt_hook_context->is_compatible;
    return is_position && !array.is_enabled ? old_array(PT_VERTEX_SLOT) : array;
}

void pt_hook_current_value(int slot, bool is_integer, void *values) {
    memcpy(values, (float[]){0, 0, 0, 1}, sizeof(float[4]));
    if (slot == 0 && pt_hook_context->has_first_attribute && !is_integer) {
        memcpy(values, &pt_hook_context->first_attribute, sizeof(PtVec4));
    } else if (slot < PT_VERTEX_SLOT && is_integer) {
        glGetVertexAttribIiv((GLuint)slot, GL_CURRENT_VERTEX_ATTRIB, values);
    } else if (slot < PT_VERTEX_SLOT) {
        glGetVertexAttribfv((GLuint)slot, GL_CURRENT_VERTEX_ATTRIB, values);
    } else if (slot > PT_VERTEX_SLOT) {
        GLenum active = (GLenum)pt_hook_integer(GL_ACTIVE_TEXTURE);
        glActiveTexture(GL_TEXTURE0 + (GLenum)max(slot - PT_TEXCOORD_SLOT, 0));
        glGetFloatv(OLD_ARRAYS[min(slot, (int)PT_TEXCOORD_SLOT) - PT_VERTEX_SLOT].current, values);
        glActiveTexture(active);
    }
}

// Doubles and 16.16 fixed point become floats.
static void copy_value(const Array *array, int count, const char *from, size_t size, char *to) {
    for (int i = 0; (array->type == GL_DOUBLE || array->type == GL_FIXED) && i < count; i++) {
        double wide = 0;
        int32_t fixed = 0;
        memcpy(array->type == GL_DOUBLE ? (void *)&wide : &fixed, from + i * (size / count),
               size / count);
        memcpy(to + 4 * i, &(float){(float)(wide + fixed / 65536.0)}, 4);
    }
    if (array->type != GL_DOUBLE && array->type != GL_FIXED) {
        memcpy(to, from, size);
    }
}

static PtId log_array(const PtStepRecord *step, int slot, bool is_integer) {
    Array array = find_array(slot);
    if (!array.is_enabled) {
        float values[4];
        pt_hook_current_value(slot, is_integer, values);
        PtArrayRecord constant = {pt_log(PT_BYTES_RECORD, values, sizeof values),
                                  is_integer ? PT_INT32 : PT_FLOAT32, 4, .rate = PT_CONSTANT};
        return pt_log(PT_ARRAY_RECORD, &constant, sizeof constant);
    }
    int type = array.type == GL_HALF_FLOAT_OES
                   ? PT_FLOAT16
                   : max(pt_hook_choice(PT_SETTING_COMPONENT, (GLenum)array.type), 0);
    PtArrayRecord record = {0,
                            type,
                            array.size == GL_BGRA ? 4 : array.size,
                            array.is_normalized && type > PT_FLOAT16,
                            array.size == GL_BGRA,
                            .rate = array.divisor ? PT_PER_INSTANCE : PT_PER_VERTEX};
    size_t packed =
        (size_t)pt_vertex_format_bytes((PtVertexFormat){(PtComponent)type, .count = record.count});
    size_t size = array.type == GL_DOUBLE ? 2 * packed : packed;
    size_t stride = array.stride < 0 ? 0 : array.stride ? (size_t)array.stride : size;
    size_t count = (size_t)(array.divisor ? step->instance_count : step->vertex_count);
    size_t repeats = (size_t)max((GLuint)array.divisor, 1u);
    PtBytes bytes =
        fetch(array.buffer, array.pointer, array.divisor ? 0 : (size_t)step->first_vertex * stride,
              count > 0 ? (count - 1) / repeats * stride + size : 0);
    char *values = PT_HOOK_NEW(pt_hook_scratch(), char, count *packed);
    for (size_t i = 0; i < count && !(record.overruns = i / repeats * stride + size > bytes.size);
         i++) {
        copy_value(&array, record.count, (const char *)bytes.start + i / repeats * stride, size,
                   values + i * packed);
    }
    record.values = pt_log(PT_BYTES_RECORD, values, count * packed);
    pt_free(values);
    return pt_log(PT_ARRAY_RECORD, &record, sizeof record);
}

void pt_hook_log_vertices(PtWork *work, const PtGlDraw *draw) {
    const PtHookProgram *program = work->program;
    work->step.instance_count = draw->instances ? *draw->instances : 1;
    log_indices(work, draw);
    if (work->step.vertex_count > PT_MAX_VERTICES || work->step.instance_count > PT_MAX_VERTICES ||
        work->step.first_vertex > INT32_MAX - PT_MAX_VERTICES) {
        pt_hook_refuse(work, "a draw over the limit of its vertices or instances");
        return;
    }
    PtId arrays[PT_MAX_ATTRIBUTES];
    for (int i = 0; i < program->slot_count; i++) {
        arrays[i] = log_array(&work->step, program->slots[i], program->integer_slots >> i & 1);
    }
    work->step.arrays = pt_log_list(arrays, program->slot_count);
}
