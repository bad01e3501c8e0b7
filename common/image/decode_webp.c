// WebP, through libwebp. Its decoder for animations reads still pictures too.
#include "common/image/decode.h"

#include <string.h>
#include <webp/demux.h>

static bool read_chunks(PtPool *pool, PtEncoded *file, const WebPData *data) {
    WebPDemuxer *chunks = WebPDemux(data);
    if (!chunks) {
        return false;
    }
    WebPChunkIterator exif;
    if (WebPDemuxGetChunk(chunks, "EXIF", 1, &exif)) {
        file->orientation = pt_exif_orientation(pool, exif.chunk.bytes, exif.chunk.size);
        WebPDemuxReleaseChunkIterator(&exif);
    }
    file->frame_count = (int)WebPDemuxGetI(chunks, WEBP_FF_FRAME_COUNT);
    bool fits = pt_check_image_size(pool, file, WebPDemuxGetI(chunks, WEBP_FF_CANVAS_WIDTH),
                                    WebPDemuxGetI(chunks, WEBP_FF_CANVAS_HEIGHT));
    WebPDemuxDelete(chunks);
    return fits;
}

PtPixels *pt_decode_webp(PtPool *pool, PtEncoded *file) {
    const WebPData data = {file->bytes, file->size};
    WebPAnimDecoder *decoder =
        read_chunks(pool, file, &data) ? WebPAnimDecoderNew(&data, NULL) : NULL;
    WebPAnimInfo info;
    uint8_t *rgba = NULL;
    PtPixels *pixels = NULL;
    if (decoder && WebPAnimDecoderGetInfo(decoder, &info) &&
        WebPAnimDecoderGetNext(decoder, &rgba, &(int){0})) {
        pixels =
            pt_pixels_create(pool, (int)info.canvas_width, (int)info.canvas_height, 4, PT_8_BITS);
    }
    if (pixels) {
        memcpy(pixels->top_row, rgba, (size_t)pixels->row_step * info.canvas_height);
    } else {
        pt_fail(pool, "%s is broken or cut short, or not a WebP", file->path);
    }
    WebPAnimDecoderDelete(decoder);
    return pixels;
}
