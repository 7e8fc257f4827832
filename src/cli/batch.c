/* `solve --batch`. Where only the steps are asked for, pairs are held back and answered together,
 * which is far quicker, until there are a million or the input pauses. */
#include "config.h"

#include "base/number.h"
#include "cli/answers.h"
#include "cli/cli.h"
#include "lists/pair_list.h"
#include "solver/survey/distances.h"
#include "ui/output.h"
#include "words/word_index.h"

#include <stdio.h>

enum {
    MOST_HELD = 1 << 20,
    MOST_ODD_BYTES = 4 << 20,
    BLOCK_SIZE = 64 * 1024,
    HELD_PER_MILLISECOND = 500, /* the more that are held, the longer a pause must be */
    LONGEST_PAUSE = 50,
};

/* An entry that is not two listed words. It is answered singly, in its turn. */
typedef struct {
    size_t after; /* so many of the held pairs */
    pair_entry entry;
} odd_entry;

typedef struct {
    struct board *board;
    const question *asked;
    text_file file;
    int status;
    word_index index;
    pair_steps *held;
    size_t count, capacity;
    odd_entry *odd;
    size_t odd_count, odd_capacity, odd_bytes;
} batch;

static bool answer_entry(void *context, const pair_entry *entry)
{
    batch *run = context;
    failure why, place;
    char *start = span_copy(entry->start), *goal = span_copy(entry->goal);
    bool good = !entry->fault && board_set_ends(run->board, start, goal, &why);
    if (!good || run->board->words->guest_count > 0)
        failure_write(&place, entry->is_record ? _("record %zu") : _("line %zu"), entry->number);
    if (!good) {
        output_note("%s: %s", place.message, entry->fault ? entry->fault : why.message);
        run->status = STATUS_ERROR;
    } else {
        cli_note_unlisted_ends(run->board, place.message);
        answers_print(run->board, run->asked);
    }
    free(start);
    free(goal);
    return !ferror(stdout);
}

static char *put_steps(char *out, uint32_t steps, answer_kind kind)
{
    char digits[10], *digit = digits;
    uint32_t value = steps == STEPS_NONE ? 0 : steps + (kind == ANSWER_LENGTH);
    do
        *digit++ = (char)('0' + value % 10);
    while ((value /= 10) > 0);
    if (steps == STEPS_NONE && kind == ANSWER_STEPS)
        digits[0] = '-';
    while (digit > digits)
        *out++ = *--digit;
    *out++ = '\n';
    return out;
}

static void print_held(const batch *run, size_t first, size_t end)
{
    static char block[BLOCK_SIZE + 3 * WORD_MAX_BYTES];
    const word_table *table = run->board->words->table;
    char *out = block;
    for (size_t i = first; i < end; i++) {
        for (size_t side = 0; side < 2; side++) {
            out = stpcpy(out, word_table_text(table, run->held[i].ends[side]));
            *out++ = '\t';
        }
        out = put_steps(out, run->held[i].steps, run->asked->kind);
        if (out - block >= BLOCK_SIZE || i + 1 == end) {
            output_bytes(block, (size_t)(out - block));
            out = block;
        }
    }
}

static void answer_held(batch *run)
{
    board_clear(run->board);
    distances_find(run->board->search, run->held, run->count, DISTANCES_BY_COST);
    size_t done = 0;
    for (size_t i = 0; i < run->odd_count; i++) {
        odd_entry *odd = &run->odd[i];
        print_held(run, done, odd->after);
        done = odd->after;
        answer_entry(run, &odd->entry);
        free((void *)odd->entry.start.start);
        free((void *)odd->entry.goal.start);
    }
    print_held(run, done, run->count);
    run->count = run->odd_count = run->odd_bytes = 0;
}

static word_id find_listed(batch *run, span text)
{
    const dictionary *words = run->board->words;
    word_id id = word_index_find(&run->index, text);
    word_form word;
    if (id == WORD_NONE &&
        orthography_parse(&words->table->writing, text.start, span_size(text), &word) == WORD_OK)
        id = word_table_find(words->table, &word);
    return id != WORD_NONE && dictionary_lists(words, id) ? id : WORD_NONE;
}

static bool hold_entry(void *context, const pair_entry *entry)
{
    batch *run = context;
    const dictionary *words = run->board->words;
    word_id start = entry->fault ? WORD_NONE : find_listed(run, entry->start),
            goal = start == WORD_NONE ? WORD_NONE : find_listed(run, entry->goal);
    if (goal != WORD_NONE && ((run->board->rules.moves & MOVES_ADD_DROP) ||
                              dictionary_length(words, start) == dictionary_length(words, goal))) {
        MEMORY_RESERVE(run->held, run->capacity, run->count + 1);
        run->held[run->count++] = (pair_steps){{start, goal}, 0};
    } else {
        odd_entry odd = {run->count, *entry};
        odd.entry.start = span_of_text(span_copy(entry->start));
        odd.entry.goal = span_of_text(span_copy(entry->goal));
        MEMORY_RESERVE(run->odd, run->odd_capacity, run->odd_count + 1);
        run->odd[run->odd_count++] = odd;
        run->odd_bytes += sizeof odd + span_size(entry->start) + span_size(entry->goal);
    }
    if (run->count < MOST_HELD && run->odd_bytes < MOST_ODD_BYTES)
        return true;
    answer_held(run);
    return !ferror(stdout);
}

static void catch_up(void *context)
{
    batch *run = context;
    if (!text_file_has_more_within(
            &run->file, (int)NUMBER_MIN(run->count / HELD_PER_MILLISECOND, LONGEST_PAUSE)))
        answer_held(run);
    fflush(stdout);
}

int answers_print_batch(struct board *board, const question *asked, const char *path)
{
    batch run = {board, asked, .status = STATUS_OK, .index.table = board->words->table};
    pair_taker taker = {asked->kind == ANSWER_STEPS || asked->kind == ANSWER_LENGTH ? hold_entry
                                                                                    : answer_entry,
                        catch_up, &run, board->rules.moves & MOVES_ADD_DROP};
    buffer note = {0};
    failure why;
    graph_expect_many(board->graph);
    bool is_read = text_file_open(&run.file, path, board->rules.encoding, &why) &&
                   pair_list_read(&run.file, &taker, &note, &why);
    answer_held(&run);
    if (!is_read)
        run.status = cli_fail(&why);
    text_file_close(&run.file);
    cli_tell(&note);
    word_index_free(&run.index);
    free(run.held);
    free(run.odd);
    return run.status;
}
