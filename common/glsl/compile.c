// glslang runs in a forked process. Some shaders crash it, and a few lines of macros can make it
// take any amount of time and memory, so it has to be something that can be killed.
#include "common/glsl/compile.h"

#if PT_HAS_GLSLANG

#include "common/base/clock.h"
#include "common/base/pool.h"

#include <errno.h>
#include <fcntl.h>
#include <glslang/Include/glslang_c_interface.h>
#include <glslang/Public/resource_limits_c.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

// What the child sends ahead of the SPIR-V, or of the compiler's log.
typedef struct {
    uint32_t is_compiled, size;
} Reply;

// With no client and no target, glslang takes any version of GLSL as OpenGL would.
static glslang_input_t input_of(const char *text, PtShaderStage stage, PtDialect dialect) {
    static const glslang_stage_t STAGES[] = {GLSLANG_STAGE_VERTEX, GLSLANG_STAGE_GEOMETRY,
                                             GLSLANG_STAGE_FRAGMENT};
    return (glslang_input_t){.language = GLSLANG_SOURCE_GLSL,
                             .stage = STAGES[stage],
                             .code = text,
                             .default_version = dialect.is_es ? 100 : 110,
                             .default_profile =
                                 dialect.is_es ? GLSLANG_ES_PROFILE : GLSLANG_NO_PROFILE,
                             .resource = glslang_default_resource()};
}

// The first shader of a version builds the tables of built-in functions, which takes thirty times
// as long as compiling. Done here for the usual version, it is inherited by every child.
static void warm_up(void) {
    glslang_initialize_process();
    glslang_input_t input =
        input_of("#version 330 core\nvoid main() {}\n", PT_FRAGMENT_STAGE, (PtDialect){0});
    glslang_shader_t *shader = glslang_shader_create(&input);
    glslang_shader_preprocess(shader, &input);
    glslang_shader_delete(shader);
}

static _Noreturn void reply(int pipe, bool is_compiled, const void *bytes, size_t size) {
    FILE *stream = fdopen(pipe, "w");
    if (stream) {
        fwrite(&(Reply){is_compiled, (uint32_t)size}, sizeof(Reply), 1, stream);
        fwrite(bytes, 1, size, stream);
        fclose(stream);
    }
    _exit(0);
}

static _Noreturn void reply_with_log(int pipe, const char *log) {
    reply(pipe, false, log, strnlen(log, 2000));
}

static void confine_child(void) {
    const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGSEGV, SIGABRT, SIGALRM};
    for (int i = 0; i < PT_COUNT(signals); i++) {
        signal(signals[i], SIG_DFL);
    }
    alarm(PT_COMPILE_SECONDS + 1); // in case the parent is gone
    dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});

    char pages[32] = "";
    if (read(open("/proc/self/statm", O_RDONLY), pages, sizeof pages - 1) > 0) {
        rlim_t bytes = strtoull(pages, NULL, 10) * (rlim_t)sysconf(_SC_PAGESIZE) +
                       ((rlim_t)PT_COMPILE_MEGABYTES << 20);
        setrlimit(RLIMIT_AS, &(struct rlimit){bytes, bytes});
    }
}

// Blank lines go ahead of it, so that lines count through the whole text.
static char *unit_text(const PtSource *source, int unit, PtDialect dialect) {
    size_t start = unit > 0 ? source->unit_starts[unit - 1] : 0;
    char *text =
        strndup(source->text, unit < source->unit_count ? source->unit_starts[unit] : SIZE_MAX);
    for (size_t i = 0; text && i < start; i++) {
        text[i] = text[i] == '\n' ? '\n' : ' ';
    }
    char *version = text && dialect.version ? strstr(text, "#version") : NULL;
    if (version) {
        memset(version, ' ', strcspn(version, "\r\n"));
    }
    // Before GLSL 3.30, #line gives the number of its own line, and not of the next.
    return text && dialect.version
               ? pt_format(pt_pool_create(NULL), "#version %d compatibility\n#line %d\n%s",
                           dialect.version, dialect.version >= 330, text)
               : text;
}

static _Noreturn void compile_in_child(int pipe, const char *preamble, const PtSource *source,
                                       PtShaderStage stage, PtDialect dialect) {
    confine_child();
    glslang_program_t *program = glslang_program_create();
    glslang_input_t input = {0};
    for (int unit = 0; unit <= source->unit_count; unit++) {
        input = input_of(unit_text(source, unit, dialect), stage, dialect);
        glslang_shader_t *shader = glslang_shader_create(&input);
        glslang_shader_set_preamble(shader, preamble);
        if (!glslang_shader_preprocess(shader, &input) || !glslang_shader_parse(shader, &input)) {
            reply_with_log(pipe, glslang_shader_get_info_log(shader));
        }
        glslang_program_add_shader(program, shader);
    }
    if (!glslang_program_link(program, 0)) {
        reply_with_log(pipe, glslang_program_get_info_log(program));
    }
    glslang_program_set_source_file(program, input.stage, "0");
    glslang_program_SPIRV_generate_with_options(
        program, input.stage,
        &(glslang_spv_options_t){.generate_debug_info = true, .disable_optimizer = true});
    reply(pipe, true, glslang_program_SPIRV_get_ptr(program),
          glslang_program_SPIRV_get_size(program) * sizeof(uint32_t));
}

static bool read_before(int pipe, void *bytes, size_t size, double deadline_ms) {
    for (size_t done = 0; done < size;) {
        int wait_ms = (int)(deadline_ms - pt_clock_ms()) + 1;
        int ready = wait_ms > 0 ? poll(&(struct pollfd){pipe, POLLIN, 0}, 1, wait_ms) : 0;
        ssize_t count = ready > 0 ? read(pipe, (char *)bytes + done, size - done) : ready;
        if (count == 0 || (count < 0 && errno != EINTR)) {
            return false;
        }
        done += count > 0 ? (size_t)count : 0;
    }
    return true;
}

// Keeps the errors that name a cause, and drops the lines that only count them.
static void fail_with_log(PtPool *pool, const PtSource *source, const char *path, char *log) {
    char *summary = strstr(log, " compilation errors.");
    char *ending = strstr(log, "'' : compilation terminated");
    char *cut = ending ? ending : summary;
    while (cut && cut > log && cut[-1] != '\n') {
        cut--;
    }
    if (cut && cut > log) {
        *cut = '\0';
    }
    const char *translated = pt_source_translate_log(pool, source, log);
    pt_fail(pool, "%s does not compile:\n%s", path, translated ? translated : log);
}

static uint32_t *receive(PtPool *pool, int pipe, const PtSource *source, size_t *word_count) {
    const char *path = pt_source_main_path(source);
    double deadline_ms = pt_clock_ms() + PT_COMPILE_SECONDS * 1000;
    Reply header;
    bool has_header = read_before(pipe, &header, sizeof header, deadline_ms);
    if (has_header && header.size > PT_MAX_SPIRV_WORDS * sizeof(uint32_t)) {
        pt_fail(pool, "%s is over the limit of %d words of SPIR-V", path, PT_MAX_SPIRV_WORDS);
        return NULL;
    }
    void *body = has_header ? pt_alloc(pool, (size_t)header.size + 1, 1) : NULL;
    if (body && read_before(pipe, body, header.size, deadline_ms)) {
        *word_count = header.size / sizeof(uint32_t);
        if (header.is_compiled) {
            return body;
        }
        fail_with_log(pool, source, path, body);
    } else if (pt_clock_ms() >= deadline_ms) {
        pt_fail(pool,
                "%s does not compile within the time limit of %d seconds: do its macros multiply?",
                path, PT_COMPILE_SECONDS);
    } else {
        pt_fail(pool,
                "%s does not compile: glslang crashed on it, or passed the memory limit of %d MB",
                path, PT_COMPILE_MEGABYTES);
    }
    return NULL;
}

uint32_t *pt_glsl_compile(PtPool *pool, const PtSource *source, PtShaderStage stage,
                          PtDialect dialect, size_t *word_count) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, warm_up);
    char *preamble = pt_glsl_preamble(pool, source->text, dialect);
    if (!preamble) {
        return NULL;
    }
    int ends[2] = {-1, -1};
    pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child == 0) {
        close(ends[0]);
        compile_in_child(ends[1], preamble, source, stage, dialect);
    }
    if (child < 0) {
        pt_fail(pool, "cannot start a process to compile GLSL: %s", strerror(errno));
    }
    pt_free(preamble);
    close(ends[1]);
    uint32_t *words = child > 0 ? receive(pool, ends[0], source, word_count) : NULL;
    close(ends[0]);
    if (child > 0) {
        kill(child, SIGKILL);
        while (waitpid(child, NULL, 0) < 0 && errno == EINTR) {
        }
    }
    return words;
}

#else

uint32_t *pt_glsl_compile(PtPool *pool, const PtSource *source, PtShaderStage stage,
                          PtDialect dialect, size_t *word_count) {
    (void)stage, (void)dialect, (void)word_count;
    pt_fail(pool,
            "cannot run %s without a twin: this program was built without glslang 12 or later",
            pt_source_main_path(source));
    return NULL;
}

#endif
