// A pass's GLSL, line by line, and what one line assigns over the whole picture.
#ifndef PT_VERIFY_LISTING_H
#define PT_VERIFY_LISTING_H

#include "common/frame/operations.h"

typedef struct PtListedLine {
    const char *pass, *file, *text;
    int number;
    bool may_assign; // in a fragment stage

    // Once it has been watched. A single number is grey, and a vector's first three are red, green
    // and blue. Stripes mark where the line does not run, or gives NaN. NULL if that is everywhere.
    PtBitmap *picture;
    float black, white; // the values that these stand for
} PtListedLine;

typedef struct PtListing {
    PtListedLine *lines;
    size_t count, capacity;
} PtListing;

// Adds the files that it does not have yet. Twins' GLSL is left out, unless it is wanted `always`.
bool pt_list_glsl(PtPool *pool, PtBackend *cpu, const PtRenderPass *pass, bool always,
                  PtListing *listing);

// The CPU must hold the pass's inputs. The picture has one pixel for each `stride` x `stride`.
bool pt_watch_line(PtPool *pool, PtBackend *cpu, const PtRenderPass *pass, int stride,
                   PtListedLine *line);

// Lists what is interpreted, and watches each line. A long shader gets smaller pictures.
const PtListing *pt_watch_all_lines(PtPool *pool, PtBackend *cpu, const PtRenderPass *pass);

#endif
