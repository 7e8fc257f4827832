#include "config.h"

#include "app/views/race_text.h"

#include "app/views/tree_picture.h"
#include "base/number.h"
#include "diagram/flood/race_chart.h"

static void explain_result(const struct race *race, size_t index, buffer *out)
{
    const struct runner *runner = &race->runners[index],
                        *plain = &race->runners[RACE_BREADTH_FIRST];
    size_t over = runner->ladder.count - race->runners[RACE_BOTH_ENDS].ladder.count;
    bool saves = 2 * runner->taken <= plain->taken;
    if (runner->ladder.count == 0)
        buffer_sentence(out, _("It ran out of words, so there is no ladder."));
    else if (index == RACE_BREADTH_FIRST)
        buffer_sentence(out, _("It is sure of par, but only by trying every shorter way first."));
    else if (index == RACE_BOTH_ENDS)
        buffer_sentence(out, saves
                                 ? _("Two small circles hold far fewer words than one large one.")
                                 : _("Here the layers hardly grow, so there was little to save."));
    else if (index == RACE_A_STAR)
        buffer_sentence(out,
                        saves ? _("Its guess is never too high, so it finds par with little waste.")
                              : _("It finds par, but here the letters were a poor guide."));
    else if (over == 0)
        buffer_sentence(out, _("It found par, but only by luck."));
    else if (index == RACE_GREEDY)
        buffer_sentence(out,
                        PLURAL("It forgets what it has spent, and ended %s step over par.",
                               "It forgets what it has spent, and ended %s steps over par.", over),
                        GROUPED(over));
    else
        buffer_sentence(out,
                        PLURAL("Its ladder is the whole way that it wandered: %s step over par.",
                               "Its ladder is the whole way that it wandered: %s steps over par.",
                               over),
                        GROUPED(over));
}

void race_text_explain(const tree_browser *browser, size_t runner, bool briefly, buffer *out)
{
    static const char *const ways[RACE_RUNNERS] = {
        N_("Breadth-first takes the word that has waited longest."),
        N_("Both ends floods from the start and the goal, until they touch."),
        N_("A* takes the word with the fewest steps so far plus letters wrong."),
        N_("Greedy takes the word that looks most like the goal."),
        N_("Depth-first takes the newest word, and turns back only when stuck."),
    };
    const struct race *race = browser->race;
    bool is_over = race_is_over_by(race, browser->race_turn);
    if (!is_over || !briefly)
        buffer_sentence(out, "%s", _(ways[runner]));
    if (is_over)
        explain_result(race, runner, out);
}

void race_text_result(const tree_browser *browser, size_t runner, buffer *out)
{
    const struct runner *it = &browser->race->runners[runner];
    /* TRANSLATORS: A kind of search, and the words that it took from its queue. */
    buffer_printf(out, PLURAL("%s: %s word taken.", "%s: %s words taken.", it->taken),
                  race_chart_name(runner), GROUPED(NUMBER_MIN(it->taken, browser->race_turn)));
    if (it->ladder.count > 0 && it->taken <= browser->race_turn)
        buffer_sentence(
            out, "%s",
            COUNTED("Its ladder has %s step.", "Its ladder has %s steps.", it->ladder.count - 1));
}

void race_text_flood(const tree_browser *browser, buffer *out)
{
    const struct flood *flood = browser->flood;
    size_t counts[DOT_LADDER] = {0};
    for (size_t i = 0; i < flood->words.count; i++)
        counts[tree_picture_dot(browser, flood->words.words[i])]++;
    buffer_printf(out, _("%s taken · %s in the queue · %s not reached"),
                  GROUPED(counts[DOT_TAKEN] + counts[DOT_TAKEN_FROM_GOAL]),
                  GROUPED(counts[DOT_WAITING] + counts[DOT_WAITING_FROM_GOAL]),
                  GROUPED(counts[DOT_UNREACHED]));
}

void race_text_picked(const tree_browser *browser, buffer *out)
{
    const struct flood *flood = browser->flood;
    word_id word = browser->picked;
    dot_kind kind = tree_picture_dot(browser, word);
    if (browser->secret && kind == DOT_UNREACHED) {
        buffer_add(out, _("In a game, a dot has no name until the search reaches it."));
        return;
    }
    buffer_printf(out, _("%s  ring %u"), board_name(browser->board, word).text,
                  flood_ring_of(flood, word));
    if (flood->to_goal[word] > 1)
        buffer_printf(out, " · %s",
                      COUNTED("%s step to go", "%s steps to go", flood->to_goal[word] - 1));
    buffer_printf(out, " · %s",
                  kind == DOT_UNREACHED ? _("not reached yet")
                  : kind < DOT_WAITING  ? _("taken")
                                        : _("in the queue"));
}
