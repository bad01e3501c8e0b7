// `make measure-dents`: what each way of bending metal costs, for the same three balls on the same
// bonnet.
#include "common/base/clock.h"
#include "common/maths/glsl.h"
#include "lessons/props/modelling/grid.h"
#include "lessons/scenes/workshop.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FRAMES = 60, RUNS = 9, TIMED_DRAWS = 7 };

// ---- Painted dents have no lesson on the bonnet, so here is one.

typedef struct {
    PtWorkshop workshop;
    PtDeformable *object;
    PtDeformer deformer;
} Painted;

static void create_painted(PtRun *run) {
    Painted *state = run->state;
    if (pt_workshop_create(&state->workshop, run, NULL)) {
        PtCanvas *canvas = pt_canvas_create(
            run->pool, &(PtCanvasDesc){state->workshop.surface, 256, .longest_edge = 0.05f});
        state->object =
            pt_deformable_create(run->pool, "panel", canvas, run->options.private_backend);
        state->deformer =
            (PtDeformer){pt_brush_create(run->pool, PT_BRUSH_GLOW, 1), 0.25f, .strength_m = 0.11f};
        pt_workshop_collide_as(&state->workshop, state->workshop.surface);
    }
}

static void step_painted(PtRun *run) {
    Painted *state = run->state;
    PtWorkshop *workshop = &state->workshop;
    pt_workshop_step(workshop);
    state->object->transform = pt_body_pose(workshop->panel);
    for (const PtImpact *impact = workshop->hits; impact < workshop->hits + workshop->hit_count;
         impact++) {
        PtHit hit;
        if (pt_deformables_trace(&state->object, 1,
                                 (PtRay){sub(impact->position, impact->normal), impact->normal}, 2,
                                 &hit)) {
            pt_deformable_strike(&hit, &state->deformer, impact->velocity);
        }
    }
}

static void describe_painted(PtRun *run, PtFrame *frame) {
    Painted *state = run->state;
    pt_deformable_describe_stamps(state->object, frame);
    pt_set_add_deformable(pt_workshop_things(&state->workshop), state->object);
    pt_workshop_draw(&state->workshop, frame, "painted");
    pt_overlay_draw(run->overlay, frame);
}

static const PtParam PAINTED_PARAMS[] = {PT_WORKSHOP_PARAMS(0)};
static const PtLesson PAINTED = {.name = "painted",
                                 PT_PARAMS(PtWorkshopParams, PAINTED_PARAMS),
                                 .state_size = sizeof(Painted),
                                 .orbit = PT_WORKSHOP_ORBIT,
                                 .create = create_painted,
                                 .step = step_painted,
                                 .describe = describe_painted};

// ---- Measuring

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *times, int count) {
    qsort(times, (size_t)count, sizeof *times, compare_times);
    return times[count / 2];
}

static const PtDraw *panel_draw(const PtFrame *frame) {
    const PtPass *scene = pt_frame_find_pass(frame, "scene");
    const PtDraw *largest = scene->draws;
    for (const PtDraw *draw = scene->draws; draw < scene->draws + scene->draw_count; draw++) {
        largest = draw->triangle_count > largest->triangle_count ? draw : largest;
    }
    return largest;
}

// Its vertices, and the textures that bend it.
static size_t bytes_of(const PtDraw *draw) {
    const PtMeshDesc *mesh = pt_mesh_desc(draw->mesh);
    size_t bytes = (size_t)mesh->vertex_count * (size_t)mesh->layout.size;
    for (int slot = 0; slot < draw->shader->textures.count; slot++) {
        bool is_look =
            strstr("shadow_map picture coat wear", draw->shader->textures.fields[slot].name);
        bytes += is_look ? 0 : pt_texture_bytes(draw->textures[slot]);
    }
    return bytes;
}

// The most by which a vertex is above or below the collider, away from the rim.
static float gap_of(PtPool *pool, PtBackend *cpu, const PtDraw *draw, const PtWorkshop *workshop) {
    const PtCapture *capture = pt_backend_capture(cpu, pool, draw);
    float widest_m = 0;
    for (int i = 0; capture && i < capture->vertex_count; i++) {
        const float *place = capture->values + (size_t)i * capture->stride + 4;
        PtImpact found;
        if (fabsf(place[0]) < 0.55f && fabsf(place[2]) < 0.45f &&
            pt_physics_trace(workshop->physics, (PtRay){{place[0], 2, place[2]}, {0, -1, 0}}, 2,
                             PT_PANEL_LAYER, &found)) {
            widest_m = max(widest_m, fabsf(found.position.y - place[1]));
        }
    }
    return widest_m;
}

typedef struct {
    double hit_ms[RUNS], step_ms[RUNS], draw_ms[RUNS];
    size_t bytes;
    float gap_m;
} Costs;

static void play(PtPool *pool, const PtLesson *lesson, Costs *costs, int number) {
    void *params = pt_lesson_initial_params(pool, lesson);
    PtBackend *cpu = pt_cpu_backend(pool, NULL);
    PtRun *run = pt_run_create(pool, lesson,
                               &(PtRunOptions){640, 360, 1, .params = params,
                                               .private_backend = pt_cpu_backend(pool, NULL)});
    if (!run) {
        return;
    }
    const PtWorkshop *workshop = run->state;
    const PtOrbit orbit = PT_WORKSHOP_ORBIT;
    run->orbit = orbit;
    double times[FRAMES];
    double hits_ms = 0;
    int hits = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        double start = pt_clock_ms();
        if (!pt_run_step(run) || !pt_run_describe(run) ||
            !pt_backend_run_carry_over(cpu, run->frame)) {
            return;
        }
        times[frame] = pt_clock_ms() - start;
        bool is_hit = false;
        for (int i = 0; i < workshop->hit_count; i++) {
            is_hit |= workshop->hits[i].speed > 4;
        }
        hits_ms += is_hit ? times[frame] : 0;
        hits += is_hit;
    }
    costs->step_ms[number] = median(times, FRAMES);
    costs->hit_ms[number] = hits_ms / max(hits, 1) - costs->step_ms[number];
    for (int i = 0; i < TIMED_DRAWS; i++) {
        double start = pt_clock_ms();
        pt_backend_run(cpu, run->frame);
        times[i] = pt_clock_ms() - start;
    }
    costs->draw_ms[number] = median(times, TIMED_DRAWS);
    costs->bytes = bytes_of(panel_draw(run->frame));
    costs->gap_m = gap_of(pool, cpu, panel_draw(run->frame), workshop);
}

static void measure_lesson(PtPool *pool, const PtLesson *lesson) {
    Costs costs = {0};
    for (int i = 0; i < RUNS && !pt_error(pool); i++) {
        PtPool *scratch = pt_pool_create(pool);
        play(scratch, lesson, &costs, i);
        pt_pool_destroy(scratch);
    }
    printf("%-15s %8.2f %8.2f %8.1f %8zu %8.0f\n", lesson->name, median(costs.hit_ms, RUNS),
           median(costs.step_ms, RUNS), median(costs.draw_ms, RUNS), costs.bytes / 1024,
           1000 * costs.gap_m);
}

// A dent of 10 cm radius, in a square metre of `cells` x `cells`.
static void measure_sections(PtPool *pool, int cells, float section_m) {
    PtPool *scratch = pt_pool_create(pool);
    PtSurface *sheet = pt_grid(scratch, cells, cells);
    PtCrumple *crumple =
        sheet
            ? pt_crumple_create(scratch, pt_surface_mesh(scratch, "sheet", sheet), NULL, section_m)
            : NULL;
    double times[FRAMES];
    for (int i = 0; crumple && i < FRAMES; i++) {
        double start = pt_clock_ms();
        pt_crumple_dent(crumple, &(PtDent){{0.47f, 0.43f, 0}, {0, 0, -1}, 1e-4f, 0.1f, 2.5f},
                        PT_ALL_GROUPS);
        times[i] = pt_clock_ms() - start;
    }
    if (crumple) {
        printf("%8d %8d %8d %8.3f\n", sheet->vertex_count, crumple->section_count, crumple->visited,
               median(times, FRAMES));
    }
    pt_pool_destroy(scratch);
}

int main(void) {
    PtPool *pool = pt_pool_create(NULL);
    const char *const names[] = {"morph-targets", "bones", "mesh-dents", "impact-texture"};
    printf("%-15s %8s %8s %8s %8s %8s\n", "", "hit ms", "step ms", "draw ms", "KiB", "gap mm");
    for (int i = 0; i < PT_COUNT(names); i++) {
        measure_lesson(pool, pt_lesson_find(pool, names[i]));
    }
    measure_lesson(pool, &PAINTED);
    printf("\n%8s %8s %8s %8s\n", "vertices", "sections", "visited", "dent ms");
    for (int i = 0; i < 4; i++) {
        measure_sections(pool, i < 2 ? 49 : 499, i % 2 ? 0.1f : 0);
    }
    int status = pt_error(pool) ? 2 : 0;
    fputs(status ? pt_error(pool) : "", stderr);
    pt_pool_destroy(pool);
    return status;
}
