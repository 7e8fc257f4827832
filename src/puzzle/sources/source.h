/* A source of puzzles, as a table of operations. Saves, titles, "next" and sharing all go through
 * it, so a new source is one such table and one row in sources.c. */
#ifndef PUZZLE_SOURCES_SOURCE_H
#define PUZZLE_SOURCES_SOURCE_H

#include "base/buffer.h"

#include <stdbool.h>
#include <stdint.h>

struct puzzle;

/* Every operation but `add_arguments` may be NULL. */
struct source {
    /* A save names the source, and then the puzzle's place in it: "daily 2026-12-25". A source
     * whose name is empty leaves no such line. */
    const char *name;
    void (*add_place)(const struct puzzle *puzzle, buffer *out);
    bool (*read_place)(struct puzzle *puzzle, const char *text);

    const char *series;  /* the name of the series that its games belong to */
    bool is_players_own; /* par is shown only on request, and the rules are never widened */
    bool is_dated;       /* its puzzles are known by their day, and keep the streak */
    bool has_own_rules;  /* which are not the player's choice, so later games do not take them */
    bool wants_clues;    /* its puzzles get rungs and clues as they begin */

    /* What the record knows the puzzle by, where that is not its words. */
    uint64_t (*identify)(const struct puzzle *puzzle);

    /* The title is for sharing. A screen shows the caption, or else the title. */
    void (*add_title)(const struct puzzle *puzzle, buffer *out);
    void (*add_caption)(const struct puzzle *puzzle, buffer *out);

    /* What to say as the game begins, and after its result. */
    void (*add_introduction)(const struct puzzle *puzzle, buffer *out);
    void (*add_conclusion)(const struct puzzle *puzzle, buffer *out);

    /* Writes the puzzle that stands after one. False after the last. */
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

#endif
