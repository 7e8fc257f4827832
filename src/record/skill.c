#include "config.h"

#include "record/skill.h"

#include "puzzle/odds.h"

#include <math.h>
#include <stdio.h>

static const glicko NEWCOMER = {1500, 500, 0.09};
static const double TAU = 0.75, PUZZLE_DEVIATION = 80, SURE = 110, MOST_VOLATILITY = 0.1;

enum { FIRST_OPPONENT = 800, OPPONENT_RISE = 150, LOWEST = 400, HIGHEST = 3200 };

void skill_add(struct skill *skill, const attempt *counted, bool is_forfeit)
{
    const outcome *result = &counted->result;
    double score = is_forfeit || !outcome_is_solved(result) || result->help.taken_at ? 0
                   : result->steps <= result->par                                    ? 1
                   : result->steps <= result->par + 2                                ? 0.5
                                                                                     : 0;
    MEMORY_RESERVE(skill->games, skill->capacity, skill->count + 1);
    skill->games[skill->count++] = (rated_game){counted->puzzle, counted->ended.microseconds, score,
                                                .opponent = counted->rating};
}

static int by_ending(const void *left, const void *right)
{
    const rated_game *a = left, *b = right;
    return (a->ended_at > b->ended_at) - (a->ended_at < b->ended_at);
}

/* Each game is a rating period. The bounds keep a long run of losses or wins from running away. */
void skill_settle(struct skill *skill)
{
    glicko now = NEWCOMER;
    if (skill->count > 0)
        qsort(skill->games, skill->count, sizeof *skill->games, by_ending);
    for (size_t i = 0; i < skill->count; i++) {
        rated_game *game = &skill->games[i];
        now = glicko_after(now, &(glicko_game){game->opponent, PUZZLE_DEVIATION, game->score}, 1,
                           TAU);
        now = (glicko){fmin(fmax(now.rating, LOWEST), HIGHEST),
                       fmin(now.deviation, NEWCOMER.deviation),
                       fmin(now.volatility, MOST_VOLATILITY)};
        game->after = (int)lround(now.rating);
    }
    skill->now = now;
}

int skill_after(const struct skill *skill, size_t games)
{
    return games > 0 ? skill->games[games - 1].after : (int)NEWCOMER.rating;
}

bool skill_is_unsure(const struct skill *skill)
{
    return skill->count == 0 || skill->now.deviation > SURE;
}

number_text skill_name(const struct skill *skill)
{
    number_text name;
    snprintf(name.text, sizeof name.text, "%d%s", skill_after(skill, skill->count),
             skill_is_unsure(skill) ? "?" : "");
    return name;
}

/* A newcomer climbs from easy puzzles to their rating. The hardest are too few to deal at once. */
uint32_t skill_next_opponent(const struct skill *skill)
{
    int ceiling = FIRST_OPPONENT + OPPONENT_RISE * (int)NUMBER_MIN(skill->count, 12);
    return (uint32_t)number_clamp(skill_after(skill, skill->count), RATING_LEAST + RATING_LEEWAY,
                                  ceiling);
}
