#include "config.h"

#include "lists/pair_columns.h"

#include "base/memory.h"
#include "base/number.h"
#include "lists/items.h"
#include "lists/list_heading.h"
#include "lists/list_survey.h"
#include "words/word.h"

enum { HEADER_ROWS = 30 };

pair_end pair_columns_named(span name)
{
    static const char *const names[][2] = {
        {"start", "goal"},         {"from", "to"},       {"source", "target"},
        {"begin", "end"},          {"first", "last"},    {"word1", "word2"},
        {"origin", "destination"}, {"word 1", "word 2"}, {"src", "finish"}};
    name = span_trim(name);
    if (span_size(name) > strlen("word") &&
        span_is((span){name.end - strlen("word"), name.end}, "word"))
        name = span_before_any(span_head(name, span_size(name) - strlen("word")), " _-");
    for (size_t i = 0; i < ARRAY_LENGTH(names); i++)
        for (pair_end end = PAIR_START; end <= PAIR_GOAL; end++)
            if (span_is(name, names[i][end]))
                return end;
    return PAIR_NEITHER;
}

/* The number is allowed so that the output of `generate` is a file of pairs. */
bool pair_columns_split(span line, span ends[2])
{
    span rest = span_before_any(line, "#");
    ends[PAIR_START] = span_trim(items_take(&rest));
    ends[PAIR_GOAL] = span_trim(items_take(&rest));
    span extra = items_take(&rest);
    return !span_is_empty(ends[PAIR_GOAL]) && (span_is_empty(extra) || list_is_number(extra)) &&
           items_count(rest) == 0;
}

static bool are_solvable(const span ends[2], bool any_lengths)
{
    word_form start, goal;
    return word_parse(ends[PAIR_START].start, span_size(ends[PAIR_START]), &start) == WORD_OK &&
           word_parse(ends[PAIR_GOAL].start, span_size(ends[PAIR_GOAL]), &goal) == WORD_OK &&
           (any_lengths || start.length == goal.length);
}

static bool is_solvable(span line, bool any_lengths)
{
    span ends[2];
    return pair_columns_split(line, ends) && are_solvable(ends, any_lengths);
}

/* A spreadsheet pads a title with empty cells, and never puts a pair of a table in one cell. */
static bool is_padded_title(const list_rows *rows)
{
    return rows->separator != SEPARATOR_NONE && rows->row.end[-1] == rows->separator &&
           is_solvable(list_rows_field_at(*rows, 0), true);
}

/* How many of the next rows, up to `limit`, come before the first that could be solved. */
static size_t rows_before_pair(list_rows rows, size_t limit, bool any_lengths)
{
    size_t count = 0;
    for (rows.note = NULL; count < limit && list_rows_next(&rows); count++)
        if (is_solvable(rows.row, any_lengths) && !is_padded_title(&rows))
            break;
    return count;
}

/* Fills in up to SURVEY_COLUMNS cells. A row with no separator is parted into items, so that an
 * arrow takes no column. */
static size_t read_cells(list_rows rows, span *cells)
{
    size_t count = 0;
    if (rows.separator != SEPARATOR_NONE) {
        while (count < SURVEY_COLUMNS && list_rows_field(&rows, &cells[count]))
            count++;
        return count;
    }
    span rest = span_before_any(rows.row, "#");
    while (count < SURVEY_COLUMNS && !span_is_empty(cells[count] = items_take(&rest)))
        count++;
    return count;
}

static bool names_both_ends(const list_rows *rows, pair_columns *found)
{
    span cells[SURVEY_COLUMNS];
    *found = (pair_columns){{SIZE_MAX, SIZE_MAX}, read_cells(*rows, cells), rows->row};
    for (size_t column = found->count; column-- > 0;) {
        pair_end end = pair_columns_named(cells[column]);
        if (end != PAIR_NEITHER)
            found->at[end] = column;
    }
    /* Without a separator, a title such as "Ladders from cold to warm" has both names too. */
    size_t last = NUMBER_MAX(found->at[PAIR_START], found->at[PAIR_GOAL]);
    return last < (rows->separator == SEPARATOR_NONE ? 2 : found->count);
}

/* FROM to LAST is a puzzle. Of the names of one length, only these two are used together. */
static bool is_a_real_pair(span row)
{
    span ends[2];
    return pair_columns_split(row, ends) && are_solvable(ends, false) &&
           !(span_is(ends[PAIR_START], "source") && span_is(ends[PAIR_GOAL], "target"));
}

/* These two return the number of rows up to the header's end, or 0 if there is no header. */
static size_t find_named_header(list_rows rows, bool any_lengths, pair_columns *found)
{
    size_t limit = rows_before_pair(rows, HEADER_ROWS, any_lengths) + 1;
    rows.note = NULL;
    for (size_t count = 1; count <= limit && list_rows_next(&rows); count++)
        if (names_both_ends(&rows, found) && !is_a_real_pair(rows.row))
            return count;
    return 0;
}

/* Under a header with other names, the ends are the first two columns of words. */
static size_t find_other_header(list_rows rows, bool any_lengths, pair_columns *found)
{
    list_header header = list_heading_header(&rows);
    if (header.size == 0 || header.is_last || is_solvable(header.row, true) ||
        rows_before_pair(rows, header.size, any_lengths) < header.size)
        return 0;
    rows.note = NULL;
    for (size_t i = 0; i < header.size; i++)
        list_rows_next(&rows);
    list_survey body = list_survey_of(rows, SURVEY_ROWS);
    span names[SURVEY_COLUMNS];
    *found = (pair_columns){.count = read_cells(rows, names), .header = header.row};
    size_t ends = 0;
    for (size_t column = 0; column < found->count && ends < 2; column++)
        if (body.columns[column].words * 2 > body.rows)
            found->at[ends++] = column;
    if (ends < 2)
        return 0;
    span above[2] = {names[found->at[PAIR_START]], names[found->at[PAIR_GOAL]]};
    return are_solvable(above, false) ? 0 : header.size;
}

/* Tries each separator and then none, and leaves the reader with the one that shows a header. */
static size_t find_header(list_rows *rows, const char *separators, bool any_lengths,
                          pair_columns *found)
{
    for (const char *mark = separators; *mark; mark++) {
        rows->separator = *mark;
        size_t size = find_named_header(*rows, any_lengths, found);
        if (size > 0 || (size = find_other_header(*rows, any_lengths, found)) > 0)
            return size;
    }
    rows->separator = SEPARATOR_NONE;
    return find_named_header(*rows, any_lengths, found);
}

static void tell_columns(const pair_columns *columns, list_note *note)
{
    if (columns->count > 2 || columns->at[PAIR_START] != 0)
        list_note_guess(note, "took the starts from column %zu and the goals from column %zu",
                        columns->at[PAIR_START] + 1, columns->at[PAIR_GOAL] + 1);
}

pair_columns pair_columns_find(list_rows *rows, bool any_lengths)
{
    span first = span_before_any(rows->rest, "\r\n");
    char declared[] = {list_rows_take_declared_separator(rows), '\0'};
    if (*declared)
        list_note_skip(rows->note, SKIP_HEADING, first);
    pair_columns found;
    size_t size = find_header(rows, *declared ? declared : "\t|;,", any_lengths, &found);
    if (size == 0) {
        found = (pair_columns){.at = {0, 1}, .count = 2, .header = span_head(first, 0)};
        size = rows_before_pair(*rows, list_heading_title(rows), any_lengths);
    }
    list_heading_skip(rows, size);
    tell_columns(&found, rows->note);
    rows->text_columns = NUMBER_MIN(found.at[PAIR_START], found.at[PAIR_GOAL]);
    return found;
}

/* Only a header can say that further columns are no part of the pair. Without one, a third word is
 * a fault, since the line may be a whole ladder. */
bool pair_columns_read(const pair_columns *columns, const list_rows *rows, span ends[2])
{
    span cells[SURVEY_COLUMNS];
    size_t count = columns->count > 2 ? read_cells(*rows, cells) : 0;
    if (count < 2) {
        bool reversed = columns->at[PAIR_START] > columns->at[PAIR_GOAL];
        bool found = pair_columns_split(rows->row, cells);
        ends[PAIR_START] = cells[reversed];
        ends[PAIR_GOAL] = cells[!reversed];
        return found;
    }
    for (pair_end end = PAIR_START; end <= PAIR_GOAL; end++) {
        if (columns->at[end] >= count)
            return false;
        ends[end] = span_trim(span_before_any(cells[columns->at[end]], "#"));
    }
    return !span_is_empty(ends[PAIR_START]) && !span_is_empty(ends[PAIR_GOAL]);
}
