// How `pixeltwin snapshot` and its hook talk: through three environment variables.
#ifndef PT_SNAPSHOT_PROTOCOL_H
#define PT_SNAPSHOT_PROTOCOL_H

// The path of a file to append records to.
#define PT_LOG_VARIABLE "PIXELTWIN_HOOK_LOG"

// The path of a pipe. A process holds it open while it is being followed, and writes one line to it
// at the end: an empty one after the last swap, or else what has gone wrong.
#define PT_PIPE_VARIABLE "PIXELTWIN_HOOK_PIPE"

// The swap to end at, from 0; or -1 for the first after a draw.
#define PT_FRAME_VARIABLE "PIXELTWIN_HOOK_FRAME"

#endif
