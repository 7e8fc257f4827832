#include "config.h"

#include "record/attempt.h"

#include "game/kinds.h"

void attempt_take_puzzle(attempt *summary, const struct puzzle *puzzle)
{
    summary->puzzle = puzzle_identify(puzzle);
    summary->league = rules_league(&puzzle->rules);
    summary->is_daily = puzzle->source->is_dated;
    summary->day = puzzle->day;
    summary->run = puzzle->run;
    summary->rating = (uint16_t)puzzle->rating;
    summary->result.has_no_par = kinds_for(puzzle)->has_no_par;
    summary->letters = (uint8_t)word_split(puzzle->start).length;
    summary->level = (uint8_t)puzzle->level;
    text_copy(summary->ends[0], sizeof summary->ends[0],
              rules_accented(&puzzle->rules, puzzle->start));
    text_copy(summary->ends[1], sizeof summary->ends[1],
              rules_accented(&puzzle->rules, puzzle->goal));
}
