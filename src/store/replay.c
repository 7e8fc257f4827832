#include "config.h"

#include "store/replay.h"

#include "base/memory.h"
#include "puzzle/puzzle.h"
#include "solver/steps/graph.h"

static word_id word_of(const written_event *what, dictionary *words)
{
    if (!what->word)
        return WORD_NONE;
    word_form word = word_split(what->word);
    return dictionary_admit(words, &word);
}

static struct board *set_up(const struct transcript *transcript, const word_table *table,
                            list_size size)
{
    struct puzzle puzzle = puzzle_copy(&transcript->puzzle);
    struct rules rules = transcript->puzzle.rules;
    rules.size = size;
    struct board *board = board_new(table, &rules);
    graph_expect_many(board->graph);
    failure why;
    bool is_set = puzzle_set_board(&puzzle, board, &why);
    puzzle_free(&puzzle);
    if (is_set) {
        for (size_t i = 0; i < transcript->event_count; i++)
            word_of(&transcript->events[i], board->words);
        if (board_ladders(board))
            return board;
    }
    board_free(board);
    return NULL;
}

static bool apply_events(struct game *game, const struct transcript *transcript, failure *why)
{
    for (size_t i = 0; i < transcript->event_count; i++) {
        const written_event *what = &transcript->events[i];
        word_id word = word_of(what, game->board->words);
        bool applied =
            (!what->word || word != WORD_NONE) &&
            game_apply(game, (event){what->kind, word, what->number, what->when, what->elapsed});
        if (!applied && !what->is_optional)
            return game_is_decided(game) || FAIL(why, _("it is damaged at line %zu"), what->line);
    }
    return game_is_decided(game) || !transcript->summary.decided ||
           FAIL(why, _("it is damaged: it has a result, but no ending"));
}

struct game *replay(const struct transcript *transcript, const word_table *table, failure *why)
{
    struct board *board = set_up(transcript, table, transcript->puzzle.rules.size);
    /* A correction may have moved the only way out of the list that the game was begun on. */
    static const list_size larger[] = {LIST_STANDARD, LIST_LARGE, LIST_FORMER};
    for (size_t i = 0; !board && table->is_builtin && i < ARRAY_LENGTH(larger); i++)
        board = set_up(transcript, table, larger[i]);
    if (!board) {
        failure_write(why, _("its puzzle has no ladder on its word list now"));
        return NULL;
    }
    struct game *game = game_new(&transcript->puzzle, board);
    if (apply_events(game, transcript, why)) {
        if (transcript->summary.decided)
            game_keep_par(game, transcript->summary.result.par);
        return game;
    }
    game_free(game);
    return NULL;
}
