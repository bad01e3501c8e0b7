// What the lesson `triangle` draws over its triangles to explain them.
#ifndef PT_SCENES_TRIANGLE_DIAGRAM_H
#define PT_SCENES_TRIANGLE_DIAGRAM_H

#include "lessons/lesson.h"
#include "shaders/pipeline/corners.h"

// One triangle's true edges.
void pt_diagram_edges(const PtRun *run, PtFrame *frame, PtRect panel,
                      const PtPaintedCorner corners[3]);

// An arrow that turns the way in which its corners are listed.
void pt_diagram_winding(const PtRun *run, PtFrame *frame, PtRect panel,
                        const PtPaintedCorner corners[3]);

// Cuts it in three at `point`, and writes beside each corner the share of the opposite piece.
void pt_diagram_weights(const PtRun *run, PtFrame *frame, PtRect panel,
                        const PtPaintedCorner corners[3], PtVec2 point);

#endif
