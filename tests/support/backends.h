// Back ends for tests. Each is made in the test's pool, and one that cannot start ends the test.
#ifndef TEST_SUPPORT_BACKENDS_H
#define TEST_SUPPORT_BACKENDS_H

#include "tests/support/test.h"
#include <pixeltwin/pixeltwin.h>

PtBackend *test_cpu(PtPool *pool); // with the default traversal, `tiled`
PtBackend *test_simple_cpu(PtPool *pool);
PtBackend *test_gl(PtPool *pool);
PtBackend *test_gl_with(PtPool *pool, const PtGlOptions *options);

// Like TEST, but the body also gets a `backend`. It makes three tests, whose names end in
// _on_simple, _on_tiled and _on_gl, so a failure says where it happened.
#define TEST_ON_EACH_BACKEND(suite, name)                                                          \
    TEST_ON(suite, name, gl, test_gl)                                                              \
    TEST_ON_EACH_TRAVERSAL(suite, name)

// The same, without GL.
#define TEST_ON_EACH_TRAVERSAL(suite, name)                                                        \
    TEST_ON(suite, name, simple, test_simple_cpu)                                                  \
    TEST_ON(suite, name, tiled, test_cpu)                                                          \
    static void suite##_##name(__attribute__((unused)) PtPool *pool, PtBackend *backend)

#define TEST_ON(suite, name, where, create)                                                        \
    static void suite##_##name(PtPool *pool, PtBackend *backend);                                  \
    TEST(suite, name##_on_##where) {                                                               \
        suite##_##name(pool, create(pool));                                                        \
    }

#endif
