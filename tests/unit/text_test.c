#include "config.h"

#include "support.h"

#include "diagram/glyphs.h"
#include "text/text.h"

static const char *const spellings[][2] = {
    {"a\033[2Jb", "a\\x1b[2Jb"},
    {"\xc2\x9b", "\\xc2\\x9b"},
    {"\x9b\x7f\n", "\\x9b\\x7f\\x0a"},
    {"\xe2\x80\xae", "\\xe2\\x80\\xae"}, /* NOLINT(misc-misleading-bidirectional): the point */
    {"café 火", "café 火"},
};

START_TEST(control_characters_are_spelled_out)
{
    buffer out = {0};
    text_add_printable(&out, spellings[_i][0], false);
    ck_assert_str_eq(buffer_text(&out), spellings[_i][1]);
    buffer_free(&out);
}
END_TEST

START_TEST(capitals_keep_a_letter_for_a_letter)
{
    ck_assert_str_eq(text_upper("straße").text, "STRAßE");
    ck_assert_str_eq(text_upper("żółć").text, "ŻÓŁĆ");
}
END_TEST

START_TEST(width_counts_columns)
{
    ck_assert_int_eq(text_width("火a"), 3);
    ck_assert_int_eq(text_width("e\xcc\x81"), 1);
    ck_assert_uint_eq(text_fit("火火", 3), 3);
    ck_assert_uint_eq(text_fit("e\xcc\x81x", 1), 3);
}
END_TEST

START_TEST(text_is_cut_between_clauses)
{
    const char *text = "five, hard · 1.5 s. Done";
    ck_assert_uint_eq(text_fit_clauses(text, 24), strlen(text));
    ck_assert_uint_eq(text_fit_clauses(text, 23), strlen("five, hard · 1.5 s"));
    ck_assert_uint_eq(text_fit_clauses(text, 17), strlen("five, hard"));
    ck_assert_uint_eq(text_fit_clauses(text, 4), strlen("five"));
    ck_assert_uint_eq(text_fit_clauses(text, 3), 0);
}
END_TEST

START_TEST(text_wraps_at_spaces_and_line_feeds)
{
    const char *rest;
    ck_assert_uint_eq(text_wrap("one two three", 8, &rest), 7);
    ck_assert_str_eq(rest, "three");
    ck_assert_int_eq(text_height("one\n\ntwo", 3), 3);
    ck_assert_int_eq(text_height("unbreakable", 4), 3);
    ck_assert_int_eq(text_height("火火", 1), 2);
}
END_TEST

START_TEST(stand_ins_keep_the_columns_and_the_words)
{
    buffer out = {0};
    glyphs_add(&out, "café ─┬─ ✓ → █▍", GLYPHS_ASCII, false);
    ck_assert_str_eq(buffer_text(&out), "café -+- + > #|");
    buffer_free(&out);
}
END_TEST

void add_tests(TCase *tests)
{
    add_table_test(tests, control_characters_are_spelled_out, spellings);
    tcase_add_test(tests, capitals_keep_a_letter_for_a_letter);
    tcase_add_test(tests, width_counts_columns);
    tcase_add_test(tests, text_is_cut_between_clauses);
    tcase_add_test(tests, text_wraps_at_spaces_and_line_feeds);
    tcase_add_test(tests, stand_ins_keep_the_columns_and_the_words);
}
