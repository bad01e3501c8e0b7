#include "../bending/morph.vert"
