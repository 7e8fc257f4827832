#include "config.h"

#include "support.h"

#include "base/memory.h"
#include "base/random.h"
#include "lists/text_file.h"
#include "lists/word_list.h"

#include <uniconv.h>
#include <unistd.h>

#define BYTES(text) text, sizeof(text) - 1
#define TREES "ash elm oak"

static const word_list_options usual = {0};

static buffer words_of(const word_table *table)
{
    buffer found = {0};
    for (word_id id = 0; id < table->count; id++) {
        const shelf *place = word_table_shelf_of(table, id);
        buffer_separate(&found, " ");
        buffer_add(&found, shelf_text(place, id - place->first));
    }
    return found;
}

/* Checks the words, given in the table's order, and a part of the note; "" is for no note. */
static void check_list(const char *bytes, size_t size, word_list_options options, const char *words,
                       const char *told)
{
    buffer note = {0};
    failure why;
    word_table *table = word_list_parse(bytes, size, "list", &options, &note, &why);
    ck_assert_msg(table, "%s", why.message);
    buffer found = words_of(table);
    ck_assert_msg(strcmp(buffer_text(&found), words) == 0, "'%.*s' gave '%.200s' (%s)",
                  size < 200 ? (int)size : 200, bytes, buffer_text(&found), buffer_text(&note));
    if (*told)
        ck_assert_contains(buffer_text(&note), told);
    else
        ck_assert_str_eq(buffer_text(&note), "");
    word_table_free(table);
    buffer_free(&note);
    buffer_free(&found);
}

static void check_refusal(const char *bytes, size_t size, word_list_options options,
                          const char *cause)
{
    buffer note = {0};
    failure why;
    ck_assert_msg(!word_list_parse(bytes, size, "list", &options, &note, &why), "no '%s'", cause);
    ck_assert_contains(why.message, cause);
    ck_assert_uint_eq(note.size, 0);
}

static const struct {
    const char *bytes;
    size_t size;
    const char *words, *told;
} forms[] = {
    {BYTES("oak\nash\nelm\n"), TREES, ""},
    {BYTES("oak\r\nash\relm"), TREES, ""},
    {BYTES("oak\n---\nash\nelm\n"), TREES, ""},
    {BYTES("Word\noak\nash\nelm\n"), TREES, "heading"},
    {BYTES("\uFEFFoak\n\uFEFFash\u200B\n\u00A0 elm\t\n\032"), TREES, ""},
    {BYTES("oak # tall\nash\t// grey\n# elms\nelm\n"), TREES, ""},
    {BYTES("oak\nash\nelm\nyew's\nbay tree\n"), TREES, "not one word"},
    {BYTES("oak\t12\nash\nelm\nash,\nash\n"), TREES, ""},
    {BYTES("Trees\n=====\noak\nash\nelm\n"), TREES, "heading"},
    {BYTES("My trees\nBy me\n\noak\nash\nelm\n"), TREES, "heading"},
    {BYTES("[Trees]\noak\nash\nelm\n"), TREES, "heading"},
    {BYTES("[1] oak\n[2] ash\n[3] elm\n"), TREES, ""},
    {BYTES("* oak\n  + **ash**\n- [x] `elm`\n"), TREES, ""},
    {BYTES("1) oak\n2.ash\n(3) elm\n"), TREES, ""},
    {BYTES("• oak\n•ash\n“elm”\n"), TREES, ""},
    {BYTES("trees:\n  - oak\n  - \"ash\"\n  - elm\n"), TREES, "heading"},
    {BYTES("```\noak\nash\nelm\n```\n"), TREES, ""},
    {BYTES("3\noak/SM\nash\tpo:noun\nelm/S po:noun\n"), TREES, ""},
    {BYTES("3\noak po:noun is:sg\nash/S\nelm  st:elm\nbay tree po:noun\n"), TREES, "not one word"},
    {BYTES("oak ash elm"), TREES, ""},
    {BYTES("My trees\n\noak, ash, elm\n"), TREES, "heading"},
    {BYTES("Trees:\noak ash elm\n"), TREES, "heading"},
    {BYTES("oak;ash;elm\n"), TREES, ""},
    {BYTES("'oak', 'ash',\n'elm' # last, really\n"), TREES, ""},
    {BYTES("word, birch, oak,\nash, yew's\n"), "ash oak word birch", "not one word"},
    {BYTES("oak 9\nash 8\nelm 7\nbay tree 6\n"), TREES, "not one word"},
    {BYTES("   9 oak\n   8 ash\n   7 elm\n"), TREES, "took the words of column 2"},
    {BYTES("name count\noak 9\nash 8\nelm 7\n"), TREES, "heading"},
    {BYTES("WORD;50\nASH;40\n"), "ash word", "took the words of column 1"},
    {BYTES("ash\ta tree\nword\ta unit\nelm\ta tree\n"), "ash elm word",
     "took the words of column 1"},
    {BYTES("oak:1\nash:2\nelm:3\n"), TREES, "took the words of column 1"},
    {BYTES("oak,NA\nash,2\nelm,3\n"), TREES, "took the words of column 1"},
    {BYTES("German,word\nEiche,oak\nEsche,ash\nUlme,elm\n"), TREES, "heading"},
    {BYTES("word,synonym\noak,\nash,rowan\nelm,wych\n"), TREES, "heading"},
    {BYTES("Trees\noak,1\nash,2\nelm,3\n"), TREES, "heading"},
    {BYTES("word,a unit\nash,a tree\n"), "ash word", "took the words of column 1"},
    {BYTES("word,type\npine,noun\nteak,noun\n"), "pine teak", "heading"},
    {BYTES("Baum;Anzahl\noak;1,5\nash;2,5\nelm;3\n"), TREES, "heading"},
    {BYTES("Trees,,\nMade by,me,\n\nKind,Word,Count\nbig,oak,1\nbig,ash,2\n,,\nbig,elm\n"), TREES,
     "heading"},
    {BYTES("sep=;\nWord;Note\noak;a, b\nash;c\nelm;d\n"), TREES, "heading"},
    {BYTES("note,word\n\"big,\nold\n\"\"tree\"\"\",oak\n\"x\", \"ash\"\ny,elm\n"), TREES,
     "heading"},
    {BYTES("# Trees\n\n| Kind | Word |\n|:--|--:|\n| big | **oak** |\n| big | ash |\n| big | elm "
           "|\n"),
     TREES, "heading"},
    {BYTES("shade,word\n#00aa00,oak\n#cccccc,ash\n# not, yew\n#aside\nNo #3,elm\n"), TREES,
     "heading"},
    {BYTES("shade;bark;leaf;word\n#0a0;#111;x;oak\n#ccc;#222;y;ash\n#abc;#333;z;elm\n"), TREES,
     "heading"},
    {BYTES("word,count\noak,1\n#yew,2\nash,3\nelm,4\n"), TREES, "heading"},
    {BYTES("word,ward,warm\n"), "ward warm word", ""},
    {BYTES("oak,ash,elm,word\n"), TREES " word", ""},
    {BYTES("[\"oak\", \" Ash \", \"\\u0065lm\"]"), TREES, ""},
    {BYTES("```json\n[\"oak\", \"ash\", \"elm\", null]\n```\n"), TREES, "not one word"},
    {BYTES("[{\"kind\": \"big\", \"Word\": \"oak\"}, {\"Word\": \"ash\"}, {\"Word\": \"elm\"}]"),
     TREES, "heading"},
    {BYTES("[{\"id\": \"t1\", \"name\": \"oak\"}, {\"name\": \"ash\"}, {\"name\": \"elm\"}]"),
     TREES, "heading"},
    {BYTES("{\"word\": \"oak\"}\n{\"word\": \"ash\"}\n{\"word\": \"elm\"}\n"), TREES, "heading"},
    {BYTES("\"oak\"\n\"ash\"\n\"elm\"\n"), TREES, ""},
    {BYTES("{\"title\": \"trees\", \"list\": [\"oak\", \"ash\", \"elm\"]}"), TREES, ""},
    {BYTES("{\"data\": {\"list\": [\"oak\", \"ash\", \"elm\"]}}"), TREES, ""},
    {BYTES("{\"tags\": [\"x\"], \"words\": [\"oak\", \"ash\", \"elm\"]}"), TREES, ""},
    {BYTES("{\"3\": [\"oak\", \"ash\"], \"4\": [\"elm\"]}"), TREES, ""},
    {BYTES("[oak, ash, elm]"), TREES, ""},
    {BYTES("'use strict';\nconst trees = [`oak`, 'ash', \"elm\"];\nmodule.exports = trees;\n"),
     TREES, "heading"},
    {BYTES("#include \"t.h\"\nconst char *t[] = {\"oak\", \"ash\", \"elm\", NULL};\n"), TREES,
     "not one word"},
    {BYTES("begin = \"yew\", list = [\"oak\",\"ash\",\"elm\"]"), TREES, ""},
    {BYTES("words: [\"oak\", \"ash\", \"elm\"]\n"), TREES, ""},
    {BYTES("words = [\"oak\", \"ash\", \"elm\"]\nif x:\n    go()\nfor w in words:\n    show(w)\n"),
     TREES, "heading"},
    {BYTES("t = \"\"\"\noak\nash\nelm\n\"\"\".split()\n"), TREES, "heading"},
    {BYTES("a\nb\nc\n"), "a b c", ""},
    {BYTES("Year 3 Spellings\nWord\noak\nash\nelm\n"), TREES, "2 headings"},
    {BYTES("Week 1: oak, ash\nWeek 2: elm\n"), TREES, ""},
    {BYTES("\"elm\",\"\"\n\"oak, ash\",\"\"\n"), TREES, ""},
    {BYTES("\"Week 1: oak, ash\",,\nWeek 2: elm,,\n"), TREES, ""},
    {BYTES("\"oak, ash\"\n\"elm, oak\"\n"), TREES, ""},
    {BYTES("Year 2 Spellings\nName: ____\n\n1. oak\t3. elm\n2. ash\nTest on Friday!\n"), TREES,
     "3 headings"},
    {BYTES("Monday\noak\nash\n\nTuesday\nelm\n"), TREES, "2 headings"},
    {BYTES("oak\nash\nChallenge word: elm\n"), TREES, ""},
    {BYTES("Week 1: silent letters\noak\nash\nelm\n"), TREES, "heading"},
    {BYTES("[{\"title\": \"A\", \"words\": [\"oak\", \"ash\"]}, {\"words\": [\"elm\"]}]"), TREES,
     ""},
    {BYTES("ｏａｋ\nash\nelm\n"), TREES, ""},
};

START_TEST(each_form_gives_its_words_and_its_note)
{
    check_list(forms[_i].bytes, forms[_i].size, usual, forms[_i].words, forms[_i].told);
}
END_TEST

static const char *const wide_encodings[] = {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"};

START_TEST(a_wide_encoding_is_read_once_it_is_named)
{
    const char *encoding = wide_encodings[_i];
    static const char *const lists[][2] = {
        {"oak\r\nash\r\nelm", TREES},  {"дуб\nвяз\n", "вяз дуб"}, {"дуб", "дуб"},
        {"橡树\n榆树\n", "榆树 橡树"}, {"नीम\nआम\n", "आम नीम"},   {"かし\nにれ\n", "かし にれ"}};
    for (size_t i = 0; i < 2 * ARRAY_LENGTH(lists); i++) {
        buffer text = {0};
        buffer_printf(&text, "%s%s", i % 2 ? "\uFEFF" : "", lists[i / 2][0]);
        size_t size = 0;
        char *bytes = u8_conv_to_encoding(encoding, iconveh_error, (const uint8_t *)text.bytes,
                                          text.size, NULL, NULL, &size);
        check_list(bytes, size, (word_list_options){.encoding = encoding}, lists[i / 2][1], "");
        if (strchr(lists[i / 2][0], '\n'))
            check_refusal(bytes, size, usual, "--encoding utf-16");
        free(bytes);
        buffer_free(&text);
    }
}
END_TEST

START_TEST(options_settle_what_is_in_doubt)
{
    check_list(BYTES("\xE4\xF3\xE1\n"), (word_list_options){.encoding = "CP1251"}, "дуб", "");
    check_refusal(BYTES("oak\n"), (word_list_options){.encoding = "runes"}, "'runes' is not known");
    check_list(BYTES("big,oak\nold,ash\n"), (word_list_options){.column = "2"}, "ash oak", "");
    check_list(BYTES("pupil,Task\nAnna,oak\nBen,ash\n"), (word_list_options){.column = "task"},
               "ash oak", "heading");
    check_refusal(BYTES("a,b\noak,ash\n"), (word_list_options){.column = "tree"},
                  "no heading 'tree'");
    check_refusal(BYTES("pin,code\noak,ash\n"), (word_list_options){.is_private = true},
                  "as in \"...\"");
    check_list(BYTES("oak birch\nash\nelm\n"), (word_list_options){.column = "all"}, TREES " birch",
               "");
    check_list(BYTES("#0a0,oak\n#ccc,ash\n"), (word_list_options){.column = "2"}, "ash oak", "");
    check_list(BYTES("shade,word\n"), (word_list_options){.column = "all"}, "word shade", "");
    check_refusal(BYTES("oak,1\nash,2\n"), (word_list_options){.column = "3"}, "another --column");
    check_list(BYTES("Ash\nash\nRome\nelm\n"), (word_list_options){.no_names = true}, "ash elm",
               "2 capitalised");
    check_refusal(BYTES("OAK\nASH\n"), (word_list_options){.no_names = true}, "--no-names");
    check_list(BYTES("oak\npine\n4th\n"), (word_list_options){.only_length = 4}, "pine", "4th");
    check_list(BYTES("oak\npine\n4th\n"), (word_list_options){.only_length = 5}, "", "4th");
}
END_TEST

static const struct {
    const char *bytes;
    size_t size;
    const char *cause;
} refusals[] = {
    {BYTES("oak\0ash\0elm\0"), "line 1: this is not UTF-8"},
    {BYTES("word\nash\nelm\n"), "may be a heading"},
    {BYTES("Word\nAsh\nElm\n"), "may be a heading"},
    {BYTES("oak ash\nelm  oak\n"), "line 1: several columns"},
    {BYTES("word,pine\nteak,lime\n"), "line 1: several columns"},
    {BYTES("ox,yak\nword,type\nemu,gnu\ncat\n"), "line 1: several columns"},
    {BYTES("橡、榆，松"), "has no words"},
    {BYTES("Tree List of 2020\n\nOAK a tree\nASH a grey tree\nELM a tall tree\n"),
     "line 3: several columns"},
    {BYTES("oak - big, old\nash - grey, tall\nelm - rare, tall\n"), "line 1: several columns"},
    {BYTES("1. oak: a tree\n2. ash: a tree\n3. elm: a tree\n"), "line 1: several columns"},
    {BYTES("oak = a tree (\"big\")\nash = a tree (\"grey\")\nelm = a tree\n"),
     "line 1: several columns"},
    {BYTES("oak\tEiche\nash\tEsche\nelm\tUlme\n"), "line 1: several columns"},
    {BYTES("Leafy trees\n\nOAK a tree\nIPÊ a tree\n"), "line 3: several columns"},
    {BYTES("#,Kind,Word\n#N/A,big,oak\n2,big,ash\n#,Kind,Word\n3,big,elm\n4,big\n"),
     "line 1: several columns"},
    {BYTES("word,note\noak,\"big\nash,grey\nelm,\"tall\" one\n"), "line 2: a quotation mark"},
    {BYTES("\tword\n1\toak\n\tash\n3\telm\n"), "may be a heading"},
    {BYTES("| Tree | Use |\n|---|---|\n| oak | ships |\n| ash | oars |\n| elm | pipes |\n"),
     "line 1: several columns"},
    {BYTES("oak\tbig\nash\tbig\nelm\told\n"), "line 1: several columns"},
    {BYTES("oak,noun\nash,noun\nelm,name\n"), "line 1: several columns"},
    {BYTES("oak big\nash big\nelm big\n"), "line 1: several columns"},
    {BYTES("oak\tash\nelm\tyew\n"), "line 1: several columns"},
    {BYTES("oak ash elm\noak ash yew\n"), "line 1: several columns"},
    {BYTES("{\"oak\": [\"big\"], \"ash\": [\"grey\"], \"elm\": []}"), "line 1: several columns"},
    {BYTES("{\"word\": \"a unit\", \"ash\": 99999999999999999999}"), "line 1: the JSON"},
    {BYTES("[[\"oak\", \"ash\"], [\"elm\"]]"), "line 1: several columns"},
    {BYTES("import java.util.*;\nclass T {\n  List<String> t = List.of(\"oak\", \"ash\", "
           "\"elm\");\n}\n"),
     "line 1: several columns"},
    {BYTES("export default [{word: 'oak', k: 'big'}, {word: 'ash'}, {word: 'elm'}]"),
     "has no words"},
    {BYTES("t = {'oak': 'big', 'ash': 'grey', 'elm': 'tall'}"), "has no words"},
    {BYTES("caf\xE9\n\x9Cuf\n"), "line 1: this is not UTF-8"},
    {BYTES("żuk\ncaf\xE9\n"), "line 2: this is not UTF-8"},
    {BYTES("a\0oak\0ash\0"), "line 1: this is not UTF-8"},
    {BYTES("ox\0\0\0\0\0\0yak\0\0\0\0\0"), "line 1: this is not UTF-8"},
    {BYTES("o\0x\0\0\0y\0a\0k\0\0\0"), "line 1: this is not UTF-8"},
    {BYTES(""), "list has no words"},
    {BYTES("1\n2\n"), "list has no words"},
    {BYTES("[]"), "list has no words"},
    {BYTES("\xEA\xEE\xF2\n"), "--encoding windows-1252"},
    {BYTES("pupil,task\nAnna,oak\nBen,ash\n"),
     "as in \"pupil,task\": choose one, as with --column 1"},
    {BYTES("PK\3\4\0 xl/workbook.xml"), "not UTF-8 text"},
    {BYTES("[\"oak\", \"as"), "cut short"},
    {BYTES("[[[[[[[[[\"oak\"]]]]]]]]]"), "8 levels"},
};

START_TEST(what_is_no_list_is_refused_with_the_cause)
{
    for (size_t i = 0; i < ARRAY_LENGTH(refusals); i++)
        check_refusal(refusals[i].bytes, refusals[i].size, usual, refusals[i].cause);
}
END_TEST

START_TEST(random_bytes_are_not_taken_for_any_encoding)
{
    random_source source = random_from_text("noise");
    for (int round = 0; round < 50; round++) {
        uint64_t noise[64];
        for (size_t i = 0; i < ARRAY_LENGTH(noise); i++)
            noise[i] = random_next(&source);
        check_refusal((const char *)noise, sizeof noise, usual, "not UTF-8");
    }
}
END_TEST

START_TEST(a_line_is_read_the_same_wherever_it_falls_in_a_block)
{
    for (size_t shift = 0; shift < 70; shift++) {
        buffer text = {0};
        buffer_repeat(&text, "\n", shift);
        buffer_repeat(&text, "oak\r\n", 20);
        buffer_repeat(&text, "z", WORD_MAX_LETTERS + 1);
        buffer_add(&text, "\nash\nyew~\n`yew\nElm\n");
        buffer_repeat(&text, "oak\n", 40);
        check_list(text.bytes, text.size, usual, TREES, "1 word of over 64");
        buffer_free(&text);
    }
}
END_TEST

START_TEST(the_note_is_safe_to_print)
{
    check_list(BYTES("oak\nash\nelm\n\033cyew\n"), usual, TREES, "\"\\x");
}
END_TEST

static void gather_tasks(void *context, const char *task, uint64_t done, uint64_t total)
{
    ck_assert(total == 0 || done <= total);
    if (!strstr(buffer_text(context), task))
        buffer_printf(context, "%s. ", task);
}

START_TEST(a_large_file_is_read_whole_and_tells_its_progress)
{
    buffer text = {0}, tasks = {0}, note = {0};
    buffer_repeat(&text, "oak\n", 64 * 1024 - 1);
    buffer_add(&text, "pine");
    word_list_options options = {.watcher = &(progress){gather_tasks, .context = &tasks}};
    failure why;
    word_table *table =
        word_list_read(scratch_file("large", text.bytes, text.size), &options, &note, &why);
    ck_assert_uint_eq(table->count, 2);
    ck_assert_str_eq(buffer_text(&tasks), "reading words. sorting words. ");
    word_table_free(table);
    buffer_free(&text);
    buffer_free(&tasks);
}
END_TEST

static void check_path_refused(const char *path, const char *cause)
{
    buffer note = {0};
    failure why;
    ck_assert_ptr_null(word_list_read(path, &usual, &note, &why));
    ck_assert_contains(why.message, path);
    ck_assert_contains(why.message, cause);
}

/* The file is its first lines and then a hole, which takes no room on the disk. */
static void check_limit(const char *line, off_t limit, const char *cause)
{
    buffer text = {0};
    buffer_repeat(&text, line, 2000);
    const char *path = scratch_file("huge", text.bytes, text.size);
    ck_assert_int_eq(truncate(path, limit + 1), 0);
    check_path_refused(path, cause);
    buffer_free(&text);
}

START_TEST(paths_that_hold_no_list_are_refused)
{
    check_path_refused("/no/such/list", "cannot read");
    check_path_refused(scratch_folder(), "is a folder");
    check_path_refused("/dev/zero", "too large");
    check_limit("oak\n", 256 << 20, "256 MiB");
    check_limit("{\"word\": \"oak\"}\n", 32 << 20, "32 MiB");
}
END_TEST

START_TEST(json_with_too_many_values_is_refused_before_it_is_parsed)
{
    buffer text = {0};
    buffer_add(&text, "[");
    buffer_repeat(&text, "{},", 3500000);
    buffer_add(&text, "{}]");
    check_refusal(text.bytes, text.size, usual, "the limit is 10,500,000");
    buffer_free(&text);
}
END_TEST

static const struct {
    const char *affixes, *stems, *encoding, *words;
} dictionaries[] = {
    {"", "1\noak/X\n", NULL, "oak"},
    {"SET ISO8859-2\n", "1\n\xBFuk/A\n", NULL, "żuk"},
    {"# Trees\r\nSET microsoft-cp1251\r\n", "1\r\n\xE4\xF3\xE1\r\n", NULL, "дуб"},
    {"SET ISO8859-2\n", "1\nżuk\n", "UTF-8", "żuk"},
    {"FORBIDDENWORD d\nONLYINCOMPOUND o\n", "4\noak/D po:do\nyew/Sd\nfir/o\nash/o\nash\n", NULL,
     "ash oak"},
    {"FLAG long\nFORBIDDENWORD Fw\n", "2\noak/aFwb\nyew/abFw\n", NULL, "oak"},
    {"FLAG num\nONLYINCOMPOUND 12\n", "2\noak/1,2,112\nyew/7,12\n", NULL, "oak"},
    {"\uFEFFSET UTF-8\nFLAG UTF-8\nFORBIDDENWORD é\n", "2\noak/è\nyew/èé\n", NULL, "oak"},
    {"SET ISO8859-2\nFORBIDDENWORD \xBF\n", "2\noak/\xBE\nyew/\xBF\n", NULL, "oak"},
    {"SFX s Y 1\nSFX s 0 s .\nSFX z Y 1\nSFX z 0 0 .\nSFX j Y 1\nSFX j 0 0/o .\nSFX m Y 1\nSFX m m "
     "m/s m\nNEEDAFFIX h\nONLYINCOMPOUND o\n",
     "4\nyew/hs\nfir/hj\noak/hsz\nelm/hm\n", NULL, "elm oak"},
    {"AF 2\nAF AB # 1\nAF A2 # 2\nFORBIDDENWORD B\n", "3\nyew/1\noak/2\t1\nash/9\n", NULL,
     "ash oak"},
};

START_TEST(a_hunspell_dictionary_follows_its_affix_file)
{
    const char *affixes = dictionaries[_i].affixes, *stems = dictionaries[_i].stems;
    scratch_file("trees.aff", affixes, strlen(affixes));
    buffer note = {0};
    failure why;
    word_list_options options = {.encoding = dictionaries[_i].encoding};
    word_table *table =
        word_list_read(scratch_file("trees.dic", stems, strlen(stems)), &options, &note, &why);
    ck_assert_msg(table, "%s", why.message);
    buffer found = words_of(table);
    ck_assert_str_eq(buffer_text(&found), dictionaries[_i].words);
    word_table_free(table);
    buffer_free(&found);
    buffer_free(&note);
}
END_TEST

START_TEST(an_unknown_encoding_in_an_affix_file_names_the_option)
{
    scratch_file("runes.aff", BYTES("SET FUTHARK\n"));
    buffer note = {0};
    failure why;
    ck_assert_ptr_null(
        word_list_read(scratch_file("runes.dic", BYTES("1\noak\n")), &usual, &note, &why));
    ck_assert_contains(
        why.message, "runes.aff needs the encoding 'FUTHARK', which is not known: give --encoding");
}
END_TEST

START_TEST(a_text_file_comes_back_as_lines_of_utf8)
{
    const char *path = scratch_file("text", BYTES("caf\xE9\r\n\nb\rc\0d"));
    buffer text = {0}, lines = {0};
    failure why;
    ck_assert(!text_file_read(path, 11, NULL, &text, &why));
    ck_assert_contains(why.message, "too large");
    ck_assert(text_file_read(path, 12, "windows-1252", &text, &why));
    for (span rest = span_of(text.bytes, text.size); !span_is_empty(rest);) {
        span line = span_take_line(&rest);
        buffer_printf(&lines, "<%.*s>", (int)span_size(line), line.start);
    }
    ck_assert_str_eq(buffer_text(&lines), "<café><><b><c><d>");
    buffer_free(&text);
    buffer_free(&lines);

    ck_assert(text_file_read(scratch_file("empty", "", 0), 12, NULL, &text, &why));
    ck_assert(text.bytes && text.size == 0);
    buffer_free(&text);
}
END_TEST

void add_tests(TCase *tests)
{
    add_table_test(tests, each_form_gives_its_words_and_its_note, forms);
    add_table_test(tests, a_wide_encoding_is_read_once_it_is_named, wide_encodings);
    tcase_add_test(tests, options_settle_what_is_in_doubt);
    tcase_add_test(tests, what_is_no_list_is_refused_with_the_cause);
    tcase_add_test(tests, random_bytes_are_not_taken_for_any_encoding);
    tcase_add_test(tests, a_line_is_read_the_same_wherever_it_falls_in_a_block);

    tcase_add_test(tests, the_note_is_safe_to_print);
    tcase_add_test(tests, a_large_file_is_read_whole_and_tells_its_progress);
    tcase_add_test(tests, paths_that_hold_no_list_are_refused);
    tcase_add_test(tests, json_with_too_many_values_is_refused_before_it_is_parsed);
    add_table_test(tests, a_hunspell_dictionary_follows_its_affix_file, dictionaries);
    tcase_add_test(tests, an_unknown_encoding_in_an_affix_file_names_the_option);
    tcase_add_test(tests, a_text_file_comes_back_as_lines_of_utf8);
}
