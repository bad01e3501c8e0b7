#include "../snow/snow.vert"
