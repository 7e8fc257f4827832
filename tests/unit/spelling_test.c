/* Ages, ladders from a spelling list, and ladders of a given length. */
#include "config.h"

#include "brute.h"
#include "meanings/clues.h"
#include "print/sheet.h"
#include "puzzle/stretch.h"
#include "rig.h"
#include "support.h"
#include "words/ages.h"

START_TEST(every_short_everyday_word_is_labelled_and_every_age_has_a_clue)
{
    const dictionary *words = rig_board(NULL, 0, "cold", NULL)->words;
    buffer ages = {0};
    read_file(SOURCE_DIR "/data/en/ages.txt", &ages);
    bool *is_labelled = memory_new(words->table->count, sizeof(bool));
    for (char *rest = ages.bytes, *line; *(line = strsep(&rest, "\n"));) {
        if (*line == '#')
            continue;
        const char *word = strsep(&line, " ");
        is_labelled[id_of(words, word)] = true;
        ck_assert_int_eq(ages_of(word), strtol(line, NULL, 10));
        ck_assert_msg(ages_of(word) == AGE_NONE ||
                          (clues_find(word) && dictionary_is_fair(words, id_of(words, word))),
                      "%s", word);
    }
    for (word_id id = 0; id < words->table->shelves[6].first; id++)
        ck_assert_msg(is_labelled[id] || !dictionary_is_everyday(words, id), "%s",
                      dictionary_text(words, id));
    ck_assert(ages_of("puppy") <= 7 && ages_of("slake") == AGE_NONE && ages_of("plow") == AGE_NONE);
    free(is_labelled);
    buffer_free(&ages);
}
END_TEST

static struct board *board_for(unsigned age)
{
    return board_new(
        rig_board(NULL, 0, "cold", NULL)->words->table,
        &(struct rules){.age = age, .family = true, .moves = MOVES_ADD_DROP | MOVES_ANAGRAM});
}

static struct spelling_list plan(const struct board *board, const char *words, const char *seed)
{
    struct spelling_list list;
    failure why;
    ck_assert_msg(spelling_list_read(&list, scratch_file("list", words, strlen(words)), board,
                                     &(struct meanings){true, true, NULL}, seed, rig_out(), &why),
                  "%s", why.message);
    return list;
}

static const char *true_instruction(const char *from, const char *to)
{
    ck_assert(brute_is_step(from, to, MOVES_ADD_DROP | MOVES_ANAGRAM));
    return strlen(to) > strlen(from)    ? "Add one letter."
           : strlen(to) < strlen(from)  ? "Take away one letter."
           : brute_is_step(from, to, 0) ? "Change one letter."
                                        : "Rearrange the letters.";
}

/* No other word of that age has the same clue, and is the same kind of step from the word before.
 */
static void check_one_answer(struct board *board, const char *from, const char *to)
{
    board_set_ends(board, from, NULL, &(failure){0});
    word_span near = graph_neighbours(board->graph, board->start);
    for (size_t i = 0; i < near.count && clues_find(to); i++) {
        const char *other = board_text(board, near.words[i]);
        if (strcmp(other, to) != 0 && ages_of(other) <= board->rules.age)
            ck_assert_str_ne(clues_find(other), clues_find(to));
    }
}

static const struct {
    const char *words;
    unsigned age;
    size_t least;
} lists[] = {
    {"rain train day play cake make paint snail stay tail game wait", 7, 12},
    {"night light right sight might fight tight bright flight knight", 7, 9},
    {"rain snow cloud storm sunny windy fog hail frost thunder lightning breeze", 9, 10},
    {"believe through thought question minute promise strange important", 9, 6},
};

START_TEST(the_blanks_are_the_lists_words_and_every_instruction_is_true)
{
    struct board *board = board_for(lists[_i].age);
    struct spelling_list list = plan(board, lists[_i].words, "1"),
                         again = plan(board, lists[_i].words, "1");
    struct sheet sheet = {"", wording_in(""), list.ladders, list.count, &list, true, false};
    size_t blanks = 0, listed = 0;
    buffer seen = {0};
    for (size_t i = 0; i < list.count; i++) {
        const struct puzzle *ladder = &list.ladders[i];
        ck_assert_uint_le(ladder->rung_count, 10);
        ck_assert_uint_eq(puzzle_identify(ladder), puzzle_identify(&again.ladders[i]));
        for (size_t rung = 0; rung < ladder->rung_count; rung++) {
            const char *word = ladder->rungs[rung].word;
            buffer_printf(rig_out(), " %s ", word);
            ck_assert_ptr_null(strstr(buffer_text(&seen), rig_text()));
            buffer_add(&seen, rig_text());
            if (rung == 0)
                continue;
            blanks++;
            listed += spelling_list_has(&list, word);
            ck_assert(spelling_list_has(&list, word) || ages_of(word) <= lists[_i].age);
            ck_assert_str_eq(sheet_move(&sheet, ladder, rung),
                             true_instruction(ladder->rungs[rung - 1].word, word));
            check_one_answer(board, ladder->rungs[rung - 1].word, word);
        }
    }
    ck_assert_uint_ge(listed, lists[_i].least);
    ck_assert_uint_ge(3 * listed, blanks);
    buffer_free(&seen);
    spelling_list_free(&list);
    spelling_list_free(&again);
    board_free(board);
}
END_TEST

START_TEST(what_is_left_out_is_named)
{
    struct board *board = board_for(7);
    struct spelling_list list = plan(board, "rain beer important", "1");
    ck_assert_contains(rig_text(), "unfit for children: BEER");
    ck_assert_contains(rig_text(), "to copy out: IMPORTANT");
    sheet_add_text(
        &(struct sheet){"", wording_in(""), list.ladders, list.count, &list, true, false},
        GLYPHS_ASCII, rig_out());
    ck_assert_contains(rig_text(), "IMPORTANT");
    ck_assert_ptr_null(strstr(rig_text(), "BEER"));
    spelling_list_free(&list);
    board_free(board);
}
END_TEST

START_TEST(a_ladder_has_just_the_steps_that_were_asked_for)
{
    struct board *board = rig_board(NULL, 0, "cold", "warm");
    word_run ladder = {0};
    ck_assert(stretch_find(board, (uint32_t)_i, true, &ladder));
    ck_assert_uint_eq(ladder.count, (size_t)_i + 1);
    ck_assert(ladder.words[0] == board->start && ladder.words[_i] == board->goal);
    for (size_t i = 1; i < ladder.count; i++) {
        ck_assert(brute_is_step(board_text(board, ladder.words[i - 1]),
                                board_text(board, ladder.words[i]), 0));
        ck_assert(dictionary_is_fair(board->words, ladder.words[i]));
        ck_assert(!word_span_has((word_span){ladder.words, i}, ladder.words[i]));
    }
    free(ladder.words);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_short_everyday_word_is_labelled_and_every_age_has_a_clue);
    add_table_test(tests, the_blanks_are_the_lists_words_and_every_instruction_is_true, lists);
    tcase_add_test(tests, what_is_left_out_is_named);
    tcase_add_loop_test(tests, a_ladder_has_just_the_steps_that_were_asked_for, 4, 40);
}
