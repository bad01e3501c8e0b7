// Counts what each stage removes, so that a draw that leaves no mark can be told why.
#include "ref_cpu/general/general.h"

void pt_survey_primitive(const PtPieces *pieces, size_t first, const PtOutputVertex *vertices,
                         int count) {
    unsigned fate = pieces->fate;
    PtSurvey *survey = pieces->draw->pass->survey;
    int at_origin = 0;
    for (int i = 0; i < count; i++) {
        vec4 clip = vertices[i].shaded->clip;
        at_origin += clip.x == 0 && clip.y == 0 && (clip.z == 0 || clip.w != 0);
        survey->not_finite += !isfinite(clip.x + clip.y + clip.z + clip.w);
        survey->outside &= vertices[i].shaded->outside;
    }
    survey->primitives++;
    survey->corners = count;
    survey->vertices += count;
    survey->at_origin += at_origin;
    if (!(fate & PT_WAS_IN_VIEW)) {
        ++*(at_origin == count && vertices[0].shaded->clip.z == 0 ? &survey->degenerate
                                                                  : &survey->clipped);
    } else if (!(fate & PT_HAD_AREA)) {
        survey->degenerate++;
    } else if (!(fate & PT_WAS_KEPT)) {
        survey->culled++;
    } else if (pieces->count == first) {
        ++*(fate & PT_WAS_SCISSORED ? &survey->scissored : &survey->degenerate);
    }
    for (size_t i = first; i < pieces->count; i++) {
        const PtTiledTriangle *piece = &pieces->items[i].triangle;
        survey->box = pt_rect_union(survey->box, (PtRect){piece->left, piece->bottom,
                                                          piece->right - piece->left + 1,
                                                          piece->top - piece->bottom + 1});
    }
}
