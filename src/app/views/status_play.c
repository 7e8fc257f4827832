#include "config.h"

#include "app/app.h"
#include "app/coach.h"
#include "app/views/result.h"
#include "app/views/status.h"
#include "base/number.h"
#include "game/clued/clued.h"
#include "game/hunt/hunt.h"
#include "lists/items.h"
#include "puzzle/explain.h"
#include "puzzle/rules.h"

static void add_rule(void *out, const char *name, const char *value)
{
    enum { MOST_AVOIDED_NAMED = 3 };
    size_t count = strcmp(name, "avoid") == 0 ? items_count(span_of_text(value)) : 0;
    if (count > MOST_AVOIDED_NAMED)
        buffer_printf(out, " · %s avoided", number_of(count, "word").text);
    else
        buffer_printf(out, " · %s%s%s", name, value ? " " : "",
                      value ? rules_shown_value(name, value) : "");
}

static void describe_score(const struct app *app, buffer *out)
{
    const struct game *game = app_game(app);
    size_t steps = game->halves[0].steps + game->halves[1].steps;
    if (game->fills)
        filling_describe_progress(game, out);
    else
        buffer_printf(out, "Steps %zu · Par %s", steps,
                      app_shows_par(app) ? number_grouped(game->par).text : "?");
    if (game->hunting) {
        buffer_add(out, " · ");
        hunt_describe(game, out);
    } else if (game_is_decided(game)) {
        buffer_add(out, result_has_stars(game) || game->ended_in_hunt ? "" : " · Practice");
    } else if (game->result.help.revealed_at) {
        buffer_add(out, " · Ladders revealed");
    } else if (game->helped_steps > 0) {
        buffer_printf(out, " · Help on %s",
                      number_of(game->helped_steps, game->fills ? "rung" : "step").text);
    }
    rules_each(&game->puzzle.rules, add_rule, out);
}

static void describe_row(const struct app *app, buffer *out)
{
    buffer word = {0}, reason = {0};
    if (entry_judge(&app->views.row, app_game(app), &word, &reason))
        buffer_printf(out, "Enter steps to %s.",
                      dictionary_upper(app_board(app)->words, buffer_text(&word)).text);
    else
        buffer_printf(out, "%s: %s",
                      dictionary_upper(app_board(app)->words, buffer_text(&word)).text,
                      buffer_text(&reason));
    buffer_free(&word);
    buffer_free(&reason);
}

void status_explain_task(const struct game *game, buffer *out)
{
    if (game->fills)
        buffer_add(out, "Solve the clues, in any order.");
    else
        explain_rule(game->board, game_target(game), out);
}

/* The first line answers what the player is doing now. A hint stays in sight while they type. */
static void describe_turn(struct app *app, status *out)
{
    const struct game *game = app_game(app);
    buffer *line = out->lines;
    if (!entry_is_untouched(&app->views.row)) {
        describe_row(app, line++);
    } else if (game_joined_steps(game) > 0) {
        out->looks[0] = ROLE_MARKED;
        buffer_printf(line++, "The halves meet. Enter joins them, in %s.",
                      number_of(game_joined_steps(game), "step").text);
    }
    if (app->views.hint.size > 0) {
        out->looks[line - out->lines] = ROLE_OWN;
        buffer_add(line, buffer_text(&app->views.hint));
    } else if (line == out->lines && game->hunting) {
        buffer_printf(line, "Find another ladder of %s. ", number_of(game->par, "step").text);
        hunt_describe_rare(game, line);
    } else if (line == out->lines) {
        explain_rule(game->board, game_target(game), line);
    }
}

void status_of_play(struct app *app, int width, status *out)
{

    const struct game *game = app_game(app);
    describe_score(app, &out->caption);
    coach_describe(game, true, &out->lead);
    if (game->phase == PHASE_PLAYING && game->fills)
        filling_describe(game, app->views.rung,
                         width < STATUS_ROOM_FOR_CLUES ? &out->lead : out->lines);
    else if (game->phase == PHASE_PLAYING &&
             (out->lead.size == 0 || !entry_is_untouched(&app->views.row)))
        describe_turn(app, out);
}
