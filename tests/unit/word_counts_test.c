#include "config.h"

#include "lists/word_list.h"
#include "support.h"
#include "text/span.h"

#define COUNTED "oak=90 ash=50 elm=7"
#define RANKED "oak=1 ash=0.5 elm=0.33333333"

static void gather(void *context, span word, double weight)
{
    buffer_separate(context, " ");
    buffer_printf(context, "%.*s=%.8g", (int)span_size(word), word.start, weight);
}

static void check_counts(span bytes, word_list_options options, const char *weights,
                         const char *told)
{
    buffer found = {0}, note = {0};
    failure why;
    const char *path = scratch_file("counts", bytes.start, span_size(bytes));
    ck_assert_msg(word_list_read_counts(path, &options, gather, &found, &note, &why), "%s",
                  why.message);
    ck_assert_str_eq(buffer_text(&found), weights);
    ck_assert_contains(buffer_text(&note), told);
    buffer_free(&found);
    buffer_free(&note);
}

static const struct {
    const char *text, *weights, *told;
} forms[] = {
    /* Counts */
    {"oak 90\nash 50\nelm 7\n", COUNTED, ""},
    {"  90 oak\n  50 ash\n   9 bay tree\n   7 elm\n", COUNTED, "bay tree"},
    {"oak 90\nash 50\nbay tree 9\nelm 7\n", COUNTED, "not one word"},
    {"oak:90\r\nash:50\r\nelm:7\r\n", COUNTED, ""},
    {"oak 90\n", "oak=90", ""},
    {"elm\t1\nash\t50\noak\t90\n", "elm=1 ash=50 oak=90", ""},
    {"Oak 90\nAsh 8\nOak 2\n", "Oak=90 Ash=8 Oak=2", ""},
    {"1 oak 90\n2 ash 50\n3 elm 7\n", COUNTED, ""},
    {"1,oak,90\n5,ash,50\n9,elm,7\n", COUNTED, ""},
    {"oak,1,90\nash,2,50\nelm,3,7\n", COUNTED, ""},
    {"90;oak;1\n50;ash;2\n7;elm;3\n", COUNTED, ""},
    {"rank word count\n1 oak 90\n", "oak=90", "heading"},
    {"Trees by use\n\nWord,Length,Uses\noak,3,90\nash,3,50\nelm,3,7\nTotal,9,147\n", COUNTED,
     "heading"},
    {"\tword\tyear\tcount\n0\toak\t1990\t1\n1\tash\t1980\t2\n", "oak=1 ash=2", ""},

    /* Numbers */
    {"oak 1,234,567\nash 1,200\nelm 900\n", "oak=1234567 ash=1200 elm=900", ""},
    {"oak;1.200\nash;900\nelm;1 000,5\n", "oak=1200 ash=900 elm=1000.5", ""},
    {"oak\t5.125\nash\t4.5\nelm\t-2e-3\n", "oak=5.125 ash=4.5 elm=-0.002", ""},
    {"oak;0,900\nash;12%\n", "oak=0.9 ash=12", ""},
    /* Ranks */
    {"oak\nash\nelm\n", RANKED, ""},
    {"oak, ash, elm\n", RANKED, ""},
    {"1. oak\n2. ash\n3. elm\n", RANKED, ""},
    {"1 oak\n2 ash\n3 elm\n", RANKED, ""},
    {"oak,0\nash,1\nelm,2\n", RANKED, ""},
    {"word,rank\nash,2\nelm,4\noak,1\n", "ash=0.5 elm=0.25 oak=1", ""},
};

START_TEST(each_form_gives_its_weights_and_its_note)
{
    check_counts(span_of_text(forms[_i].text), (word_list_options){0}, forms[_i].weights,
                 forms[_i].told);
}
END_TEST

START_TEST(encodings_and_options_are_those_of_a_word_list)
{
    check_counts(span_of("\xFF\xFEo\0x\0 \0\x39\0", 10), (word_list_options){.encoding = "utf-16"},
                 "ox=9", "");
    check_counts(span_of_text("\xE4\xF3\xE1 9\n"), (word_list_options){.encoding = "CP1251"},
                 "дуб=9", "");
    check_counts(span_of_text("big,oak,9\nold,ash,5\n"), (word_list_options){.column = "2"},
                 "oak=9 ash=5", "");
}
END_TEST

static const struct {
    const char *text, *cause;
} refusals[] = {
    {"", "has no words"},
    {"word,count\n", "has no words"},
    {"1 90\n2 50\n", "has no words"},
    {"oak,9,5\nash,7,3\nelm,4,1\n", "several columns may be the counts"},
};

START_TEST(what_holds_no_counts_is_refused_with_the_cause)
{
    buffer found = {0}, note = {0};
    failure why;
    const char *path = scratch_file("counts", refusals[_i].text, strlen(refusals[_i].text));
    ck_assert(!word_list_read_counts(path, &(word_list_options){0}, gather, &found, &note, &why));
    ck_assert_contains(why.message, refusals[_i].cause);
    ck_assert_uint_eq(note.size, 0);
    buffer_free(&found);
}
END_TEST

void add_tests(TCase *tests)
{
    add_table_test(tests, each_form_gives_its_weights_and_its_note, forms);
    tcase_add_test(tests, encodings_and_options_are_those_of_a_word_list);
    add_table_test(tests, what_holds_no_counts_is_refused_with_the_cause, refusals);
}
