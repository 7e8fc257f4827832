#include "config.h"

#include "app/typing.h"

#include "app/commands.h"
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
    (void)rung_index;
    entry_move_to(&app->views.row, tile_index);
}

bool typing_would_join(const struct app *app)
{
    return entry_is_untouched(&app->views.row) && game_joined_steps(app_game(app)) > 0;
}

void typing_submit(struct app *app)
{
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
                  text_upper(buffer_text(&word)).text);
    else if (!commands_step(app, buffer_text(&word), buffer_text(&typed)))
        entry_refuse(row);
    buffer_free(&word);
    buffer_free(&reason);
    buffer_free(&typed);
}
