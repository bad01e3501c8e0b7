// One check of homework, by the code that `make grade` runs.
#include "common/base/file.h"
#include "common/image/convert.h"
#include "lessons/app/marker/homework.h"
#include "lessons/app/web/web.h"

// The analyzer would spend minutes on code that is not ours.
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#endif
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image.h>

enum { LARGEST_FILE_BYTES = 1 << 20 };

// A key is our own PNG, so this small decoder will do.
static PtImage *load_key(PtPool *pool, const char *path) {
    int width = 0, height = 0;
    uint8_t *bytes = stbi_load(path, &width, &height, NULL, 3);
    PtImage *key = bytes ? pt_image_of_bytes(pool, bytes, width, height, 3, 0, PT_TOP_DOWN) : NULL;
    stbi_image_free(bytes);
    return key || pt_fail(pool, "cannot read the key %s", path) ? key : NULL;
}

// {"key": its file, "files": the scene and what it includes, "settings": {NAME: VALUE}}
json_t *web_mark(Session *session, PtPool *reply, const json_t *request) {
    (void)session;
    const json_t *paths = json_object_get(request, "files");
    json_t *values = json_object_get(request, "settings");
    PtGlslFile *files = PT_NEW(reply, PtGlslFile, json_array_size(paths) + 1);
    Setting *settings = PT_NEW(reply, Setting, json_object_size(values));
    Homework answer = {files, settings, 0};
    for (size_t i = 0; !pt_error(reply) && i < json_array_size(paths); i++) {
        const char *path = json_string_value(json_array_get(paths, i));
        files[i] = (PtGlslFile){path, pt_file_read(reply, path, LARGEST_FILE_BYTES, NULL)};
    }
    for (void *at = json_object_iter(values); settings && at;
         at = json_object_iter_next(values, at)) {
        settings[answer.setting_count++] = (Setting){
            json_object_iter_key(at), (float)json_number_value(json_object_iter_value(at))};
    }
    const PtImage *key = pt_error(reply) ? NULL : load_key(reply, text_in(request, "key"));
    HomeworkMark mark;
    if (!key || !homework_mark(reply, &answer, key, &mark)) {
        return NULL;
    }
    PtBitmap *picture = pt_bitmap_create(reply, mark.picture->width, mark.picture->height);
    if (picture) {
        pt_image_to_bitmap(mark.picture, 0, picture);
    }
    return json_pack("{so so}", "failure", json_text(mark.failure ? mark.failure : ""), "picture",
                     bitmap_json(picture));
}
