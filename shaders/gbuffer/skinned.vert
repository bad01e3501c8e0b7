#include "../dents/skinned.vert"
