#include "common/snapshot/records.h"

#include <string.h>

static const struct {
    size_t size, id_bytes;
} SHAPES[PT_RECORD_KINDS] = {
    [PT_SURFACE_RECORD] = {sizeof(PtSurfaceRecord), offsetof(PtSurfaceRecord, serial)},
    [PT_VIEW_RECORD] = {sizeof(PtViewRecord), offsetof(PtViewRecord, level)},
    [PT_PROGRAM_RECORD] = {sizeof(PtProgramRecord), offsetof(PtProgramRecord, is_es)},
    [PT_STATE_RECORD] = {sizeof(PtStateRecord), 0},
    [PT_UNIT_RECORD] = {sizeof(PtUnitRecord), offsetof(PtUnitRecord, sampling)},
    [PT_ARRAY_RECORD] = {sizeof(PtArrayRecord), offsetof(PtArrayRecord, type)},
    [PT_DRIVER_RECORD] = {sizeof(PtDriverRecord), offsetof(PtDriverRecord, is_measured)},
    [PT_STEP_RECORD] = {sizeof(PtStepRecord), offsetof(PtStepRecord, kind)},
};

size_t pt_id_count(const PtRecordHeader *header) {
    return (header->kind == PT_LIST_RECORD ? header->size : SHAPES[header->kind].id_bytes) /
           sizeof(PtId);
}

size_t pt_record_size(PtRecordKind kind) {
    return SHAPES[kind].size;
}

// Each step can be undone, so two records that differ in one word never get the same id.
static uint64_t stir(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9E3779B97F4A7C15u;
    hash = (hash ^ hash >> 32) * 0xD6E8FEB86659FD93u;
    return hash ^ hash >> 29;
}

// Every target is hashed after every draw, so eight hashes run side by side.
PtId pt_id_of(PtRecordKind kind, const void *bytes, size_t size) {
    uint64_t lanes[8] = {1, 2, 3, 4, 5, 6, 7, 8};
    for (size_t at = 0; at < size; at += sizeof lanes) {
        uint64_t words[8] = {0};
        if (size - at >= sizeof words) {
            memcpy(words, (const char *)bytes + at, sizeof words);
        } else {
            memcpy(words, (const char *)bytes + at, size - at);
        }
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++) {
            lanes[i] = stir(lanes[i], words[i]);
        }
    }
    uint64_t hash = stir(kind, size << 8);
    for (int i = 0; i < 8; i++) {
        hash = stir(hash, lanes[i]);
    }
    return hash ? hash : 1;
}
