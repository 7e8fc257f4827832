/* Any bytes as a saved game: they are refused, or replay to a game that can be saved again. */
#include "config.h"

#include "game/record_text.h"
#include "game/review.h"
#include "game/share.h"
#include "lists/word_list.h"
#include "store/replay.h"
#include "store/transcript.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void save_again(const struct game *game)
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
    transcript_free(&transcript);
    if (game_is_decided(game))
        share_describe(game, SHARE_IN_SHAPES, &text);
    buffer_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char words[] =
        "cold cord card ward warm word worm clod war head heal teal tell tall tail";
    static word_table *table;
    failure why;
    buffer note = {0};
    if (!table)
        table =
            word_list_parse(words, strlen(words), "words", &(word_list_options){0}, &note, &why);
    struct transcript transcript;
    if (transcript_parse((const char *)data, size, &transcript, &why)) {
        struct record record = {.attempts = &transcript.summary, .count = 1};
        record_tally(&record, 0);
        record_describe(&record, &note);
        struct game *game = replay(&transcript, table, &why);
        if (game)
            save_again(game);
        game_free(game);
    }
    transcript_free(&transcript);
    buffer_free(&note);
    return 0;
}
