/* A kind of game, as a table of operations over a state of its own. Nothing outside its folder asks
 * which kind a game is. A new kind is such a table, and a row in kinds.c.
 *
 * A kind either suits a puzzle from the start, or is a sequel: the first event of its table begins
 * it, after another game has ended. */
#ifndef GAME_KIND_H
#define GAME_KIND_H

#include "diagram/rungs.h"
#include "game/entry.h"
#include "game/event.h"
#include "meanings/meanings.h"
#include "puzzle/puzzle.h"

struct game;

/* Where the player is at. It is no part of the game, and is not saved. */
struct seat {
    entry row;      /* the word being typed */
    uint32_t focus; /* what that word is for, in a game that offers a choice */
    buffer hint;    /* what the hints have said here */
    int hinted_tile;
    struct meanings meanings;
    bool shows_par;
    bool has_keys; /* sentences name keys, not commands */
};

/* What a game is asked to put in words. It may add nothing. */
typedef enum {
    TOPIC_TASK,       /* what to do, as it begins */
    TOPIC_SCORE,      /* "Steps 2 · Par 4", as a caption */
    TOPIC_SO_FAR,     /* "2 steps so far", in a list of games */
    TOPIC_TURN,       /* what Enter would do */
    TOPIC_PINNED,     /* what must stay in sight where the rows have no room for notes */
    TOPIC_WHERE,      /* where the player stands */
    TOPIC_BOARD,      /* the whole board, after its ends */
    TOPIC_PROMPT,     /* plain mode's prompt */
    TOPIC_GIVING_UP,  /* the question before that */
    TOPIC_PRICE,      /* what seeing the answer would cost, where `keeps_answer` */
    TOPIC_OVER,       /* what can be done once it has ended */
    TOPIC_ENDING,     /* how the latest ending came out */
    TOPIC_AFTERWORD,  /* what else that leaves to say, such as the answer */
    TOPIC_INVITATION, /* that this sequel can be played */
    /* These are asked of the kind that decided the result. */
    TOPIC_SHARED_SCORE,
    TOPIC_HELP_TAKEN, /* "help on 2 steps", where there was some */
    TOPIC_SECOND_STAR,
} topic;

enum { PRESS_ENTER = -1, PRESS_UP = -2, PRESS_DOWN = -3 };

/* A key of the board, in the terms of ui/curses/view.h. Its code is a character or a PRESS_. */
typedef struct {
    int code;
    const char *name, *label, *help, *command;
    bool (*applies)(const struct game *game, const struct seat *seat);
} key_offer;

struct game_kind {
    const event_form *events; /* ends with a NULL name */
    const key_offer *keys;    /* the same */
    key_offer invitation;     /* a sequel's key, on the result before it */
    bool has_no_par;
    bool has_search;   /* it has the Tree, Ladders and Review views */
    bool keeps_answer; /* the ladders are a secret while it is played, though the result stands */
    int status_lines;

    bool (*suits)(const struct puzzle *puzzle); /* NULL for a sequel */
    void *(*begin)(const struct game *game);    /* its state; NULL if a sequel cannot be played */
    void (*end)(void *state);
    /* False, with nothing changed, when the event is not possible or would do nothing. */
    bool (*apply)(struct game *game, event what);

    /* Makes the seat suit the game. With `afresh`, the row is begun again. */
    void (*settle)(const struct game *game, struct seat *seat, bool afresh);
    /* Adds the word that the row stands for, or else says what to type. */
    bool (*read_row)(const struct game *game, const struct seat *seat, buffer *word, buffer *said);
    /* Each plays through game_play(), and says how that went. A hint is false once none is left. */
    bool (*try_word)(struct game *game, struct seat *seat, const char *text, buffer *said);
    bool (*hint)(struct game *game, struct seat *seat, buffer *said);

    /* `width` is that of the window, or 0 to leave out the notes beside the rows. */
    void (*add_rows)(const struct game *game, const struct seat *seat, int width,
                     struct rungs *out);
    void (*say)(const struct game *game, const struct seat *seat, topic about, buffer *out);
    /* Adds the words of the ladders that the player has come by. */
    void (*add_known)(const struct game *game, word_run *out);

    /* The rest may be NULL. The first focus that can be chosen from one on, going round. */
    uint32_t (*next_focus)(const struct game *game, uint32_t focus, int direction);
    /* A picture above the rows. A cell's `word` is the focus that a click there chooses. */
    void (*draw)(const struct game *game, const struct seat *seat, int width, int height,
                 picture *drawn);
};

#endif
