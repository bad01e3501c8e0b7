// Lines in space, drawn over one panel of a picture.
#ifndef PT_OVERLAY_SPACE_DIAGRAM_H
#define PT_OVERLAY_SPACE_DIAGRAM_H

#include <pixeltwin/core/frame.h>

typedef struct PtSpaceDiagram {
    PtFrame *frame;
    PtRect panel;
    PtMat4 to_panel; // to its normalized device coordinates, with no perspective
    float line_width;
} PtSpaceDiagram;

// What leaves the panel is cut off.
void pt_space_line(const PtSpaceDiagram *diagram, PtVec3 from, PtVec3 to, PtVec4 color);

// From the origin: x in red, y in green and z in blue.
void pt_space_axes(const PtSpaceDiagram *diagram, float length);

// The edges of the cube from -1 to 1, where a matrix and the divide by w put them.
void pt_space_cube(const PtSpaceDiagram *diagram, PtMat4 transform, PtVec4 color);

#endif
