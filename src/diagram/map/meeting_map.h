/* The search from both ends as a map: two trees that grow towards each other, with only the words
 * that both have reached in the middle. */
#ifndef DIAGRAM_MAP_MEETING_MAP_H
#define DIAGRAM_MAP_MEETING_MAP_H

#include "diagram/picture.h"
#include "solver/meeting.h"

typedef struct {
    const struct meeting *meeting;
    const dictionary *words;
    size_t rounds;  /* how many to show */
    uint32_t focus; /* the column to keep in sight, when not all fit */
} meeting_map;

/* Columns run from the start's layer 0 to the goal's. */
uint32_t meeting_map_columns(const struct meeting *meeting);

void meeting_map_draw(const meeting_map *shown, int width, int height, picture *drawn);

#endif
