# Keeps the folders in order. It is why the two back ends can check each other, and why a lesson
# cannot know which one it runs on.
# Usage: awk -f lint-includes.awk C_FILE...

BEGIN {
    FULLEST_FOLDER = 40 # files of C: as many as a terminal lists on one screen

    may_use["common"] = "common/"
    may_use["ref_cpu"] = "common/|ref_cpu/"
    may_use["gpu_gl"] = "common/|gpu_gl/"
    may_use["shaders"] = "common/|shaders/"
    may_use["lessons"] = "common/|shaders/|lessons/"
    may_use["app"] = may_use["lessons"] "|app/"
    may_use["tests"] = "."
}

# lessons/app/ has rights of its own, so it counts as a folder of its own.
function with_app_on_top(path) {
    sub(/^lessons\/app\//, "app/", path)
    return path
}

function refuse(reason) {
    print FILENAME ":" FNR ": " reason >"/dev/stderr"
    failed = 1
}

/^[ \t]*#[ \t]*include/ {
    split($0, parts, /["<>]/)
    header = parts[2]
    folder = with_app_on_top(FILENAME)
    sub(/\/.*/, "", folder)
    is_ours = header ~ /^(common|ref_cpu|gpu_gl|shaders|lessons|tests)\//

    if (header ~ /^(glad\/|GL\/|(SDL2\/)?SDL_opengl)/) {
        if (folder != "gpu_gl" && folder != "tests") refuse("only gpu_gl/ may include " header)
    } else if (header ~ /(^|\/)\.\.?\// || (!is_ours && $0 ~ /include[ \t]*"/)) {
        refuse("name " header " by its path from the top folder")
    } else if (FILENAME ~ /^common\/include\//) {
        if (is_ours && FILENAME !~ /\/twin\.h$/) refuse("a public header may not include " header)
    } else if (is_ours && with_app_on_top(header) !~ "^(" may_use[folder] ")") {
        refuse(folder "/ may not include " header)
    }
}

/pt_(cpu|gl)_create\(/ && FILENAME ~ /^(shaders|lessons)\// && FILENAME !~ /^lessons\/app\// {
    refuse("only lessons/app/ may name a back end")
}

FNR == 1 {
    directory = FILENAME
    sub(/\/[^\/]*$/, "", directory)
    if (++file_count[directory] == FULLEST_FOLDER + 1) refuse(directory "/ is too full: split it")
}

# The library runs in whatever locale its program has set. Our own program sets none.
/(^|[^_a-z])(v?snprintf|sprintf|sscanf|strto[df]|atof|strcasecmp|json_load[sb])\([^)]/ {
    if (FILENAME !~ /^(tests|lessons\/app)\/|\/(c_locale|json)\.c$/) {
        refuse("this call depends on the locale: see common/base/c_locale.h")
    }
}

END { exit failed }
