/* What the app has to say about the last command. Zeroed, it has nothing. */
#ifndef APP_REPLY_H
#define APP_REPLY_H

#include "base/buffer.h"

#include <stdbool.h>

typedef enum {
    REPLY_NONE,
    REPLY_NEWS,
    REPLY_MOVE,   /* where a move has led, which a board shows too */
    REPLY_ENDING, /* how the game came out, to which plain mode adds the rest of the result */
    REPLY_HINT,   /* a new one, which the seat has too */
    REPLY_REFUSAL,
    REPLY_QUESTION, /* commands_answer() answers it */
    REPLY_REQUEST,  /* a question that takes words for an answer; commands_supply() gives them */
    REPLY_PAGE,     /* a title line, then more lines than a status line holds */
    REPLY_COMMANDS, /* a page that lists the commands */
    REPLY_HELP,     /* the same text; a screen shows its keys in place of it */
    REPLY_SHARE,    /* a front end gives the result in the form that suits it */
} reply_kind;

struct reply {
    reply_kind kind;
    buffer text;
    bool shows_view; /* the command asked for the view, so plain mode prints it */
    bool shows_map;  /* and for the map, where plain mode would print the list */
    buffer notices;  /* troubles with files and notes on lists, to be shown beside the text */

    buffer command; /* the whole line that is being replied to, which yes runs again */
    bool agreed;    /* it is being run again, after a yes */

    /* These are told again once the screen is gone. */
    buffer troubles, shared;
};

/* Forgets the text and the notices, once they have been seen. */
void reply_clear(struct reply *reply);
void reply_free(struct reply *reply);

/* Sets the kind, and returns the text to be added to. */
buffer *reply_as(struct reply *reply, reply_kind kind);

/* Adds a sentence of news. */
#define reply_say(reply, ...) buffer_sentence(reply_as(reply, REPLY_NEWS), __VA_ARGS__)

/* Replaces whatever was said. */
void reply_refuse(struct reply *reply, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Starts a new line among the notices, and returns them to be added to. */
buffer *reply_notice(struct reply *reply);

/* A notice that is told again on leaving. */
void reply_trouble(struct reply *reply, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

#endif
