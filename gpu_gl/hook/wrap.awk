# Writes the hook's wrappers, and a header that declares them, from glad's list of all OpenGL functions.
# Usage: awk -v header=OUT.h -f wrap.awk entry_points.txt glad/gl.h >OUT.c

BEGIN {
    VENDORS = "(3DFX|AMD|ANGLE|APPLE|ARB|ATI|EXT|IBM|IMG|INTEL|KHR|MESA|NV|OES|QCOM|SGIS|SUN)$"
    print "#include \"gpu_gl/hook/wrappers.h\"\n"
}

FNR == NR {
    if ($0 ~ /^gl/) {
        rule_count++
        patterns[rule_count] = "^" $1 "$"
        split(substr($0, length($1) + 1) " ", parts, / \|/)
        befores[rule_count] = trim(parts[2])
        afters[rule_count] = trim(parts[3])
    }
    next
}

function trim(text) {
    gsub(/^ +| +$/, "", text)
    return text
}

function find_rule(name,    i) {
    sub(VENDORS, "", name)
    for (i = 1; i <= rule_count; i++) {
        if (name ~ patterns[i]) return i
    }
    return 0
}

# The call that takes the values of glColor3ub() and its like.
function attribute_call(name, rule, count,    words, first, size, values, i) {
    split(rule, words, " ")
    first = words[2] ~ /a0/
    sub(VENDORS, "", name)
    size = match(name, /[1-4]/) ? substr(name, RSTART, 1) : 1
    for (i = 0; i < size; i++) {
        values = values (i ? ", " : "") words[3] "(a" (name ~ /v$/ ? first "[" i "]" : first + i) ")"
    }
    return "pt_hook_attribute(&call, " words[2] ", " size ", (float[]){" values "})"
}

function wrap(name, type,    count, list, i, parameters, arguments, rule, result) {
    count = parameters_of[type] == "void" ? 0 : split(parameters_of[type], list, ", ")
    for (i = 1; i <= count; i++) {
        sub(/[A-Za-z0-9_]+$/, "a" (i - 1), list[i])
        parameters = parameters (i > 1 ? ", " : "") list[i]
        arguments = arguments (i > 1 ? ", a" : "a") (i - 1)
    }
    result = results[type]
    print "PT_EXPORT " result name "(" parameters_of[type] ");" >header
    names[++name_count] = name
    rule = find_rule(name)
    if (befores[rule] == "own") return

    print result name "(" (count ? parameters : "void") ") {\n    PtCall call;"
    print "    " type " real = (" type ")pt_hook_enter(&call, " name_count - 1 ");"
    if (befores[rule] ~ /^attribute/) {
        print "    " attribute_call(name, befores[rule], count) ";"
    } else if (befores[rule] afters[rule] != "") {
        print "    if (pt_hook_follow(&call)) {\n        " befores[rule] ";\n        pt_hook_pause(&call);\n    }"
    }
    print "    " (result == "void " ? "" : result "result = ") "real(" arguments ");"
    if (afters[rule] != "") print "    if (pt_hook_resume(&call)) {\n        " afters[rule] ";\n    }"
    print "    pt_hook_leave(&call);\n" (result == "void " ? "" : "    return result;\n") "}"
}

/^typedef .*PFNGL.*PROC\)\(/ {
    match($0, /PFNGL[A-Z0-9_]*PROC/)
    type = substr($0, RSTART, RLENGTH)
    parameters_of[type] = substr($0, RSTART + RLENGTH + 2, length($0) - RSTART - RLENGTH - 3)
    results[type] = substr($0, 9, index($0, "(") - 9)
}

/^GLAD_API_CALL PFNGL/ {
    wrap(substr($3, 6, length($3) - 6), $2)
}

!/^GLAD_API_CALL|^#define [A-Za-z0-9_]* glad_/ {
    print >header
}

END {
    print "\nPtEntry pt_hook_entries[] = {"
    for (i = 1; i <= name_count; i++) print "    {\"" names[i] "\", (PtFunction)" names[i] ", 0},"
    print "    {NULL, NULL, 0}};"
}
