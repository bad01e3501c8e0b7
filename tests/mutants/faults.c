#include "tests/mutants/faults.h"

#include "common/base/pool.h"
#include "common/maths/random.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// ---- Reading GLSL

static bool is_in_word(char letter) {
    return isalnum((unsigned char)letter) || letter == '_';
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static bool starts_with_word(const char *text, const char *word) {
    return starts_with(text, word) && !is_in_word(text[strlen(word)]);
}

static const char *after_word(const char *text) {
    while (is_in_word(*text)) {
        text++;
    }
    return text;
}

// Past the first `open` and the `close` that matches it.
static const char *after_brackets(const char *text, char open, char close) {
    int depth = 0;
    for (; *text; text++) {
        depth += *text == open;
        if (*text == close && --depth <= 0) {
            return text + 1;
        }
    }
    return text;
}

// Past something that is to stay as it is, or NULL if nothing of the kind starts here.
static const char *after_spared(const char *text) {
    if (*text == '#' || starts_with(text, "//")) {
        return text + strcspn(text, "\n");
    }
    if (starts_with(text, "/*")) {
        const char *end = strstr(text + 2, "*/");
        return end ? end + 2 : text + strlen(text);
    }
    if (starts_with_word(text, "layout") || starts_with_word(text, "for") ||
        starts_with_word(text, "while") || starts_with_word(text, "PT_SHADER") ||
        starts_with_word(text, "alignas")) {
        return after_brackets(text, '(', ')');
    }
    if (starts_with_word(text, "const int")) { // these name array sizes and loop bounds
        return text + strcspn(text, ";{");
    }
    if (*text == '[') {
        return after_brackets(text, '[', ']');
    }
    return starts_with(text, "->") || starts_with(text, "++") || starts_with(text, "--") ? text + 2
                                                                                         : NULL;
}

// ---- The changes. Each returns NULL where it has none to offer.

static const char *add_a_tenth(PtPool *pool, const char *number, int length) {
    bool is_whole = starts_with(number, "0x") || (int)strcspn(number, ".eE") >= length;
    if (!is_whole) {
        double value = strtod(number, NULL);
        const char *digits = pt_format(pool, "%.9g", value == 0 ? 0.1 : value * 1.1);
        return digits ? pt_format(pool, "%s%s%s", digits, strpbrk(digits, ".e") ? "" : ".0",
                                  number[length - 1] == 'f' ? "f" : "")
                      : NULL;
    }
    char *suffix = NULL;
    unsigned long long value = strtoull(number, &suffix, 0);
    unsigned long long most = *suffix == 'u' ? UINT32_MAX : INT32_MAX;
    unsigned long long tenth = value / 10;
    if (tenth == 0) {
        return NULL;
    }
    return pt_format(pool, "%llu%s", value + tenth <= most ? value + tenth : value - tenth,
                     *suffix == 'u' ? "u" : "");
}

// Two components change places. One that stands alone gives way to its neighbour.
static const char *swap_components(PtPool *pool, const char *swizzle, int length) {
    const char *names = strchr("xyzw", swizzle[0]) ? "xyzw" : "rgba";
    if (length == 0 || length > 4 || (int)strspn(swizzle, names) != length) {
        return NULL;
    }
    char *swapped = pt_format(pool, "%.*s", length, swizzle);
    for (int i = 1; swapped && i < length; i++) {
        if (swizzle[i] != swizzle[0]) {
            swapped[0] = swizzle[i];
            swapped[i] = swizzle[0];
            return swapped;
        }
    }
    if (swapped) {
        swapped[0] = swizzle[0] == names[0] ? names[1] : strchr(names, swizzle[0])[-1];
    }
    return swapped;
}

// Reads the token at the fault's offset, and fills in its length and any replacement.
static void read_token(PtPool *pool, Fault *fault) {
    const char *text = fault->file->text + fault->offset;
    const char *spared_end = after_spared(text);
    fault->length = 1;
    if (spared_end) {
        fault->length = (int)(spared_end - text);
    } else if (isdigit((unsigned char)text[*text == '.'])) {
        char *suffix = NULL;
        (void)strtod(text, &suffix); // so that the sign in 1e-3 stays a part of its number
        fault->length = (int)(after_word(suffix) - text);
        fault->replacement = add_a_tenth(pool, text, fault->length);
    } else if (is_in_word(*text)) {
        fault->length = (int)(after_word(text) - text);
        bool is_member = fault->offset > 0 && text[-1] == '.';
        fault->replacement = is_member ? swap_components(pool, text, fault->length) : NULL;
    } else if (*text == '+' || *text == '-') {
        fault->replacement = *text == '+' ? "-" : "+";
    }
}

static bool add_fault(PtPool *pool, Faults *faults, Fault fault) {
    Fault *items = pt_grow(pool, faults->items, &faults->capacity, faults->count + 1, sizeof fault);
    if (items) {
        faults->items = items;
        items[faults->count++] = fault;
    }
    return items != NULL;
}

bool faults_find(PtPool *pool, const PtGlslFile *file, Faults *faults) {
    Fault place = {file, .line = 1, .column = 1};
    while (file->text[place.offset]) {
        Fault fault = place;
        read_token(pool, &fault);
        if (fault.replacement && !add_fault(pool, faults, fault)) {
            return false;
        }
        for (; place.offset < fault.offset + fault.length; place.offset++) {
            bool ends_line = file->text[place.offset] == '\n';
            place.line += ends_line;
            place.column = ends_line ? 1 : place.column + 1;
        }
    }
    return !pt_error(pool);
}

char *fault_apply(PtPool *pool, const Fault *fault) {
    const char *text = fault->file->text;
    return pt_format(pool, "%.*s%s%s", fault->offset, text, fault->replacement,
                     text + fault->offset + fault->length);
}

// ---- Dealing

// Fisher and Yates's shuffle.
static void shuffle(Fault *items, size_t count, uint32_t seed) {
    for (size_t left = count; left > 1; left--) {
        size_t chosen = pt_hash(pt_hash(seed) + (uint32_t)left) % left;
        Fault last = items[left - 1];
        items[left - 1] = items[chosen];
        items[chosen] = last;
    }
}

// By its name and not its place in the list, so that a new file leaves the others' order alone.
static uint32_t seed_for(const PtGlslFile *file, uint32_t seed) {
    for (const char *letter = file->path; *letter; letter++) {
        seed = pt_hash(seed) + (unsigned char)*letter;
    }
    return seed;
}

bool faults_deal(PtPool *pool, const PtGlslFile *files, uint32_t seed, Faults *dealt) {
    size_t file_count = 0;
    while (files[file_count].path) {
        file_count++;
    }
    Faults *piles = PT_NEW(pool, Faults, file_count);
    size_t total = 0;
    for (size_t i = 0; piles && i < file_count && faults_find(pool, &files[i], &piles[i]); i++) {
        shuffle(piles[i].items, piles[i].count, seed_for(&files[i], seed));
        total += piles[i].count;
    }
    *dealt = (Faults){0};
    for (size_t round = 0; dealt->count < total && !pt_error(pool); round++) {
        size_t first = dealt->count;
        for (size_t i = 0; i < file_count; i++) {
            if (round < piles[i].count && !add_fault(pool, dealt, piles[i].items[round])) {
                return false;
            }
        }
        shuffle(dealt->items + first, dealt->count - first, pt_hash(seed) + (uint32_t)round);
    }
    return !pt_error(pool);
}
