/* What every unit test program shares. Each test file is a program of its own. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include "base/memory.h"
#include "words/dictionary.h"

#include <check.h>

/* Each test file defines this, and adds its tests to `tests`. */
void add_tests(TCase *tests);

/* Runs a test once for each row of a table, with the row's index in `_i`. */
#define add_table_test(tests, test, table) tcase_add_loop_test(tests, test, 0, ARRAY_LENGTH(table))

/* A table of the words in `text`, which have white space between them. */
word_table *table_of(const char *text);

/* Every word of `length` letters over a and b. */
word_table *table_of_cube(size_t length);

word_form form_of(const char *text);

/* The id of a word that must be in the dictionary. */
word_id id_of(const dictionary *words, const char *text);

void read_file(const char *path, buffer *out);
void write_file(const char *path, const char *bytes, size_t size);

/* An empty folder that is removed when the program ends. The same one throughout a test. */
const char *scratch_folder(void);

/* Writes a file in the scratch folder and returns its path, which lasts until the next call. */
const char *scratch_file(const char *name, const char *bytes, size_t size);

#define ck_assert_contains(text, part)                                                             \
    ck_assert_msg(strstr((text), (part)) != NULL, "'%s' is not in '%.1500s'", (part), (text))

#endif
