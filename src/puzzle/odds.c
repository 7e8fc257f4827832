#include "config.h"

#include "puzzle/odds.h"

#include "base/number.h"

#include <stddef.h>

enum {
    EVERYDAY_WEIGHT = 4, /* a rare word, which seldom comes to mind, has 1 */
    WHOLE = 1000,
    GREED = 890, /* how often people take a step that matches more, when there is one */
    BASE = 380,
    POINTS_PER_STEP = 100,
    POINTS_PER_HALVING = 90,
    KNEE = 2200, /* past this, points count for ever less */
};

void odds_add_step(odds *from, bool matches_more, bool is_everyday, uint64_t chance)
{
    uint64_t weight = is_everyday ? EVERYDAY_WEIGHT : 1;
    from->weight[matches_more] += weight;
    from->kept[matches_more] += weight * chance;
}

/* The more steps there are that match more, the surer a player is to think of one. */
static uint64_t greed_of(const odds *from)
{
    uint64_t weight = from->weight[true];
    if (!from->weight[false])
        return WHOLE;
    return weight <= EVERYDAY_WEIGHT ? GREED * weight / EVERYDAY_WEIGHT
                                     : WHOLE - (WHOLE - GREED) * (uint64_t)EVERYDAY_WEIGHT / weight;
}

uint64_t odds_chance(const odds *from)
{
    uint64_t greed = greed_of(from), sum = 0;
    for (size_t matches = 0; matches < 2; matches++)
        if (from->weight[matches])
            sum += from->kept[matches] / from->weight[matches] * (matches ? greed : WHOLE - greed);
    return NUMBER_MAX(sum / WHOLE, 1);
}

/* How often certainty must be halved to leave the chance, in 256ths. Between powers of two, a
 * straight line is near enough. */
static uint64_t halvings(uint64_t chance)
{
    uint64_t whole = 0;
    for (; chance < ODDS_CERTAIN; chance *= 2)
        whole++;
    return whole * 256 - (chance - ODDS_CERTAIN) * 256 / ODDS_CERTAIN;
}

uint32_t odds_rating(uint32_t par, uint64_t chance)
{
    uint64_t points =
        BASE + (uint64_t)par * POINTS_PER_STEP + halvings(chance) * POINTS_PER_HALVING / 256;
    if (points <= KNEE)
        return (uint32_t)NUMBER_MAX(points, RATING_LEAST);
    uint64_t room = RATING_MOST - KNEE, past = points - KNEE;
    return (uint32_t)(KNEE + room * past / (past + room));
}
