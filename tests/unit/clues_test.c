/* The mechanical rules of data/clues.txt. */
#include "config.h"

#include "meanings/clues.h"
#include "meanings/meanings.h"
#include "puzzle/board.h"
#include "rig.h"
#include "solver/steps/graph.h"
#include "support.h"
#include "words/unfit.h"

#include <stdio.h>

static const char *const rows[][2] = {
#define ROW(word, clue) {word, clue},
#include "data/clues.inc"

#undef ROW
};

START_TEST(every_short_everyday_word_has_a_clue)
{
    const dictionary *words = rig_board(NULL, MOVES_CHANGE_ONLY, "cold", NULL)->words;
    for (word_id id = words->table->shelves[3].first; id < words->table->shelves[6].first; id++)
        if (dictionary_is_everyday(words, id) && !clues_find(dictionary_text(words, id)))
            ck_abort_msg("%s has no clue", dictionary_text(words, id));
    ck_assert_ptr_null(clues_find("corm"));
}
END_TEST

/* The word, and what is left of it without an ending, where that is an everyday word. */
static size_t find_stems(const dictionary *words, const char *word, char stems[][32])
{
    static const char *const endings[][2] = {
        {"s", ""},    {"es", ""}, {"ies", "y"}, {"ed", ""},  {"ed", "e"}, {"ied", "y"}, {"ing", ""},
        {"ing", "e"}, {"er", ""}, {"er", "e"},  {"est", ""}, {"ly", ""},  {"y", ""}};
    size_t count = 1;
    snprintf(stems[0], sizeof *stems, "%s", word);
    for (size_t i = 0; i < ARRAY_LENGTH(endings); i++) {
        if (!text_ends_with(word, endings[i][0]) ||
            strlen(word) + strlen(endings[i][1]) < strlen(endings[i][0]) + 3)
            continue;
        snprintf(stems[count], sizeof *stems, "%.*s%s", (int)(strlen(word) - strlen(endings[i][0])),
                 word, endings[i][1]);
        word_form stem = word_split(stems[count]);
        word_id id = dictionary_find(words, &stem);
        count += id != WORD_NONE && dictionary_is_everyday(words, id);
    }
    return count;
}

static void assert_no_stem(const dictionary *words, const char *word, const char *clue)
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    char own[8][32], other[8][32];
    size_t own_count = find_stems(words, word, own);
    for (const char *at = clue; *(at += strcspn(at, letters)); at += strspn(at, letters)) {
        word_form part;
        word_parse(at, strspn(at, letters), &part);
        for (size_t i = find_stems(words, part.text, other); i-- > 0;)
            for (size_t k = 0; k < own_count; k++)
                if (strcmp(other[i], own[k]) == 0 || (strlen(word) > 3 && strstr(part.text, word)))
                    ck_abort_msg("the clue of %s has %s", word, part.text);
    }
}

START_TEST(each_clue_keeps_the_rules)
{
    struct board *board = rig_board(NULL, MOVES_CHANGE_ONLY, "cold", NULL);
    for (size_t i = 0; i < ARRAY_LENGTH(rows); i++) {
        const char *word = rows[i][0], *clue = rows[i][1];
        word_id id = id_of(board->words, word);
        if (!*clue || strlen(clue) > 60 || !clues_find(word) ||
            strcmp(clues_find(word), clue) != 0 || (i > 0 && strcmp(rows[i - 1][0], word) >= 0))
            ck_abort_msg("the clue of %s is too long, or out of order", word);
        if (!dictionary_is_unfit(board->words, id) && unfit_is_in("en", clue, NULL))
            ck_abort_msg("the clue of %s is unfit for a child", word);
        assert_no_stem(board->words, word, clue);
        word_span near = graph_neighbours(board->graph, id);
        for (size_t k = 0; k < near.count; k++) {
            const char *other = clues_find(board_text(board, near.words[k]));
            if (other && strcmp(other, clue) == 0)
                ck_abort_msg("%s and %s have one clue", word, board_text(board, near.words[k]));
        }
    }
}
END_TEST

START_TEST(a_child_is_told_nothing_of_an_unfit_word)
{
    struct meanings adult = {true, false, NULL}, child = {true, true, NULL},
                    foreign = {false, false, NULL};
    ck_assert(meanings_add_clue(&adult, "beer", rig_out()));
    ck_assert(!meanings_add_clue(&child, "beer", rig_out()) &&
              !meanings_describe(&child, "beer", 1, rig_out()));
    ck_assert(!meanings_add_brief(&foreign, "gift", rig_out()));
    ck_assert(meanings_add_brief(&child, "cord", rig_out()));
    ck_assert_str_eq(rig_text(), clues_find("cord"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_short_everyday_word_has_a_clue);
    tcase_add_test(tests, each_clue_keeps_the_rules);
    tcase_add_test(tests, a_child_is_told_nothing_of_an_unfit_word);
}
