#include "lessons/engine/render/transparency.h"

// Multiplies each texel's red, green and blue by its alpha, to the nearest level.
void pt_premultiply(uint8_t (*texels)[4], int count) {
    for (int i = 0; i < count; i++) {
        for (int channel = 0; channel < 3; channel++) {
            texels[i][channel] = (uint8_t)((texels[i][channel] * texels[i][3] + 127) / 255);
        }
    }
}

// Fills `order` with the numbers of the centres, beginning with the one that is furthest ahead of
// the camera, along its line of sight. Those that tie stay as they were listed.
void pt_sort_far_to_near(PtMat4 view, const PtVec3 *centres, int count, int *order) {
    for (int i = 0; i < count; i++) {
        float z = pt_transform_point(view, centres[i]).z;
        int place = i;
        for (; place > 0 && pt_transform_point(view, centres[order[place - 1]]).z > z; place--) {
            order[place] = order[place - 1];
        }
        order[place] = i;
    }
}
