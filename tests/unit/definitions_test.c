/* The mechanics are tested on a tiny WordNet that is written here, and the choice of senses on the
 * installed one. What a player expects of each word is model-labelled. */
#include "config.h"

#include "support.h"

#include "base/memory.h"
#include "base/random.h"
#include "meanings/definitions.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

/* Data lines are padded to this size, so that the offset of line n is 200 n. */
enum { LINE_SIZE = 200 };

static const struct {
    const char *name;
    const char *text;
} tiny_files[] = {
    {"data.noun", "10 n 01 ethnic_slur 0 000 | a slur on a people\n"
                  "06 n 01 saw 0 000 | a toothed tool; \"a rusty saw\"\n"
                  "05 n 01 mouse 0 000 | a small rodent (as in \"a mouse ran\")\n"
                  "18 n 01 zib 0 001 ;u 00000000 n 0000 | a stranger\n"
                  "06 n 02 zib 1 zob 0 001 ;u 00000000 n 0201 | a peg\n"
                  "15 n 02 Oregon 0 ORE 0 000 | a state\n"
                  "06 n 01 box 0 000 | a boxlike box\n"
                  "06 n 01 box 1 000 | a Box, or boxes, of wood for a toolbox or a saw\n"
                  "06 n 01 tool 0 000 | a tool\n"
                  "06 n 01 bell 0 000 | it rings \033[2J\n"},
    {"index.noun", "  1 A notice stands first.\n"
                   "bell n 1 0 1 0 00001800\n"
                   "box n 2 0 2 0 00001200 00001400\n"
                   "mouse n 1 2 @ ~ 1 0 00000400\n"
                   "ore n 1 0 1 0 00001000\n"
                   "saw n 1 0 1 1 00000200\n"
                   "tool n 1 0 1 0 00001600\n"
                   "zib n 2 1 ; 2 0 00000600 00000800\n"
                   "zob n 1 1 ; 1 0 00000800\n"},
    {"noun.exc", "mice mouse\n"},
    {"data.verb", "39 v 01 see 0 000 01 + 02 00 | perceive by sight\n"
                  "31 v 01 see 0 000 01 + 02 00 | understand what one saw or has seen before\n"
                  "38 v 01 hop 0 000 01 + 02 00 | jump lightly\n"
                  "37 v 01 hope 0 000 01 + 02 00 | expect and wish\n"},
    {"index.verb", "hop v 1 0 1 1 00000400\n"
                   "hope v 1 0 1 0 00000600\n"
                   "see v 2 0 2 1 00000000 00000200\n"},
    {"verb.exc", "saw see\nseen see\n"},
    {"data.adj", "00 a 01 cold 0 000 | low in temperature\n"
                 "00 s 01 tool(p) 0 001 & 00000000 a 0000 | chilly\n"},
    {"index.adj", "cold a 1 0 1 0 00000000\ntool a 1 1 & 1 1 00000200\n"},
    {"cntlist.rev", "hop%2:38:00:: 1 50\nsaw%1:06:00:: 1 2\nsee%2:39:00:: 1 600\n"
                    "tool%5:00:00:cold:00 1 9\n"},
};

static buffer tiny_bytes(size_t file)
{
    buffer bytes = {0};
    const char *text = tiny_files[file].text;
    if (strncmp(tiny_files[file].name, "data.", 5) != 0) {
        buffer_add(&bytes, text);
        return bytes;
    }
    for (int size; (size = (int)strcspn(text, "\n")) > 0; text += size + 1)
        buffer_printf(&bytes, "%08zu %-*.*s\n", bytes.size, LINE_SIZE - 10, size, text);
    return bytes;
}

static void write_tiny_file(size_t file)
{
    buffer bytes = tiny_bytes(file);
    scratch_file(tiny_files[file].name, bytes.bytes, bytes.size);
    buffer_free(&bytes);
}

static definitions *open_folder(const char *folder)
{
    failure why;
    definitions *source = definitions_open(folder, &why);
    ck_assert_ptr_nonnull(source);
    return source;
}

static definitions *open_tiny(void)
{
    for (size_t file = 0; file < ARRAY_LENGTH(tiny_files); file++)
        write_tiny_file(file);
    return open_folder(scratch_folder());
}

/* Up to `limit` senses as "base (part of speech) meaning", with " | " between. Lasts until the
 * next call. */
static const char *senses_of(definitions *source, const char *word, size_t limit)
{
    static definition senses[100];
    static buffer text;
    buffer_free(&text);
    size_t count = definitions_find(source, word, senses, limit);
    for (size_t i = 0; i < count; i++) {
        buffer_separate(&text, " | ");
        buffer_printf(&text, "%s (%s) %s", senses[i].base, senses[i].part_of_speech,
                      senses[i].meaning);
    }
    return buffer_text(&text);
}

static const char *clue_of(definitions *source, const char *word)
{
    static buffer text;
    buffer_free(&text);
    bool found = definitions_clue(source, word, &text);
    if (found != (text.size > 0))
        ck_abort_msg("the clue for %s and the result disagree", word);
    return buffer_text(&text);
}

static const char *const tiny_cases[][2] = {
    {"mouse", "mouse (noun) a small rodent"},
    {"mice", "mouse (noun) a small rodent"},
    {"saws", "saw (noun) a toothed tool"},
    {"saw", "see (verb) perceive by sight | saw (noun) a toothed tool | "
            "see (verb) understand what one saw or has seen before"},
    {"hoped", "hope (verb) expect and wish"},
    {"hoping", "hope (verb) expect and wish"},
    {"colder", "cold (adjective) low in temperature"},
    {"tool", "tool (adjective) chilly | tool (noun) a tool"},
    {"zib", "zib (noun) a peg"},
    {"zob", ""},  /* the slur is this word of the synset alone */
    {"ore", ""},  /* only in capitals */
    {"bell", ""}, /* a control character */
    {"sawes", ""},
    {"boxs", ""},
    {"colds", ""},
    {"mous", ""},
    {"aaa", ""},
    {"zzz", ""},
    {"", ""},
    {"s", ""},
    {"saw n", ""},
    {"caf\xc3\xa9", ""},
};

START_TEST(senses_come_from_the_files)
{
    definitions *source = open_tiny();
    ck_assert_str_eq(senses_of(source, tiny_cases[_i][0], 100), tiny_cases[_i][1]);
    definitions_close(source);
}

START_TEST(limits_hold)
{
    definitions *source = open_tiny();
    ck_assert_str_eq(senses_of(source, "saw", 1), "see (verb) perceive by sight");
    ck_assert_uint_eq(definitions_find(source, "saw", NULL, 0), 0);
    char word[200] = {0};
    for (size_t size = 0; size + 1 < sizeof word; size++) {
        word[size] = 's';
        ck_assert_str_eq(senses_of(source, word, 1), "");
    }
    definitions_close(source);
}

START_TEST(a_clue_masks_relatives_and_still_says_something)
{
    definitions *source = open_tiny();
    ck_assert_str_eq(clue_of(source, "boxes"),
                     "(plural noun) a ___, or ___, of wood for a ___ or a saw");
    ck_assert_str_eq(clue_of(source, "mice"), "(plural noun) a small rodent");
    ck_assert_str_eq(clue_of(source, "tools"), "");
    buffer line = {0};
    buffer_add(&line, "Clue: ");
    ck_assert(!definitions_clue(source, "tools", &line));
    ck_assert(definitions_clue(source, "hop", &line));
    ck_assert_str_eq(buffer_text(&line), "Clue: (verb) jump lightly");
    buffer_free(&line);
    definitions_close(source);
}

START_TEST(the_folder_is_found_or_named)
{
    failure why;
    ck_assert_ptr_null(definitions_open(scratch_folder(), &why));
    ck_assert_contains(why.message, "wordnet-base");
    setenv("WNSEARCHDIR", scratch_folder(), 1);
    ck_assert_ptr_null(definitions_open(NULL, &why));
    ck_assert_contains(why.message, scratch_folder());

    definitions_close(open_tiny());
    definitions *source = open_folder(NULL);
    unsetenv("WNSEARCHDIR");
    ck_assert_str_eq(senses_of(source, "zib", 1), "zib (noun) a peg");
    definitions_close(source);
}

/* Damage done after opening is seen, which also shows that opening reads nothing. */
START_TEST(an_unreadable_file_gives_no_definition)
{
    definitions *source = open_tiny();
    const char *path = scratch_file("data.noun", "", 0);
    if (_i > 0)
        ck_assert_int_eq(unlink(path), 0);
    if (_i > 1)
        ck_assert_int_eq(_i == 2 ? mkdir(path, 0700) : mkfifo(path, 0600), 0);
    ck_assert_str_eq(senses_of(source, "mouse", 1), "");
    ck_assert_str_eq(senses_of(source, "hop", 1), "hop (verb) jump lightly");
    definitions_close(source);
}

START_TEST(a_sense_whose_usage_cannot_be_read_is_not_shown)
{
    definitions *source = open_tiny();
    buffer bytes = tiny_bytes(0);
    bytes.bytes[0] = 'x';
    scratch_file(tiny_files[0].name, bytes.bytes, bytes.size);
    ck_assert_str_eq(senses_of(source, "zib", 100), "zib (noun) a peg");
    buffer_free(&bytes);
    definitions_close(source);
}

START_TEST(a_line_cut_short_is_not_shown)
{
    definitions_close(open_tiny());
    buffer bytes = tiny_bytes(0);
    for (size_t size = 2 * LINE_SIZE; size <= 3 * LINE_SIZE; size++) {
        scratch_file(tiny_files[0].name, bytes.bytes, size);
        definitions *source = open_folder(scratch_folder());
        ck_assert_str_eq(senses_of(source, "mice", 1),
                         size == 3 * LINE_SIZE ? "mouse (noun) a small rodent" : "");
        definitions_close(source);
    }
    buffer_free(&bytes);
}

static bool is_printable(const char *text)
{
    while (*text >= ' ' && *text <= '~')
        text++;
    return !*text;
}

START_TEST(random_damage_gives_only_printable_text)
{
    static const char noise[] = "\0\n\033\x7f\xff  09f|\"(;";
    definitions_close(open_tiny());
    random_source dice = random_from_text(tiny_files[_i].name);
    for (int round = 0; round < 100; round++) {
        buffer bytes = tiny_bytes((size_t)_i);
        for (size_t hits = 1 + bytes.size / 50; hits > 0; hits--)
            bytes.bytes[random_below(&dice, bytes.size)] = noise[random_below(&dice, sizeof noise)];
        scratch_file(tiny_files[_i].name, bytes.bytes,
                     round % 4 ? bytes.size : (size_t)random_below(&dice, bytes.size));
        buffer_free(&bytes);
        definitions *source = open_folder(scratch_folder());
        bool printable = true;
        for (size_t i = 0; i < ARRAY_LENGTH(tiny_cases); i++)
            printable = printable && is_printable(senses_of(source, tiny_cases[i][0], 100)) &&
                        is_printable(clue_of(source, tiny_cases[i][0]));
        ck_assert(printable);
        definitions_close(source);
    }
}

/* A word, how its first sense starts, and a phrase in it. */
static const char *const first_senses[][3] = {
    {"mice", "mouse (noun)", "rodents"},
    {"went", "go (verb)", "move"},
    {"cards", "card (noun)", "playing games"},
    {"baking", "bake (verb)", "oven"},
    {"colder", "cold (adjective)", "temperature"},
    {"saw", "see (verb)", "sight"},
    {"left", "leave (verb)", "go away"},
    {"rose", "rise (verb)", "upward"},
    {"does", "do (verb)", "engage"},
    {"has", "have (verb)", "possess"},
    {"was", "be (verb)", "being"},
    {"are", "be (verb)", "being"},
    {"is", "be (verb)", "being"},
    {"men", "man (noun)", "male"},
    {"news", "news (noun)", "information"},
    {"bed", "bed (noun)", "sleep"},
    {"sing", "sing (verb)", "voice"},
    {"thing", "thing (noun)", "entity"},
    {"glued", "glue (verb)", "attach"},
    {"elves", "elf (noun)", "fairies"},
    {"tiger", "tiger (noun)", "feline"},
    {"otter", "otter (noun)", "mammal"},
    {"keg", "keg (noun)", "barrel"},
    {"lock", "lock (noun)", "fastener"},
    {"kite", "kite (noun)", "plaything"},
    {"bears", "bear (noun)", "mammals"},
    {"rung", "rung (noun)", "ladder"},
    {"sun", "sun (noun)", "star"},
    {"cock", "cock (noun)", "chicken"},
    {"bitch", "bitch (noun)", "dog"},
    {"ass", "ass (noun)", "animal"},
    {"dyke", "dyke (noun)", "water"},
    {"chink", "chink (noun)", "opening"},
    {"coon", "coon (noun)", "raccoon"},
    {"spade", "spade (noun)", "shovel"},
    {"prick", "prick (noun)", "puncturing"},
    {"pussy", "pussy (noun)", "cat"},
    {"tit", "tit (noun)", "birds"},
    {"queer", "queer (adjective)", "usual"},
    {"faggot", "faggot (noun)", "sticks"},
    {"gook", "gook (noun)", "viscous"},
    {"come", "come (verb)", "move toward"},
    {"screw", "screw (noun)", "fastener"},
    {"semen", "semen (noun)", "fluid"},
};

START_TEST(the_first_sense_is_the_expected_one)
{
    definitions *source = open_folder(NULL);
    const char *sense = senses_of(source, first_senses[_i][0], 1);
    ck_assert_msg(strstr(sense, first_senses[_i][1]) == sense, "%s: %s", first_senses[_i][0],
                  sense);
    ck_assert_contains(sense, first_senses[_i][2]);
    definitions_close(source);
}

START_TEST(no_definition_is_better_than_a_wrong_one)
{
    static const char *const words[] = {"who", "it", "its", "he",  "his",   "her",   "or",   "as",
                                        "us",  "at", "the", "may", "negro", "paris", "nato", "kg"};
    definitions *source = open_folder(NULL);
    for (size_t i = 0; i < ARRAY_LENGTH(words); i++) {
        ck_assert_str_eq(senses_of(source, words[i], 100), "");
        ck_assert_str_eq(clue_of(source, words[i]), "");
    }
    definitions_close(source);
}

START_TEST(no_later_sense_is_offensive_or_a_freak)
{
    static const char *const words[] = {"cock",   "bitch", "ass",   "dyke",  "fag",  "chink",
                                        "coon",   "spade", "prick", "pussy", "tit",  "queer",
                                        "faggot", "gook",  "come",  "screw", "tart", "cow",
                                        "was",    "are",   "in",    "news"};
    static const char *const phrases[] = {
        "offensive", "obscene", "sex",     "penis",   "genital",
        "semen",     "orgasm",  "woman",   "mammary", "you sit on",
        "disliked",  "stupid",  "Pacific", "unit of", "metallic element",
        "new ("};
    definitions *source = open_folder(NULL);
    for (size_t i = 0; i < ARRAY_LENGTH(words); i++) {
        const char *senses = senses_of(source, words[i], 100);
        ck_assert_str_ne(senses, "");
        for (size_t k = 0; k < ARRAY_LENGTH(phrases); k++)
            ck_assert_msg(!strstr(senses, phrases[k]), "%s has '%s'", words[i], phrases[k]);
    }
    definitions_close(source);
}

START_TEST(real_clues_hide_their_words)
{
    definitions *source = open_folder(NULL);
    ck_assert_str_eq(clue_of(source, "cord"), "(noun) a line made of twisted fibers or threads");
    ck_assert_str_eq(clue_of(source, "king"), "(noun) a male sovereign; ruler of a ___");
    ck_assert_contains(clue_of(source, "colder"), "sensation of ___ or having been made ___ by");
    ck_assert_str_eq(clue_of(source, "idly"), ""); /* "in an idle manner" */
    definitions_close(source);
}

void add_tests(TCase *tests)
{
    add_table_test(tests, senses_come_from_the_files, tiny_cases);
    tcase_add_test(tests, limits_hold);
    tcase_add_test(tests, a_clue_masks_relatives_and_still_says_something);
    tcase_add_test(tests, the_folder_is_found_or_named);
    tcase_add_loop_test(tests, an_unreadable_file_gives_no_definition, 0, 4);
    tcase_add_test(tests, a_sense_whose_usage_cannot_be_read_is_not_shown);
    tcase_add_test(tests, a_line_cut_short_is_not_shown);
    add_table_test(tests, random_damage_gives_only_printable_text, tiny_files);

    failure why;
    definitions *installed = definitions_open(NULL, &why);
    if (!installed) {
        puts("WordNet is not installed: the tests of real definitions are left out.");
        return;
    }
    definitions_close(installed);
    add_table_test(tests, the_first_sense_is_the_expected_one, first_senses);
    tcase_add_test(tests, no_definition_is_better_than_a_wrong_one);
    tcase_add_test(tests, no_later_sense_is_offensive_or_a_freak);
    tcase_add_test(tests, real_clues_hide_their_words);
}
