#include "config.h"

#include "app/parked.h"

#include "base/memory.h"
#include "store/archive.h"

parked_games parked_list(const struct hand *hand)
{
    archive_listing files = {0};
    archive_list(hand_folder(hand), ARCHIVE_UNFINISHED, "", &files);
    parked_games parked = {.games = memory_new(files.count, sizeof *parked.games)};
    for (size_t i = 0; i < files.count; i++) {
        if (hand->save && save_is_at(hand->save, files.entries[i].path))
            continue;
        parked_game *game = &parked.games[parked.count++];
        game->path = memory_copy_text(files.entries[i].path);
        game->readable = archive_read(game->path, &game->transcript, &game->why);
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
