#include "config.h"

#include "puzzle/sources/lessons.h"

#include "puzzle/puzzle.h"
#include "puzzle/sources/source.h"

struct puzzle lessons_puzzle(unsigned number)
{
    static const char *const ends[LESSON_LAST][2] = {{"cat", "dog"}, {"milk", "salt"}};
    struct puzzle puzzle =
        puzzle_of(&lesson_source, ends[number - 1][0], ends[number - 1][1], &(struct rules){0});
    puzzle.number = number;
    return puzzle;
}

static void add_title(const struct puzzle *puzzle, buffer *out)
{
    buffer_printf(out, "Lesson %u of %d", puzzle->number, LESSON_LAST);
}

static bool next_lesson(const struct puzzle *last, struct puzzle *next)
{
    if (last->number < LESSON_LAST)
        *next = lessons_puzzle(last->number + 1);
    return last->number < LESSON_LAST;
}

const struct source lesson_source = {.is_unrecorded = true,
                                     .add_title = add_title,
                                     .next = next_lesson,
                                     .add_arguments = source_add_pair};
