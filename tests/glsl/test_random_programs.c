// Seeded random programs, which the interpreter and a driver must run alike. Their floats are
// multiples of a quarter and stay small, so no rounding can part them.
#include "common/base/pool.h"
#include "common/maths/random.h"
#include "tests/glsl/support.h"

#include <string.h>

enum { PROGRAMS = 60 };

typedef struct {
    PtText text;
    uint32_t state;
    int names, functions;
    bool is_in_loop, is_in_main;
} Writer;

// In a form, I, F, B and V are expressions of int, float, bool and vec2. S is a statement, and L is
// one in a loop. # is a small number, $ a name of the form's own, and @ an earlier function.
static const char *const INTS[] = {"a",
                                   "b",
                                   "#",
                                   "total",
                                   "list[I & 3]",
                                   "(I + I)",
                                   "(I - I)",
                                   "(I * # & 255)",
                                   "((I & 63) / (# + 1))",
                                   "((I & 63) % (# + 1))",
                                   "(I ^ I)",
                                   "(I >> 1)",
                                   "min(I, I)",
                                   "abs(I)",
                                   "(B ? I : I)",
                                   "int(F)",
                                   "big[I & 127]",
                                   "clamp(I, -#, #)",
                                   "sign(I)",
                                   NULL};
static const char *const FLOATS[] = {
    "x",          "v.y",           "#.25",        "s.weight", "float(I & 15)",       "(F + F)",
    "(F - F)",    "(F * #.0 + F)", "floor(F)",    "fract(F)", "max(F, F)",           "abs(F)",
    "step(F, F)", "mod(F, 4.0)",   "(B ? F : F)", "v[I & 1]", "dot(V, vec2(#, -1))", "mix(F, F, B)",
    NULL};
static const char *const BOOLS[] = {"(a < b)",
                                    "(x > 2.0)",
                                    "(a % 2 == 0)",
                                    "(total > #)",
                                    "(I < I)",
                                    "(F >= F)",
                                    "(B && B)",
                                    "(B || B)",
                                    "!B",
                                    "(V == V)",
                                    "any(lessThan(V, V))",
                                    NULL};
static const char *const VECTORS[] = {"v",
                                      "v.yx",
                                      "s.place",
                                      "vec2(x)",
                                      "vec2(F, F)",
                                      "(V + V)",
                                      "(mat2(0, 1, -1, #) * V)",
                                      "min(V, F)",
                                      "(B ? V : V)",
                                      NULL};
static const char *const STATEMENTS[] = {"a = I & 63;",
                                         "x = mod(F, 16.0);",
                                         "v = mod(V, 8.0);",
                                         "total = total * 3 + I & 1023;",
                                         "{ int $ = I & 3, $v = I & 63; list[$] = $v; }",
                                         "{ int $ = I & 127; big[$] = a; }",
                                         "s = Thing(mod(F, 8.0), mod(V, 8.0));",
                                         "b = @(a, x) & 63;",
                                         "if (B) { S S }",
                                         "if (B) { S } else { S S }",
                                         "for (int $ = 0; $ < #; $++) { L b = b + $ & 63; L }",
                                         "for (int $ = I & 7; $ > 0; $--) { L L }",
                                         "{ int $ = 0; do { L L } while (++$ < 5 && B); }",
                                         "switch (I & 3) { case 0: S case 2: S break; default: S }",
                                         "if (B) X",
                                         "if (B) { S X }",
                                         NULL};

static uint32_t pick(Writer *w, uint32_t count) {
    return pt_hash(w->state++) % count;
}

static void expand(Writer *w, const char *form, int depth);

// The first four forms of each list end the recursion soonest.
static void expand_any(Writer *w, const char *const *forms, int depth) {
    uint32_t count = 4;
    while (depth > 0 && forms[count]) {
        count++;
    }
    expand(w, forms[pick(w, count)], depth - 1);
}

static void expand(Writer *w, const char *form, int depth) {
    static const char *const *const LISTS[] = {INTS, FLOATS, BOOLS, VECTORS};
    int name = w->names++;
    for (const char *c = form; *c; c++) {
        const char *kind = strchr("IFBV", *c);
        if (kind) {
            expand_any(w, LISTS[strcspn("IFBV", (char[]){*c, 0})],
                       min(depth + (*form != '(' && strchr(form, ';') ? 2 : 0), 2));
        } else if (*c == 'S' || *c == 'L') {
            bool was_in_loop = w->is_in_loop;
            w->is_in_loop |= *c == 'L';
            expand_any(w, STATEMENTS, depth);
            w->is_in_loop = was_in_loop;
        } else if (*c == 'X') {
            const char *exits[] = {w->is_in_main ? "{ color = vec4(a, x, v); return; }"
                                                 : "return a + 1;",
                                   "break;", "continue;"};
            pt_text_add(&w->text, "%s", exits[w->is_in_loop ? pick(w, 3) : 0]);
        } else if (*c == '#' || *c == '$' || *c == '@') {
            pt_text_add(&w->text,
                        *c == '#'   ? "%d"
                        : *c == '$' ? "n%d"
                                    : "f%d",
                        *c == '$' ? name : (int)pick(w, *c == '#' ? 6 : (uint32_t)w->functions));
        } else {
            pt_text_add(&w->text, "%c", *c);
        }
    }
}

static const char *write_program(PtPool *pool, uint32_t seed) {
    const char *locals = "int b = a * 5 & 15; vec2 v = vec2(x, 1); Thing s = Thing(x, v); int "
                         "list[4] = int[](a, b, 2, 3);\n";
    Writer w = {{.pool = pool}, seed << 16, .functions = 1};
    pt_text_add(&w.text,
                "struct Thing { float weight; vec2 place; }; int total = 0; int big[128];\n"
                "int f0(int a, inout float x) { x += 1.0; return a; }\n");
    for (; w.functions < 3; w.functions++) {
        pt_text_add(&w.text, "int f%d(int a, inout float x) { %s", w.functions, locals);
        expand(&w, "S\nS\nreturn I; }\n", 2);
    }
    w.is_in_main = true;
    pt_text_add(
        &w.text,
        "void main() { int a = int(gl_FragCoord.x); float x = floor(gl_FragCoord.y) / 4.0; %s"
        "for (int i = 0; i < 128; i++) big[i] = i ^ a;\n",
        locals);
    expand(&w, "S\nS\nS\nS\nS\n", 3);
    pt_text_add(&w.text, "color = vec4(total + a + b, x + s.weight, v.x - v.y, list[0] + list[1] + "
                         "list[2] + list[3]); }\n");
    return w.text.chars;
}

TEST(random_programs, give_the_drivers_bits) {
    PtBackend *gl = test_gl(pool);
    PtBackend *cpu = test_cpu(pool);
    for (uint32_t seed = 1; seed <= PROGRAMS; seed++) {
        PtPool *scratch = pt_pool_create(pool);
        const char *text = write_program(scratch, seed);
        PtFrame *frame =
            test_one_draw(scratch, 16, 16, (PtDraw){.shader = test_fragment(scratch, text)});
        const PtVerdict *verdict = pt_verify(scratch, frame, gl, cpu);
        REQUIRE(verdict);
        const PtImage *plain = test_render(scratch, cpu, frame, pt_frame_picture(frame)->texture);
        CHECK_THAT(verdict->ok && verdict->picture->pixels.of_class[PT_IDENTICAL] == 256 &&
                       test_count_differences(plain, verdict->picture->targets[0].cpu) == 0,
                   "seed %u:\n%s\n%s", seed, pt_verdict_text(pool, verdict), text);
        pt_pool_destroy(scratch);
    }
}
