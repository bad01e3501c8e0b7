// Shaders from GLSL alone. Their files are read once and kept, so both back ends get the same text.
#include "common/glsl/loaded_shader.h"

#include "common/base/pool.h"

#include <string.h>

static const char COVERING_PATH[] = "(cover).vert";

typedef struct {
    PtPool *pool;
    PtGlslFile *files; // always ends with a NULL path
    size_t count, capacity;
} Files;

static bool keep_file(Files *kept, const char *path, const char *text) {
    for (size_t i = 0; i < kept->count; i++) {
        if (strcmp(kept->files[i].path, path) == 0) {
            return true;
        }
    }
    PtGlslFile *files =
        pt_grow(kept->pool, kept->files, &kept->capacity, kept->count + 2, sizeof *files);
    if (files) {
        kept->files = files;
        files[kept->count++] =
            (PtGlslFile){pt_format(kept->pool, "%s", path), pt_format(kept->pool, "%s", text)};
    }
    return !pt_error(kept->pool);
}

static bool keep_stage(Files *kept, const char *folder, const PtShaderDesc *desc,
                       const char *path) {
    PtPool *scratch = pt_pool_create(kept->pool);
    PtSource source;
    bool ok = scratch && pt_source_load(scratch, folder, &(PtProgramSource){.files = desc->files},
                                        path, &source);
    for (int i = 0; ok && i < source.path_count; i++) {
        ok = keep_file(kept, source.paths[i], source.texts[i]);
    }
    pt_pool_destroy(scratch);
    return ok;
}

// Stages only link if they are in the same dialect, so this takes the fragment stage's.
static const char *covering_stage(PtPool *pool, const char *fragment_text) {
    bool is_es = false;
    int version = pt_glsl_version(fragment_text, &is_es);
    bool is_old = version < 130;
    return pt_format(pool,
                     "#version %d%s\n"
                     "%s vec2 corner;\n"
                     "%s vec2 uv;\n"
                     "void main() {\n"
                     "    uv = corner * 0.5 + 0.5;\n"
                     "    gl_Position = vec4(corner, 0.0, 1.0);\n"
                     "}\n",
                     version ? version : 110, is_es && !is_old ? " es" : "",
                     is_old ? "attribute" : "in", is_old ? "varying" : "out");
}

static bool gather_source(PtPool *pool, const char *folder, const PtShaderDesc *desc,
                          PtProgramSource *source) {
    const char *given[] = {desc->vertex, desc->geometry, desc->fragment};
    const char **paths = PT_NEW(pool, const char *, PT_STAGE_COUNT);
    Files kept = {.pool = pool};
    bool ok = paths != NULL;
    for (int stage = PT_FRAGMENT_STAGE; ok && stage >= 0; stage--) {
        paths[stage] = given[stage] ? pt_format(pool, "%s", given[stage]) : NULL;
        ok = !given[stage] || keep_stage(&kept, folder, desc, given[stage]);
    }
    if (ok && kept.files && !desc->vertex) {
        const char *text = covering_stage(pool, kept.files[0].text);
        paths[PT_VERTEX_STAGE] = COVERING_PATH;
        ok = text && keep_file(&kept, COVERING_PATH, text);
    }
    source->files = kept.files;
    source->paths = paths;
    return ok && !pt_error(pool);
}

PtShader *pt_shader_load_from(PtPool *pool, const char *folder, const char *name,
                              const PtShaderDesc *desc) {
    PtPool *own = pt_pool_create(pool);
    PtShader *shader = own ? PT_NEW(own, PtShader, 1) : NULL;
    PtLoadedShader *loaded = shader ? PT_NEW(own, PtLoadedShader, 1) : NULL;
    if (!loaded) {
        return pt_pool_give(own, NULL);
    }
    PtProgramSource source = {pt_format(own, "%s", name),
                              .origin = pt_format(own, "%s", folder ? folder : "")};
    PtLinkedGlsl *glsl =
        gather_source(own, folder, desc, &source) ? pt_glsl_link(own, NULL, &source, NULL) : NULL;
    if (glsl) {
        *loaded = (PtLoadedShader){
            own, {glsl, source, glsl->interface, .glsl = glsl}, .uniforms = glsl->initial_uniforms};
        *shader = (PtShader){source.name, source.files, .internal = loaded};
    }
    return pt_pool_give(own, glsl ? shader : NULL);
}

// A path that begins with the folder is named from there.
static const char *within(const char *folder, const char *path) {
    return path && strncmp(path, folder, strlen(folder)) == 0 ? path + strlen(folder) : path;
}

PtShader *pt_shader_load(PtPool *pool, const PtShaderDesc *desc) {
    if (!desc->fragment) {
        pt_fail(pool, "a shader needs a fragment stage");
        return NULL;
    }
    if (desc->files) {
        return pt_shader_load_from(pool, NULL, desc->fragment, desc);
    }
    const char *slash = strrchr(desc->fragment, '/');
    char *folder =
        pt_format(pool, "%.*s", slash ? (int)(slash + 1 - desc->fragment) : 0, desc->fragment);
    PtShader *shader =
        folder ? pt_shader_load_from(pool, folder, desc->fragment,
                                     &(PtShaderDesc){within(folder, desc->fragment),
                                                     within(folder, desc->vertex),
                                                     .geometry = within(folder, desc->geometry)})
               : NULL;
    pt_free(folder);
    return shader;
}

// ---- Uniforms

// "lights" names "lights[0].color", and all that follows it in that array.
static bool is_part_of(const char *leaf, const char *name) {
    size_t length = strlen(name);
    return strncmp(leaf, name, length) == 0 &&
           (leaf[length] == '\0' || leaf[length] == '[' || leaf[length] == '.');
}

static uint32_t convert(PtScalarType to, double value) {
    union {
        float number;
        uint32_t bits;
    } word = {(float)value};
    bool fits = value > INT32_MIN - 1.0 && value < UINT32_MAX + 1.0;
    return to == PT_SCALAR_FLOAT  ? word.bits
           : to == PT_SCALAR_BOOL ? value != 0
           : fits                 ? (uint32_t)(int64_t)value
                                  : 0;
}

static bool set_numbers(PtShader *shader, const char *name, int count, const float *floats,
                        const int32_t *ints) {
    if (!shader || !shader->internal) {
        return false;
    }
    PtLoadedShader *loaded = shader->internal;
    const PtLeaves *leaves = &loaded->program.glsl->uniforms;
    int done = 0;
    int room = 0;
    for (size_t i = 0; i < leaves->count; i++) {
        const PtLeaf *leaf = &leaves->items[i];
        int size = is_part_of(leaf->name, name) ? leaf->rows * leaf->columns : 0;
        for (int k = 0; k < size && room + size <= count; k++, done++) {
            loaded->uniforms[leaf->places[k]] =
                convert(leaf->scalar, floats ? floats[done] : (double)ints[done]);
        }
        room += size;
    }
    if (room == 0) {
        return pt_fail(loaded->pool, "%s has no uniform '%s'", shader->name, name);
    }
    return (done == count && count > 0) ||
           pt_fail(loaded->pool, "the uniform '%s' of %s takes %d numbers, not %d", name,
                   shader->name, room, count);
}

void pt_shader_set_leaf(PtShader *shader, const PtLeaf *leaf, const float *values) {
    for (int i = 0; i < leaf->rows * leaf->columns; i++) {
        shader->internal->uniforms[leaf->places[i]] = convert(leaf->scalar, values[i]);
    }
}

bool pt_shader_set(PtShader *shader, const char *name, int count, const float *values) {
    return set_numbers(shader, name, count, values, NULL);
}

bool pt_shader_set_ints(PtShader *shader, const char *name, int count, const int32_t *values) {
    return set_numbers(shader, name, count, NULL, values);
}

bool pt_shader_set_texture(PtShader *shader, const char *name, PtTexture *texture,
                           const PtSampler *sampler) {
    if (!shader || !shader->internal) {
        return false;
    }
    PtLoadedShader *loaded = shader->internal;
    const PtLeaf *leaf = pt_find_leaf(&loaded->program.glsl->samplers, name);
    if (!leaf) {
        return pt_fail(loaded->pool, "%s uses no sampler '%s'", shader->name, name);
    }
    loaded->textures[leaf->places[0]] = texture;
    loaded->samplers[leaf->places[0]] = sampler;
    return true;
}
