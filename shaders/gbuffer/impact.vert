#include "../bending/impact.vert"
