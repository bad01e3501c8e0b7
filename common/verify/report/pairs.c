// The report of `compare`: each pair's outcome and pictures, as JSON for pairs.js.
#include "common/verify/report.h"
#include "common/verify/report/parts.h"

json_t *pt_report_pair(PtPool *pool, const PtAssets *assets, const PtPairOutcome *pair) {
    json_t *pictures = json_array();
    for (int i = 0; pair->pictures && i < 3; i++) {
        const PtPngRows *rows = &pair->pictures[i];
        const char *name = rows->height > 0 ? pt_assets_add_rows(pool, assets, rows) : NULL;
        json_array_append_new(pictures, name ? json_pack("{ss si si}", "file", name, "width",
                                                         rows->width, "height", rows->height)
                                             : json_null());
    }
    if (pt_error(pool)) {
        json_decref(pictures);
        return NULL;
    }
    return json_pack("{so s[oo] sb so so}", "name", pt_report_text(pool, pair->name), "paths",
                     pt_report_text(pool, pair->paths[0]), pt_report_text(pool, pair->paths[1]),
                     "ok", pair->ok, "text", pt_report_text(pool, pair->text), "pictures",
                     pictures);
}
