#include "config.h"

#include "app/coach.h"

#include "puzzle/sources/lessons.h"

static bool has_tried(const struct game *game, event_kind kind)
{
    for (size_t i = 0; i < game->event_count; i++)
        if (game->events[i].kind == kind)
            return true;
    return false;
}

static void coach_first_lesson(const struct game *game, bool by_keys, buffer *out)
{
    if (game->phase != PHASE_PLAYING)
        buffer_printf(out,
                      "That is the whole rule. Par is the fewest steps. %s for one more trick.",
                      by_keys ? "Press n" : "Type :next");
    else if (!has_tried(game, EVENT_STEP))
        buffer_add(out, "Reach DOG, changing one letter a step. Type COT and press Enter.");
    else if (!has_tried(game, EVENT_UNDO))
        buffer_printf(out, "Blue letters are the goal's, orange the start's. Undo is free: %s now.",
                      by_keys ? "press ↑" : "type :undo");
    else if (!has_tried(game, EVENT_HINT))
        buffer_printf(out, "Now try a hint: %s ?, and again for a stronger one.",
                      by_keys ? "press" : "type");
    else
        buffer_add(out, "Now climb to DOG. Every step must be a word: COT, COG, DOG will do.");
}

static void coach_second_lesson(const struct game *game, bool by_keys, buffer *out)
{
    if (game->phase != PHASE_PLAYING)
        buffer_printf(out, "You are ready. %s for Home, where today's puzzle is waiting.",
                      by_keys ? "Press n" : "Type :next");
    else if (game_joined_steps(game) > 0)
        buffer_printf(out, "The halves meet. %s to join them.",
                      by_keys ? "Press Enter" : "Type :join");
    else if (game->halves[0].steps > 0 && game->halves[1].steps > 0)
        buffer_add(out, "Go on until the halves meet: MILK, SILK, SILT, SALT will do.");
    else if (game->flipped && game_steps(game) == 0)
        buffer_add(out, "Now climb up from SALT: type SILT and press Enter.");
    else if (game_steps(game) == 0)
        buffer_add(out, "You can work from both ends. First a step from MILK: type SILK.");
    else
        buffer_printf(out, "Good. Now %s to go to the other end.",
                      by_keys ? "press /" : "type :flip");
}

bool coach_is_teaching(const struct game *game)
{
    return game->puzzle.source == &lesson_source;
}

void coach_describe(const struct game *game, bool by_keys, buffer *out)
{
    if (!coach_is_teaching(game))
        return;
    if (game->puzzle.number == LESSON_FIRST)
        coach_first_lesson(game, by_keys, out);
    else
        coach_second_lesson(game, by_keys, out);
}
