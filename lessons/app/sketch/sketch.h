// A sketch is a user's .frag file, played as if it were a lesson.
#ifndef PT_APP_SKETCH_H
#define PT_APP_SKETCH_H

#include "common/glsl/loaded_shader.h"
#include "lessons/lesson.h"

typedef struct {
    PtLesson lesson; // first, so that a pointer to it is a pointer to the whole
    PtShader *shader;
    bool draws_mesh;
    int *first_params; // for each of the shader's uniforms, or -1 if it has no sliders
} Sketch;

// The built-in lesson of that name, or else the sketch in that file, which lasts as long as the
// pool.
const PtLesson *find_lesson_or_sketch(PtPool *pool, const char *word);

bool is_sketch_path(const char *word);

// NULL for a built-in lesson.
const Sketch *as_sketch(const PtLesson *lesson);

// ---- load.c

bool sketch_load_shader(PtPool *pool, const char *path, Sketch *sketch);

// It changes when any of the sketch's files does, or when one appears beside it.
uint64_t sketch_stamp(const Sketch *sketch);

// ---- uniforms.c

// What a sketch is told of the moment.
typedef struct {
    const PtRun *run;
    PtVec4 mouse; // as Shadertoy has it
    PtVec2 pointer, picture_size;
} SketchInputs;

// Gives the lesson a parameter for each number of each uniform that is not one of ours.
bool sketch_make_params(PtPool *pool, Sketch *sketch);

void sketch_set_uniforms(const Sketch *sketch, const SketchInputs *inputs);

#endif
