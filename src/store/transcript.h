/* A saved game as text: a heading, then a line for each event, so that saving a move is appending a
 * line. docs/saved-games.md gives the format. */
#ifndef STORE_TRANSCRIPT_H
#define STORE_TRANSCRIPT_H

#include "game/record.h"

enum { TRANSCRIPT_VERSION = 1 };

typedef struct {
    event_kind kind;
    const char *word; /* or NULL */
    uint32_t number;
    uint64_t when;
    size_t line;
} written_event;

/* A transcript that has been read. It needs no dictionary. */
struct transcript {
    char *text; /* which the other strings point into */
    const char *start, *goal;
    struct rules rules;
    uint64_t digest; /* of the word table, when that came from a file */
    attempt summary;
    written_event *events;
    size_t event_count, event_capacity;
    bool cut_short; /* the last line was unfinished, and is left out */
};

/* The message follows the file's name: "is damaged at line 7". Free the transcript either way. */
bool transcript_parse(const char *bytes, size_t size, struct transcript *transcript, failure *why);
void transcript_free(struct transcript *transcript);

/* Plays the events again. When `list_may_differ`, words that were played and are no longer listed
 * are let in for this game. NULL when an event is impossible. */
struct game *transcript_replay(const struct transcript *transcript, const word_table *table,
                               bool list_may_differ, failure *why);

void transcript_add_heading(buffer *out, const struct game *game, moment began, uint64_t digest);
void transcript_add_event(buffer *out, const struct game *game, event what);
void transcript_add_result(buffer *out, outcome result, moment ended);

#endif
