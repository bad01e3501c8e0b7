// From the origins that a checked run leaves, to findings that a person can read.
#include "common/base/pool.h"
#include "common/base/text.h"
#include "ref_cpu/debug/debug.h"

#include <string.h>

enum { MOST_FINDINGS = 200, MOST_EXAMPLES = 20 };

bool pt_begin_tracking(PtCpuPass *pass, const PtRenderPass *description) {
    PtTracking tracking = {
        PT_NEW(pass->pool, PtFault,
               (size_t)description->region.width * (size_t)description->region.height),
        PT_NEW(pass->pool, uint32_t, (size_t)description->draw_count)};
    pass->tracking = tracking.pixels && tracking.positions
                         ? pt_copy(pass->pool, &tracking, sizeof tracking)
                         : NULL;
    return pass->tracking != NULL;
}

// Returns one more than the finding's number, or 0 on failure. A line has one for each kind and
// name.
static int add_finding(PtFindings *findings, PtFindingKind kind, PtSourceLine line,
                       const char *name) {
    for (size_t i = 0; i < findings->count; i++) {
        const PtFinding *known = &findings->items[i];
        if (i + 1 == MOST_FINDINGS ||
            (known->kind == kind && known->line == line.number &&
             strcmp(known->file, line.path) == 0 && strcmp(known->name, name) == 0)) {
            return (int)i + 1;
        }
    }
    PtPool *pool = findings->pool;
    PtFinding *items =
        pt_grow(pool, findings->items, &findings->capacity, findings->count + 1, sizeof *items);
    if (items) {
        const char *text = line.text + strspn(line.text, " \t");
        findings->items = items;
        items[findings->count++] =
            (PtFinding){kind,
                        pt_format(pool, "%s", line.path),
                        line.number,
                        pt_format(pool, "%.*s", (int)strcspn(text, "\r\n"), text),
                        pt_format(pool, "%s", name),
                        .x = -1};
    }
    return pt_error(pool) ? 0 : (int)findings->count;
}

bool pt_check_supported(const PtCpuPass *pass, PtCpuResources *resources,
                        const PtRenderPass *description, PtFindings *findings) {
    for (int i = 0; !pt_error(pass->pool) && i < description->draw_count; i++) {
        PtLinkedGlsl *glsl = pt_glsl_to_run(pass, resources, &description->draws[i].program);
        const PtCompiled *compiled =
            glsl ? pt_compile(&resources->cache, glsl, PT_CHECKED_CODE) : NULL;
        PtSourceLine line;
        const char *feature =
            compiled ? pt_find_unsupported(compiled, PT_CHECKED_CODE, &line) : NULL;
        int number = feature ? add_finding(findings, PT_FINDING_UNSUPPORTED, line, feature) : 0;
        if (number) {
            findings->items[number - 1].message =
                pt_format(findings->pool, "the CPU cannot run %s", feature);
            findings->everywhere = number;
        }
    }
    return !pt_error(pass->pool) && !pt_error(findings->pool);
}

static void add_scalar(PtText *text, PtScalarType type, PtScalar value) {
    if (type == PT_SCALAR_FLOAT) {
        pt_text_add(text, "%.7g", value.f);
    } else {
        pt_text_add(text, "%lld", type == PT_SCALAR_INT ? (long long)value.i : (long long)value.u);
    }
}

// A rule has "%s" for each of the operands that it shows.
static const char *describe(PtPool *pool, const PtSite *site, const PtProbe *probe) {
    PtText text = {.pool = pool};
    bool is_phrase = strchr(site->name, ' ') != NULL;
    pt_text_add(&text, is_phrase ? "%s " : "`%s` ", site->name);
    const char *rule = site->rule ? site->rule
                       : probe->has_example && strcmp(site->name, "normalize()") == 0
                           ? "takes a vector with no direction, and gives NaN"
                       : probe->has_example && strlen(site->name) == 1 ? "gives NaN, from %s and %s"
                                                                       : "gives NaN";
    for (int shown = 0; *rule; shown++) {
        const char *gap = strstr(rule, "%s");
        pt_text_add(&text, "%.*s", (int)(gap ? gap - rule : (ptrdiff_t)strlen(rule)), rule);
        if (gap && probe->has_example) {
            add_scalar(&text, site->scalar, probe->example[shown]);
        } else if (gap) {
            pt_text_add(&text, "a value");
        }
        rule = gap ? gap + 2 : "";
    }
    return text.chars;
}

static void ignore_start(PtRecorder *recorder, const PtPiece *piece) {
    (void)recorder, (void)piece;
}

static void ignore_end(PtRecorder *recorder, const PtPiece *piece, const PtFragmentBatch *batch,
                       int lane, PtOutcome outcome) {
    (void)recorder, (void)piece, (void)batch, (void)lane, (void)outcome;
}

static int find_or_describe(const PtCpuPass *pass, PtFindings *findings, PtFault fault, int pixel,
                            PtProbeRun *run, void *context) {
    static const PtSite UNKNOWN = {
        .line = 1, .kind = PT_FINDING_NAN, .name = "an input", .rule = "is NaN"};
    const PtCompiled *compiled = pass->draws[fault.draw].bindings.interpreted->compiled;
    size_t index = fault.origin & PT_SITE_BITS;
    const PtSite *site =
        index > 0 && index < compiled->sites.count ? &compiled->sites.items[index] : &UNKNOWN;
    int number = add_finding(findings, site->kind,
                             pt_source_line(compiled->glsl, site->stage, site->line), site->name);
    PtFinding *finding = number ? &findings->items[number - 1] : NULL;
    if (finding && !finding->message) {
        PtRecorder recorder = {{.origin = fault.origin}, ignore_start, ignore_end};
        if (number <= MOST_EXAMPLES && !run(context, max(pixel, 0), &recorder)) {
            return 0;
        }
        finding->message = describe(findings->pool, site, &recorder.probe);
        finding->x = pixel < 0 ? -1 : pixel % pass->pass->region.width;
        finding->y =
            pixel < 0 ? 0 : pass->pass->region.height - 1 - pixel / pass->pass->region.width;
    }
    return finding && finding->message ? number : 0;
}

// The pixels are taken from the middle row outwards, so that a finding's example is seldom in a
// corner.
bool pt_gather_findings(const PtCpuPass *pass, PtFindings *findings, PtProbeRun *run,
                        void *context) {
    int count = pass->pass->region.width * pass->pass->region.height;
    for (int i = 0; i < pass->pass->draw_count; i++) {
        uint32_t origin = pass->tracking->positions[i];
        if (origin && !(findings->everywhere = find_or_describe(
                            pass, findings, (PtFault){origin, i}, -1, run, context))) {
            return false;
        }
    }
    PtFault last = {0};
    int number = 0;
    for (int i = 0; i < count; i++) {
        int pixel = (i + pass->pass->region.height / 2 * pass->pass->region.width +
                     pass->pass->region.width / 4) %
                    count;
        PtFault fault = pass->tracking->pixels[pixel];
        if (fault.origin && (fault.origin != last.origin || fault.draw != last.draw)) {
            last = fault;
            if (!(number = find_or_describe(pass, findings, fault, pixel, run, context))) {
                return false;
            }
        }
        findings->marks[pixel] = (uint16_t)(fault.origin ? number : 0);
    }
    return true;
}
