// Compression, for data that has been turned into small differences first.
#ifndef PT_BASE_DEFLATE_H
#define PT_BASE_DEFLATE_H

#include <pixeltwin/core/base.h>

#include <stdint.h>

// A zlib stream (RFC 1950), as PNG files hold and browsers unpack.
uint8_t *pt_deflate(PtPool *pool, const uint8_t *bytes, size_t size, size_t *packed_size);

#endif
