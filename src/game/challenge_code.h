/* A game or a rush in brief, as a friend is sent it, and its short code. The code has only digits
 * and consonants, so it spells nothing, and no shell or chat program changes it. */
#ifndef GAME_CHALLENGE_CODE_H
#define GAME_CHALLENGE_CODE_H

#include "solver/word_run.h"

enum { CHALLENGE_CODE_LIMIT = 1000, CHALLENGE_SUBJECTS = 900, CHALLENGE_MOST_SECONDS = 26999 };

typedef enum {
    CHALLENGE_UNSOLVED,
    CHALLENGE_SOLVED,
    CHALLENGE_RUSH,
    CHALLENGE_RUSH_NO_CLOCK,
    CHALLENGE_KINDS
} challenge_kind;

/* A step of a ladder or a puzzle of a rush: which word it was or what it scored, and when. */
typedef struct {
    uint32_t value, second;
} challenge_move;

/* Zeroed, it is empty. */
struct challenge {
    challenge_kind kind;
    uint32_t subject; /* tells one puzzle or rush from another; below CHALLENGE_SUBJECTS */
    uint32_t help, seconds;
    challenge_move *moves; /* the last is at the end of the time */
    size_t count, capacity;
    word_run ladder; /* the words of the moves, once they have been found on a board */
};

void challenge_free(struct challenge *brief);
void challenge_add_move(struct challenge *brief, uint32_t value, uint64_t milliseconds);

/* Adds " --challenge CODE", unless the code would be past the limit. */
void challenge_code_write(const struct challenge *brief, buffer *out);

/* Free the challenge either way. A move's time comes back only to a thirtieth of the whole. */
bool challenge_code_read(const char *code, struct challenge *brief, failure *why);

#endif
