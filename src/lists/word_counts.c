#include "config.h"

#include "lists/word_counts.h"

#include "base/memory.h"
#include "lists/list_bytes.h"
#include "lists/list_code.h"
#include "lists/list_heading.h"
#include "lists/list_layout.h"
#include "lists/list_number.h"
#include "lists/list_survey.h"
#include "lists/text_file.h"

/* What a column of numbers holds, from the least use to the most. */
typedef enum {
    HOLDS_NOTHING,
    HOLDS_RANKS,
    HOLDS_NUMBERS_BEFORE,
    HOLDS_NUMBERS_AFTER,
    HOLDS_COUNTS
} column_use;

typedef struct {
    void (*take)(void *context, span word, double weight);
    void *context;
    list_entries list; /* has no builder, since the words go to `take` */
    span text;
    list_layout layout;
    column_use use; /* of `number_column` */
    size_t number_column;
    char decimal_mark;
    bool word_ends_row; /* spaces separate, and anything after the word makes it a phrase */
    size_t taken;
} reader;

/* Counts do not go up by exactly one from most rows to the next. */
static bool counts_rows(list_rows rows, size_t column)
{
    size_t steps = 0, single_steps = 0;
    double before = 0, value;
    for (rows.note = NULL; steps < SURVEY_ROWS && list_rows_next(&rows);) {
        if (!list_number_read(list_rows_field_at(rows, column), '.', &value))
            continue;
        single_steps += value == before + 1 || (steps == 0 && value == 0);
        steps++;
        before = value;
    }
    return single_steps * 2 > steps;
}

static span heading_of(const reader *counts, size_t column)
{
    list_rows header = {.rest = counts->layout.header, .separator = counts->layout.rows.separator};
    /* The line was trimmed, but each tab that led it stands for a column with no heading. */
    while (!span_is_empty(header.rest) && header.rest.start > counts->text.start &&
           header.rest.start[-1] == '\t')
        header.rest.start--;
    return list_rows_next(&header) ? list_rows_field_at(header, column) : span_of_text("");
}

static column_use use_of(const reader *counts, size_t column)
{
    const list_layout *layout = &counts->layout;
    static const struct {
        const char *name;
        column_use use;
    } names[] = {{"count", HOLDS_COUNTS},  {"frequency", HOLDS_COUNTS}, {"freq", HOLDS_COUNTS},
                 {"rank", HOLDS_RANKS},    {"#", HOLDS_RANKS},          {"id", HOLDS_NOTHING},
                 {"index", HOLDS_NOTHING}, {"length", HOLDS_NOTHING}};
    span heading = heading_of(counts, column);
    for (size_t i = 0; i < ARRAY_LENGTH(names); i++)
        if (span_is(heading, names[i].name))
            return names[i].use;
    if (counts_rows(layout->rows, column))
        return HOLDS_NOTHING;
    return (int)column < layout->column ? HOLDS_NUMBERS_BEFORE : HOLDS_NUMBERS_AFTER;
}

static void find_numbers(reader *counts, const list_survey *body)
{
    for (size_t column = 0; column < body->widest; column++) {
        if (!list_survey_is_number_column(body, column))
            continue;
        column_use use = use_of(counts, column);
        if (use > counts->use) {
            counts->use = use;
            counts->number_column = column;
        }
    }
    if (counts->use != HOLDS_NOTHING)
        counts->decimal_mark = list_number_decimal_mark(counts->layout.rows, counts->number_column);
}

/* A word list has no header between spaces, but here the numbers below show one. */
static void take_spaced_header(list_layout *layout)
{
    if (layout->rows.separator != ' ' || list_survey_of(layout->rows, SURVEY_ROWS).numbers == 0)
        return;
    list_header header = list_heading_header(&layout->rows);
    list_heading_skip(&layout->rows, header.size);
    layout->header = header.row;
}

/* The layout's own guesses are left out of the note, because they speak of a word list. */
static void find_columns(reader *counts)
{
    list_layout *layout = &counts->layout;
    size_t told = counts->list.note.guesses.size;
    *layout = list_layout_guess(counts->text, &counts->list);
    buffer_truncate(&counts->list.note.guesses, told);
    take_spaced_header(layout);
    list_survey body = list_survey_of(layout->rows, SURVEY_ROWS);
    bool spaced = layout->rows.separator == ' ';
    if (counts->list.options.column == COLUMN_GUESS && body.numbers > 0 &&
        (spaced || layout->column == COLUMN_ALL) && list_survey_word_column(&body) >= 0)
        layout->column = list_survey_word_column(&body);
    if (layout->column == COLUMN_ALL)
        return;
    find_numbers(counts, &body);
    size_t next = (size_t)layout->column + 1;
    counts->word_ends_row = spaced && body.numbers > 0 && body.narrowest == next &&
                            !list_survey_is_number_column(&body, next);
}

static void tell_columns(reader *counts)
{
    if (counts->use == HOLDS_NOTHING)
        list_note_guess(&counts->list.note,
                        "found no counts, so took the first words as the commonest");
    else
        list_note_guess(&counts->list.note,
                        "took the words from column %d and their %s from column %zu",
                        counts->layout.column + 1, counts->use == HOLDS_RANKS ? "ranks" : "counts",
                        counts->number_column + 1);
}

static void hand_over(reader *counts, span word, double number)
{
    counts->taken++;
    counts->list.has_words = counts->list.has_words || list_is_word(word);
    double weight = number;
    if (counts->use == HOLDS_NOTHING)
        weight = 1 / (double)counts->taken;
    else if (counts->use == HOLDS_RANKS)
        weight = number > 0 ? 1 / number : 2; /* ranks may be counted from 0 */
    counts->take(counts->context, word, weight);
}

static void read_row(reader *counts, const list_rows *rows)
{
    list_note *note = &counts->list.note;
    size_t column = (size_t)counts->layout.column;
    span word = list_rows_field_at(*rows, column);
    double number = 0;
    if (span_is_empty(word) || list_layout_is_total(&counts->layout, word))
        list_note_skip(note, SKIP_NO_WORD, rows->row);
    else if (counts->word_ends_row && !span_is_empty(list_rows_field_at(*rows, column + 1)))
        list_note_skip(note, SKIP_NOT_LETTERS, rows->row);
    else if (counts->use != HOLDS_NOTHING &&
             !list_number_read(list_rows_field_at(*rows, counts->number_column),
                               counts->decimal_mark, &number))
        list_note_skip(note, SKIP_NO_NUMBER, rows->row);
    else
        hand_over(counts, word, number);
}

static void read_every_field(reader *counts, list_rows *rows)
{
    for (span field; list_rows_field(rows, &field);)
        if (!span_is_empty(field))
            hand_over(counts, field, 0);
}

static bool read_text(reader *counts, span text, failure *why)
{
    list_entries *list = &counts->list;
    list_code outline = list_code_outline(text, list);
    if (outline.is_code)
        return FAIL(why, "%s is JSON or code: save it with a word and its count on each line",
                    list->name);
    counts->text = text;
    find_columns(counts);
    tell_columns(counts);
    for (list_rows *rows = &counts->layout.rows; list_rows_next(rows);) {
        list_entries_tick(list, (uint64_t)(rows->rest.start - text.start), span_size(text));
        if (list_rows_is(rows, counts->layout.header))
            list_note_skip(&list->note, SKIP_HEADING, rows->row);
        else if (counts->layout.column == COLUMN_ALL)
            read_every_field(counts, rows);
        else
            read_row(counts, rows);
    }
    return list->has_words || FAIL(why,
                                   "%s has no words: put a word and its count on each line, or the "
                                   "words alone with the commonest first",
                                   list->name);
}

bool word_counts_read(const char *path, const word_list_options *options,
                      void (*take)(void *context, span word, double weight), void *context,
                      buffer *note, failure *why)
{
    reader counts = {.take = take,
                     .context = context,
                     .list = {.name = list_bytes_name(path), .options = *options}};
    buffer text = {0};
    bool ok = text_file_read_noting(path, WORD_LIST_BYTES, options->encoding, &text,
                                    &counts.list.note, why) &&
              read_text(&counts, span_of(text.bytes, text.size), why);
    if (ok)
        list_note_tell(&counts.list.note, counts.list.name, note);
    list_note_free(&counts.list.note);
    buffer_free(&text);
    return ok;
}
