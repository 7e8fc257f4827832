#include "config.h"

#include "puzzle/rating.h"

#include "puzzle/generator/approach.h"
#include "puzzle/odds.h"

static appraisal appraise(struct board *board, bool is_rated)
{
    uint32_t par = board_par(board);
    struct approach *approach = approach_new(board->graph, is_rated);
    approach_search(approach, board->goal, par, par);
    appraisal found = approach_appraise(approach, board->start);
    approach_free(approach);
    return found;
}

uint32_t rating_of(struct board *board)
{
    appraisal found = appraise(board, true);
    return odds_rating(found.par, found.chance);
}

difficulty rating_level(struct board *board)
{
    if (dictionary_is_unfit(board->words, board->start) ||
        dictionary_is_unfit(board->words, board->goal))
        return DIFFICULTY_ANY;
    appraisal found = appraise(board, false);
    return found.everyday_ladders ? difficulty_of(found.par, found.detour, found.everyday_ladders)
                                  : DIFFICULTY_ANY;
}
