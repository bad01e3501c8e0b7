// What Linux can tell of a program, and of the processes that it has started.
#include "lessons/app/snapshot/snapshots.h"

#include <dirent.h>
#include <elf.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

void adopt_orphans(void) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

// A process's line begins "PID (NAME) STATE PARENT", and the name may hold anything.
static bool is_our_child(long process, bool *is_alive) {
    char line[512] = "";
    snprintf(line, sizeof line, "/proc/%ld/stat", process);
    FILE *stream = process > 0 ? fopen(line, "r") : NULL;
    if (!stream) {
        return false;
    }
    line[fread(line, 1, sizeof line - 1, stream)] = '\0';
    fclose(stream);
    const char *rest = strrchr(line, ')');
    *is_alive = rest && rest[1] && rest[2] != 'Z';
    return rest && strlen(rest) > 4 && strtol(rest + 4, NULL, 10) == getpid();
}

// Returns how many were alive or, if it `kills`, how many there were.
static int visit_children(bool kills) {
    DIR *all = opendir("/proc");
    int count = 0;
    for (const struct dirent *entry; all && (entry = readdir(all));) {
        pid_t process = (pid_t)strtol(entry->d_name, NULL, 10);
        bool is_alive = false;
        if (is_our_child(process, &is_alive)) {
            count +=
                kills ? kill(process, SIGKILL) == 0 && waitpid(process, NULL, 0) > 0 : is_alive;
        }
    }
    if (all) {
        closedir(all);
    }
    return count;
}

int count_living_children(void) {
    return visit_children(false);
}

// Each round's deaths make their children ours.
void kill_all_descendants(void) {
    while (visit_children(true) > 0) {
    }
}

static int open_on_path(PtPool *pool, const char *program) {
    const char *folders = getenv("PATH");
    if (strchr(program, '/') || !folders) {
        return open(program, O_RDONLY);
    }
    for (size_t length = 0; *folders; folders += length + (folders[length] == ':')) {
        length = strcspn(folders, ":");
        const char *path = pt_format(pool, "%.*s/%s", (int)length, folders, program);
        if (path && access(path, X_OK) == 0) {
            return open(path, O_RDONLY);
        }
    }
    return -1;
}

static bool has_loader(int file, const Elf64_Ehdr *header) {
    bool found = false;
    for (int i = 0; i < header->e_phnum; i++) {
        Elf64_Phdr segment;
        off_t at = (off_t)(header->e_phoff + (uint64_t)i * header->e_phentsize);
        found |= pread(file, &segment, sizeof segment, at) == sizeof segment &&
                 segment.p_type == PT_INTERP;
    }
    return found;
}

const char *why_no_preloading(PtPool *pool, const char *program) {
    int file = open_on_path(pool, program);
    Elf64_Ehdr header;
    struct stat status;
    bool is_elf = file >= 0 && read(file, &header, sizeof header) == sizeof header &&
                  memcmp(header.e_ident, ELFMAG, SELFMAG) == 0 && fstat(file, &status) == 0;
    const char *reason = !is_elf                                  ? NULL
                         : header.e_ident[EI_CLASS] != ELFCLASS64 ? "is a 32-bit program"
                         : !has_loader(file, &header)             ? "is statically linked"
                         : status.st_mode & (S_ISUID | S_ISGID)   ? "is set-user-ID or set-group-ID"
                                                                  : NULL;
    if (file >= 0) {
        close(file);
    }
    return reason;
}
