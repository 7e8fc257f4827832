#include "config.h"

#include "rig.h"
#include "support.h"

#include "game/ladder/climb.h"
#include "puzzle/puzzle.h"
#include "puzzle/sources/source.h"
#include "words/builtin.h"

static word_table *current_table;
static struct board *current_board;
static struct game *current_game;
static buffer written;

static void put_away(void)
{
    if (current_game)
        game_free(current_game);
    else
        board_free(current_board);
    word_table_free(current_table);
    current_game = NULL;
}

struct board *rig_board(word_table *table, move_set moves, const char *start, const char *goal)
{
    put_away();
    current_table = table ? table : builtin_table();
    current_board = board_new(current_table, &(struct rules){.moves = moves});
    failure why;
    ck_assert_msg(board_set_ends(current_board, start, goal, &why), "%s", why.message);
    return current_board;
}

struct game *rig_game(word_table *table, move_set moves, const char *start, const char *goal)
{
    struct board *board = rig_board(table, moves, start, goal);
    struct puzzle puzzle = puzzle_of(&own_source, start, goal, &board->rules);
    current_game = game_new(&puzzle, board);
    puzzle_free(&puzzle);
    return current_game;
}

void rig_steps(struct game *game, const char *words)
{
    char *copy = memory_copy_text(words);
    for (char *rest = copy, *word; (word = strsep(&rest, " "));)
        ck_assert(game_apply(game, (event){EVENT_STEP, .word = id_of(game->board->words, word)}));
    free(copy);
}

bool rig_apply(struct game *game, event_kind kind)
{
    return game_apply(game, (event){.kind = kind});
}

buffer *rig_out(void)
{
    buffer_truncate(&written, 0);
    return &written;
}

const char *rig_text(void)
{
    return buffer_text(&written);
}
