// A snapshot's file is a header, and then its records as one zlib stream. They are unpacked into a
// temporary file and mapped, so a large snapshot needs little memory.
#include "common/snapshot/snapshot.h"

#include "common/base/file.h"
#include "common/base/pool.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#define ZLIB_CONST
#include <zlib.h>

// The line end shows whether the file has been through a conversion of them.
#define SIGNATURE "PTSNAP\r\n"
#define MOST_BYTES ((uint64_t)PT_SNAPSHOT_GIGABYTES << 30)

enum { CHUNK = 1 << 16 };

typedef struct {
    char signature[8];
    uint64_t version, size;
} Header;

bool pt_is_snapshot_path(const char *path) {
    return pt_has_extension(path, ".ptsnap") || pt_file_begins_with(path, SIGNATURE);
}

static void unmap(void *object) {
    const PtBytes *mapped = object;
    if (mapped->size > 0) {
        munmap((void *)mapped->start, mapped->size);
    }
}

static PtSnapshot *map(PtPool *pool, const char *name, int descriptor, bool may_be_cut) {
    PtBytes *mapped = pt_alloc_object(pool, sizeof *mapped, unmap);
    off_t size = lseek(descriptor, 0, SEEK_END);
    void *start =
        mapped && size > 0 ? mmap(NULL, (size_t)size, PROT_READ, MAP_SHARED, descriptor, 0) : NULL;
    if (!mapped || size < 0 || start == MAP_FAILED) {
        pt_fail(pool, "cannot read the records of %s: %s", name, strerror(errno));
        return NULL;
    }
    *mapped = (PtBytes){start, (size_t)size};
    return pt_snapshot_open(pool, name, *mapped, may_be_cut);
}

PtSnapshot *pt_snapshot_of_log(PtPool *pool, const char *name, int descriptor) {
    return map(pool, name, descriptor, true);
}

// ---- Loading

static bool read_header(PtPool *pool, const char *path, FILE *stream, Header *header) {
    *header = (Header){0};
    size_t size = fread(header, 1, sizeof *header, stream);
    if (memcmp(header->signature, SIGNATURE, size < 8 ? size : 8) != 0) {
        return pt_fail(pool,
                       memcmp(header->signature, SIGNATURE, 6) == 0
                           ? "%s is corrupt: its line ends were converted, as if it were text"
                           : "%s is no snapshot: `pixeltwin snapshot` makes one",
                       path);
    }
    if (size < sizeof *header) {
        return pt_fail(pool, "%s is cut off: it has only %zu bytes", path, size);
    }
    if (header->version != PT_SNAPSHOT_VERSION) {
        return pt_fail(pool,
                       "%s is a snapshot of %s version, %llu, and this Pixeltwin reads version %d",
                       path, header->version ? "a newer" : "an unknown",
                       (unsigned long long)header->version, PT_SNAPSHOT_VERSION);
    }
    return header->size <= MOST_BYTES ||
           pt_fail(pool, "%s is too large: it unpacks to %.1f GB, over the limit of %d GB", path,
                   (double)header->size / (1 << 30), PT_SNAPSHOT_GIGABYTES);
}

static bool unpack(PtPool *pool, const char *path, FILE *from, uint64_t size, int to) {
    unsigned char packed[CHUNK], plain[CHUNK];
    z_stream stream = {0};
    int status = inflateInit(&stream);
    bool can_write = true;
    while (status == Z_OK && can_write && stream.total_out <= size) {
        if (stream.avail_in == 0) {
            stream.next_in = packed;
            stream.avail_in = (uInt)fread(packed, 1, sizeof packed, from);
        }
        stream.next_out = plain;
        stream.avail_out = sizeof plain;
        status = inflate(&stream, Z_NO_FLUSH);
        ssize_t count = (ssize_t)(sizeof plain - stream.avail_out);
        errno = ENOSPC;
        can_write = write(to, plain, (size_t)count) == count;
    }
    int cause = errno;
    bool is_whole = status == Z_STREAM_END && stream.total_out == size && stream.avail_in == 0 &&
                    fgetc(from) == EOF;
    inflateEnd(&stream);
    return !can_write ? pt_fail(pool, "cannot unpack %s: %s", path, strerror(cause))
           : status == Z_BUF_ERROR
               ? pt_fail(pool, "%s is cut off: it ends before its last record", path)
               : is_whole ||
                     pt_fail(pool, "%s is corrupt: it does not unpack to what was packed", path);
}

PtSnapshot *pt_snapshot_load(PtPool *pool, const char *path) {
    FILE *stream = pt_file_open(pool, path);
    Header header;
    int unpacked =
        stream && read_header(pool, path, stream, &header) ? pt_temporary_file(pool) : -1;
    PtSnapshot *snapshot = unpacked >= 0 && unpack(pool, path, stream, header.size, unpacked)
                               ? map(pool, path, unpacked, false)
                               : NULL;
    if (unpacked >= 0) {
        close(unpacked);
    }
    if (stream) {
        fclose(stream);
    }
    return snapshot;
}

// ---- Saving

typedef struct {
    PtSnapshot *snapshot;
    bool *is_written; // for each of its records
    FILE *file;       // NULL while the size is being found
    z_stream stream;
    uint64_t size;
} Writer;

static void put(Writer *writer, const void *bytes, size_t size, int flush) {
    unsigned char packed[CHUNK];
    writer->size += size;
    writer->stream.next_in = bytes;
    writer->stream.avail_in = (uInt)size;
    for (writer->stream.avail_out = 0; writer->file && writer->stream.avail_out == 0;) {
        writer->stream.next_out = packed;
        writer->stream.avail_out = sizeof packed;
        deflate(&writer->stream, flush);
        fwrite(packed, 1, sizeof packed - writer->stream.avail_out, writer->file);
    }
}

static PtId put_record(Writer *writer, PtRecordHeader header, const void *bytes) {
    static const char PADDING[8];
    header.id = header.id ? header.id : pt_id_of(header.kind, bytes, header.size);
    put(writer, &header, sizeof header, Z_NO_FLUSH);
    put(writer, bytes, header.size, Z_NO_FLUSH);
    put(writer, PADDING, pt_record_span(header.size) - sizeof header - header.size, Z_NO_FLUSH);
    return header.id;
}

// A record goes after all that it names, and only those that a step leads to are written.
// NOLINTNEXTLINE(misc-no-recursion): the hook's records nest seven deep at most
static void put_with_parts(Writer *writer, const PtRecordHeader *header) {
    const PtId *ids = (const PtId *)(header + 1);
    for (size_t i = 0; i < pt_id_count(header); i++) {
        const PtIndexEntry *part = ids[i] ? pt_record_entry(writer->snapshot, ids[i]) : NULL;
        if (!part || writer->is_written[part - writer->snapshot->index]) {
            continue;
        }
        writer->is_written[part - writer->snapshot->index] = true;
        put_with_parts(writer, part->header);
        if (part->file) {
            PtRecordHeader path = {0, PT_TEXT_RECORD, (uint32_t)strlen(part->file) + 1};
            PtStepRecord step = {part->id, put_record(writer, path, part->file),
                                 .kind = PT_NAME_STEP};
            put_record(writer, (PtRecordHeader){0, PT_STEP_RECORD, sizeof step}, &step);
        }
    }
    put_record(writer, *header, ids);
}

static void put_steps(Writer *writer) {
    memset(writer->is_written, 0, writer->snapshot->record_count * sizeof(bool));
    for (int i = 0; i < writer->snapshot->step_count; i++) {
        put_with_parts(writer, (const PtRecordHeader *)writer->snapshot->steps[i].record - 1);
    }
}

bool pt_snapshot_save(PtSnapshot *snapshot, const char *path) {
    PtPool *pool = snapshot->pool;
    Writer writer = {snapshot, .is_written = PT_NEW(pool, bool, snapshot->record_count)};
    if (!writer.is_written) {
        return false;
    }
    put_steps(&writer);
    if (writer.size > MOST_BYTES) {
        return pt_fail(pool, "cannot write %s: its %.1f GB are over the limit of %d GB", path,
                       (double)writer.size / (1 << 30), PT_SNAPSHOT_GIGABYTES);
    }
    PtOutput *output = pt_output_open(pool, path);
    if (!output || deflateInit(&writer.stream, Z_BEST_SPEED) != Z_OK) {
        pt_free(output);
        return pt_fail(pool, "cannot write %s: out of memory", path);
    }
    Header header = {.version = PT_SNAPSHOT_VERSION, .size = writer.size};
    memcpy(header.signature, SIGNATURE, sizeof header.signature);
    fwrite(&header, sizeof header, 1, output->stream);
    writer.file = output->stream;
    put_steps(&writer);
    put(&writer, NULL, 0, Z_FINISH);
    deflateEnd(&writer.stream);
    return pt_output_commit(output);
}
