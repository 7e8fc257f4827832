/* A ladder of letter tiles, as a list of what each rung shows. rungs_chart.h lays it out. */
#ifndef DIAGRAM_RUNGS_H
#define DIAGRAM_RUNGS_H

#include "diagram/picture.h"

typedef struct {
    size_t text_at; /* where its letter starts in the ladder's text */
    role look;      /* one of the ROLE_TILE kinds */
    bool changed;
} rung_tile;

typedef struct {
    char label[32];
    role label_look, note_look;
    size_t first_tile, tile_count; /* a rung without tiles is the gap between two halves */
    buffer note;                   /* what stands beside it */
    bool note_is_verdict;          /* it begins with a sign, which can stand alone */
    int pointed_tile;              /* the tile that a hint points at, or -1 */
} rung_row;

/* The columns that an aside needs. */
enum { RUNGS_LEAST_ASIDE = 30 };

/* Zeroed, it is empty. */
struct rungs {
    rung_row *list;
    size_t count, capacity;
    rung_tile *tiles;
    size_t tile_count, tile_capacity;
    buffer text;

    buffer aside;         /* lines to stand beside the focus, in place of the notes there */
    bool aside_is_a_list; /* they are about no rung, and stand at the top */
    size_t focus;         /* the rung to keep in sight */
    int cursor;           /* the tile of that rung which has the cursor, if `has_cursor` */
    bool has_cursor;
    size_t expected; /* how many rungs to leave room for, so that the layout seldom changes */
};

/* The rung lasts until the next is added. */
rung_row *rungs_add(struct rungs *rungs, const char *label, role label_look);

/* Adds a tile to the last rung. */
void rungs_add_tile(struct rungs *rungs, const char *letter, role look, bool changed);

void rungs_free(struct rungs *rungs);

#endif
