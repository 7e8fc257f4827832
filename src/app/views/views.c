#include "config.h"

#include "app/views/views.h"

#include "app/menus/menu.h"
#include "base/number.h"
#include "game/clued/clued.h"
#include "puzzle/board.h"

const char *views_name(view_id view)
{
    static const char *const names[] = {"Play", "Tree", "Ladders", "Review", "Home"};
    return names[view];
}

void views_reset(struct views *views, const struct game *game)
{
    tree_browser_free(views->tree);
    ladder_browser_free(views->ladders);
    views->tree = NULL;
    views->ladders = NULL;
    views->rungs_scrolled = 0;
    views->review_step = 0;
    views->hinted_tile = -1;
    buffer_truncate(&views->hint, 0);
    if (game && game->fills && game->phase == PHASE_PLAYING) {
        views->rung = filling_next_blank(game, views->rung, 1);
        entry_start_rung(&views->row, game, views->rung);
    } else if (game) {
        entry_start(&views->row, game->board->words->table,
                    board_text(game->board, game_current(game)),
                    game->board->rules.moves & MOVES_ADD_DROP);
    }
}

void views_free(struct views *views)
{
    views_reset(views, NULL);
    board_free(views->explored);
    buffer_free(&views->hint);
    menu_free(&views->menu);
}

void views_move_in_review(struct views *views, const struct game *game, int steps)
{
    views->review_step =
        (uint32_t)number_clamp((int)views->review_step + steps, 0, (int)game->reviewed.count - 1);
}
