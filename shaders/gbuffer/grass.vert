#include "../snow/grass.vert"
