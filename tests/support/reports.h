// Reads what --report and --junit wrote.
#ifndef TEST_SUPPORT_REPORTS_H
#define TEST_SUPPORT_REPORTS_H

#include "tests/support/command.h"

// The verdicts in FOLDER/index.html, cut out as a browser would. They belong to the pool.
json_t *test_read_report(PtPool *pool, const char *folder);

// The text of an XPath expression, from xmllint. The test ends if the file is not well-formed.
const char *test_xpath(PtPool *pool, const char *path, const char *expression);

#endif
