// Reads STL, as text or binary. Every triangle has three points of its own.
#include "common/base/pool.h"
#include "common/mesh/formats/words.h"
#include "common/mesh/triangle.h"

#include <string.h>

// Binary: a title, a count, and for each triangle a normal, three points and two spare bytes.
enum { TITLE_SIZE = 80, HEADER_SIZE = 84, TRIANGLE_SIZE = 50 };

static PtPoint read_floats(const char *bytes) {
    const PtNumberType type = {PT_FLOATING, 4};
    return (PtPoint){pt_read_number(bytes, type, false), pt_read_number(bytes + 4, type, false),
                     pt_read_number(bytes + 8, type, false)};
}

// Magics puts "COLOR=" and the whole part's colour in the title.
static const uint8_t *find_title_color(const char *title) {
    for (const char *at = title; at + 10 <= title + TITLE_SIZE; at++) {
        if (memcmp(at, "COLOR=", 6) == 0) {
            return (const uint8_t *)at + 6;
        }
    }
    return NULL;
}

// The spare bytes may be 5 bits each of a triangle's colour. For Magics, red is lowest, and the top
// bit means that there is none. For everyone else it is the other way round, in both.
static vec4 color_of(unsigned bits, const uint8_t *title_color) {
    vec3 levels = scale(vec3(bits & 31u, bits >> 5u & 31u, bits >> 10u & 31u), 1.0f / 31);
    vec3 color = bits & 0x8000u ? vec3(levels.z, levels.y, levels.x) : vec3(1);
    if (title_color) {
        vec3 whole = scale(vec3(title_color[0], title_color[1], title_color[2]), 1.0f / 255);
        color = bits & 0x8000u ? whole : levels;
    }
    return vec4(pt_linear_from_srgb(color), 1);
}

static bool read_binary(PtFileScene *scene, PtFileMesh mesh, size_t count) {
    PtFileGeometry *geometry =
        pt_scene_has_room(scene, (double)count) ? pt_scene_add_geometry(scene, 3 * count) : NULL;
    mesh.geometry = geometry;
    const uint8_t *title_color = find_title_color(scene->bytes);
    bool ok = geometry && pt_scene_begin_mesh(scene, mesh);
    for (uint32_t i = 0; ok && i < count; i++) {
        const char *bytes = scene->bytes + HEADER_SIZE + (size_t)i * TRIANGLE_SIZE;
        unsigned spare = (unsigned)pt_read_unsigned(bytes + TRIANGLE_SIZE - 2, 2, false);
        PtFileCorner corners[3];
        for (uint32_t k = 0; k < 3; k++) {
            geometry->points[3 * i + k] = read_floats(bytes + 12 * (k + 1));
            corners[k] = (PtFileCorner){3 * i + k, pt_point_rounded(read_floats(bytes)),
                                        .color = color_of(spare, title_color)};
        }
        scene->meshes->has_colors |= title_color || spare & 0x8000u;
        ok = pt_scene_add_polygon(scene, corners, 3);
    }
    return ok;
}

// ---- Text

static bool read_point(PtWords *words, PtPoint *point) {
    double numbers[3];
    for (int i = 0; i < 3; i++) {
        PtWord word = pt_next_word(words);
        if (!pt_word_number(word, &numbers[i])) {
            return false;
        }
    }
    *point = (PtPoint){numbers[0], numbers[1], numbers[2]};
    return true;
}

static size_t count_points(PtWords words) {
    size_t count = 0;
    for (PtWord word; (word = pt_next_word_anywhere(&words)).length > 0;) {
        count += pt_word_is(word, "vertex");
    }
    return count;
}

static bool read_text(PtFileScene *scene, PtFileMesh mesh) {
    PtWords words = {scene, scene->path, scene->bytes, .line = 1};
    PtFileGeometry *geometry = pt_scene_add_geometry(scene, count_points(words));
    mesh.geometry = geometry;
    PtFileCorner corners[4];
    size_t count = 0;
    uint32_t point_count = 0;
    PtPoint normal = {0};
    bool has_ended = false;
    bool ok = geometry && pt_scene_begin_mesh(scene, mesh);
    for (PtWord word; ok && (word = pt_next_word_anywhere(&words)).length > 0;) {
        if (pt_word_is(word, "solid") || pt_word_is(word, "endsolid")) {
            has_ended = pt_word_is(word, "endsolid");
            mesh.name.object = pt_rest_of_line(&words);
            ok = pt_scene_begin_mesh(scene, mesh);
        } else if (pt_word_is(word, "normal")) {
            normal = read_point(&words, &normal) ? normal : (PtPoint){0};
        } else if (pt_word_is(word, "vertex")) {
            has_ended = false;
            ok = (count < PT_COUNT(corners) && point_count < geometry->point_count &&
                  read_point(&words, &geometry->points[point_count])) ||
                 pt_fail_on_word(&words, word, "is not one of a facet's, with three numbers");
            corners[ok ? count++ : 0] =
                (PtFileCorner){.point = point_count++, .normal = pt_point_rounded(normal)};
        } else if (pt_word_is(word, "endloop") || pt_word_is(word, "endfacet")) {
            ok = count == 0 || count >= 3 ? pt_scene_add_polygon(scene, corners, count)
                                          : pt_fail_on_word(&words, word, "comes too soon");
            count = 0;
        }
    }
    return ok && (has_ended ||
                  pt_fail(scene->pool, "%s is cut short, or is not an STL file", scene->path));
}

// A binary file's title may well begin with "solid", so it is known by its size.
bool pt_read_stl(PtFileScene *scene) {
    PtFileMesh mesh = {.material = pt_scene_add_material(scene, NULL)};
    if (scene->size >= HEADER_SIZE) {
        size_t room = (scene->size - HEADER_SIZE) / TRIANGLE_SIZE;
        size_t count = pt_read_unsigned(scene->bytes + TITLE_SIZE, 4, false);
        if (count <= room) {
            // A writer that cannot seek leaves the count at 0.
            return read_binary(scene, mesh, count ? count : room);
        }
    }
    return read_text(scene, mesh);
}
