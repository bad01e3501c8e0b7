#include "common/snapshot/settings.h"

#include <stddef.h>

#define SETTING(name, type, count, otherwise) {"GL_" #name, PT_SETTING_##type, count},

const PtSetting pt_state_settings[] = {PT_QUERIED_STATE(SETTING) PT_INDEXED_STATE(SETTING){0}};
const PtSetting pt_sampling_settings[] = {PT_SAMPLER_STATE(SETTING) PT_TEXTURE_STATE(SETTING){0}};

#define NAME(name) "GL_" #name,
#define NAMES(type) [PT_SETTING_##type] = (const char *const[]){PT_CHOICES_OF_##type(NAME) NULL},

static const char *const *const CHOICES[PT_SETTING_TYPE_COUNT] = {
    [PT_SETTING_FLAG] = (const char *const[]){"off", "on", NULL}, PT_ENUMERATIONS(NAMES)};

const char *pt_choice_name(PtSettingType type, int32_t choice) {
    const char *const *name = CHOICES[type];
    for (; *name && choice > 0; choice--) {
        name++;
    }
    return choice == 0 ? *name : NULL;
}
