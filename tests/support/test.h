// What every test file needs. Tests register themselves with CUnit:
//
//     TEST(pool, keeps_the_first_error) { ... }
//
// `build/run-tests pool raster.fill` runs those whose "suite.name" begins with one of the words.
// A word with a minus before it leaves those out.
#ifndef TEST_SUPPORT_TEST_H
#define TEST_SUPPORT_TEST_H

#include <pixeltwin/pixeltwin.h>

#include <CUnit/CUnit.h>

// The body gets a fresh `pool`. A test fails if it leaves an error there: see CHECK_FAILS.
#define TEST(suite, name)                                                                          \
    static void suite##_##name(PtPool *pool);                                                      \
    static void run_##suite##_##name(void) {                                                       \
        test_run(suite##_##name);                                                                  \
    }                                                                                              \
    __attribute__((constructor)) static void register_##suite##_##name(void) {                     \
        test_register(#suite, #name, run_##suite##_##name);                                        \
    }                                                                                              \
    static void suite##_##name(__attribute__((unused)) PtPool *pool)

// Records a failure and carries on. CHECK_THAT explains it with printf's arguments.
#define CHECK(condition) CHECK_THAT(condition, "%s", #condition)
#define CHECK_THAT(condition, ...) test_check(condition, __FILE__, __LINE__, __VA_ARGS__)

// Ends the test on failure, showing the pool's error.
#define REQUIRE(condition)                                                                         \
    ((condition) ? (void)CHECK(true) : test_stop(__FILE__, __LINE__, #condition))

#define CHECK_NEAR(actual, expected, tolerance)                                                    \
    test_check_near(actual, expected, tolerance, __FILE__, __LINE__, #actual)
#define CHECK_EQUAL(actual, expected) CHECK_NEAR((double)(actual), (double)(expected), 0)

#define CHECK_CONTAINS(text, part) test_check_contains(text, part, __FILE__, __LINE__)

// The call must fail with a message that contains `part`. The error is then cleared.
#define CHECK_FAILS(call, part)                                                                    \
    (CHECK(!(call)), CHECK_CONTAINS(pt_error(pool), part), pt_clear_error(pool))

// A path in a folder that is made for this test and removed after it.
const char *test_path(const char *name);

// Writes `text` to test_path(name), and returns that path.
const char *test_write(const char *name, const char *text);

// A file of the assimp-testmodels package, such as "OBJ/spider.obj".
const char *test_model(const char *name);

// The absolute path of a file in tests/cases, such as "meshes/rod.obj". Tests run from the top
// folder.
const char *test_case(const char *name);

// The absolute path of a file in the folder that holds the test program.
const char *test_beside(const char *name);

void test_register(const char *suite, const char *name, void (*run)(void));
void test_run(void (*body)(PtPool *pool));
bool test_check(bool passed, const char *file, int line, const char *format, ...) PT_PRINTF(4);
_Noreturn void test_stop(const char *file, int line, const char *condition);
bool test_check_near(double actual, double expected, double tolerance, const char *file, int line,
                     const char *name);
bool test_check_contains(const char *text, const char *part, const char *file, int line);

#endif
