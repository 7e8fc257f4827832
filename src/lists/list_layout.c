#include "config.h"

#include "lists/list_layout.h"

#include "base/memory.h"
#include "lists/list_heading.h"
#include "lists/list_survey.h"

/* The separators are tried in this order. */
static const struct {
    char mark;
    const char *name;
} separators[] = {{'\t', "tabs"},  {'|', "bars"},   {';', "semicolons"},   {',', "commas"},
                  {' ', "spaces"}, {':', "colons"}, {'=', "equals signs"}, {'/', "slashes"}};

static const char *name_of(char separator)
{
    for (size_t i = 0; i < ARRAY_LENGTH(separators); i++)
        if (separators[i].mark == separator)
            return separators[i].name;
    return NULL;
}

/* A hunspell dictionary begins with its size. */
static bool take_hunspell_size(list_rows *rows, const char *name)
{
    span rest = rows->rest;
    span first = span_trim(span_take_line(&rest));
    if (!span_take_any(&first, "0123456789") ||
        !(span_is_empty(first) || span_starts(span_trim(first), "#")))
        return false;
    const char *extension = strrchr(name, '.');
    list_survey stems = list_survey_of((list_rows){.rest = rest, .separator = '/'}, SURVEY_ROWS);
    if (stems.split_rows * 10 <= stems.rows && !(extension && strcmp(extension, ".dic") == 0))
        return false;
    rows->rest = rest;
    return true;
}

/* A sorted list may open with a run of phrases ("a bit", "a lot"), so for spaces the first rows
 * are not evidence enough. */
static bool most_rows_have_spaces(list_rows rows, list_entries *entries)
{
    span text = rows.rest;
    size_t count = 0, spaced = 0;
    for (rows.note = NULL; list_rows_next(&rows); count++) {
        span first, second;
        spaced += list_rows_field(&rows, &first) && list_rows_field(&rows, &second) &&
                  !span_is_empty(second);
        list_entries_tick(entries, (uint64_t)(rows.rest.start - text.start), span_size(text));
    }
    return spaced * 2 > count;
}

/* The first separator that most rows have and that sets words free; else the first they have. */
static char guess_separator(list_rows rows, list_entries *entries)
{
    list_survey whole = list_survey_of(rows, SURVEY_ROWS);
    if (whole.words * 2 > whole.rows && entries->options.column <= 1)
        return SEPARATOR_NONE;
    char first = SEPARATOR_NONE;
    for (size_t i = 0; i < ARRAY_LENGTH(separators); i++) {
        rows.separator = separators[i].mark;
        list_survey split = list_survey_of(rows, SURVEY_ROWS);
        if (split.split_rows == 0 || split.split_rows * 2 < split.rows)
            continue;
        bool has_words = list_survey_word_column(&split) >= 0 || list_survey_is_all_words(&split) ||
                         (split.rows == 1 && split.words > 0);
        bool is_table = rows.separator != ' ' && !span_is_empty(list_heading_header(&rows).name);
        if (rows.separator == ' ' && !most_rows_have_spaces(rows, entries))
            continue;
        if (has_words || is_table)
            return rows.separator;
        if (first == SEPARATOR_NONE)
            first = rows.separator;
    }
    return first;
}

/* For when all fields are wanted, however few rows have more than one. */
static char any_separator(list_rows rows)
{
    for (const char *mark = "\t;, "; *mark; mark++) {
        rows.separator = *mark;
        if (list_survey_of(rows, SURVEY_ROWS).split_rows > 0)
            return *mark;
    }
    return SEPARATOR_NONE;
}

/* Words that are laid out several to a line do not recur, as the tags in "cold,noun" do. */
static bool runs_across(const list_survey *body, list_rows rows)
{
    bool all_words = list_survey_is_one_length(body) ||
                     (rows.separator == ',' && list_survey_is_all_words(body));
    return all_words && (!list_survey_recurs(rows, 1) || list_survey_recurs(rows, 0));
}

static int guess_column(const list_survey *body, list_rows rows, bool has_header)
{
    if (!has_header && (body->rows == 1 || runs_across(body, rows)))
        return COLUMN_ALL;
    int column = list_survey_word_column(body);
    return column < 0 ? 0 : column;
}

static void tell_guess(const list_layout *layout, span name, list_note *note)
{
    const char *separator = name_of(layout->rows.separator);
    if (layout->column == COLUMN_ALL) {
        list_note_guess(note, "split at %s, took every field (--column picks one)", separator);
        return;
    }
    buffer heading = {0};
    if (!span_is_empty(name)) {
        buffer_add(&heading, ", headed ");
        list_note_quote(&heading, name);
    }
    list_note_guess(note, "split at %s, took column %d%s (--column picks another, or all)",
                    separator, layout->column + 1, buffer_text(&heading));
    buffer_free(&heading);
}

/* A header with nothing below it could be a short list instead, which --column all settles. */
static list_header take_header(list_layout *layout)
{
    const list_header none = {.column = -1};
    list_header header = layout->rows.separator == ' ' ? none : list_heading_header(&layout->rows);
    if (header.is_last && layout->column == COLUMN_ALL)
        return none;
    list_heading_skip(&layout->rows, header.size);
    layout->header = header.row;
    return header;
}

static void find_column(list_layout *layout, list_entries *entries)
{
    char separator = layout->rows.separator;
    list_header header = take_header(layout);
    bool guessing = entries->options.column == COLUMN_GUESS;
    if (guessing && header.column > 0)
        layout->rows.text_columns = (size_t)header.column;
    list_survey body = list_survey_of(layout->rows, SURVEY_ROWS);
    if (header.is_last) {
        list_note_guess(&entries->note,
                        "found a header with no rows (--column all reads it as words)");
    } else if (guessing) {
        layout->column =
            header.column >= 0 ? header.column : guess_column(&body, layout->rows, header.size > 0);
        tell_guess(layout, header.name, &entries->note);
    }
    layout->in_title_case = body.title_case > 1;
    layout->number_follows = separator == ' ' && layout->column != COLUMN_ALL &&
                             list_survey_is_number_column(&body, (size_t)layout->column + 1);
}

/* The surest evidence decides first: the column asked for, then what the file declares (hunspell's
 * size, Excel's "sep=", a header that names the words), and last a vote of its first rows. Rows
 * that are mostly words as they stand are not split unless --column calls for it, so a stray comma
 * cannot make a table of a plain list. A guessed separator must divide at least half the rows
 * sampled; tabs, bars and semicolons are tried before the commas and spaces that their fields may
 * hold. Every trial reads a copy of the reader, so a rejected guess loses nothing: the reader
 * itself moves only past a declaration, a title or a header. No guess is certain, so the note tells
 * the user which column was guessed. */
list_layout list_layout_guess(span text, list_entries *entries)
{
    int asked = entries->options.column;
    list_layout layout = {
        .rows = {.rest = text,
                 .numbers_are_fields = asked > 1,
                 .text_columns = asked > 1 ? (size_t)asked - 1 : 0,
                 .note = &entries->note},
        .column = asked > 0 ? asked - 1 : asked,
    };
    if (asked <= 1 && take_hunspell_size(&layout.rows, entries->name)) {
        layout.has_flags = true;
        list_note_guess(&entries->note,
                        "took the stems of a hunspell dictionary (inflections need unmunch)");
        return layout;
    }
    char separator = list_rows_take_declared_separator(&layout.rows);
    if (separator == SEPARATOR_NONE) {
        list_heading_skip(&layout.rows, list_heading_title(&layout.rows));
        separator = guess_separator(layout.rows, entries);
    }
    if (separator == SEPARATOR_NONE && asked == COLUMN_ALL)
        separator = any_separator(layout.rows);
    layout.rows.separator = separator;
    if (separator != SEPARATOR_NONE)
        find_column(&layout, entries);
    else if (list_heading_tops_single_column(&layout.rows))
        list_heading_skip(&layout.rows, 1);
    return layout;
}

bool list_layout_is_total(const list_layout *layout, span field)
{
    if (!span_starts(field, "Total") || !span_is(field, "total") || layout->in_title_case ||
        layout->rows.separator == SEPARATOR_NONE)
        return false;
    list_rows ahead = layout->rows;
    ahead.note = NULL;
    return !list_rows_next(&ahead);
}
