#include "config.h"

#include "app/typing.h"

#include "app/clued_play.h"
#include "app/commands/commands.h"
#include "app/reply.h"
#include "lists/items.h"

void typing_add(struct app *app, const char *text)
{
    if (items_count(span_of_text(text)) > 1)
        commands_steps(app, text);
    else
        entry_type(&app->views.row, text);
}

void typing_point(struct app *app, size_t rung_index, int tile_index)
{
    if (app_is_clued(app) && rung_index != app->views.rung)
        clued_play_select(app, (uint32_t)rung_index);
    else
        entry_move_to(&app->views.row, tile_index);
}

bool typing_would_join(const struct app *app)
{
    return entry_is_untouched(&app->views.row) && game_joined_steps(app_game(app)) > 0;
}

static void submit_to_rung(struct app *app)
{
    buffer word = {0};
    if (!entry_add_letters(&app->views.row, &word))
        reply_say(&app->reply, "Type all %d letters first.", app->views.row.count);
    else if (!commands_step(app, word.bytes, word.bytes))
        entry_refuse(&app->views.row);
    else
        app->reply.shown_by_view = true;
    buffer_free(&word);
}

void typing_submit(struct app *app)
{
    if (app_is_clued(app)) {
        submit_to_rung(app);
        return;
    }
    if (typing_would_join(app)) {
        commands_run(app, "join");
        return;
    }
    entry *row = &app->views.row;
    buffer word = {0}, reason = {0}, typed = {0};
    entry_judge(row, app_game(app), &word, &reason);
    entry_typed_text(row, &typed);
    if (entry_is_untouched(row))
        reply_say(&app->reply, "Type the next word first: %s with one letter changed.",
                  dictionary_upper(app_board(app)->words, buffer_text(&word)).text);
    else if (!commands_step(app, buffer_text(&word), buffer_text(&typed)))
        entry_refuse(row);
    buffer_free(&word);
    buffer_free(&reason);
    buffer_free(&typed);
}
