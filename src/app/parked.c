#include "config.h"

#include "app/parked.h"

#include "app/library.h"
#include "app/profile.h"
#include "base/memory.h"
#include "base/number.h"
#include "store/archive.h"
#include "store/save.h"

parked_games parked_list(const struct profile *profile)
{
    archive_listing files = {0};
    archive_list(profile_folder(profile), ARCHIVE_UNFINISHED, "", &files);
    parked_games parked = {.games = memory_new(files.count, sizeof *parked.games)};
    for (size_t i = 0; i < files.count; i++) {
        if (strcmp(save_path(profile->save), files.entries[i].path) == 0)
            continue;
        parked_game *game = &parked.games[parked.count++];
        game->path = memory_copy_text(files.entries[i].path);
        game->readable = archive_read(game->path, &game->transcript, &game->why);
        game->playable =
            game->readable && library_can_find(&game->transcript.puzzle.rules, &game->why);
    }
    archive_listing_free(&files);
    return parked;
}

void parked_free(parked_games *parked)
{
    for (size_t i = 0; i < parked->count; i++) {
        free(parked->games[i].path);
        transcript_free(&parked->games[i].transcript);
    }
    free(parked->games);
    *parked = (parked_games){0};
}

const parked_game *parked_find(const parked_games *parked, const char *name)
{
    uint64_t number;
    if (number_parse(name, 1, parked->count, &number))
        return &parked->games[number - 1];
    for (size_t i = 0; i < parked->count; i++)
        if (strcmp(strrchr(parked->games[i].path, '/') + 1, name) == 0)
            return &parked->games[i];
    return NULL;
}
