#include "config.h"

#include "support.h"

#include "words/table_builder.h"

#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

static char scratch_root[PATH_MAX / 2];
static char scratch[PATH_MAX / 2 + 16];

word_table *table_of(const char *text)
{
    table_builder *builder = table_builder_new();
    while (*(text += strspn(text, " \n"))) {
        size_t size = strcspn(text, " \n");
        word_form word;
        if (word_parse(text, size, &word) != WORD_OK)
            ck_abort_msg("not a word: %.20s", text);
        table_builder_add(builder, word.text, strlen(word.text), word.length);
        text += size;
    }
    return table_builder_finish(builder, NULL);
}

word_table *table_of_cube(size_t length)
{
    table_builder *builder = table_builder_new();
    for (size_t bits = 0; bits < (size_t)1 << length; bits++) {
        char word[WORD_MAX_LETTERS];
        for (size_t i = 0; i < length; i++)
            word[i] = bits >> i & 1 ? 'b' : 'a';
        table_builder_add(builder, word, length, length);
    }
    return table_builder_finish(builder, NULL);
}

word_form form_of(const char *text)
{
    word_form word;
    ck_assert_int_eq(word_parse(text, strlen(text), &word), WORD_OK);
    return word;
}

word_id id_of(const dictionary *words, const char *text)
{
    word_form word = form_of(text);
    word_id id = dictionary_find(words, &word);
    ck_assert_msg(id != WORD_NONE, "%s is not in the dictionary", text);
    return id;
}

static void forget_scratch_folder(void)
{
    *scratch = '\0';
}

const char *scratch_folder(void)
{
    if (!*scratch) {
        snprintf(scratch, sizeof scratch, "%s/XXXXXX", scratch_root);
        ck_assert_ptr_nonnull(mkdtemp(scratch));
    }
    return scratch;
}

void read_file(const char *path, buffer *out)
{
    FILE *file = fopen(path, "rb");
    ck_assert_msg(file, "cannot read %s", path);
    char block[BUFSIZ];
    for (size_t size; (size = fread(block, 1, sizeof block, file)) > 0;)
        buffer_add_bytes(out, block, size);
    fclose(file);
}

void write_file(const char *path, const char *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    ck_assert_msg(file, "cannot write %s", path);
    ck_assert_uint_eq(fwrite(bytes, 1, size, file), size);
    ck_assert_int_eq(fclose(file), 0);
}

const char *scratch_file(const char *name, const char *bytes, size_t size)
{
    static char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", scratch_folder(), name);
    write_file(path, bytes, size);
    return path;
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

int main(int argc, char **argv)
{
    (void)argc;
    const char *temporary = getenv("TMPDIR");
    snprintf(scratch_root, sizeof scratch_root, "%s/wordladder-XXXXXX",
             temporary ? temporary : "/tmp");
    if (!mkdtemp(scratch_root))
        return EXIT_FAILURE;

    TCase *tests = tcase_create("all");
    tcase_set_timeout(tests, 300); /* against a hang; no test measures speed */
    tcase_add_checked_fixture(tests, forget_scratch_folder, NULL);
    add_tests(tests);
    Suite *suite = suite_create(argv[0]);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);

    nftw(scratch_root, remove_one, 16, FTW_DEPTH | FTW_PHYS);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
