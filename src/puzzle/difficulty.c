#include "config.h"

#include "puzzle/difficulty.h"

#include "base/memory.h"
#include "base/number.h"

#include <strings.h>

enum { DETOUR_SIDEWAYS = 1, DETOUR_AWAY = 3 };
enum { POINTS_PER_STEP = 2, POINTS_PER_DETOUR = 3, POINTS_PER_SCARCITY = 2, MOST_SCARCITY = 3 };
enum { LEAST_MEDIUM = 16, LEAST_HARD = 23 };

/* TRANSLATORS: How hard a puzzle is. */
static const char *const names[] = {N_("any"), N_("easy"), N_("medium"), N_("hard")};

const char *difficulty_name(difficulty level)
{
    return names[level];
}

const char *difficulty_label(difficulty level)
{
    return _(names[level]);
}

bool difficulty_parse(const char *name, difficulty *level)
{
    for (size_t i = 0; i < ARRAY_LENGTH(names); i++) {
        if (strcasecmp(name, names[i]) == 0) {
            *level = (difficulty)i;
            return true;
        }
    }
    return false;
}

uint32_t difficulty_gap(const spelling *word, const spelling *goal)
{
    size_t shorter = NUMBER_MIN(word->length, goal->length);
    size_t front = 0, back = 0;
    for (size_t i = 0; i < shorter; i++) {
        front += word->letters[i] == goal->letters[i];
        back += word->letters[word->length - 1 - i] == goal->letters[goal->length - 1 - i];
    }
    return (uint32_t)(NUMBER_MAX(word->length, goal->length) - NUMBER_MAX(front, back));
}

uint32_t difficulty_detour(uint32_t gap_before, uint32_t gap_after)
{
    if (gap_after < gap_before)
        return 0;
    return gap_after == gap_before ? DETOUR_SIDEWAYS : DETOUR_AWAY;
}

/* Greatest for a single ladder, and one less each time their number doubles. */
static uint64_t scarcity(uint64_t ladders)
{
    uint64_t left = MOST_SCARCITY;
    for (; ladders > 1 && left > 0; ladders /= 2)
        left--;
    return left;
}

difficulty difficulty_of(uint32_t par, uint32_t detour, uint64_t ladders)
{
    uint64_t points = (uint64_t)par * POINTS_PER_STEP + (uint64_t)detour * POINTS_PER_DETOUR +
                      scarcity(ladders) * POINTS_PER_SCARCITY;
    if (points >= LEAST_HARD)
        return DIFFICULTY_HARD;
    return points >= LEAST_MEDIUM ? DIFFICULTY_MEDIUM : DIFFICULTY_EASY;
}
