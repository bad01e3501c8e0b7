// A chart fills about half of its box, so shelves leave most of a mask empty. Here charts are
// dropped by their outlines instead, as in Tetris, each to wherever it comes to rest lowest: after
// Levy and others, "Least Squares Conformal Maps for Automatic Texture Atlas Generation" (2002).
#include "common/mesh/atlas/atlas.h"
#include "common/mesh/atlas/unwrap.h"
#include "common/mesh/triangle.h"

#include <string.h>

enum { PADDING = PT_ATLAS_PADDING, SEARCH_STEPS = 5, LEAST_TEXELS_PER_CHART = 400 };

#define MOST_GAIN 1.6f // in scale, over shelves

// The rows that a chart takes in one column of texels: from `low`, up to but not including `high`.
typedef struct Span {
    int low, high;
} Span;

typedef struct Outline {
    Span *columns;
    int width, height;
    vec2 inset; // where the corner of the chart's box lies, in texels
} Outline;

typedef struct Well {
    const PtSurface *surface;
    const int *triangles;
    int side;
    float texels_per_unit;
    int *horizon; // for each column, the row above all that has been dropped
    Outline tried, best;
} Well;

static PtChart quarter_turned(PtChart chart) {
    PtChart turned = chart;
    turned.right = chart.up;
    turned.up = scale(chart.right, -1);
    turned.low = vec2(chart.low.y, -(chart.low.x + chart.size.x));
    turned.size = vec2(chart.size.y, chart.size.x);
    return turned;
}

// Takes in the texels within the padding of an edge.
static void add_edge(Outline *outline, vec2 from, vec2 to) {
    vec2 left = from.x < to.x ? from : to;
    vec2 right = from.x < to.x ? to : from;
    int end = min((int)ceilf(right.x) + PADDING, outline->width);
    for (int x = max((int)left.x - PADDING, 0); x < end; x++) {
        float near = (float)(x - PADDING);
        float far = (float)(x + 1 + PADDING);
        float run = right.x - left.x;
        float first = near <= left.x ? left.y : mix(left.y, right.y, (near - left.x) / run);
        float last = far >= right.x ? right.y : mix(left.y, right.y, (far - left.x) / run);
        Span *span = &outline->columns[x];
        span->low = min(span->low, max((int)min(first, last) - PADDING, 0));
        span->high = max(span->high, min((int)ceilf(max(first, last)) + PADDING, outline->height));
    }
}

// Returns false if the chart is too large for the mask.
static bool trace_outline(const Well *well, const PtChart *chart, Outline *outline) {
    vec2 size = scale(chart->size, well->texels_per_unit);
    outline->width = (int)ceilf(size.x) + 2 * PADDING;
    outline->height = (int)ceilf(size.y) + 2 * PADDING;
    outline->inset = scale(sub(vec2(outline->width, outline->height), size), 0.5f);
    if (max(outline->width, outline->height) > well->side) {
        return false;
    }
    for (int x = 0; x < outline->width; x++) {
        outline->columns[x] = (Span){outline->height, 0};
    }
    for (int i = chart->first; i < chart->first + chart->count; i++) {
        vec2 corners[3];
        for (int k = 0; k < 3; k++) {
            vec3 position = pt_corner(well->surface, well->triangles[i] * 3 + k)->position;
            vec2 in_box = sub(pt_chart_project(chart, position), chart->low);
            corners[k] = add(outline->inset, scale(in_box, well->texels_per_unit));
        }
        for (int k = 0; k < 3; k++) {
            add_edge(outline, corners[k], corners[(k + 1) % 3]);
        }
    }
    return true;
}

// The row at which an outline rests when dropped at column `x`. It gives up on reaching `limit`.
static int resting_row(const Well *well, const Outline *outline, int x, int limit) {
    int row = 0;
    for (int i = 0; i < outline->width && row < limit; i++) {
        row = max(row, well->horizon[x + i] - outline->columns[i].low);
    }
    return row;
}

// Of all turns and columns, takes that which leaves the chart's top lowest.
static bool drop(Well *well, PtChart *chart) {
    int best_top = well->side + 1;
    int best_x = 0;
    PtChart turned = *chart;
    for (int turn = 0; turn < 4; turn++, turned = quarter_turned(turned)) {
        const Outline *outline = &well->tried;
        int earlier_top = best_top;
        bool fits = trace_outline(well, &turned, &well->tried);
        for (int x = 0; fits && x + outline->width <= well->side; x++) {
            int top = resting_row(well, outline, x, best_top - outline->height) + outline->height;
            best_x = top < best_top ? x : best_x;
            best_top = min(top, best_top);
        }
        if (best_top < earlier_top) {
            *chart = turned;
            Outline spare = well->best;
            well->best = well->tried;
            well->tried = spare;
        }
    }
    if (best_top > well->side) {
        return false;
    }
    int row = best_top - well->best.height;
    chart->place = add(vec2(best_x, row), well->best.inset);
    for (int i = 0; i < well->best.width; i++) {
        int *horizon = &well->horizon[best_x + i];
        *horizon = max(*horizon, row + well->best.columns[i].high);
    }
    return true;
}

static bool drop_all(Well *well, PtChart *charts, int count) {
    memset(well->horizon, 0, well->side * sizeof *well->horizon);
    for (int i = 0; i < count; i++) {
        if (!drop(well, &charts[i])) {
            return false;
        }
    }
    return true;
}

bool pt_nest_charts(PtPool *scratch, const PtSurface *surface, PtCharts *charts) {
    int side = charts->resolution;
    // Thousands of crumbs are mostly padding, which is square: they would take long and gain
    // nothing.
    if (charts->count > side * side / LEAST_TEXELS_PER_CHART) {
        return true;
    }
    Well well = {.surface = surface,
                 .triangles = charts->triangles,
                 .side = side,
                 .horizon = PT_NEW(scratch, int, side),
                 .tried.columns = PT_NEW(scratch, Span, side),
                 .best.columns = PT_NEW(scratch, Span, side)};
    size_t size = charts->count * sizeof *charts->items;
    PtChart *trial = pt_copy(scratch, charts->items, size);
    if (!well.horizon || !well.tried.columns || !well.best.columns || !trial) {
        return false;
    }
    float too_large = charts->texels_per_unit * MOST_GAIN;
    for (int step = 0; step < SEARCH_STEPS; step++) {
        well.texels_per_unit = (charts->texels_per_unit + too_large) / 2;
        if (drop_all(&well, trial, charts->count)) {
            memcpy(charts->items, trial, size);
            charts->texels_per_unit = well.texels_per_unit;
        } else {
            too_large = well.texels_per_unit;
        }
    }
    return true;
}
