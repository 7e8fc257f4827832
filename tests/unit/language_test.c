/* Other languages: their built-in lists, their rules of case, accents, and grades from counts. */
#include "config.h"

#include "app/app.h"
#include "game/entry.h"
#include "game/ladder/climb.h"
#include "player.h"
#include "puzzle/board.h"
#include "puzzle/generator/generator.h"
#include "rig.h"
#include "support.h"
#include "words/accents.h"
#include "words/builtin.h"
#include "words/regrade.h"

#include <math.h>

static const struct {
    orthography rules;
    const char *typed, *word, *capitals;
} spellings[] = {
    {{"tr", false}, "KIR", "kır", "KIR"},      {{"tr", false}, "KİR", "kir", "KİR"},
    {{"az", false}, "İKİ", "iki", "İKİ"},      {{"de", false}, "KIEL", "kiel", "KIEL"},
    {{"de", false}, "FUẞ", "fuß", "FUß"},      {{"fr", true}, "Œuvré", "oeuvre", "OEUVRE"},
    {{"es", true}, "AÑEJÓ", "añejo", "AÑEJO"}, {{"", true}, "cafe\u0301", "cafe", "CAFE"},
    {{"ru", true}, "ЁЙЇ", "ейї", "ЕЙЇ"},       {{"", false}, "ΦΩΣ", "φως", "ΦΩΣ"},
};

START_TEST(a_word_is_read_and_shown_by_its_language)
{
    word_form word;
    const char *typed = spellings[_i].typed;
    ck_assert_int_eq(orthography_parse(&spellings[_i].rules, typed, strlen(typed), &word), WORD_OK);
    ck_assert_str_eq(word.text, spellings[_i].word);
    text_word capitals = orthography_upper(&spellings[_i].rules, word.text);
    ck_assert_str_eq(capitals.text, spellings[_i].capitals);
}
END_TEST

START_TEST(a_conjunct_is_two_letters_with_any_unicode_version)
{
    ck_assert_uint_eq(form_of("क्षमा").length, 3);
}
END_TEST

static const struct {
    const char *code, *everyday, *name;
} languages[] = {{"de", "bär", "kurt"}, {"es", "niño", "pedro"}, {"fr", "coeur", "john"}};

START_TEST(a_built_in_language_is_in_order_and_graded)
{
    word_table *table = builtin_table_of(languages[_i].code);
    dictionary *words = dictionary_new(table, LIST_STANDARD);
    for (word_id id = 0; id < table->count; id++) {
        word_form word = word_split(word_table_text(table, id));
        spelling packed, spelled;
        dictionary_spell(words, id, &packed);
        dictionary_spell_form(words, &word, &spelled);
        if (word_table_find(table, &word) != id ||
            (dictionary_lists(words, id) && word.length > 7) ||
            moves_differences(&packed, &spelled) > 0)
            ck_abort_msg("%s is out of place", word.text);
    }
    ck_assert(dictionary_is_everyday(words, id_of(words, languages[_i].everyday)));
    word_form name = form_of(languages[_i].name);
    ck_assert_uint_eq(dictionary_find(words, &name), WORD_NONE);
    dictionary_free(words);
    word_table_free(table);
}
END_TEST

START_TEST(a_built_in_language_has_thousands_of_puzzles)
{
    word_table *table = builtin_table_of(languages[_i].code);
    struct board *board = board_new(table, &(struct rules){0});
    for (size_t letters = 4; letters <= 5; letters++) {
        struct generator *generator =
            generator_new(board->graph, &(puzzle_request){.letters = letters}, "1");
        dealt_puzzle dealt;
        failure why;
        for (size_t i = 0; i < (letters == 4 ? 2000U : 1000U); i++)
            if (!generator_next(generator, &dealt, &why))
                ck_abort_msg("%s", why.message);
        generator_free(generator);
        for (difficulty level = DIFFICULTY_EASY; level <= DIFFICULTY_HARD; level++) {
            generator = generator_new(board->graph,
                                      &(puzzle_request){.letters = letters, .level = level}, "1");
            ck_assert(generator_next(generator, &dealt, &why));
            generator_free(generator);
        }
    }
    board_free(board);
    word_table_free(table);
}
END_TEST

/* Options, commands, and part of the last reply. */
static const char *const plays[][3] = {
    {"lang=de", "play bar tür;step baer", "At BÄR"},
    {"lang=de", "play made haus;step masse", "At MAßE"},
    {"lang=de", "play tor bär;step tur", "did you mean TÜR?"},
    {"lang=de", "play gift haus;define gift", "only English words"},
    {"lang=German", "classic 1;step heal", "At HEAL"},
    {"lang=fr", "play mère vite;step PÈRE", "At PÈRE"},
    {"lang=es", "play niño casa;step NIÑA", "At NIÑA"},
    {"lang=de fold-accents=yes", "play tor bär;step tür", "At TUR"},
    {"", "set lang xx", "en, de, es and fr"},
    {"", "set lang fr;new;share", "no result"},
    {"lang=fr", "clued", "only for English"},
};

START_TEST(a_game_is_played_in_its_language)
{
    struct app *app = player_start_with(plays[_i][0]);
    ck_assert_contains(player_run(app, plays[_i][1]), plays[_i][2]);
    app_free(app);
}
END_TEST

START_TEST(a_save_and_a_share_keep_the_language)
{
    struct app *app = player_start_with("lang=de");
    player_run(app, "play bar tür;step bär");
    app_free(app);
    app = player_start();
    player_run(app, "resume 1;giveup yes");
    ck_assert_contains(player_read(app, "share"), "wordladder play bar tür --lang de");
    app_free(app);
}
END_TEST

START_TEST(a_key_goes_round_a_letters_accents)
{
    word_table *table = builtin_table_of("de");
    entry row;
    entry_start(&row, table, "tor", false);
    entry_type(&row, "tu");
    entry_accent(&row);
    ck_assert_str_eq(row.tiles[1].text, "ü");
    entry_accent(&row);
    ck_assert_str_eq(row.tiles[1].text, "u");
    letter_text sharp = accents_next_form(table, "s");
    ck_assert_str_eq(sharp.text, "ß");
    word_table_free(table);
}
END_TEST

START_TEST(capital_sigma_is_the_one_that_the_list_has)
{
    struct game *game = rig_game(table_of("φως πως πας μας"), MOVES_CHANGE_ONLY, "φως", "μας");
    entry row;
    entry_start(&row, game->board->words->table, "φως", false);
    entry_type(&row, "ΠΩΣ");
    ck_assert_int_eq(
        entry_judge(&row, game->board, climb_current(game), rig_out(), &(int){0}).reason,
        VERDICT_STEP);
    ck_assert_str_eq(rig_text(), "πως");
}
END_TEST

START_TEST(a_long_list_is_graded_by_rank)
{
    word_table *table = table_of_cube(12);
    double *weights = memory_new(table->count, sizeof *weights);
    for (word_id id = 0; id < table->count; id++)
        weights[id] = id == 0 ? NAN : -(double)id;
    regrade_by_weight(table, weights);
    dictionary *words = dictionary_new(table, LIST_STANDARD);
    ck_assert(!dictionary_is_everyday(words, 0) && dictionary_lists(words, 0));
    ck_assert(dictionary_is_good_end(words, 614) && !dictionary_is_good_end(words, 615));
    ck_assert(dictionary_is_everyday(words, 2048) && !dictionary_is_everyday(words, 2049));
    dictionary_free(words);
    word_table_free(table);
    free(weights);
}
END_TEST

void add_tests(TCase *tests)
{
    add_table_test(tests, a_word_is_read_and_shown_by_its_language, spellings);
    tcase_add_test(tests, a_conjunct_is_two_letters_with_any_unicode_version);
    add_table_test(tests, a_built_in_language_is_in_order_and_graded, languages);
    add_table_test(tests, a_built_in_language_has_thousands_of_puzzles, languages);
    add_table_test(tests, a_game_is_played_in_its_language, plays);
    tcase_add_test(tests, a_save_and_a_share_keep_the_language);
    tcase_add_test(tests, a_key_goes_round_a_letters_accents);
    tcase_add_test(tests, capital_sigma_is_the_one_that_the_list_has);
    tcase_add_test(tests, a_long_list_is_graded_by_rank);
}
