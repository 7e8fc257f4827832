#include "config.h"

#include "lists/list_table.h"

#include "lists/list_layout.h"
#include "lists/list_survey.h"

/* Lines read singly before a block is tried again. In most languages it fails at once. */
enum { RETRY_AFTER = 16 };

/* A list of one column may still have a count or a remark beside a few of its words. */
static span without_extras(span entry)
{
    span word = span_before_any(entry, "\t,;");
    if (word.end == entry.end || span_is_empty(word))
        return entry;
    span extra = span_trim((span){word.end + 1, entry.end});
    bool aside = *word.end == '\t' || list_rows_is_rule(extra) || list_is_number(extra);
    return aside ? word : entry;
}

static void add_stem(list_entries *entries, span line)
{
    hunspell_entry entry = hunspell_split(line);
    if (entries->affixes && hunspell_bars(entries->affixes, entry.flags))
        list_note_skip(&entries->note, SKIP_BARRED_STEM, entry.stem);
    else
        list_entries_add(entries, entry.stem);
}

/* Between spaces, only the number that follows tells "cold 40" from "cold feet 40". */
static bool is_phrase(list_layout *layout)
{
    span next;
    return layout->number_follows && list_rows_field(&layout->rows, &next) &&
           !span_is_empty(next) && !list_is_number(next);
}

static void read_column(list_layout *layout, list_entries *entries)
{
    list_rows *rows = &layout->rows;
    span field;
    bool found = list_rows_field(rows, &field);
    for (int column = 0; found && column < layout->column; column++)
        found = list_rows_field(rows, &field);
    if (!found || span_is_empty(field) || list_layout_is_total(layout, field))
        list_note_skip(&entries->note, SKIP_NO_WORD, rows->row);
    else if (layout->has_flags)
        add_stem(entries, field);
    else if (rows->separator == SEPARATOR_NONE)
        list_entries_add(entries, without_extras(field));
    else if (is_phrase(layout))
        list_note_skip(&entries->note, SKIP_NOT_LETTERS, rows->row);
    else
        list_entries_add(entries, field);
}

static void tick(list_entries *entries, span text, const char *at)
{
    list_entries_tick(entries, (uint64_t)(at - text.start), span_size(text));
}

/* Nearly every line of a large list is a bare word, which needs no search for quotes, comments
 * and bullets. Stops before the first line that is something else. */
static void read_bare_words(span text, span *rest, list_entries *entries)
{
    for (;;) {
        list_entries_add_clean_lines(entries, rest);
        for (int i = 0; i < RETRY_AFTER; i++) {
            tick(entries, text, rest->start);
            span after = *rest;
            if (!list_entries_add_if_word(entries, span_take_line(&after)))
                return;
            *rest = after;
        }
    }
}

bool list_table_read_clean(span bytes, list_entries *entries)
{
    span rest = bytes;
    for (const char *before = NULL; rest.start != before; tick(entries, bytes, rest.start)) {
        before = rest.start;
        list_entries_add_clean_lines(entries, &rest);
    }
    span tail = rest;
    span_take_any(&tail, "abcdefghijklmnopqrstuvwxyz\r\n");
    if (!span_is_empty(tail))
        return false;
    while (!span_is_empty(rest))
        list_entries_add(entries, span_take_line(&rest));
    return true;
}

void list_table_read(span text, list_entries *entries)
{
    list_layout layout = list_layout_guess(text, entries);
    list_rows *rows = &layout.rows;
    for (;;) {
        if (rows->separator == SEPARATOR_NONE && layout.column <= 0)
            read_bare_words(text, &rows->rest, entries);
        if (!list_rows_next(rows))
            return;
        tick(entries, text, rows->rest.start);
        if (list_rows_is(rows, layout.header)) {
            list_note_skip(&entries->note, SKIP_HEADING, rows->row);
        } else if (layout.column != COLUMN_ALL || rows->separator == SEPARATOR_NONE) {
            read_column(&layout, entries);
        } else {
            for (span field; list_rows_field(rows, &field); tick(entries, text, field.end))
                list_entries_add(entries, field);
        }
    }
}
