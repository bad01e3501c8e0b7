// The compatibility profile's built-in uniforms (GLSL 1.20, section 7.5), worked out from the state
// that they stand for.
#include "common/maths/glsl.h"
#include "gpu_gl/hook/hook.h"

#include <string.h>

typedef struct {
    const char *source;
    PtText names;
    float *values;
    size_t count, capacity;
} List;

static bool mentions(const List *list, const char *word) {
    return strstr(list->source, word) != NULL;
}

static void put(List *list, const char *stem, const char *member, int count, const void *values) {
    list->values = pt_hook_need(pt_grow(list->names.pool, list->values, &list->capacity,
                                        list->count + (size_t)count, sizeof(float)));
    memcpy(list->values + list->count, values, (size_t)count * sizeof(float));
    list->count += (size_t)count;
    pt_text_add(&list->names, "f %d %s%s\n", count, stem, member);
}

static const char *element(const List *list, const char *name, GLenum index) {
    return PT_HOOK_FORMAT(list->names.pool, "%s[%u]", name, index);
}

static vec4 vector(GLenum name) {
    vec4 value = {0};
    glGetFloatv(name, &value.x);
    return value;
}

static mat4 matrix(GLenum name) {
    mat4 value = {0};
    glGetFloatv(name, &value.x.x);
    return value;
}

static mat4 transposed(mat4 m) {
    return (mat4){{m.x.x, m.y.x, m.z.x, m.w.x},
                  {m.x.y, m.y.y, m.z.y, m.w.y},
                  {m.x.z, m.y.z, m.z.z, m.w.z},
                  {m.x.w, m.y.w, m.z.w, m.w.w}};
}

static void put_matrix(List *list, const char *name, const char *index, mat4 value) {
    static const char *const FORMS[] = {"", "Transpose", "Inverse", "InverseTranspose"};
    for (int i = 0; i < PT_COUNT(FORMS); i++) {
        const char *form = PT_HOOK_FORMAT(list->names.pool, "%s%s", name, FORMS[i]);
        mat4 formed = i < 2 ? value : pt_inverse(value);
        formed = i % 2 ? transposed(formed) : formed;
        if (mentions(list, form) ||
            (i == 0 && strstr(name, "ViewP") && mentions(list, "ftransform"))) {
            put(list, form, index, 16, &formed);
        }
    }
}

static void put_transforms(List *list) {
    mat4 model_view = matrix(GL_MODELVIEW_MATRIX);
    put_matrix(list, "gl_ModelViewMatrix", "", model_view);
    put_matrix(list, "gl_ProjectionMatrix", "", matrix(GL_PROJECTION_MATRIX));
    put_matrix(list, "gl_ModelViewProjectionMatrix", "",
               pt_compose(matrix(GL_PROJECTION_MATRIX), model_view));
    if (mentions(list, "gl_NormalMatrix") || mentions(list, "gl_NormalScale")) {
        mat4 normal = transposed(pt_inverse(model_view));
        put(list, "gl_NormalMatrix", "", 9, (vec3[]){xyz(normal.x), xyz(normal.y), xyz(normal.z)});
        put(list, "gl_NormalScale", "", 1, &(float){1 / length(xyz(normal.z))});
    }
    for (GLenum i = 0; mentions(list, "gl_ClipPlane") && i < 8; i++) {
        GLdouble plane[4] = {0};
        glGetClipPlane(GL_CLIP_PLANE0 + i, plane);
        put(list, element(list, "gl_ClipPlane", i), "", 4,
            (float[]){(float)plane[0], (float)plane[1], (float)plane[2], (float)plane[3]});
    }
}

static void put_units(List *list) {
    static const char *const PLANES[] = {"gl_EyePlaneS",    "gl_EyePlaneT",    "gl_EyePlaneR",
                                         "gl_EyePlaneQ",    "gl_ObjectPlaneS", "gl_ObjectPlaneT",
                                         "gl_ObjectPlaneR", "gl_ObjectPlaneQ"};
    GLenum active = (GLenum)pt_hook_integer(GL_ACTIVE_TEXTURE);
    for (GLenum unit = 0; unit < 8; unit++) {
        float values[4] = {0};
        glActiveTexture(GL_TEXTURE0 + unit);
        put_matrix(list, "gl_TextureMatrix", element(list, "", unit), matrix(GL_TEXTURE_MATRIX));
        if (mentions(list, "gl_TextureEnvColor")) {
            glGetTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, values);
            put(list, element(list, "gl_TextureEnvColor", unit), "", 4, values);
        }
        for (GLenum i = 0; i < PT_COUNT(PLANES); i++) {
            if (mentions(list, PLANES[i])) {
                glGetTexGenfv(GL_S + i % 4, i < 4 ? GL_EYE_PLANE : GL_OBJECT_PLANE, values);
                put(list, element(list, PLANES[i], unit), "", 4, values);
            }
        }
    }
    glActiveTexture(active);
}

static vec4 of(PFNGLGETLIGHTFVPROC get, GLenum light_or_face, GLenum name) {
    vec4 value = {0};
    get(light_or_face, name, &value.x);
    return value;
}

static const struct {
    const char *member;
    GLenum name;
    int count;
} COLORS[] = {{".ambient", GL_AMBIENT, 4},
              {".diffuse", GL_DIFFUSE, 4},
              {".specular", GL_SPECULAR, 4}},
  LIGHT[] = {{".position", GL_POSITION, 4},
             {".spotDirection", GL_SPOT_DIRECTION, 3},
             {".spotExponent", GL_SPOT_EXPONENT, 1},
             {".spotCutoff", GL_SPOT_CUTOFF, 1},
             {".constantAttenuation", GL_CONSTANT_ATTENUATION, 1},
             {".linearAttenuation", GL_LINEAR_ATTENUATION, 1},
             {".quadraticAttenuation", GL_QUADRATIC_ATTENUATION, 1}},
  OTHERS[] = {{"gl_Fog.color", GL_FOG_COLOR, 4},
              {"gl_Fog.density", GL_FOG_DENSITY, 1},
              {"gl_Fog.start", GL_FOG_START, 1},
              {"gl_Fog.end", GL_FOG_END, 1},
              {"gl_Point.size", GL_POINT_SIZE, 1},
              {"gl_Point.sizeMin", GL_POINT_SIZE_MIN, 1},
              {"gl_Point.sizeMax", GL_POINT_SIZE_MAX, 1},
              {"gl_Point.fadeThresholdSize", GL_POINT_FADE_THRESHOLD_SIZE, 1}};

static void put_vector(List *list, const char *stem, const char *member, int count, vec4 value) {
    put(list, stem, member, count, &value);
}

static void put_light(List *list, GLenum number) {
    const char *stem = element(list, "gl_LightSource", number);
    GLenum light = GL_LIGHT0 + number;
    for (int i = 0; i < PT_COUNT(COLORS); i++) {
        vec4 color = of(glGetLightfv, light, COLORS[i].name);
        put_vector(list, stem, COLORS[i].member, 4, color);
        for (GLenum side = 0; side < 2 && mentions(list, "LightProduct"); side++) {
            vec4 material = of(glGetMaterialfv, GL_FRONT + side, COLORS[i].name);
            put_vector(list,
                       element(list, side ? "gl_BackLightProduct" : "gl_FrontLightProduct", number),
                       COLORS[i].member, 4, vec4(mul(xyz(color), xyz(material)), material.w));
        }
    }
    for (int i = 0; i < PT_COUNT(LIGHT); i++) {
        put_vector(list, stem, LIGHT[i].member, LIGHT[i].count,
                   of(glGetLightfv, light, LIGHT[i].name));
    }
    vec3 towards = normalize(xyz(of(glGetLightfv, light, GL_POSITION)));
    put_vector(list, stem, ".halfVector", 4, vec4(normalize(add(towards, vec3(0, 0, 1))), 1));
    put_vector(list, stem, ".spotCosCutoff", 1,
               vec4(cosf(of(glGetLightfv, light, GL_SPOT_CUTOFF).x * PT_PI / 180)));
}

static void put_material(List *list, GLenum face) {
    const char *stem = face == GL_FRONT ? "gl_FrontMaterial" : "gl_BackMaterial";
    for (int i = 0; i < PT_COUNT(COLORS); i++) {
        put_vector(list, stem, COLORS[i].member, 4, of(glGetMaterialfv, face, COLORS[i].name));
    }
    vec4 emission = of(glGetMaterialfv, face, GL_EMISSION);
    put_vector(list, stem, ".emission", 4, emission);
    put_vector(list, stem, ".shininess", 1, of(glGetMaterialfv, face, GL_SHININESS));
    vec4 scene =
        add(emission, mul(of(glGetMaterialfv, face, GL_AMBIENT), vector(GL_LIGHT_MODEL_AMBIENT)));
    put_vector(list, face == GL_FRONT ? "gl_Front" : "gl_Back", "LightModelProduct.sceneColor", 4,
               vec4(xyz(scene), of(glGetMaterialfv, face, GL_DIFFUSE).w));
}

void pt_hook_log_old_uniforms(const char *source, PtId pair[2]) {
    List list = {source, .names.pool = pt_hook_scratch()};
    put_transforms(&list);
    if (mentions(&list, "gl_Texture") || mentions(&list, "Plane")) {
        put_units(&list);
    }
    for (GLenum i = 0;
         (mentions(&list, "gl_LightSource") || mentions(&list, "LightProduct")) && i < 8; i++) {
        put_light(&list, i);
    }
    if (mentions(&list, "gl_FrontMaterial") || mentions(&list, "gl_BackMaterial") ||
        mentions(&list, "LightModel")) {
        put_material(&list, GL_FRONT);
        put_material(&list, GL_BACK);
        put_vector(&list, "gl_LightModel", ".ambient", 4, vector(GL_LIGHT_MODEL_AMBIENT));
    }
    if (mentions(&list, "gl_Fog.") || mentions(&list, "gl_Point.")) {
        for (int i = 0; i < PT_COUNT(OTHERS); i++) {
            put_vector(&list, OTHERS[i].member, "", OTHERS[i].count, vector(OTHERS[i].name));
        }
        float span = vector(GL_FOG_END).x - vector(GL_FOG_START).x;
        vec4 attenuation = vector(GL_POINT_DISTANCE_ATTENUATION);
        put_vector(&list, "gl_Fog.scale", "", 1, vec4(span != 0 ? 1 / span : 1));
        put(&list, "gl_Point.distanceConstantAttenuation", "", 1, &attenuation.x);
        put(&list, "gl_Point.distanceLinearAttenuation", "", 1, &attenuation.y);
        put(&list, "gl_Point.distanceQuadraticAttenuation", "", 1, &attenuation.z);
    }
    if (list.count > 0) {
        pair[0] = pt_log_text(list.names.chars);
        pair[1] = pt_log(PT_BYTES_RECORD, list.values, list.count * sizeof(float));
    }
}
