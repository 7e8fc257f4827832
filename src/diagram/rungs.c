#include "config.h"

#include "diagram/rungs.h"

#include "base/memory.h"

rung_row *rungs_add(struct rungs *rungs, const char *label, role label_look)
{
    MEMORY_RESERVE(rungs->list, rungs->capacity, rungs->count + 1);
    rung_row *added = &rungs->list[rungs->count++];
    *added = (rung_row){.label_look = label_look,
                        .note_look = ROLE_QUIET,
                        .first_tile = rungs->tile_count,
                        .pointed_tile = -1};
    text_copy(added->label, sizeof added->label, label);
    return added;
}

void rungs_add_tile(struct rungs *rungs, const char *letter, role look, bool changed)
{
    MEMORY_RESERVE(rungs->tiles, rungs->tile_capacity, rungs->tile_count + 1);
    rungs->tiles[rungs->tile_count++] = (rung_tile){rungs->text.size, look, changed};
    buffer_add_bytes(&rungs->text, letter, strlen(letter) + 1);
    rungs->list[rungs->count - 1].tile_count++;
}

void rungs_free(struct rungs *rungs)
{
    for (size_t i = 0; i < rungs->count; i++)
        buffer_free(&rungs->list[i].note);
    free(rungs->list);
    free(rungs->tiles);
    buffer_free(&rungs->text);
    buffer_free(&rungs->aside);
    *rungs = (struct rungs){0};
}
