/* Any bytes as a saved game: they are refused, or replay to a game that can be saved again. */
#include "config.h"

#include "game/review.h"
#include "lists/word_list.h"
#include "store/transcript.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void save_again(const game *play)
{
    buffer text = {0};
    transcript_add_heading(&text, play, (moment){1, 0}, 0);
    for (size_t i = 0; i < play->event_count; i++)
        transcript_add_event(&text, play, play->events[i]);
    transcript read;
    failure why;
    if (!transcript_parse(text.bytes, text.size, &read, &why))
        abort();
    assert(read.event_count == play->event_count);
    transcript_free(&read);
    if (play->decided)
        review_share(play, &text);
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
    transcript read;
    if (transcript_parse((const char *)data, size, &read, &why)) {
        record tally = record_tally(&read.summary, 1, 0);
        record_describe(&tally, &note);
        game *play = transcript_replay(&read, table, size % 2, &why);
        if (play)
            save_again(play);
        game_free(play);
    }
    transcript_free(&read);
    buffer_free(&note);
    return 0;
}
