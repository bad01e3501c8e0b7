// Packs charts into a square, on shelves, at the largest common scale that fits.
#include "common/mesh/atlas/atlas.h"
#include "common/mesh/atlas/unwrap.h"
#include "common/mesh/triangle.h"

#include <stdlib.h>

enum {
    TRIAL_ANGLES = 12, // over a quarter turn, after which the boxes repeat
    SEARCH_STEPS = 16,
    LARGE_RESOLUTION = 1024,
};

// The share of the scale that must survive padding and packing, or the resolution doubles. Every
// pass over a large mask is costly, so from LARGE_RESOLUTION on we settle for less.
#define GOOD_SCALE 0.6f
#define BEARABLE_SCALE 0.25f

// ---- Turning

// The chart with `direction`, a unit vector in its plane, as its first axis, and its box measured.
static PtChart turned(PtChart chart, vec2 direction, const PtSurface *surface,
                      const int *triangles) {
    vec3 right = add(scale(chart.right, direction.x), scale(chart.up, direction.y));
    chart.up = sub(scale(chart.up, direction.x), scale(chart.right, direction.y));
    chart.right = right;
    vec2 high = vec2(-INFINITY);
    chart.low = vec2(INFINITY);
    for (int i = 0; i < chart.count * 3; i++) {
        int corner = triangles[chart.first + i / 3] * 3 + i % 3;
        vec2 flat = pt_chart_project(&chart, pt_corner(surface, corner)->position);
        chart.low = min(chart.low, flat);
        high = max(high, flat);
    }
    chart.size = sub(high, chart.low);
    return chart;
}

// Evenly spaced angles, then the edges of the chart's first triangle: in anything man-made, one of
// those is likely to run along the border.
static vec2 trial_direction(const PtChart *chart, int trial, const PtSurface *surface, int seed) {
    if (trial < TRIAL_ANGLES) {
        float angle_rad = (float)trial * (PT_PI / 2 / TRIAL_ANGLES);
        return vec2(cosf(angle_rad), sinf(angle_rad));
    }
    vec3 edge = pt_edge(surface, seed * 3 + trial - TRIAL_ANGLES);
    return xy(pt_unit_or(vec3(dot(edge, chart->right), dot(edge, chart->up), 0), vec3(1, 0, 0)));
}

static PtChart with_smallest_box(PtChart chart, const PtSurface *surface, const int *triangles) {
    PtChart best = chart;
    for (int trial = 0; trial < TRIAL_ANGLES + 3; trial++) {
        vec2 direction = trial_direction(&chart, trial, surface, triangles[chart.first]);
        PtChart tried = turned(chart, direction, surface, triangles);
        if (trial == 0 || tried.size.x * tried.size.y < best.size.x * best.size.y) {
            best = tried;
        }
    }
    return best.size.y > best.size.x ? turned(best, vec2(0, 1), surface, triangles) : best;
}

// ---- Shelving

static int taller_first(const void *left, const void *right) {
    const PtChart *a = left;
    const PtChart *b = right;
    return a->size.y > b->size.y ? -1 : a->size.y < b->size.y ? 1 : a->first - b->first;
}

// Fills shelves from left to right and from the bottom up. Returns whether everything fitted.
static bool shelve(PtCharts *charts, float texels_per_unit) {
    float side = (float)charts->resolution;
    vec2 cursor = vec2(0);
    float shelf_top = 0;
    for (int i = 0; i < charts->count; i++) {
        vec2 size = scale(charts->items[i].size, texels_per_unit);
        vec2 room = add(vec2(ceilf(size.x), ceilf(size.y)), vec2(2 * PT_ATLAS_PADDING));
        if (cursor.x + room.x > side) {
            cursor = vec2(0, shelf_top);
        }
        shelf_top = max(shelf_top, cursor.y + room.y);
        if (room.x > side || shelf_top > side) {
            return false;
        }
        charts->items[i].place = add(cursor, scale(sub(room, size), 0.5f));
        cursor.x += room.x;
    }
    charts->texels_per_unit = texels_per_unit;
    return true;
}

// The scale that the boxes would get if they needed no padding and left no gaps.
static float ideal_scale(const PtCharts *charts, int resolution) {
    double area = 0;
    float widest = 0;
    for (int i = 0; i < charts->count; i++) {
        area += (double)charts->items[i].size.x * charts->items[i].size.y;
        widest = max(widest, charts->items[i].size.x);
    }
    return (float)resolution / max((float)sqrt(area), widest);
}

static bool shelve_at_least(PtCharts *charts, float least_scale) {
    if (!shelve(charts, least_scale)) {
        return false;
    }
    float too_large = ideal_scale(charts, charts->resolution);
    for (int step = 0; step < SEARCH_STEPS; step++) {
        float between = (charts->texels_per_unit + too_large) / 2;
        if (!shelve(charts, between)) {
            too_large = between;
        }
    }
    return shelve(charts, charts->texels_per_unit);
}

bool pt_pack_charts(PtPool *scratch, const PtSurface *surface, int resolution, PtCharts *charts) {
    for (int i = 0; i < charts->count; i++) {
        charts->items[i] = with_smallest_box(charts->items[i], surface, charts->triangles);
    }
    qsort(charts->items, charts->count, sizeof *charts->items, taller_first);
    float ideal = ideal_scale(charts, resolution);
    for (int side = resolution; side <= PT_MAX_ATLAS_RESOLUTION; side *= 2) {
        bool large = side >= LARGE_RESOLUTION;
        charts->resolution = side;
        if (shelve_at_least(charts, ideal * (large ? BEARABLE_SCALE : GOOD_SCALE))) {
            return true;
        }
    }
    return pt_fail(scratch,
                   "the surface falls into %d islands, too many for a mask of %d texels a side: "
                   "join its loose triangles or simplify it",
                   charts->count, charts->resolution);
}
