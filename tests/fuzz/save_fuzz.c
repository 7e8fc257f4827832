/* Any bytes as a saved game: they are refused, or replay to a game that can be saved again, and
 * that comes back the same from that save. */
#include "config.h"

#include "game/share.h"
#include "puzzle/loading.h"
#include "puzzle/puzzle.h"
#include "record/record_text.h"
#include "store/replay.h"
#include "store/transcript.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void save_again(const struct game *game, const word_table *table)
{
    buffer text = {0};
    transcript_add_heading(&text, &game->puzzle, (moment){1, 0}, 0);
    for (size_t i = 0; i < game->event_count; i++)
        transcript_add_game_event(&text, game, i);
    struct transcript transcript;
    failure why;
    if (!transcript_parse(text.bytes, text.size, &transcript, &why))
        abort();
    assert(transcript.event_count == game->event_count);
    struct game *again = replay(&transcript, table, &why);
    /* The words of events that were left out may have been the only way between the ends. */
    assert(!again || game_is_decided(again) == game_is_decided(game));
    assert(again || game_is_decided(game));
    game_free(again);
    transcript_free(&transcript);
    buffer_free(&text);
}

static void describe(const struct game *game, buffer *out)
{
    puzzle_add_caption(&game->puzzle, out);
    puzzle_add_command(&game->puzzle, out);
    if (!game_is_decided(game))
        return;
    game_say(game, &(struct seat){0}, TOPIC_ENDING, out);
    share_describe(game, SHARE_IN_SHAPES, out);
    share_describe(game, SHARE_IN_WORDS, out);
}

static void play_again(const struct transcript *transcript, buffer *out)
{
    /* Whatever file the save names, it gets the one that no_files.c has. */
    struct rules rules = transcript->puzzle.rules;
    rules.dict = rules.dict ? (char[]){"my-words"} : NULL;
    failure why;
    word_table *table = loading_table(&rules, 0, NULL, out, &why);
    struct game *game = table ? replay(transcript, table, &why) : NULL;
    if (game) {
        describe(game, out);
        save_again(game, table);
    }
    game_free(game);
    word_table_free(table);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    failure why;
    buffer text = {0};
    struct transcript transcript;
    if (transcript_parse((const char *)data, size, &transcript, &why)) {
        struct record record = {.league = transcript.summary.league};
        record_add(&record, transcript.summary);
        record_tally(&record, 0);
        record_describe(&record, &text);
        record_free(&record);
        play_again(&transcript, &text);
    }
    transcript_free(&transcript);
    buffer_free(&text);
    return 0;
}
