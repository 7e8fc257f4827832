#include "config.h"

#include "app/profile.h"

#include "app/reply.h"
#include "game/game.h"
#include "series/catalogue.h"
#include "store/folders.h"
#include "store/ledger.h"
#include "store/save.h"

struct profile profile_new(bool recording)
{
    return (struct profile){.folder = folders_state(), .recording = recording};
}

const char *profile_folder(const struct profile *profile)
{
    return profile->recording ? profile->folder : NULL;
}

const struct game *profile_unfinished_game(const struct profile *profile)
{
    const struct game *game = profile->game;
    return game && game->phase == PHASE_PLAYING && !series_of(&game->puzzle)->is_a_lesson &&
                   !series_is_running(game)
               ? game
               : NULL;
}

void profile_save(struct profile *profile, struct reply *reply)
{
    if (!profile->recording || series_of(&profile->game->puzzle)->is_a_lesson ||
        series_is_running(profile->game))
        return;
    failure why;
    if (!profile->save)
        failure_write(&why, _("there is no home folder (set HOME or XDG_STATE_HOME)"));
    bool saved = profile->save && save_update(profile->save, profile->game, &why);
    if (!saved && !profile->unsaved)
        reply_trouble(reply, _("This game is not being saved: %s. You can play on."), why.message);
    profile->unsaved = !saved;
}

void profile_take(struct profile *profile, struct game *game, struct save *save,
                  struct reply *reply)
{
    profile->game = game;
    profile->save = save;
    profile_save(profile, reply);
}

/* No move follows a win, so a game is saved once more as it is left. That makes up for a disk that
 * was full, or a file that has since been deleted. */
static void save_for_the_last_time(struct profile *profile, struct reply *reply)
{
    if (profile->save)
        profile_save(profile, reply);
}

struct board *profile_put_down(struct profile *profile, struct reply *reply)
{
    save_for_the_last_time(profile, reply);
    if (profile->save)
        save_set_aside(profile->save, profile->game);
    save_close(profile->save);
    struct board *board = profile->game ? game_leave(profile->game) : NULL;
    profile->game = NULL;
    profile->save = NULL;
    profile->unsaved = false;
    return board;
}

void profile_free(struct profile *profile, struct reply *reply)
{
    save_for_the_last_time(profile, reply);
    save_close(profile->save);
    game_free(profile->game);
    ledger_free(&profile->ledger);
    free(profile->folder);
}
