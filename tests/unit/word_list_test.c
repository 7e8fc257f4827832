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

static const word_list_options guess = {0};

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
    /* Lines */
    {BYTES("oak\nash\nelm\n"), TREES, ""},
    {BYTES("oak\r\nash\relm"), TREES, ""},
    {BYTES("oak\0ash\0elm\0"), TREES, ""},
    {BYTES("word\nash\nelm\n"), "ash elm word", ""},
    {BYTES("Oak\n\nash\nelm\n"), TREES, ""},
    {BYTES("oak\n---\nash\nelm\n"), TREES, ""},
    {BYTES("Word\nAsh\nElm\n"), "ash elm word", ""},
    {BYTES("Word\noak\nash\nelm\n"), TREES, "1 title"},
    {BYTES("\uFEFFoak\n\uFEFFash\u200B\n\u00A0 elm\t\n\032"), TREES, ""},
    {BYTES("oak # tall\nash\t// grey\n# elms\nelm\n"), TREES, "1 comment line"},
    {BYTES("oak\nash\nelm\nyew's\nbay tree\n"), TREES,
     "2 entries that are not all letters (such as \"yew's\")"},
    {BYTES("oak\t12\nash\nelm\nash,\nash\n"), TREES, ""},
    {BYTES("Trees\n=====\noak\nash\nelm\n"), TREES, "1 title"},
    {BYTES("My trees\nBy me\n\noak\nash\nelm\n"), TREES, "2 title"},
    {BYTES("[Trees]\noak\nash\nelm\n"), TREES, "[Trees]"},
    {BYTES("[1] oak\n[2] ash\n[3] elm\n"), TREES, ""},
    {BYTES("* oak\n  + **ash**\n- [x] `elm`\n"), TREES, ""},
    {BYTES("1) oak\n2.ash\n(3) elm\n"), TREES, ""},
    {BYTES("• oak\n•ash\n“elm”\n"), TREES, ""},
    {BYTES("trees:\n  - oak\n  - \"ash\"\n  - elm\n"), TREES, "trees:"},
    {BYTES("```\noak\nash\nelm\n```\n"), TREES, "2 comment"},
    {BYTES("3\noak/SM\nash\tpo:noun\nelm/S po:noun\n"), TREES, "unmunch"},
    {BYTES("3\noak po:noun is:sg\nash/S\nelm  st:elm\nbay tree po:noun\n"), TREES, "bay tree"},
    /* Several words to a line */
    {BYTES("oak ash elm"), TREES, "every field"},
    {BYTES("My trees\n\noak, ash, elm\n"), TREES, "every field"},
    {BYTES("oak ash\nelm  oak\n"), TREES, "every field"},
    {BYTES("Trees:\noak ash elm\n"), TREES, "1 title"},
    {BYTES("oak;ash;elm\n"), TREES, "semicolons"},
    {BYTES("'oak', 'ash',\n'elm' # last, really\n"), TREES, "commas"},
    {BYTES("word, birch, oak,\nash, yew's\n"), "ash oak word birch", "yew's"},
    {BYTES("word,pine\nteak,lime\n"), "lime pine teak word", "every field"},
    {BYTES("ox,yak\nword,type\nemu,gnu\ncat\n"), "ox cat emu gnu yak type word", "every field"},
    {BYTES("橡、榆，松"), "松 榆 橡", "every field"},
    /* Tables */
    {BYTES("oak 9\nash 8\nelm 7\nbay tree 6\n"), TREES, "bay tree"},
    {BYTES("   9 oak\n   8 ash\n   7 elm\n"), TREES, "column 2"},
    {BYTES("name count\noak 9\nash 8\nelm 7\n"), TREES, "name count"},
    {BYTES("Tree List of 2020\n\nOAK a tree\nASH a grey tree\nELM a tall tree\n"), TREES,
     "1 title"},
    {BYTES("word a unit\nash a tree\n"), "ash word", "column 1"},
    {BYTES("WORD;50\nASH;40\n"), "ash word", "column 1"},
    {BYTES("ash\ta tree\nword\ta unit\nelm\ta tree\n"), "ash elm word", "column 1"},
    {BYTES("oak - big, old\nash - grey, tall\nelm - rare, tall\n"), TREES, "spaces"},
    {BYTES("1. oak: a tree\n2. ash: a tree\n3. elm: a tree\n"), TREES, "spaces"},
    {BYTES("oak = a tree (\"big\")\nash = a tree (\"grey\")\nelm = a tree\n"), TREES, "spaces"},
    {BYTES("oak:1\nash:2\nelm:3\n"), TREES, "colons"},
    {BYTES("oak\tEiche\nash\tEsche\nelm\tUlme\n"), TREES, "tabs"},
    {BYTES("oak,NA\nash,2\nelm,3\n"), TREES, "column 1"},
    {BYTES("German,word\nEiche,oak\nEsche,ash\nUlme,elm\n"), TREES, "column 2, headed \"word\""},
    {BYTES("word,synonym\noak,\nash,rowan\nelm,wych\n"), TREES, "headed"},
    {BYTES("Trees\noak,1\nash,2\nelm,3\n"), TREES, "1 title"},
    {BYTES("word,a unit\nash,a tree\n"), "ash word", "column 1"},
    {BYTES("Leafy trees\n\nOAK a tree\nIPÊ a tree\n"), "ipê oak", "1 title"},
    {BYTES("OAK;about 1\nASH;2\nELM;3\nTotal;6\n"), TREES, "Total;6"},
    {BYTES("Oak;1\nTotal;6\n"), "oak total", "column 1"},
    {BYTES("word,type\npine,noun\nteak,noun\n"), "pine teak", "headed"},
    {BYTES("Baum;Anzahl\noak;1,5\nash;2,5\nelm;3\n"), TREES, "Baum;Anzahl"},
    {BYTES("Trees,,\nMade by,me,\n\nKind,Word,Count\nbig,oak,1\nbig,ash,2\n,,\nbig,elm\n"), TREES,
     "3 title"},
    {BYTES("#,Kind,Word\n#N/A,big,oak\n2,big,ash\n#,Kind,Word\n3,big,elm\n4,big\n"), TREES,
     "1 row with no word"},
    {BYTES("Word,Height,Age\ntext,m,years\noak,30,900\nash,20,200\nelm,25,300\n"), TREES,
     "2 title"},
    {BYTES("sep=;\nWord;Note\noak;a, b\nash;c\nelm;d\n"), TREES, "semicolons"},
    {BYTES("note,word\n\"big,\nold\n\"\"tree\"\"\",oak\n\"x\", \"ash\"\ny,elm\n"), TREES,
     "column 2"},
    {BYTES("word,note\noak,\"big\nash,grey\nelm,\"tall\" one\n"), TREES, "column 1"},
    {BYTES("\tword\n1\toak\n\tash\n3\telm\n"), TREES, "column 2"},
    {BYTES("# Trees\n\n| Kind | Word |\n|:--|--:|\n| big | **oak** |\n| big | ash |\n| big | elm "
           "|\n"),
     TREES, "column 2"},
    {BYTES("| Tree | Use |\n|---|---|\n| oak | ships |\n| ash | oars |\n| elm | pipes |\n"), TREES,
     "column 1"},
    {BYTES("shade,word\n#00aa00,oak\n#cccccc,ash\n# not, yew\n#aside\nNo #3,elm\n"), TREES,
     "2 comment lines"},
    {BYTES("shade;bark;leaf;word\n#0a0;#111;x;oak\n#ccc;#222;y;ash\n#abc;#333;z;elm\n"), TREES,
     "column 4"},
    {BYTES("word,count\noak,1\n#yew,2\nash,3\nelm,4\n"), TREES, "1 comment line"},
    {BYTES("oak\tbig\nash\tbig\nelm\told\n"), TREES, "column 1 (--column picks another"},
    {BYTES("oak,noun\nash,noun\nelm,name\n"), TREES, "column 1"},
    {BYTES("oak big\nash big\nelm big\n"), TREES, "column 1"},
    {BYTES("oak\tash\nelm\tyew\n"), TREES " yew", "every field"},
    {BYTES("oak ash elm\noak ash yew\n"), TREES " yew", "every field"},
    {BYTES("word,ward,warm\n"), "ward warm word", "every field"},
    {BYTES("oak,ash,elm,word\n"), TREES " word", "every field"},
    /* JSON */
    {BYTES("[\"oak\", \" Ash \", \"\\u0065lm\"]"), TREES, ""},
    {BYTES("```json\n[\"oak\", \"ash\", \"elm\", null]\n```\n"), TREES, "1 row with no word"},
    {BYTES("[{\"kind\": \"big\", \"Word\": \"oak\"}, {\"Word\": \"ash\"}, {\"Word\": \"elm\"}]"),
     TREES, "\"Word\""},
    {BYTES("[{\"id\": \"t1\", \"name\": \"oak\"}, {\"name\": \"ash\"}, {\"name\": \"elm\"}]"),
     TREES, "\"name\""},
    {BYTES("{\"word\": \"oak\"}\n{\"word\": \"ash\"}\n{\"word\": \"elm\"}\n"), TREES, "\"word\""},
    {BYTES("\"oak\"\n\"ash\"\n\"elm\"\n"), TREES, ""},
    {BYTES("{\"title\": \"trees\", \"list\": [\"oak\", \"ash\", \"elm\"]}"), TREES, "\"list\""},
    {BYTES("{\"data\": {\"list\": [\"oak\", \"ash\", \"elm\"]}}"), TREES, "\"list\""},
    {BYTES("{\"tags\": [\"x\"], \"words\": [\"oak\", \"ash\", \"elm\"]}"), TREES, "\"words\""},
    {BYTES("{\"oak\": [\"big\"], \"ash\": [\"grey\"], \"elm\": []}"), TREES, "keys"},
    {BYTES("{\"word\": \"a unit\", \"ash\": 99999999999999999999}"), "ash word", "keys"},
    {BYTES("{\"3\": [\"oak\", \"ash\"], \"4\": [\"elm\"]}"), TREES, "values"},
    {BYTES("[[\"oak\", 1], [2, \"ash\"], [\"elm\", 3]]"), TREES, "first string"},
    {BYTES("[[\"oak\", \"ash\"], [\"elm\"]]"), TREES, ""},
    {BYTES("[oak, ash, elm]"), TREES, "every field"},
    /* Code */
    {BYTES("// \"trees\"\n[\"oak\", /* \"yew\", */ \"ash\", \"elm\",]"), TREES, "as code"},
    {BYTES(
         "# it's a list\nTREES = (\n  'oak',  # 'yew'\n  'ash',\n  '\\x65lm',\n  'yew\\'s',\n)\n"),
     TREES, "yew"},
    {BYTES("'use strict';\nconst trees = [`oak`, 'ash', \"elm\"];\nmodule.exports = trees;\n"),
     TREES, "use strict"},
    {BYTES("import java.util.*;\nclass T {\n  List<String> t = List.of(\"oak\", \"ash\", "
           "\"elm\");\n}\n"),
     TREES, "as code"},
    {BYTES("#include \"t.h\"\nconst char *t[] = {\"oak\", \"ash\", \"elm\", NULL};\n"), TREES,
     "as code"},
    {BYTES("begin = \"yew\", list = [\"oak\",\"ash\",\"elm\"]"), TREES, "1 other string"},
    {BYTES("export default [{word: 'oak', k: 'big'}, {word: 'ash'}, {word: 'elm'}]"), TREES,
     "\"word\""},
    {BYTES("t = {'oak': 'big', 'ash': 'grey', 'elm': 'tall'}"), TREES, "keys"},
    {BYTES("words: [\"oak\", \"ash\", \"elm\"]\n"), TREES, "as code"},
    {BYTES("words = [\"oak\", \"ash\", \"elm\"]\nif x:\n    go()\nfor w in words:\n    show(w)\n"),
     TREES, "as code"},
    {BYTES("t = \"\"\"\noak\nash\nelm\n\"\"\".split()\n"), TREES, "not all letters"},
    /* Encodings */
    {BYTES("caf\xE9\n\x9Cuf\n"), "œuf café", "Windows-1252"},
    {BYTES("żuk\ncaf\xE9\n"), "żuk café", "Windows-1252"},
    {BYTES("a\0oak\0ash\0"), "a ash oak", ""},
    {BYTES("a\nb\nc\n"), "a b c", ""},
    {BYTES("ox\0\0\0\0\0\0yak\0\0\0\0\0"), "ox yak", ""},
    {BYTES("o\0x\0\0\0y\0a\0k\0\0\0"), "ox yak", "UTF-16"},
};

START_TEST(each_form_gives_its_words_and_its_note)
{
    check_list(forms[_i].bytes, forms[_i].size, guess, forms[_i].words, forms[_i].told);
}
END_TEST

static const char *const wide_encodings[] = {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"};

START_TEST(wide_encodings_are_known_with_or_without_a_mark)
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
        check_list(bytes, size, guess, lists[i / 2][1], i % 2 ? "" : "read as UTF-");
        free(bytes);
        buffer_free(&text);
    }
}
END_TEST

START_TEST(options_override_the_guesses)
{
    check_list(BYTES("\xE4\xF3\xE1\n"), (word_list_options){.encoding = "CP1251"}, "дуб", "");
    check_refusal(BYTES("oak\n"), (word_list_options){.encoding = "runes"}, "'runes' is not known");
    check_list(BYTES("big,oak\nold,ash\n"), (word_list_options){.column = 2}, "ash oak", "");
    check_list(BYTES("1. oak\n2. ash\n"), (word_list_options){.column = 2}, "ash oak", "");
    check_list(BYTES("oak birch\nash\nelm\n"), (word_list_options){.column = COLUMN_ALL},
               TREES " birch", "");
    check_list(BYTES("#0a0,oak\n#ccc,ash\n"), (word_list_options){.column = 2}, "ash oak", "");
    check_list(BYTES("shade,word\n"), (word_list_options){.column = COLUMN_ALL}, "word shade", "");
    check_refusal(BYTES("oak,1\nash,2\n"), (word_list_options){.column = 3}, "another --column");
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
    {BYTES(""), "list is empty"},
    {BYTES("\uFEFF \r\n"), "list is empty"},
    {BYTES("1\n2\n"), "list has no words"},
    {BYTES("[]"), "list has no words"},
    {BYTES("Rank,Word,Frequency\n"), "list has no words"},
    {BYTES("Word;Share\r\n"), "a header with no rows (--column all reads it as words)"},
    {BYTES("id,name,count\n"), "list has no words"},
    {BYTES("shade\tword\tseen\n"), "list has no words"},
    {BYTES("\0\0\0\0"), "binary"},
    {BYTES("\x1F\x8B\10"), "gunzip"},
    {BYTES("PK\3\4 xl/workbook.xml"), "save the sheet as CSV"},
    {BYTES("PK\3\4 words.txt"), "unzip"},
    {BYTES("%PDF-1.7\n"), "pdftotext"},
    {BYTES("\n<!DOCTYPE html>\n"), "web page"},
    {BYTES("[\"oak\", \"as"), "cut short"},
    {BYTES("[[[[[[[[[\"oak\"]]]]]]]]]"), "8 levels"},
};

START_TEST(what_is_no_list_is_refused_with_the_cause)
{
    for (size_t i = 0; i < ARRAY_LENGTH(refusals); i++)
        check_refusal(refusals[i].bytes, refusals[i].size, guess, refusals[i].cause);
}
END_TEST

START_TEST(random_bytes_are_not_taken_for_any_encoding)
{
    random_source source = random_from_text("noise");
    for (int round = 0; round < 50; round++) {
        uint64_t noise[64];
        for (size_t i = 0; i < ARRAY_LENGTH(noise); i++)
            noise[i] = random_next(&source);
        check_refusal((const char *)noise, sizeof noise, guess, "binary");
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
        buffer_add(&text, "\nash\nyew{\n`yew\nElm\n");
        buffer_repeat(&text, "oak\n", 40);
        check_list(text.bytes, text.size, guess, TREES, "(such as \"yew{\"), 1 word of over 64");
        buffer_free(&text);
    }
}
END_TEST

START_TEST(phrases_at_the_top_do_not_make_a_table)
{
    buffer text = {0};
    buffer_repeat(&text, "a tree\n", 1200);
    buffer_repeat(&text, "oak\nash\nelm\n", 500);
    check_list(text.bytes, text.size, guess, TREES, "1,200 entries");
    buffer_free(&text);
}
END_TEST

START_TEST(the_note_is_safe_to_print)
{
    check_list(BYTES("oak\nash\nelm\n\033[2Jyew\n"), guess, TREES, "\"\\x");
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
    ck_assert_str_eq(buffer_text(&tasks), "reading the list. reading words. sorting words. ");
    word_table_free(table);
    buffer_free(&text);
    buffer_free(&tasks);
}
END_TEST

static void check_path_refused(const char *path, const char *cause)
{
    buffer note = {0};
    failure why;
    ck_assert_ptr_null(word_list_read(path, &guess, &note, &why));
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
    check_path_refused("/dev/zero", "binary");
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
    check_refusal(text.bytes, text.size, guess, "the limit for JSON is 10,500,000");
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
        word_list_read(scratch_file("runes.dic", BYTES("1\noak\n")), &guess, &note, &why));
    ck_assert_contains(
        why.message, "runes.aff sets the encoding 'FUTHARK', which is not known: give --encoding");
}
END_TEST

START_TEST(a_text_file_comes_back_as_lines_of_utf8)
{
    const char *path = scratch_file("text", BYTES("caf\xE9\r\n\nb\rc\0d"));
    buffer text = {0}, lines = {0};
    failure why;
    ck_assert(!text_file_read(path, 11, NULL, &text, &why));
    ck_assert_contains(why.message, "11 bytes");
    ck_assert(text_file_read(path, 12, NULL, &text, &why));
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
    add_table_test(tests, wide_encodings_are_known_with_or_without_a_mark, wide_encodings);
    tcase_add_test(tests, options_override_the_guesses);
    tcase_add_test(tests, what_is_no_list_is_refused_with_the_cause);
    tcase_add_test(tests, random_bytes_are_not_taken_for_any_encoding);
    tcase_add_test(tests, a_line_is_read_the_same_wherever_it_falls_in_a_block);
    tcase_add_test(tests, phrases_at_the_top_do_not_make_a_table);
    tcase_add_test(tests, the_note_is_safe_to_print);
    tcase_add_test(tests, a_large_file_is_read_whole_and_tells_its_progress);
    tcase_add_test(tests, paths_that_hold_no_list_are_refused);
    tcase_add_test(tests, json_with_too_many_values_is_refused_before_it_is_parsed);
    add_table_test(tests, a_hunspell_dictionary_follows_its_affix_file, dictionaries);
    tcase_add_test(tests, an_unknown_encoding_in_an_affix_file_names_the_option);
    tcase_add_test(tests, a_text_file_comes_back_as_lines_of_utf8);
}
