#include "tests/support/videos.h"

#include "common/base/child.h"
#include "common/base/file.h"
#include "common/base/pool.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE_S = 300, MAX_ROUTES = 8 };

void test_ffmpeg(PtPool *pool, const char *const *arguments) {
    PtChild *child = pt_child_start(pool, arguments, NULL);
    REQUIRE(child);
    bool succeeded = pt_child_finish(child, PATIENCE_S);
    CHECK_THAT(succeeded, "%s", pt_child_complaints(child));
    pt_free(child);
    REQUIRE(succeeded);
}

const char *test_video(PtPool *pool, const char *name, int width, int height, int frames) {
    PtOutput *output = pt_output_open(pool, test_path(name));
    REQUIRE(output);
    fprintf(output->stream, "YUV4MPEG2 W%d H%d F10:1 Ip A1:1 Cmono XCOLORRANGE=FULL\n", width,
            height);
    for (int n = 0; n < frames; n++) {
        fputs("FRAME\n", output->stream);
        for (int i = 0; i < width * height; i++) {
            bool is_white = i % width < width / 2 && i / width < height / 2;
            fputc(is_white ? 255 : 20 + 5 * (n % 40), output->stream);
        }
    }
    REQUIRE(pt_output_commit(output));
    return test_path(name);
}

int test_frame_number(const PtBitmap *frame) {
    return (frame->rgba[(frame->width - 1) * 4] - 18) / 5;
}

int test_frame_number_at(PtVideo *video, float time_s) {
    bool has_changed = false;
    return test_frame_number(pt_video_at(video, time_s, &has_changed));
}

bool test_has_no_children(void) {
    return waitpid(-1, NULL, WNOHANG) < 0 && errno == ECHILD;
}

typedef struct {
    const char *name, *before;
} Variable;

static void restore_variable(void *object) {
    Variable *variable = object;
    if (variable->before) {
        setenv(variable->name, variable->before, 1);
    } else {
        unsetenv(variable->name);
    }
}

void *test_set_variable(PtPool *pool, const char *name, const char *value) {
    const char *before = getenv(name);
    before = before ? pt_format(pool, "%s", before) : NULL;
    Variable *variable = pt_alloc_object(pool, sizeof *variable, restore_variable);
    REQUIRE(variable);
    *variable = (Variable){name, before};
    setenv(name, value, 1);
    return variable;
}

static void stop_server(void *object) {
    TestServer *server = object;
    if (server->process > 0) {
        kill(server->process, SIGKILL);
        waitpid(server->process, NULL, 0);
    }
    close(server->socket);
}

TestServer *test_listen(PtPool *pool) {
    test_set_variable(pool, "no_proxy", "127.0.0.1");
    TestServer *server = pt_alloc_object(pool, sizeof *server, stop_server);
    REQUIRE(server);
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    server->socket = socket(AF_INET, SOCK_STREAM, 0);
    REQUIRE(server->socket >= 0 && fcntl(server->socket, F_SETFD, FD_CLOEXEC) == 0 &&
            bind(server->socket, (struct sockaddr *)&address, size) == 0 &&
            listen(server->socket, 8) == 0 &&
            getsockname(server->socket, (struct sockaddr *)&address, &size) == 0);
    server->url = pt_format(pool, "http://127.0.0.1:%d", ntohs(address.sin_port));
    return server;
}

typedef struct {
    TestRoute route;
    const char *request, *head, *body;
    size_t size;
} Answer;

static void send_text(int connection, const char *text) {
    send(connection, text, strlen(text), MSG_NOSIGNAL);
}

static void answer_one(int connection, const Answer *answers, int count) {
    char request[4096] = "";
    for (size_t i = 0; i + 1 < sizeof request && !strstr(request, "\r\n\r\n") &&
                       read(connection, request + i, 1) == 1;
         i++) {
    }
    const Answer *answer = NULL;
    for (int i = 0; i < count; i++) {
        answer = strstr(request, answers[i].request) ? &answers[i] : answer;
    }
    if (!answer) {
        send_text(connection, "HTTP/1.1 404 Not Found\r\n\r\n");
    } else if (answer->route.needs[0] && !(strstr(request, answer->route.needs[0]) &&
                                           strstr(request, answer->route.needs[1]))) {
        send_text(connection, "HTTP/1.1 403 Forbidden\r\n\r\n");
    } else {
        send_text(connection, answer->head);
        send(connection, answer->body, answer->size, MSG_NOSIGNAL);
        if (answer->route.stalls) {
            return;
        }
    }
    close(connection);
}

// The tests have threads, so after fork() nothing may allocate or take a lock.
TestServer *test_serve(PtPool *pool, const TestRoute *routes, int count) {
    Answer answers[MAX_ROUTES] = {0};
    REQUIRE(count <= MAX_ROUTES);
    for (int i = 0; i < count; i++) {
        size_t size = 0;
        const char *body = pt_file_read(pool, routes[i].file, 1 << 20, &size);
        REQUIRE(body);
        answers[i] =
            (Answer){routes[i], pt_format(pool, "GET %s ", routes[i].path),
                     pt_format(pool, "HTTP/1.1 200 OK\r\nContent-Length: %zu\r\n\r\n", size), body,
                     routes[i].breaks_off || routes[i].stalls ? size / 2 : size};
    }
    TestServer *server = test_listen(pool);
    server->process = fork();
    if (server->process == 0) {
        alarm(PATIENCE_S);
        for (int connection; (connection = accept(server->socket, NULL, NULL)) >= 0;) {
            answer_one(connection, answers, count);
        }
        _exit(1);
    }
    REQUIRE(server->process > 0);
    return server;
}
