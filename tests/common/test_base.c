#include "common/base/file.h"
#include "common/base/pool.h"
#include "tests/support/test.h"

#include <dirent.h>
#include <stdint.h>
#include <string.h>

TEST(pool, keeps_the_first_error_and_shares_it_with_its_parent) {
    PtPool *scratch = pt_pool_create(pool);
    REQUIRE(scratch);
    pt_fail(scratch, "first");
    pt_fail(scratch, "second");
    pt_fail_within(scratch, "while %s", "testing");
    pt_pool_destroy(scratch);
    CHECK(strcmp(pt_error(pool), "while testing: first") == 0);
    pt_clear_error(pool);
}

TEST(pool, counts_its_bytes_with_those_of_its_children) {
    size_t before = pt_pool_bytes(pool);
    PtPool *child = pt_pool_create(pool);
    size_t capacity = 0;
    void *grown = pt_grow(child, pt_grow(child, NULL, &capacity, 10, 1), &capacity, 30000, 1);
    REQUIRE(grown && pt_alloc(child, 1000, 20));
    CHECK_NEAR((double)(pt_pool_bytes(pool) - before), 50000, 300);
    pt_pool_destroy(child);
    CHECK_EQUAL(pt_pool_bytes(pool), before);
}

TEST(pool, refuses_a_size_that_overflows) {
    CHECK_FAILS(pt_alloc(pool, SIZE_MAX / 2, 4), "out of memory");
}

TEST(pool, grows_an_array_with_zeros_and_keeps_its_items) {
    size_t capacity = 0;
    int *items = NULL;
    for (int i = 0; i < 1000; i++) {
        items = pt_grow(pool, items, &capacity, (size_t)i + 1, sizeof *items);
        REQUIRE(items && items[i] == 0);
        items[i] = i;
    }
    CHECK_EQUAL(items[1] + items[999], 1000);
}

static int count_entries(const char *path) {
    DIR *folder = opendir(path);
    REQUIRE(folder);
    int count = 0;
    while (readdir(folder)) {
        count++;
    }
    closedir(folder);
    return count - 2;
}

TEST(file, an_abandoned_output_leaves_the_earlier_file_and_nothing_else) {
    const char *path = test_write("result.txt", "earlier");
    PtOutput *output = pt_output_open(pool, path);
    REQUIRE(output);
    fputs("half of", output->stream);
    pt_free(output);
    CHECK_CONTAINS(pt_file_read(pool, path, 100, NULL), "earlier");
    CHECK_EQUAL(count_entries(test_path("")), 1);
}

TEST(file, failures_name_the_path_and_the_cause) {
    CHECK_FAILS(pt_file_read(pool, test_path("absent"), 100, NULL), "absent: No such file");
    CHECK_FAILS(pt_file_read(pool, test_path(""), 100, NULL), "it is a folder");
    CHECK_FAILS(pt_file_read(pool, test_write("long", "12345"), 4, NULL), "over the limit");
    CHECK_FAILS(pt_file_write(pool, test_path("no/folder"), "x", 1), "folder: No such file");
    CHECK_FAILS(pt_file_write(pool, "/dev/full", "x", 1), "No space left");
}
