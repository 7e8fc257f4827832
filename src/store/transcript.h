/* A saved game as text: a heading, then a line for each event, so that saving a move is appending a
 * line. docs/saved-games.md gives the format. */
#ifndef STORE_TRANSCRIPT_H
#define STORE_TRANSCRIPT_H

#include "game/game.h"
#include "record/attempt.h"

enum { TRANSCRIPT_VERSION = 3 };

typedef struct {
    event_kind kind;
    const char *word; /* NULL for an event that names none */
    uint32_t number;
    uint64_t when, elapsed;
    bool is_optional; /* a migration made it, and the game may have no use for it */
    size_t line;
} written_event;

/* A transcript that has been read. It needs no dictionary. */
struct transcript {
    char *text; /* the file, which the events' words point into */
    uint64_t version;
    struct puzzle puzzle;
    uint64_t digest; /* the word table's digest, when the words came from a file */
    attempt summary;
    written_event *events;
    size_t event_count, event_capacity;
    bool is_only_a_reveal; /* it may be the note of an answer seen, and no game */
    bool cut_short;        /* the last line was unfinished, and is left out */
};

/* Free the transcript either way. */
bool transcript_parse(const char *bytes, size_t size, struct transcript *transcript, failure *why);
void transcript_free(struct transcript *transcript);

void transcript_add_heading(buffer *out, const struct puzzle *puzzle, moment began,
                            uint64_t digest);

void transcript_add_challenge(buffer *out, const char *code);

/* `word` is the text of the event's word, if it has one. */
void transcript_add_event(buffer *out, event what, const char *word);
void transcript_add_game_event(buffer *out, const struct game *game, size_t index);
void transcript_add_result(buffer *out, outcome result, moment ended);

#endif
