#include "config.h"

#include "support.h"

#include "lists/pair_list.h"

/* Writes "3:oak>elm" for a pair on line 3, and "3:?" for a fault. */
static bool gather(void *context, const pair_entry *entry)
{
    buffer_separate(context, " ");
    if (entry->fault)
        buffer_printf(context, "%zu:?", entry->number);
    else
        buffer_printf(context, "%zu:%.*s>%.*s", entry->number, (int)span_size(entry->start),
                      entry->start.start, (int)span_size(entry->goal), entry->goal.start);
    return true;
}

static bool read_pairs(const char *text, pair_taker taker, buffer *note, failure *why)
{
    text_file file;
    bool good = text_file_open(&file, scratch_file("pairs", text, strlen(text)), NULL, why) &&
                pair_list_read(&file, &taker, note, why);
    text_file_close(&file);
    return good;
}

/* `told` is a part of the note, or "" for no note. */
static void check_pairs(const char *text, bool any_lengths, const char *pairs, const char *told)
{
    buffer found = {0}, note = {0};
    failure why;
    ck_assert_msg(read_pairs(text, (pair_taker){gather, NULL, &found, any_lengths}, &note, &why),
                  "%s", why.message);
    ck_assert_str_eq(buffer_text(&found), pairs);
    if (*told)
        ck_assert_contains(buffer_text(&note), told);
    else
        ck_assert_str_eq(buffer_text(&note), "");
    buffer_free(&found);
    buffer_free(&note);
}

static const struct {
    const char *text, *pairs, *told;
} forms[] = {
    /* Lines */
    {"", "", ""},
    {"oak elm\r\n\r\n# trees\rash,yew\n\"fir\";\"box\";3\n", "1:oak>elm 4:ash>yew 5:fir>box", ""},
    {"oak\telm#near\n#N/A,#N/A\n,,# none\n", "1:oak>elm", ""},
    {"oak -> elm\nASH → YEW\nfir=>box\n- bay - fig\n", "1:oak>elm 2:ASH>YEW 3:fir>box 4:bay>fig",
     ""},
    {"oak\noak elm ash\noak elm 3 4\nash yew\n", "1:? 2:? 3:? 4:ash>yew", ""},
    {"\uFEFFcafé cafe\n", "1:café>cafe", ""},
    {"(oak, elm)\n[ash, yew]\n", "1:oak>elm 2:ash>yew", ""},
    {"Some good pairs:\noak elm\n", "2:oak>elm", "heading"},
    /* A first line that is a pair */
    {"word,ward\npine,lime,4\n", "1:word>ward 2:pine>lime", ""},
    {"Oak Elm\n\nash yew\n", "1:Oak>Elm 3:ash>yew", ""},
    {"start,final\n", "1:start>final", ""},
    {"oak,elm\nsource,target\n", "1:oak>elm 2:source>target", ""},
    {"oak,elm,easy\nash,yew,3\n", "1:? 2:ash>yew", ""},
    /* Tables */
    {"source,target\noak,elm\nash yew\n", "2:oak>elm 3:ash>yew", "(\"source,target\")"},
    {"From -> To\noak -> elm\n", "2:oak>elm", "heading"},
    {"goal,start\nelm,oak\n", "2:oak>elm", "heading"},
    {"start,goal\n", "", "heading"},
    {"start goal par level\noak elm 3 easy\n", "2:oak>elm", "heading"},
    {"start,goal,level\noak,elm,easy\nash,,hard\nstart,goal,level\nfir,box\n",
     "2:oak>elm 3:? 5:fir>box", "heading"},
    {"sep=;\noak;elm\n", "2:oak>elm", ""},
    {"sep=;\nStart word;End word;Par\noak;elm;3,5\n", "3:oak>elm", "heading"},
    {"Tree ladders,,\n\nnote,from,to\n\"a,\nb\",oak,elm\n#2,ash,yew\n", "4:oak>elm 6:ash>yew",
     "heading"},
    {"Forest report,,\n,,\nstart,goal,par\noak,elm,3\n", "4:oak>elm", "heading"},
    {"Nr\tAnfang\tZiel\n1\toak\telm\n2\tash\tyew\n", "2:oak>elm 3:ash>yew", "heading"},
    {"| Start | Goal |\n|---|---|\n| oak | elm |\n", "3:oak>elm", "heading"},
    /* JSON */
    {"[{\"level\": \"easy\", \"goal\": \"elm\", \"start\": \"oak\"}, {\"start\": \"ash\", \"x\": "
     "\"yew\"}]",
     "1:oak>elm 2:?", ""},
    {"{\"pairs\": [[\"oak\", \"elm\", 3], [\"ash\"], \"fir -> box\", null]}",
     "1:oak>elm 2:? 3:fir>box 4:?", ""},
    {"{\"a\": \"oak\", \"b\": \"elm\"}\n{\"a\": \"ash\", \"b\": \"yew\"}\n", "1:oak>elm 2:ash>yew",
     ""},
    {"{\"start\": \"oak\", \"goal\": \"elm\", \"ladders\": []}", "1:oak>elm", ""},
    {"[\"oak\", \"elm\"]", "1:oak>elm", ""},
    {"[[\"oak\\u0000s\", \"elm\"]]", "1:?", ""},
};

START_TEST(each_form_gives_its_pairs_and_its_note)
{
    check_pairs(forms[_i].text, false, forms[_i].pairs, forms[_i].told);
}
END_TEST

START_TEST(a_title_is_a_pair_where_lengths_may_differ)
{
    check_pairs("Oak birch\n\nash yew\n", false, "3:ash>yew", "Oak birch");
    check_pairs("Oak birch\n\nash yew\n", true, "1:Oak>birch 3:ash>yew", "");
}
END_TEST

static bool gather_one(void *context, const pair_entry *entry)
{
    return !gather(context, entry);
}

START_TEST(the_taker_can_stop_the_reading)
{
    const char *text = _i ? "oak elm\nash yew\n" : "[\"oak elm\", \"ash yew\"]";
    buffer found = {0}, note = {0};
    failure why;
    ck_assert(read_pairs(text, (pair_taker){gather_one, .context = &found}, &note, &why));
    ck_assert_str_eq(buffer_text(&found), "1:oak>elm");
    buffer_free(&found);
    buffer_free(&note);
}
END_TEST

START_TEST(broken_json_is_refused_as_a_whole)
{
    const char *text = "[{\"start\": \"oak\", \"goal\": \"elm\"},";
    buffer found = {0}, note = {0};
    failure why;
    ck_assert(!read_pairs(text, (pair_taker){gather, .context = &found}, &note, &why));
    ck_assert_contains(why.message, "damaged or cut short");
    ck_assert_uint_eq(found.size, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    add_table_test(tests, each_form_gives_its_pairs_and_its_note, forms);
    tcase_add_test(tests, a_title_is_a_pair_where_lengths_may_differ);
    tcase_add_test(tests, broken_json_is_refused_as_a_whole);
    tcase_add_loop_test(tests, the_taker_can_stop_the_reading, 0, 2);
}
