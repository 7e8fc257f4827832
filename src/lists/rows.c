#include "config.h"

#include "lists/rows.h"

#include "base/memory.h"
#include "base/message.h"
#include "lists/cell.h"

rows rows_new(char separator)
{
    rows table = {.separator = separator};
    csv_init(&table.parser, 0);
    csv_set_delim(&table.parser, (unsigned char)separator);
    return table;
}

void rows_free(rows *table)
{
    csv_free(&table->parser);
    buffer_free(&table->joined);
    free(table->cells);
}

static void add_cell(rows *table, span text)
{
    MEMORY_RESERVE(table->cells, table->capacity, table->count + 1);
    table->cells[table->count++] = text;
}

/* The text may move as it grows, so the cells are found once the row is whole. */
static void take_cell(void *text, size_t size, void *context)
{
    rows *table = context;
    if (size > 0)
        buffer_add_bytes(&table->joined, text, size);
    buffer_add_bytes(&table->joined, "", 1);
}

static void end_row(int cause, void *context)
{
    (void)cause;
    rows *table = context;
    table->is_open = false;
    for (size_t at = 0; at < table->joined.size; at += strlen(table->joined.bytes + at) + 1)
        add_cell(table, span_trim(span_of_text(table->joined.bytes + at)));
}

static void parse(rows *table, span text)
{
    if (csv_parse(&table->parser, text.start, span_size(text), take_cell, end_row, table) <
        span_size(text))
        memory_exhausted();
}

bool rows_feed(rows *table, span line, size_t number)
{
    table->count = 0;
    if (!table->is_open) {
        table->line = number;
        buffer_truncate(&table->joined, 0);
        span content = cell_line_content(line);
        if (span_is_empty(content))
            return false;
        /* Tabs at the start are empty cells, and a # within quotes is no comment. */
        line = (span){table->separator == '\t' && *line.start == '\t' ? line.start : content.start,
                      span_contains(line, "\"") ? line.end : content.end};
        if (table->separator == '|')
            span_take(&line, "|");
    }
    table->text = line;
    if (table->separator == ' ') {
        cell_take_marks(&line);
        for (span token; !span_is_empty(token = cell_take_token(&line));)
            add_cell(table, token);
    } else if (!span_is_empty(line) || table->is_open) {
        table->is_open = true;
        parse(table, line);
        parse(table, span_of_text("\n"));
    }
    return rows_filled(table) > 0;
}

span rows_cell(const rows *table, size_t column)
{
    return column < table->count ? table->cells[column] : span_of_text("");
}

size_t rows_filled(const rows *table)
{
    size_t filled = 0;
    for (size_t i = 0; i < table->count; i++)
        filled += !span_is_empty(table->cells[i]);
    return filled;
}

bool rows_are_closed(const rows *table, const char *name, failure *why)
{
    return !table->is_open ||
           FAIL(why, _("%s, line %zu: a quotation mark is not closed: close it, or take it out"),
                name, table->line);
}

char rows_named_separator(span line)
{
    line = span_trim_start(line);
    return (char)(span_take(&line, "sep=") && span_size(line) == 1 ? *line.start : 0);
}
