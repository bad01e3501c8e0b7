// A textured floor at y = 0, unlit so that the filter's work can be seen. Texture: its picture.
#ifndef PT_SHADERS_PIPELINE_FLOOR_H
#define PT_SHADERS_PIPELINE_FLOOR_H

#include <pixeltwin/core/frame.h>

typedef struct PtFloorUniforms {
    PtMat4 view_projection;
    PtMat4 pixel_to_direction; // takes (x, y, 1, 0), with x and y in pixels
    PtVec3 eye;
    float radius_m;
    PtVec3 haze_color; // as the screen shows it
    float tile_m;
    PtVec2 scroll; // in tiles
    float level_bias;
    float last_level; // 0 leaves the mipmaps unused
    float level_tint; // 1 gives each level a colour
} PtFloorUniforms;

extern const PtShader pt_floor_shader;

#endif
