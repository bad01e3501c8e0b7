// Clips points, lines and polygons, and turns each into triangles that cover its pixels
// (OpenGL 3.3, sections 3.4 to 3.6).
#include "common/base/pool.h"
#include "common/maths/random.h"
#include "ref_cpu/general/general.h"

#define LARGEST_SIZE 1024.0f // of a point or a line, in pixels

// What all the pieces of one primitive share.
typedef struct {
    PtPieces *pieces;
    const PtCpuDraw *draw;
    const PtPipelineState *state;
    const PtOutputVertex *vertices;
    PtPrimitiveSource source;
    bool front_facing, has_offset;
    float outline_offset;
    int planes; // of the view volume that clip: with depth clamping, only the first four
} Primitive;

static PtGridPoint snap(float x, float y) {
    return (PtGridPoint){(int32_t)rintf(x * PT_SUBPIXELS), (int32_t)rintf(y * PT_SUBPIXELS)};
}

static PtCorner to_corner(const Primitive *p, PtClipVertex vertex) {
    PtWindowPoint window = pt_to_window(p->draw->call->viewport, vertex.clip);
    const PtDepthTest *depth = &p->state->depth;
    if (depth->near != 0 || depth->far != 1) {
        window.z = depth->near + window.z * (depth->far - depth->near);
    }
    pt_perturb_position(p->draw, &window);
    return (PtCorner){window, vertex.weights};
}

static int64_t doubled_area(PtGridPoint a, PtGridPoint b, PtGridPoint c) {
    return (int64_t)(b.x - a.x) * (c.y - a.y) - (int64_t)(b.y - a.y) * (c.x - a.x);
}

// OpenGL asks only that there be a fill rule. A rerun tries other drivers': ours, mirrored or
// transposed. A point (x, y) in subpixels is inside if a * x + b * y + c >= 0.
static PtEdge make_edge(const PtCpuDraw *draw, PtGridPoint from, PtGridPoint to) {
    int rule = draw->pass->perturbation.fill_rule;
    int32_t run_x = to.x - from.x;
    int32_t run_y = to.y - from.y;
    int32_t x = rule & 2 ? -run_x : run_x;
    int32_t y = rule & 1 ? -run_y : run_y;
    bool is_owned =
        draw->call->state.no_fill_rule || (rule & 4 ? pt_owns_edge(-y, -x) : pt_owns_edge(x, y));
    return (PtEdge){-run_y, run_x, (int64_t)run_y * from.x - (int64_t)run_x * from.y - !is_owned};
}

static bool find_box(PtPieces *pieces, PtGridPoint a, PtGridPoint b, PtGridPoint c,
                     PtTiledTriangle *triangle) {
    const PtCpuDraw *draw = pieces->draw;
    int inset = draw->pass->pass->sample_count > 1 ? 0 : PT_SUBPIXELS / 2;
    int left = (min(a.x, min(b.x, c.x)) + max(inset - 1, 0)) >> PT_SUBPIXEL_BITS;
    int bottom = (min(a.y, min(b.y, c.y)) + max(inset - 1, 0)) >> PT_SUBPIXEL_BITS;
    int right = (max(a.x, max(b.x, c.x)) - inset) >> PT_SUBPIXEL_BITS;
    int top = (max(a.y, max(b.y, c.y)) - inset) >> PT_SUBPIXEL_BITS;
    PtRect box =
        pt_rect_intersect((PtRect){left, bottom, right - left + 1, top - bottom + 1}, draw->bounds);
    *triangle = (PtTiledTriangle){.left = (int16_t)box.x,
                                  .bottom = (int16_t)box.y,
                                  .right = (int16_t)(box.x + box.width - 1),
                                  .top = (int16_t)(box.y + box.height - 1)};
    pieces->fate |= right >= left && top >= bottom ? PT_WAS_SCISSORED : 0;
    return box.width > 0 && box.height > 0;
}

// For depth of a fixed number of bits, a unit of polygon offset is one step.
static void make_planes(const Primitive *p, const PtCorner *a, const PtCorner *b, const PtCorner *c,
                        PtPlanes *planes) {
    PtDepthTest offset = p->has_offset ? p->state->depth : (PtDepthTest){0};
    const PtFormatInfo *format = pt_format_info(p->draw->pass->depth.format);
    float steps = 0;
    if (p->draw->pass->depth.words && format->encoding == PT_UNORM) {
        steps = ldexpf(offset.constant_bias, -format->bits[0]);
        offset.constant_bias = 0;
    }
    pt_make_planes(planes, a, b, c, &offset);
    planes->depth.at_origin += steps + p->outline_offset;
}

static bool add_piece(const Primitive *p, const PtCorner *a, const PtCorner *b, const PtCorner *c) {
    const PtCpuDraw *draw = p->draw;
    int64_t area = doubled_area(a->window.grid, b->window.grid, c->window.grid);
    int layer_row = draw->call->program.interface.reflected->layer_row;
    bool is_layered = layer_row >= 0 && draw->pass->pass->layer_count > 1;
    PtPiece piece = {.source = p->source,
                     .layer = is_layered ? (int)pt_float_to_word(p->vertices[2].varyings[layer_row])
                                         : 0};
    PtTiledTriangle *triangle = &piece.triangle;
    if (area == 0 ||
        !find_box(p->pieces, a->window.grid, b->window.grid, c->window.grid, triangle) ||
        (unsigned)piece.layer >= (unsigned)draw->pass->pass->layer_count) {
        return true;
    }
    const PtGridPoint corners[] = {a->window.grid, (area > 0 ? b : c)->window.grid,
                                   (area > 0 ? c : b)->window.grid};
    for (int i = 0; i < 3; i++) {
        triangle->edges[i] = make_edge(draw, corners[i], corners[(i + 1) % 3]);
        triangle->varyings[i] = p->vertices[i].varyings;
        piece.w[i] = p->vertices[i].shaded->clip.w;
    }
    triangle->draw = draw;
    triangle->front_facing = p->front_facing;
    make_planes(p, a, b, c, &triangle->planes);
    piece.path = pt_hash(pt_hash((uint32_t)draw->number + pt_hash((uint32_t)p->source.instance)) +
                         (uint32_t)p->source.number);

    PtPieces *pieces = p->pieces;
    PtPiece *items = pieces->count < pieces->capacity
                         ? pieces->items
                         : pt_grow(pieces->pool, pieces->items, &pieces->capacity,
                                   pieces->count + 1, sizeof piece);
    if (items) {
        pieces->items = items;
        items[pieces->count++] = piece;
    }
    return items != NULL;
}

static bool add_quadrilateral(const Primitive *p, const PtCorner corners[4]) {
    return add_piece(p, &corners[0], &corners[1], &corners[2]) &&
           add_piece(p, &corners[0], &corners[2], &corners[3]);
}

// ---- Points

// A square, whose weights are gl_PointCoord. Its vertex's varyings are the same all over it.
static bool add_point(Primitive p, int which) {
    PtOutputVertex vertex = p.vertices[which];
    if (pt_outcode_within(vertex.shaded->clip, p.planes)) {
        return true;
    }
    p.pieces->fate |= PT_WAS_IN_VIEW | PT_HAD_AREA | PT_WAS_KEPT;
    int size_row = p.draw->call->program.interface.reflected->point_size_row;
    float size = size_row >= 0 && !p.state->extra.ignores_point_size ? vertex.varyings[size_row]
                                                                     : p.state->point_size;
    if (isnan(size) && p.draw->pass->tracking) {
        pt_note_undefined_position(p.draw, (pt_float_to_word(size) & PT_SITE_BITS) | PT_CERTAIN);
    }
    size = clamp(size, 1, LARGEST_SIZE);
    const PtOutputVertex same[] = {vertex, vertex, vertex};
    p.vertices = same;
    PtCorner centre = to_corner(&p, (PtClipVertex){.clip = vertex.shaded->clip});
    PtCorner corners[4];
    for (int i = 0; i < 4; i++) {
        vec2 share = vec2(i == 1 || i == 2, i >= 2);
        corners[i] = (PtCorner){
            centre.window, vec2(share.x, p.state->extra.flips_point_coord ? share.y : 1 - share.y)};
        PtWindowPoint *window = &corners[i].window;
        window->x += (share.x - 0.5f) * size;
        window->y += (share.y - 0.5f) * size;
        window->grid = snap(window->x, window->y);
    }
    return add_quadrilateral(&p, corners);
}

// ---- Lines

static bool clip_line(const Primitive *p, PtClipVertex *from, PtClipVertex *to) {
    static const vec4 SIDES[] = {{1, 0, 0, 1},  {-1, 0, 0, 1}, {0, 1, 0, 1},
                                 {0, -1, 0, 1}, {0, 0, 1, 1},  {0, 0, -1, 1}};
    if ((pt_outcode(from->clip) | pt_outcode(to->clip)) & PT_NOT_DRAWABLE) {
        return false;
    }
    for (int i = 0; i < p->planes; i++) {
        float from_inside = dot(SIDES[i], from->clip);
        float to_inside = dot(SIDES[i], to->clip);
        if (from_inside < 0 && to_inside < 0) {
            return false;
        }
        if (from_inside < 0 || to_inside < 0) {
            float t = from_inside / (from_inside - to_inside);
            *(from_inside < 0 ? from : to) =
                (PtClipVertex){mix(from->clip, to->clip, t), mix(from->weights, to->weights, t)};
        }
    }
    return from->clip.w > 0 && to->clip.w > 0;
}

// The diamond-exit rule: a line draws a pixel if it leaves the diamond between the middles of the
// pixel's sides. Returns where along its major axis the first such pixel after `point` begins.
static float first_boundary(vec2 point, float direction) {
    vec2 off = sub(fract(point), vec2(0.5f));
    bool is_before_exit = fabsf(off.x) + fabsf(off.y) < 0.5f || off.x * direction < 0;
    return floorf(point.x) + (is_before_exit == (direction > 0) ? 0.0f : 1.0f);
}

// A corner of the band around a line takes the values of the nearest point on the line.
static PtCorner corner_near(const PtCorner *from, const PtCorner *to, vec2 place) {
    vec2 start = vec2(from->window.x, from->window.y);
    vec2 run = sub(vec2(to->window.x, to->window.y), start);
    float t = dot(sub(place, start), run) / dot(run, run);
    float inverse_w = mix(from->window.inverse_w, to->window.inverse_w, t);
    return (PtCorner){
        {place.x, place.y, mix(from->window.z, to->window.z, t), inverse_w, snap(place.x, place.y)},
        mix(from->weights, to->weights, inverse_w != 0 ? t * to->window.inverse_w / inverse_w : t)};
}

// With one sample, a parallelogram that has the line's width along the minor axis. With more, a
// rectangle.
static bool add_line(const Primitive *p, int first, int second) {
    static const vec2 WEIGHTS[] = {{0, 0}, {1, 0}, {0, 1}};
    PtClipVertex ends[] = {{p->vertices[first].shaded->clip, WEIGHTS[first]},
                           {p->vertices[second].shaded->clip, WEIGHTS[second]}};
    if (!clip_line(p, &ends[0], &ends[1])) {
        return true;
    }
    p->pieces->fate |= PT_WAS_IN_VIEW | PT_HAD_AREA | PT_WAS_KEPT;
    const PtPerturbation *perturbation = &p->draw->pass->perturbation;
    PtCorner from = to_corner(p, ends[0]);
    PtCorner to = to_corner(p, ends[1]);
    bool is_steep = fabsf(to.window.y - from.window.y) > fabsf(to.window.x - from.window.x);
    vec2 start = is_steep ? vec2(from.window.y, from.window.x) : vec2(from.window.x, from.window.y);
    vec2 end = is_steep ? vec2(to.window.y, to.window.x) : vec2(to.window.x, to.window.y);
    vec2 run = sub(end, start);
    float width = min(p->state->line_width, LARGEST_SIZE);
    vec2 aside = scale(normalize(vec2(-run.y, run.x)), width / 2);
    if (!(fabsf(run.x) > 0x1p-12f)) {
        return true;
    }
    if (p->draw->pass->pass->sample_count == 1 || p->state->extra.uses_centres) {
        float direction = run.x > 0 ? 1.0f : -1.0f;
        float first_x =
            first_boundary(start, direction) - direction * (float)perturbation->line_ends[0];
        float last_x =
            first_boundary(end, direction) + direction * (float)perturbation->line_ends[1];
        if ((last_x - first_x) * direction <= 0) {
            return true;
        }
        end = vec2(last_x, start.y + (last_x - start.x) * run.y / run.x + perturbation->line_shift);
        start =
            vec2(first_x, start.y + (first_x - start.x) * run.y / run.x + perturbation->line_shift);
        aside = vec2(0, max(rintf(width), 1) / 2);
    }
    const vec2 places[] = {sub(start, aside), sub(end, aside), add(end, aside), add(start, aside)};
    PtCorner corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i] = corner_near(&from, &to, is_steep ? vec2(places[i].y, places[i].x) : places[i]);
    }
    return add_quadrilateral(p, corners);
}

// ---- Polygons

// The sign of the area that the corners have before they are snapped. A sliver's can be the other.
static int exact_winding(const PtWindowPoint *a, const PtWindowPoint *b, const PtWindowPoint *c) {
    double area = ((double)b->x - a->x) * ((double)c->y - a->y) -
                  ((double)c->x - a->x) * ((double)b->y - a->y);
    return (area > 0) - (area < 0);
}

static bool is_culled(Primitive *p, int64_t area) {
    p->front_facing = (area > 0) != p->state->clockwise_front;
    bool is_dropped = p->state->extra.culls_all ||
                      p->state->cull == (p->front_facing ? PT_CULL_FRONT : PT_CULL_BACK);
    p->pieces->fate |=
        PT_WAS_IN_VIEW | (area == 0 ? 0 : PT_HAD_AREA | (is_dropped ? 0 : PT_WAS_KEPT));
    return is_dropped;
}

// A polygon's outline is offset by the slope of the polygon, and not by that of each line.
static float find_offset(Primitive *p, const PtCorner corners[3]) {
    PtPlanes plain, offset;
    make_planes(p, &corners[0], &corners[1], &corners[2], &plain);
    p->has_offset = true;
    make_planes(p, &corners[0], &corners[1], &corners[2], &offset);
    p->has_offset = false;
    float difference = offset.depth.at_origin - plain.depth.at_origin;
    return isfinite(difference) ? difference : 0;
}

static bool add_polygon(Primitive *p) {
    const PtOutputVertex *v = p->vertices;
    PtClipVertex polygon[PT_MAX_POLYGON] = {
        {v[0].shaded->clip, {0, 0}}, {v[1].shaded->clip, {1, 0}}, {v[2].shaded->clip, {0, 1}}};
    bool is_clipped = v[0].shaded->outside | v[1].shaded->outside | v[2].shaded->outside;
    int count = !is_clipped ? 3
                            : pt_clip_triangle_within(
                                  (vec4[]){v[0].shaded->clip, v[1].shaded->clip, v[2].shaded->clip},
                                  p->planes, polygon);
    PtCorner corners[PT_MAX_POLYGON];
    for (int i = 0; i < count; i++) {
        corners[i] = to_corner(p, polygon[i]);
        if (is_clipped && p->draw->pass->perturbation.clip_jitter) {
            pt_jitter_clipped_corner(p->draw, &corners[i].window);
        }
    }
    PtPolygonMode mode = p->state->polygon_mode;
    p->has_offset = mode == PT_FILL;
    int64_t whole_area = 0;
    bool ok = true;
    for (int i = 2; ok && i < count; i++) {
        int64_t area = doubled_area(corners[0].window.grid, corners[i - 1].window.grid,
                                    corners[i].window.grid);
        whole_area += area;
        if (p->draw->pass->perturbation.faces_exactly) {
            area = exact_winding(&corners[0].window, &corners[i - 1].window, &corners[i].window);
        }
        ok = mode != PT_FILL || is_culled(p, area) ||
             add_piece(p, &corners[0], &corners[i - 1], &corners[i]);
    }
    if (mode != PT_FILL && p->state->extra.offsets_outlines && count > 0) {
        p->outline_offset = find_offset(p, corners);
    }
    for (int i = 0; ok && mode != PT_FILL && count > 0 && !is_culled(p, whole_area) && i < 3; i++) {
        ok = mode == PT_OUTLINES ? add_line(p, i, (i + 1) % 3) : add_point(*p, i);
    }
    return ok;
}

bool pt_add_primitive(PtPieces *pieces, const PtOutputVertex *vertices, int count,
                      PtPrimitiveSource source) {
    const PtPipelineState *state = &pieces->draw->call->state;
    Primitive p = {pieces,
                   pieces->draw,
                   state,
                   vertices,
                   source,
                   .front_facing = true,
                   .planes = state->depth.clamps ? 4 : PT_CLIP_PLANES};
    for (int i = 0; i < count; i++) {
        pt_note_undefined_position(pieces->draw, vertices[i].shaded->origin);
    }
    size_t first = pieces->count;
    pieces->fate = 0;
    bool ok = count == 3 ? add_polygon(&p) : count == 2 ? add_line(&p, 0, 1) : add_point(p, 0);
    if (pieces->draw->pass->survey) {
        pt_survey_primitive(pieces, first, vertices, count);
    }
    return ok;
}

// A rerun wants few pixels, and most triangles are far from all of them.
bool pt_may_reach_wanted(const PtCpuDraw *draw, const PtOutputVertex vertices[3]) {
    const PtShadedVertex *a = vertices[0].shaded, *b = vertices[1].shaded, *c = vertices[2].shaded;
    const PtCpuPass *pass = draw->pass;
    if (!pass->wanted_cells || pass->tracking || draw->call->state.polygon_mode != PT_FILL ||
        (a->outside | b->outside | c->outside)) {
        return true;
    }
    // A GL program's viewport may reach beyond its target.
    const int margin = 2 * PT_SUBPIXELS;
    const int shift = PT_SUBPIXEL_BITS + PT_CELL_BITS;
    PtGridPoint p = a->window.grid, q = b->window.grid, r = c->window.grid;
    PtGridPoint last = {pass->pass->width * PT_SUBPIXELS, pass->pass->height * PT_SUBPIXELS};
    int left = clamp(min(p.x, min(q.x, r.x)) - margin, 0, last.x) >> shift;
    int bottom = clamp(min(p.y, min(q.y, r.y)) - margin, 0, last.y) >> shift;
    int right = (clamp(max(p.x, max(q.x, r.x)) + margin, 0, last.x) >> shift) + 1;
    int top = (clamp(max(p.y, max(q.y, r.y)) + margin, 0, last.y) >> shift) + 1;
    const int *sums = pass->wanted_cells;
    int pitch = pass->cell_pitch;
    return sums[top * pitch + right] - sums[top * pitch + left] !=
           sums[bottom * pitch + right] - sums[bottom * pitch + left];
}
