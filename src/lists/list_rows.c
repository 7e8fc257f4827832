#include "config.h"

#include "lists/list_rows.h"

#include "base/memory.h"

#include <string.h>

bool list_rows_is_rule(span line)
{
    span_take_any(&line, "-=_*~+|:;,\" \t");
    return span_is_empty(line);
}

/* A # also heads a column of row numbers, and begins a spreadsheet's errors: #N/A, #REF! */
static bool starts_with_hash_cell(span line)
{
    span cell = span_before_any(line, ",;\t");
    span after = {cell.end, line.end};
    if (span_is_empty(after))
        return false;
    if (span_size(cell) == 1)
        return !span_take(&after, "\t") || span_contains(after, "\t");
    return span_is(cell, "#n/a") ||
           (!span_contains(cell, " ") && (cell.end[-1] == '!' || cell.end[-1] == '?'));
}

/* CSV has no comments, so a # is text where the rest of its line holds the column that is wanted.
 * One with a space after it is still taken for a comment that happens to have a comma. */
static bool hash_is_text(const list_rows *rows, span text, size_t column)
{
    if (column >= rows->text_columns || rows->separator == SEPARATOR_NONE ||
        rows->separator == ' ' || !span_take(&text, "#") || span_space(text))
        return false;
    for (; !span_is_empty(text) && column < rows->text_columns; text.start++)
        column += *text.start == rows->separator;
    return column == rows->text_columns;
}

static bool is_comment(const list_rows *rows, span line)
{
    if (span_starts(line, "#"))
        return !starts_with_hash_cell(line) && !hash_is_text(rows, line, 0);
    return span_starts(line, "//") || span_starts(line, "```");
}

static bool take_bullet(span *text)
{
    static const char *const boxes[] = {"[ ]", "[x]", "[X]", "•", "◦", "▪", "●", "·", "–", "—"};
    span after = *text;
    if (span_take_any(&after, "-*+>") == 1 && span_space(after)) {
        *text = after;
        return true;
    }
    for (size_t i = 0; i < ARRAY_LENGTH(boxes); i++)
        if (span_take(text, boxes[i]))
            return true;
    return false;
}

/* "1.", "2)" or "(3)", but not the start of "1.5". */
static bool take_number(span *text)
{
    span after = *text;
    span_take_any(&after, "([");
    if (!span_take_any(&after, "0123456789") || !span_take_any(&after, ".):]"))
        return false;
    if (span_is_empty(after) || span_take_any(&after, "0123456789"))
        return false;
    *text = after;
    return true;
}

static span without_markers(span text, bool numbers_too)
{
    while (take_bullet(&text) || (numbers_too && take_number(&text)))
        text = span_trim_start(text);
    return text;
}

static bool unwrap_once(span *text)
{
    static const char *const pairs[][2] = {{"\"", "\""}, {"'", "'"}, {"*", "*"}, {"_", "_"},
                                           {"`", "`"},   {"“", "”"}, {"‘", "’"}, {"«", "»"}};
    for (size_t i = 0; i < ARRAY_LENGTH(pairs); i++) {
        span inside = *text;
        if (!span_take(&inside, pairs[i][0]))
            continue;
        size_t size = strlen(pairs[i][1]);
        if (span_size(inside) > size && memcmp(inside.end - size, pairs[i][1], size) == 0) {
            *text = span_trim((span){inside.start, inside.end - size});
            return true;
        }
    }
    return false;
}

static span bare(span field)
{
    field = without_markers(span_trim(field), true);
    while (unwrap_once(&field))
        continue;
    return field;
}

/* The size of the separator that starts the text, or 0. */
static size_t separator_at(const list_rows *rows, span text)
{
    if (rows->separator == ' ')
        return span_space(text);
    if (rows->separator == ',' && (span_starts(text, "，") || span_starts(text, "、")))
        return strlen("，");
    return !span_is_empty(text) && rows->separator && *text.start == rows->separator;
}

/* A tab is not padding where it separates. */
static span without_padding(const list_rows *rows, span text)
{
    if (rows->separator != '\t')
        return span_trim_start(text);
    span_take_any(&text, " ");
    return text;
}

/* Reads a field in CSV's quotes, which may hold line ends. A quote that is not closed at the end
 * of a field is an ordinary character, so that a stray one cannot swallow the list. */
static bool take_quoted(list_rows *rows, span *field)
{
    bool in_table = rows->separator != SEPARATOR_NONE && rows->separator != ' ';
    span after = {rows->unread.start, in_table ? rows->rest.end : rows->unread.end};
    if (span_is_empty(rows->unread) || !span_take(&after, "\""))
        return false;
    span inside = after;
    do {
        inside.end = memchr(after.start, '"', span_size(after));
        if (!inside.end)
            return false;
        after.start = inside.end + 1;
    } while (span_take(&after, "\""));

    if (rows->separator != ' ')
        span_take_any(&after, " ");
    if (!span_is_empty(after) && !span_is_line_end(*after.start) && !separator_at(rows, after))
        return false;
    rows->unread.start = after.start;
    if (after.start > rows->unread.end) {
        rows->rest.start = after.start;
        rows->unread = span_take_line(&rows->rest);
    }
    *field = inside;
    return true;
}

/* After a space, # and // begin a comment. At the start of a cell they need a space after them as
 * well, because a spreadsheet writes #N/A there. */
static bool comment_at(const list_rows *rows, span text, bool starts_field)
{
    if (hash_is_text(rows, text, rows->column) ||
        (!span_take(&text, "#") && !span_take(&text, "//")))
        return false;
    return !starts_field || rows->separator == ' ' || span_starts(text, " ");
}

static span take_unquoted(list_rows *rows)
{
    span *unread = &rows->unread;
    const char *start = unread->start;
    for (; !span_is_empty(*unread) && !separator_at(rows, *unread); unread->start++) {
        bool first = unread->start == start;
        bool spaced = first || unread->start[-1] == ' ' || unread->start[-1] == '\t';
        if (spaced && comment_at(rows, *unread, first)) {
            unread->end = unread->start;
            break;
        }
    }
    return (span){start, unread->start};
}

bool list_rows_field(list_rows *rows, span *field)
{
    if (!rows->has_field)
        return false;
    rows->unread = without_padding(rows, rows->unread);
    if (!take_quoted(rows, field))
        *field = take_unquoted(rows);
    if (rows->separator == ' ' && !span_is_empty(*field) && field->end[-1] == ':')
        field->end--;
    *field = bare(*field);
    size_t separator = separator_at(rows, rows->unread);
    rows->unread.start += separator;
    rows->has_field = separator > 0;
    rows->column++;
    return true;
}

span list_rows_field_at(list_rows rows, size_t column)
{
    for (span field; list_rows_field(&rows, &field);)
        if (rows.column > column)
            return field;
    return span_head(rows.row, 0);
}

static void begin_row(list_rows *rows, span line)
{
    rows->unread = rows->separator == '\t' ? line : rows->row;
    if (rows->separator == ' ')
        rows->unread = without_markers(rows->unread, !rows->numbers_are_fields);
    if (rows->separator == '|')
        span_take(&rows->unread, "|");
    rows->has_field = true;
    rows->column = 0;
}

bool list_rows_next(list_rows *rows)
{
    /* Only a quote can carry the row past the end of its line. */
    if (rows->has_field && memchr(rows->unread.start, '"', span_size(rows->unread)))
        for (span field; list_rows_field(rows, &field);)
            continue;
    rows->has_field = false;
    while (!span_is_empty(rows->rest)) {
        span line = span_take_line(&rows->rest);
        rows->row = span_trim(line);
        if (list_rows_is_rule(rows->row))
            continue;
        if (!is_comment(rows, rows->row)) {
            begin_row(rows, line);
            return true;
        }
        if (rows->note)
            rows->note->skipped[SKIP_COMMENT]++;
    }
    return false;
}

char list_rows_take_declared_separator(list_rows *rows)
{
    span rest = rows->rest;
    span line = span_take_line(&rest);
    span_take(&line, "\"");
    if (!span_take(&line, "sep=") || span_is_empty(line) || !strchr("\t|;, :=/", *line.start))
        return SEPARATOR_NONE;
    rows->rest = rest;
    return *line.start;
}

bool list_rows_is(const list_rows *rows, span line)
{
    size_t size = span_size(line);
    return size > 0 && size == span_size(rows->row) &&
           memcmp(rows->row.start, line.start, size) == 0;
}

span list_rows_line_below(const list_rows *rows)
{
    span rest = rows->rest;
    return span_trim(span_take_line(&rest));
}
