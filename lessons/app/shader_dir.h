// A file that is not found under --shader-dir falls back on the built-in one. So a misnamed file
// would be passed over, and whatever is wrong in it would seem to be right.
#ifndef PT_APP_SHADER_DIR_H
#define PT_APP_SHADER_DIR_H

#include "lessons/app/options.h"
#include "lessons/lesson.h"

#include <stdint.h>

// Refuses what is not a folder, or holds a shader file that no stage would read. It says so on
// stderr if the folder holds none at all.
bool shader_dir_check(PtPool *pool, const Options *options);

// Whether the folder has this built-in file, such as "dents/pick.frag", with other contents.
bool shader_dir_changes(PtPool *pool, const char *folder, const PtLesson *lesson, const char *name);

// A number that changes when a shader file in the folder does.
uint64_t shader_dir_stamp(const char *folder);

#endif
