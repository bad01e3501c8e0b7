// Layouts: what <pixeltwin/core/frame.h> keeps private.
#ifndef PT_FRAME_LAYOUT_H
#define PT_FRAME_LAYOUT_H

#include <pixeltwin/core/frame.h>

const char *pt_field_type_name(PtFieldType type);

#endif
