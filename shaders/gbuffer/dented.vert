#include "../dents/dented.vert"
