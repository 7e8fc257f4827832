#include "config.h"

#include "puzzle/rating.h"

#include "puzzle/generator/approach.h"

difficulty rating_of(struct board *board)
{
    if (dictionary_is_unfit(board->words, board->start) ||
        dictionary_is_unfit(board->words, board->goal))
        return DIFFICULTY_ANY;
    uint32_t par = board_par(board);
    struct approach *approach = approach_new(board->graph);
    approach_search(approach, board->goal, par, par);
    appraisal found = approach_appraise(approach, board->start);
    approach_free(approach);
    return found.everyday_ladders ? difficulty_of(par, found.detour, found.everyday_ladders)
                                  : DIFFICULTY_ANY;
}
