#include "config.h"

#include "app/hand.h"

#include "puzzle/source.h"
#include "store/folders.h"

struct hand hand_new(bool recording)
{
    return (struct hand){
        .folder = folders_state(), .recording = recording, .ledger.is_hasty = true};
}

const char *hand_folder(const struct hand *hand)
{
    return hand->recording ? hand->folder : NULL;
}

const struct game *hand_unfinished_game(const struct hand *hand)
{
    const struct game *game = hand->game;
    return game && game->phase == PHASE_PLAYING && !game->puzzle.source->is_unrecorded ? game
                                                                                       : NULL;
}

void hand_save(struct hand *hand, struct reply *reply)
{
    if (!hand->recording || hand->game->puzzle.source->is_unrecorded)
        return;
    failure why = {"there is no home folder (set HOME or XDG_STATE_HOME)"};
    bool saved = hand->save && save_update(hand->save, hand->game, &why);
    if (!saved && !hand->unsaved)
        reply_trouble(reply, "This game is not being saved: %s. You can play on.", why.message);
    hand->unsaved = !saved;
}

void hand_take(struct hand *hand, struct game *game, struct save *save, struct reply *reply)
{
    hand->game = game;
    hand->save = save;
    hand_save(hand, reply);
}

/* No move follows a win, so a game is saved once more as it is left. That makes up for a disk that
 * was full, or a file that has since been deleted. */
static void save_for_the_last_time(struct hand *hand, struct reply *reply)
{
    if (hand->save)
        hand_save(hand, reply);
}

struct board *hand_put_down(struct hand *hand, struct reply *reply)
{
    save_for_the_last_time(hand, reply);
    if (hand->save)
        save_set_aside(hand->save, hand->game);
    save_close(hand->save);
    struct board *board = hand->game ? game_leave(hand->game) : NULL;
    hand->game = NULL;
    hand->save = NULL;
    hand->unsaved = false;
    return board;
}

void hand_free(struct hand *hand, struct reply *reply)
{
    save_for_the_last_time(hand, reply);
    save_close(hand->save);
    game_free(hand->game);
    ledger_free(&hand->ledger);
    free(hand->folder);
}
