#include "config.h"

#include "record/rushes.h"

#include "base/number.h"

static int by_seed_then_time(const void *left, const void *right)
{
    const attempt *a = *(const attempt *const *)left, *b = *(const attempt *const *)right;
    const uint64_t keys[][2] = {{a->run.seed, b->run.seed},
                                {a->run.began, b->run.began},
                                {a->began.microseconds, b->began.microseconds}};
    for (size_t i = 0; i < ARRAY_LENGTH(keys); i++)
        if (keys[i][0] != keys[i][1])
            return keys[i][0] < keys[i][1] ? -1 : 1;
    return 0;
}

void rushes_gather(struct rushes *rushes, const attempt *attempts, size_t count, uint64_t league)
{
    const attempt **games = memory_new(count, sizeof(const attempt *));
    size_t found = rushes->count = 0;
    for (size_t i = 0; i < count; i++)
        if (attempts[i].run.began && attempts[i].league == league)
            games[found++] = &attempts[i];
    qsort(games, found, sizeof(const attempt *), by_seed_then_time);
    for (size_t i = 0; i < found; i++) {
        bool has_same_seed = i > 0 && games[i - 1]->run.seed == games[i]->run.seed;
        if (!has_same_seed || games[i - 1]->run.began != games[i]->run.began) {
            MEMORY_RESERVE(rushes->list, rushes->capacity, rushes->count + 1);
            rushes->list[rushes->count++] =
                (past_rush){games[i]->run, .is_a_repeat = has_same_seed};
        } else if (games[i - 1]->began.microseconds == games[i]->began.microseconds) {
            continue; /* a copy, made when two windows had it open */
        }
        rushes->list[rushes->count - 1].score += attempt_points(games[i]);
        rushes->list[rushes->count - 1].ended = games[i]->ended;
    }
    free(games);
}

bool rushes_is_a_repeat(const struct rushes *rushes, uint64_t began)
{
    for (size_t i = 0; i < rushes->count; i++)
        if (rushes->list[i].mark.began == began)
            return rushes->list[i].is_a_repeat;
    return false;
}

uint32_t rushes_best(const struct rushes *rushes, bool has_clock, uint64_t before)
{
    uint32_t best = 0;
    for (size_t i = 0; i < rushes->count; i++) {
        const past_rush *each = &rushes->list[i];
        if (each->mark.has_clock == has_clock && each->mark.began < before && !each->is_a_repeat)
            best = NUMBER_MAX(best, each->score);
    }
    return best;
}
