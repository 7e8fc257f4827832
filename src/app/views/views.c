#include "config.h"

#include "app/views/views.h"

#include "app/menus/menu.h"
#include "base/number.h"
#include "game/ladder/climb.h"
#include "puzzle/board.h"

const char *views_name(view_id view)
{
    static const char *const names[] = {N_("Play"), N_("Tree"), N_("Ladders"), N_("Review"),
                                        N_("Home")};
    return _(names[view]);
}

void views_reset(struct views *views)
{
    tree_browser_free(views->tree);
    ladder_browser_free(views->ladders);
    views->tree = NULL;
    views->ladders = NULL;
    views->review_step = 0;
    views->resets++;
}

void views_free(struct views *views)
{
    views_reset(views);
    board_free(views->explored);
    buffer_free(&views->seat.hint);
    menu_free(&views->menu);
}

void views_move_in_review(struct views *views, const struct game *game, int steps)
{
    views->review_step = (uint32_t)number_clamp((int)views->review_step + steps, 0,
                                                (int)climb_of(game)->reviewed.count - 1);
}
