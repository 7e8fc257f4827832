/* The built-in packs, and the puzzles of one. */
#include "config.h"

#include "app/app.h"
#include "app/menus/menus.h"
#include "app/reply.h"
#include "base/number.h"
#include "puzzle/puzzle.h"
#include "puzzle/sources/pack.h"

#include <strings.h>

typedef struct {
    size_t puzzles, solved, stars;
} pack_score;

static attempt standing_of(const struct record *record, const struct puzzle *puzzle)
{
    return record_standing(record, puzzle_identify(puzzle));
}

static void add_score(const struct record *record, const struct pack *pack, pack_score *score)
{
    score->puzzles += pack->count;
    if (record->count == 0)
        return;
    for (size_t number = 1; number <= pack->count; number++) {
        struct puzzle puzzle = pack_puzzle(pack, number);
        outcome result = standing_of(record, &puzzle).result;
        score->solved += outcome_is_solved(&result);
        score->stars += outcome_stars(&result);
        puzzle_free(&puzzle);
    }
}

static void describe_score(pack_score score, buffer *out)
{
    if (score.solved == 0)
        buffer_add(out, COUNTED("%s puzzle", "%s puzzles", score.puzzles));
    else
        buffer_printf(out, _("%zu of %zu · %zu ★"), score.solved, score.puzzles, score.stars);
}

static bool is_for_player(const struct app *app, size_t index)
{
    return strcmp(pack_builtin_language(index), rules_builtin_language(&app->settings.rules)) == 0;
}

void menus_describe_packs(const struct app *app, const struct record *record, buffer *out)
{
    pack_score score = {0};
    for (size_t i = 0; pack_builtin_name(i); i++)
        if (is_for_player(app, i))
            add_score(record, pack_builtin(i), &score);
    describe_score(score, out);
}

static void add_pack(const struct record *record, const struct pack *pack, struct menu *menu)
{
    pack_score score = {0};
    add_score(record, pack, &score);
    menu_row *row = menu_add(menu, _(pack->title), "menu packs %s", pack->name);
    describe_score(score, &row->detail);
    row->look = score.solved ? ROLE_OWN : ROLE_QUIET;
    struct puzzle first = pack_puzzle(pack, 1);
    buffer ends = {0};
    puzzle_add_ends(&first, &ends);
    buffer_printf(&row->about,
                  _("It begins with %s. For a pack in a file, start with --pack FILE."),
                  ends.bytes);
    buffer_free(&ends);
    puzzle_free(&first);
}

static void add_puzzles(struct app *app, const struct record *record, const struct pack *pack,
                        struct menu *menu)
{
    failure why;
    struct board *board =
        library_lend_board(&app->library, &pack->rules, reply_notice(&app->reply), &why);
    buffer_add(&menu->title, _(pack->title));
    buffer_add(&menu->parent, "menu packs");
    for (size_t number = 1; number <= pack->count; number++) {
        struct puzzle puzzle = pack_puzzle(pack, number);
        attempt standing = standing_of(record, &puzzle);
        menu_row *row = menu_add(menu, "", "pack %s %zu", pack->name, number);
        puzzle_add_ends(&puzzle, &row->label);
        if (board && puzzle_set_board(&puzzle, board, &why) &&
            puzzle_steps(&puzzle, board) != STEPS_NONE)
            buffer_printf(&row->detail, "%s  ",
                          number_in(_("par %s"), puzzle_steps(&puzzle, board)).text);
        row->look = ROLE_QUIET;
        menus_describe_standing(standing, row);
        puzzle_add_title(&puzzle, &row->about);
        buffer_add(&row->about, ".");
        if (standing.decided)
            buffer_sentence(&row->about, _("You have played it."));
        if (standing.decided && menu->selected + 1 == number && number < pack->count)
            menu->selected++;
        puzzle_free(&puzzle);
    }
    library_return_board(&app->library, board);
}

bool menu_of_packs(struct app *app, const char *argument, struct menu *menu)
{
    const struct record *record = app_record(app);
    if (!argument)
        buffer_add(&menu->title, _("Packs"));
    for (size_t i = 0; pack_builtin_name(i); i++) {
        if (argument ? strcasecmp(argument, pack_builtin_name(i)) != 0 : !is_for_player(app, i))
            continue;
        if (argument)
            add_puzzles(app, record, pack_builtin(i), menu);
        else
            add_pack(record, pack_builtin(i), menu);
    }
    if (menu->count == 0)
        reply_refuse(&app->reply, _("There is no built-in pack '%.40s'. :menu packs lists them."),
                     argument);
    return menu->count > 0;
}
