// A hash table that numbers distinct keys 0, 1, 2... in the order in which they first come.
// Whatever belongs to a key goes in a plain array, indexed by that number.
#ifndef PT_MESH_KEY_TABLE_H
#define PT_MESH_KEY_TABLE_H

#include <pixeltwin/core/base.h>

#include <stdint.h>

typedef struct PtKeyTable {
    int count;
    size_t key_size, slot_count;
    uint32_t *slots; // a key's number plus one, or 0 where free
    void *keys;      // in the order of their numbers
} PtKeyTable;

// Has room for `capacity` distinct keys from the start, so adding cannot fail. Keys are compared as
// bytes: they must be made of 32-bit members, and 0.0f differs from -0.0f. pt_free() frees it.
PtKeyTable *pt_key_table_create(PtPool *pool, size_t key_size, size_t capacity);

// The key's number. A new key gets the next one, which is what `count` was before the call.
int pt_key_table_add(PtKeyTable *table, const void *key);

// The key's number, or -1.
int pt_key_table_find(const PtKeyTable *table, const void *key);

// Adds the edge between two vertices, which is one key whichever way it runs.
static inline int pt_key_table_add_edge(PtKeyTable *table, uint32_t from, uint32_t to) {
    const uint32_t key[2] = {from < to ? from : to, from < to ? to : from};
    return pt_key_table_add(table, key);
}

#endif
