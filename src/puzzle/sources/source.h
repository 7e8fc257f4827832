/* A source of puzzles, as a table of operations. Saves, titles, "next" and sharing all go through
 * it, so a new source is one such table and one row in source.c. */
#ifndef PUZZLE_SOURCES_SOURCE_H
#define PUZZLE_SOURCES_SOURCE_H

#include "base/buffer.h"

#include <stdbool.h>
#include <stdint.h>

struct puzzle;

/* Every operation but `add_arguments` may be NULL. */
struct source {
    /* A save names the source, and then the puzzle's place in it: "daily 2026-12-25". A source
     * without a name leaves no such line. */
    const char *name;
    void (*add_place)(const struct puzzle *puzzle, buffer *out);
    bool (*read_place)(struct puzzle *puzzle, const char *text);

    bool hides_par;     /* par is shown only on request */
    bool skips_solved;  /* `next` goes on to one that has not been played to an end */
    bool is_unrecorded; /* its games are not saved */

    /* What the record knows the puzzle by, where that is not its words. */
    uint64_t (*identify)(const struct puzzle *puzzle);

    /* The title is for sharing. A screen shows the caption, or else the title. */
    void (*add_title)(const struct puzzle *puzzle, buffer *out);
    void (*add_caption)(const struct puzzle *puzzle, buffer *out);

    /* What to say as the game begins, and after its result. */
    void (*add_introduction)(const struct puzzle *puzzle, buffer *out);
    void (*add_conclusion)(const struct puzzle *puzzle, buffer *out);

    /* Writes the puzzle that follows one. After the last, or without this, a new one is dealt. */
    bool (*next)(const struct puzzle *last, struct puzzle *next);

    /* The arguments that make the program play the puzzle, apart from its rules. */
    void (*add_arguments)(const struct puzzle *puzzle, buffer *out);
};

/* A pair that the player gave, and one that the generator dealt. */
extern const struct source own_source, dealt_source;

/* Adds an argument, quoted if a shell needs that. */
void source_add_argument(const char *text, buffer *out);

/* An `add_arguments` that gives the two ends. */
void source_add_pair(const struct puzzle *puzzle, buffer *out);

/* An `add_place` for a source whose puzzles are numbered. */
void source_add_number(const struct puzzle *puzzle, buffer *out);

/* NULL when no source has that name. */
const struct source *source_named(const char *name);

#endif
