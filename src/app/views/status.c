#include "config.h"

#include "app/views/status.h"

#include "app/app.h"
#include "app/menus/menu.h"
#include "app/views/ladder_text.h"
#include "app/views/race_text.h"
#include "app/views/tree_text.h"
#include "base/number.h"
#include "game/ladder/climb.h"
#include "game/ladder/review.h"
#include "game/secrets.h"
#include "puzzle/explain.h"

enum { NEEDED_WORDS_NAMED = 5, ROOM_FOR_LONG_ADVICE = 70 };

void status_free(status *said)
{
    buffer_free(&said->caption);
    buffer_free(&said->lead);
    for (int i = 0; i < STATUS_LINES; i++)
        buffer_free(&said->lines[i]);
}

/* Where the sentence does not fit, its first part stands alone. */
void status_of_menu(struct app *app, int width, status *out)
{
    const char *about = buffer_text(&menu_selected(&app->views.menu)->about);
    size_t size = text_fit_clauses(about, width - 1);
    if (text_width(about) > width && size > 0)
        buffer_printf(&out->lines[0], "%.*s.", (int)size, about);
    else
        buffer_add(&out->lines[0], about);
}

bool status_offers_the_goal(struct app *app)
{
    return secrets_are_kept(app_game(app)) && app_tree(app)->tree->depth > 0;
}

void status_of_tree(struct app *app, int width, status *out)
{
    tree_browser *browser = app_tree(app);
    tree_text_caption(browser, width, &out->caption);
    if (browser->race)
        race_text_explain(browser, browser->runner, width < ROOM_FOR_LONG_ADVICE, &out->lines[0]);
    else
        tree_text_describe(browser, &out->lines[0]);

    out->looks[1] = ROLE_ACCENT;
    secrets_explain_tree(app_game(app), tree_root(browser->tree), browser->tree->depth > 0,
                         width < ROOM_FOR_LONG_ADVICE, &out->lines[1]);
    if (out->lines[1].size == 0)
        tree_text_conclude(browser, true, &out->lines[1]);

    out->looks[2] = ROLE_QUIET;
    if (!browser->race && (browser->is_zoomed_out ? browser->picked == tree_browser_word(browser)
                                                  : !browser->meeting))
        app_add_meaning(app, tree_browser_word(browser), &out->lines[2]);
}

void status_explain_no_ladders(struct app *app, buffer *out)
{
    if (app_ladders_are_secret(app)) {
        buffer_add(out, _("Show every shortest ladder?"));
        secrets_warn(app_game(app), NULL, out);
    } else if (app_board(app)->goal == WORD_NONE) {
        buffer_add(out, _("Ladders need a goal. Give one with :goal WORD."));
    } else {
        explain_no_ladder(app_board(app), out);
    }
}

void status_of_ladders(struct app *app, int width, status *out)
{
    ladder_browser *browser = app_ladders(app);
    if (!browser)
        return;
    ladder_text_caption(browser, &out->caption);
    if (browser->as_list)
        ladder_text_spell(browser, browser->chart.selected, width, &out->lines[0]);
    else
        ladder_text_share(browser, &out->lines[0]);
    ladder_text_needs(browser, NEEDED_WORDS_NAMED, &out->lines[1]);
    out->looks[1] = ROLE_ACCENT;
    out->looks[2] = ROLE_QUIET;
    word_id word = ladder_browser_selected_word(browser);
    if (word != WORD_NONE)
        app_add_meaning(app, word, &out->lines[2]);
}

void status_of_review(struct app *app, int width, status *out)
{
    const struct game *game = app_game(app);
    uint32_t step = app->views.review_step;
    if (!game_is_decided(game))
        return;
    if (game->phase == PHASE_GAVE_UP && !game_is_in_sequel(game))
        buffer_printf(&out->caption, "%s · ", _("Gave up"));
    buffer_printf(&out->caption, _("Steps %u · Par %s"),
                  (unsigned)climb_of(game)->reviewed.count - 1, GROUPED(game->par));
    if (secrets_are_kept(game))
        buffer_add(&out->lines[0], _("y shows what would have been better, and so the answers."));
    review_explain(game, step, &out->lines[0]);
    review_describe_best(game, step, &out->lines[1]);
    if (width >= ROOM_FOR_LONG_ADVICE)
        buffer_printf(&out->lines[2], _("Enter plays on from %s, as practice."),
                      board_name(game->board,
                                 climb_of(game)->reviewed.words[climb_practice_start(game, step)])
                          .text);
    out->looks[1] = ROLE_ACCENT;
    out->looks[2] = ROLE_QUIET;
}
