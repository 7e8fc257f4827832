#include "config.h"

#include "app/app.h"
#include "app/views/result.h"
#include "app/views/status.h"
#include "base/number.h"
#include "game/rows.h"
#include "lists/items.h"
#include "puzzle/rules.h"
#include "series/catalogue.h"

static void add_rule(void *out, const char *name, const char *value)
{
    enum { MOST_AVOIDED_NAMED = 3 };
    size_t count = strcmp(name, "avoid") == 0 ? items_count(span_of_text(value)) : 0;
    if (strcmp(name, "lang") == 0)
        return;
    if (count > MOST_AVOIDED_NAMED)
        buffer_printf(out, " · %s", COUNTED("%s word avoided", "%s words avoided", count));
    else
        buffer_printf(out, " · %s%s%s", name, value ? " " : "",
                      value ? rules_shown_value(name, value) : "");
}

static void describe_score(struct app *app, buffer *out)
{
    const struct game *game = app_game(app);
    app_say(app, TOPIC_SCORE, out);
    if (game_is_decided(game) && !result_has_stars(game) && !game_is_in_sequel(game))
        buffer_printf(out, " · %s", _("Practice"));
    if (!game_is_decided(game) && (game->result.help.revealed_at || game->helped_steps > 0)) {
        buffer_add(out, " · ");
        game_describe_help(game, out);
    }
    rules_each(&game->puzzle.rules, add_rule, out);
}

/* The first line answers what the player is doing now. A hint stays in sight while they type. */
static void describe_turn(struct app *app, int width, status *out)
{
    const struct seat *seat = app_seat(app);
    buffer *line = out->lines;
    app_say(app, TOPIC_TURN, line);
    out->looks[0] = line->size > 0 && entry_is_untouched(&seat->row) ? ROLE_MARKED : ROLE_PLAIN;
    line += line->size > 0;
    if (seat->hint.size > 0 && !rows_have_room(seat, width)) {
        const char *last = strrchr(seat->hint.bytes, '\n');
        out->looks[line - out->lines] = ROLE_OWN;
        buffer_add(line++, last ? last + 1 : seat->hint.bytes);
    }
    out->is_pressing = out->is_pressing || line > out->lines;
    if (line == out->lines)
        app_say(app, TOPIC_TASK, line);
}

void status_of_play(struct app *app, int width, status *out)
{
    const struct game *game = app_game(app);
    describe_score(app, &out->caption);
    if (series_of(&game->puzzle)->describe)
        series_of(&game->puzzle)->describe(game, app_seat(app), &out->lead);
    bool is_coached = out->lead.size > 0 && entry_is_untouched(&app->views.seat.row) &&
                      (app->views.seat.hint.size == 0 || rows_have_room(app_seat(app), width));
    buffer *pinned = rows_have_room(app_seat(app), width) ? out->lines : &out->lead;
    size_t before = pinned->size;
    if (game->phase == PHASE_PLAYING)
        app_say(app, TOPIC_PINNED, pinned);
    out->is_pressing = out->lead.size + pinned->size > 0;
    if (game->phase == PHASE_PLAYING && pinned->size == before && !is_coached)
        describe_turn(app, width, out);
}
