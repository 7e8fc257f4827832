#include "config.h"

#include "app/typing.h"

#include "app/commands/commands.h"
#include "app/reply.h"
#include "lists/items.h"

void typing_add(struct app *app, const char *text)
{
    if (items_count(span_of_text(text)) > 1)
        commands_steps(app, text);
    else
        entry_type(&app->views.seat.row, text);
}

void typing_point(struct app *app, size_t rung_index, int tile_index)
{
    struct seat *seat = app_seat(app);
    bool is_elsewhere = !app_game(app)->kind->draw && rung_index != seat->focus;
    if (!is_elsewhere || !game_focus_on(app_game(app), seat, (uint32_t)rung_index))
        entry_move_to(&seat->row, tile_index);
}

void typing_submit(struct app *app)
{
    struct seat *seat = app_seat(app);
    buffer word = {0}, typed = {0};
    entry_typed_text(&seat->row, &typed);
    if (app_game(app)->kind->read_row(app_game(app), seat, &word,
                                      reply_as(&app->reply, REPLY_NEWS)) &&
        !commands_step(app, buffer_text(&word), buffer_text(&typed)))
        entry_refuse(&seat->row);
    buffer_free(&word);
    buffer_free(&typed);
}
