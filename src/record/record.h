/* The player's record, worked out afresh from every attempt that was ever saved.
 *
 * A puzzle counts once, by the attempt that ended first, together with any help taken before then
 * in other attempts. So neither replaying a puzzle nor revealing it can improve the figures.
 * A later try can earn only the star for par. The puzzles of a rush count only towards its score.
 */
#ifndef RECORD_RECORD_H
#define RECORD_RECORD_H

#include "base/date.h"
#include "puzzle/difficulty.h"
#include "record/rushes.h"
#include "record/skill.h"

enum { RECORD_BARS = 6, RECORD_MOST_LETTERS = 8 };

/* The puzzles of one length or one level. */
typedef struct {
    uint32_t played, solved, at_par;
} record_class;

/* Zeroed, it is empty. Add the attempts, tally them, and then read the figures. */
struct record {
    attempt *attempts;
    size_t count, capacity;

    /* Set these first. The rating and the rushes are those of one league, and the streak of one. */
    uint64_t league, daily_league;
    struct skill skill;
    struct rushes rushes;
    attempt left_rated; /* the rated puzzle that was left unfinished; zeroed if there is none */

    uint32_t played, solved, at_par, without_hints;
    uint32_t streak, best_streak; /* runs of dailies, each solved by the end of the next day */
    uint32_t
        over_par[RECORD_BARS]; /* games solved 0, 1, 2... steps over; the last takes the rest */
    record_class by_letters[RECORD_MOST_LETTERS + 1]; /* the last has all longer words too */
    record_class by_level[DIFFICULTY_HARD + 1];
    record_class clued; /* these have no level and no par */
};

/* Makes it the record of one who plays by these rules. */
void record_choose_league(struct record *record, const struct rules *rules);

void record_add(struct record *record, attempt one);
void record_tally(struct record *record, date today);
void record_free(struct record *record);

/* The latest time in any attempt at a puzzle, or 0. What is done next must be dated after it, since
 * the order of attempts decides which counts, and the clock may have been set back. */
uint64_t record_latest_time(attempt standing);

/* How a puzzle stands: the attempt that counts, with the others' help. Zeroed if there is none. */
attempt record_standing(const struct record *record, uint64_t puzzle);

#endif
