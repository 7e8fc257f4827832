/* Learn to play. What it says goes by what the player has done, so any order will do. */
#include "config.h"

#include "game/ladder/climb.h"
#include "puzzle/sources/lessons.h"
#include "series/catalogue.h"

static bool has_tried(const struct game *game, event_kind kind)
{
    for (size_t i = 0; i < game->event_count; i++)
        if (game->events[i].kind == kind)
            return true;
    return false;
}

/* The words of the lesson's own ladder. */
static text_word word_at(const struct game *game, size_t place)
{
    return dictionary_upper(game->board->words, lessons_word(&game->puzzle, place));
}

static void teach_the_rule(const struct game *game, bool has_keys, buffer *out)
{
    if (game->phase != PHASE_PLAYING)
        buffer_add(
            out,
            has_keys
                ? _("That is the whole rule. Par is the fewest steps. Press n for one more trick.")
                : _("That is the whole rule. Par is the fewest steps. Type :next for one more "
                    "trick."));
    else if (!has_tried(game, EVENT_STEP))
        buffer_printf(out, _("Reach %s, changing one letter a step. Type %s and press Enter."),
                      word_at(game, 3).text, word_at(game, 1).text);
    else if (!has_tried(game, EVENT_UNDO))
        buffer_add(
            out,
            has_keys
                ? _("Blue letters are the goal's, orange the start's. Undo is free: press ↑ now.")
                : _("Undo is free: type :undo now."));
    else if (!has_tried(game, EVENT_HINT))
        buffer_add(out, has_keys ? _("Now try a hint: press ?, and again for a stronger one.")
                                 : _("Now try a hint: type ?, and again for a stronger one."));
    else
        buffer_printf(out, _("Now climb to %s. Every step must be a word: %s, %s, %s will do."),
                      word_at(game, 3).text, word_at(game, 1).text, word_at(game, 2).text,
                      word_at(game, 3).text);
}

static void teach_both_ends(const struct game *game, bool has_keys, buffer *out)
{
    if (game->phase != PHASE_PLAYING)
        buffer_add(out,
                   has_keys
                       ? _("You are ready. Press n for Home, where today's puzzle is waiting.")
                       : _("You are ready. Type :next for Home, where today's puzzle is waiting."));
    else if (climb_joined_steps(game) > 0)
        buffer_add(out, has_keys ? _("The halves meet. Press Enter to join them.")
                                 : _("The halves meet. Type :join to join them."));
    else if (climb_steps(game) > 0 && climb_all_steps(game) > climb_steps(game))
        buffer_printf(out, _("Go on until the halves meet: %s, %s, %s, %s will do."),
                      word_at(game, 0).text, word_at(game, 1).text, word_at(game, 2).text,
                      word_at(game, 3).text);
    else if (climb_of(game)->flipped && climb_steps(game) == 0)
        buffer_printf(out, _("Now climb up from %s: type %s and press Enter."),
                      word_at(game, 3).text, word_at(game, 2).text);
    else if (climb_steps(game) == 0)
        buffer_printf(out, _("You can work from both ends. First a step from %s: type %s."),
                      word_at(game, 0).text, word_at(game, 1).text);
    else
        buffer_add(out, has_keys ? _("Good. Now press / to go to the other end.")
                                 : _("Good. Now type :flip to go to the other end."));
}

static void describe(const struct game *game, const struct seat *seat, buffer *out)
{
    (game->puzzle.number == LESSON_FIRST ? teach_the_rule : teach_both_ends)(game, seat->has_keys,
                                                                             out);
}

static next_choice next_lesson(const struct puzzle *last, const struct record *record,
                               struct puzzle *next)
{
    (void)record;
    if (last->number == LESSON_LAST)
        return NEXT_HOME;
    *next = lessons_puzzle(last->rules.writing.language, last->number + 1);
    return NEXT_PUZZLE;
}

const struct series lesson_series = {"lesson", .is_a_lesson = true, .next = next_lesson,
                                     .describe = describe};
