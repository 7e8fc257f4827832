#include "config.h"

#include "lists/pair_list.h"

#include "base/memory.h"
#include "base/message.h"
#include "lists/cell.h"
#include "lists/items.h"
#include "lists/json_rows.h"
#include "lists/note.h"
#include "lists/rows.h"
#include "words/word.h"

enum { START, GOAL, LONGEST_LINE = 1 << 20 };

typedef struct {
    const pair_taker *taker;
    list_note note;
    bool is_json, has_begun, is_stopped;
    size_t number;
    span ahead; /* the lines that have been read, and are still to come */
    bool has_header;
    rows table;
    size_t columns[2]; /* those that the header names; else SIZE_MAX, for the first two of words */
} reader;

bool pair_list_split(span line, span ends[2])
{
    line = span_trim(span_before_any(line, "#"));
    span items[5];
    size_t count = 0;
    while (count < ARRAY_LENGTH(items) && !span_is_empty(items[count] = items_take(&line)))
        count++;
    size_t first = count > 2 && cell_is_number(items[0]);
    if (count - first != 2 && (count - first != 3 || !cell_is_number(items[count - 1])))
        return false;
    ends[START] = items[first];
    ends[GOAL] = items[first + 1];
    return true;
}

/* "start", "Start word" and "start_word" alike. */
static unsigned end_named(span heading)
{
    if (span_size(heading) > 4 && span_is((span){heading.end - 4, heading.end}, "word"))
        heading.end -= 4;
    while (!span_is_empty(heading) && strchr(" _-", heading.end[-1]))
        heading.end--;
    return cell_term(heading) & (TERM_START | TERM_GOAL);
}

static bool names_both_ends(const rows *row, size_t columns[2])
{
    columns[START] = columns[GOAL] = SIZE_MAX;
    for (size_t i = row->count; i-- > 0;)
        if (end_named(row->cells[i]))
            columns[end_named(row->cells[i]) == TERM_GOAL] = i;
    if (columns[START] == SIZE_MAX || columns[GOAL] == SIZE_MAX)
        columns[START] = columns[GOAL] = SIZE_MAX;
    return columns[START] != SIZE_MAX;
}

static bool could_be_solved(const reader *in, span line)
{
    span ends[2];
    word_form start, goal;
    return pair_list_split(line, ends) &&
           word_parse(ends[START].start, span_size(ends[START]), &start) == WORD_OK &&
           word_parse(ends[GOAL].start, span_size(ends[GOAL]), &goal) == WORD_OK &&
           (start.length == goal.length || in->taker->any_lengths);
}

/* A capital and then small letters, as a title has and neither a bad pair nor "COLD WARM X" does.
 */
static bool is_written_as_title(span line)
{
    span_take_any(&line, "|\" ");
    bool has_small = span_before_any(line, "abcdefghijklmnopqrstuvwxyz").end < line.end;
    return cell_is_capitalised(line) && has_small;
}

/* "Winter puzzle" could be solved, but not above "start,goal". */
static bool stands_above_a_header(const reader *in)
{
    span rest = in->ahead, line = {0};
    while (!span_is_empty(rest) && !cell_has_letter(line))
        line = span_take_line(&rest);
    unsigned ends = 0;
    for (span item; !span_is_empty(item = items_take(&line));)
        ends |= end_named(item);
    return ends == (TERM_START | TERM_GOAL);
}

/* Before the first pair: takes the line if it is a title or a header. */
static bool take_heading(reader *in, span line)
{
    const char *found = span_before_any(line, "\t;,|").end;
    rows row = rows_new((char)(found == line.end                                     ? ' '
                               : strchr("\t;|", *found) || !span_contains(line, ";") ? *found
                                                                                     : ';'));
    size_t columns[2];
    bool is_row = rows_feed(&row, line, in->number), solvable = could_be_solved(in, line);
    bool is_named = is_row && names_both_ends(&row, columns);
    if (is_named && solvable)
        is_named =
            span_is(row.cells[0], "source") || span_size(row.cells[0]) != span_size(row.cells[1]);
    bool is_padded = row.count > 2 && rows_filled(&row) == 1 && is_written_as_title(line);
    bool is_heading =
        is_named || is_padded ||
        (!in->has_header && is_written_as_title(line) && (!solvable || stands_above_a_header(in)));
    if (is_named || (is_heading && row.separator != ' ' && rows_filled(&row) > 2)) {
        rows_free(&in->table);
        in->table = rows_new((char)(span_contains(line, ">") ? ',' : row.separator));
        memcpy(in->columns, columns, sizeof columns);
        in->has_header = true;
    }
    if (is_heading && !in->is_json)
        note_skip(&in->note, SKIP_HEADING, line);
    rows_free(&row);
    return is_heading;
}

static bool ends_in_row(const reader *in, span ends[2])
{
    const rows *row = &in->table;
    size_t found = 0;
    for (size_t i = 0; in->columns[START] == SIZE_MAX && i < row->count && found < 2; i++)
        if (cell_has_letter(row->cells[i]))
            ends[found++] = row->cells[i];
    for (size_t end = START; in->columns[START] != SIZE_MAX && end <= GOAL; end++)
        found += !span_is_empty(ends[end] = rows_cell(row, in->columns[end]));
    return found == 2 || (rows_filled(row) == 1 && pair_list_split(row->cells[0], ends));
}

static void read_line(reader *in, span line)
{
    in->number++;
    span content = in->has_header ? cell_line_content(line) : span_before_any(line, "#");
    if (!in->table.is_open && !cell_has_letter(content) && !cell_is_number(span_trim(content)) &&
        !(in->is_json && !span_is_empty(line)))
        return;
    if (!in->has_begun &&
        (rows_named_separator(line) ||
         (!(in->is_json && in->number > 1) && !in->table.is_open && take_heading(in, line))))
        return;
    if (in->has_header && !rows_feed(&in->table, line, in->number))
        return;
    size_t again[2];
    if (in->has_header && names_both_ends(&in->table, again) &&
        memcmp(again, in->columns, sizeof again) == 0 && !could_be_solved(in, line))
        return;
    span ends[2] = {0};
    bool good = in->has_header ? ends_in_row(in, ends) : pair_list_split(line, ends);
    pair_entry entry = {(in->has_header ? in->table.line : in->number) - in->is_json, in->is_json,
                        ends[START], ends[GOAL],
                        good ? NULL : _("expected two words, a start and a goal")};
    in->has_begun = true;
    in->is_stopped = !in->taker->take(in->taker->context, &entry);
}

static const char *end_of_small_letters(const char *at, const char *end)
{
    while (at < end && *at >= 'a' && *at <= 'z')
        at++;
    return at;
}

/* Nearly every line of a long file is two words in small letters, with one separator between. */
static bool take_plain_line(reader *in)
{
    span start = {in->ahead.start, end_of_small_letters(in->ahead.start, in->ahead.end)};
    if (span_is_empty(start) || start.end == in->ahead.end ||
        (*start.end != ' ' && *start.end != '\t' && *start.end != ','))
        return false;
    span goal = {start.end + 1, end_of_small_letters(start.end + 1, in->ahead.end)};
    const char *end = goal.end + (goal.end < in->ahead.end && *goal.end == '\r');
    if (span_is_empty(goal) || end == in->ahead.end || *end != '\n')
        return false;
    in->ahead.start = end + 1;
    in->is_stopped =
        !in->taker->take(in->taker->context, &(pair_entry){++in->number, false, start, goal, NULL});
    return true;
}

static void read_lines(reader *in, span text)
{
    for (in->ahead = text; !in->is_stopped && !span_is_empty(in->ahead);)
        if (!in->has_begun || in->has_header || in->is_json || !take_plain_line(in))
            read_line(in, span_take_line(&in->ahead));
}

static bool read_json(reader *in, span text, const char *name, failure *why)
{
    buffer records = {0};
    json_reading json = json_rows_read(text, name, &records, why);
    if (json == JSON_ROWS_READ) {
        span rest = span_of(records.bytes, records.size), header = span_take_line(&rest), ends[2];
        in->is_json = true;
        if (!take_heading(in, header) && !span_is_empty(header)) {
            in->has_header = true;
            in->columns[START] = in->columns[GOAL] = SIZE_MAX;
        }
        in->number = 1;
        if (pair_list_split(rest, ends) && !in->has_header)
            read_line(in, rest);
        else
            read_lines(in, rest);
    } else if (json == JSON_ROWS_NOT_JSON) {
        read_lines(in, text);
    }
    buffer_free(&records);
    return json != JSON_ROWS_REFUSED;
}

/* The whole lines of the text. A CR at its very end may be half of a CRLF. */
static span whole_lines(span text)
{
    text.end -= !span_is_empty(text) && text.end[-1] == '\r';
    while (text.end > text.start && !span_is_line_end(text.end[-1]))
        text.end--;
    return text;
}

bool pair_list_read(text_file *file, const pair_taker *taker, buffer *note, failure *why)
{
    reader in = {taker, .table = rows_new('\t')};
    buffer held = {0};
    bool good = true;
    for (bool has_ended = false; good && !has_ended && !in.is_stopped;) {
        bool is_text = text_file_take_piece(file, why);
        has_ended = file->has_ended || !is_text;
        buffer_add_bytes(&held, file->text.start, span_size(file->text));
        span text = span_of(buffer_text(&held), held.size), first = text;
        bool is_json = in.number == 0 && json_rows_may_begin(text);
        if (is_json || (in.number == 0 && !has_ended &&
                        (span_take_any(&first, "[{ \t\r\n"), span_is_empty(first)))) {
            good = is_text && text_file_fits(file->name, held.size, JSON_BYTES, why) &&
                   (!has_ended || read_json(&in, text, file->name, why));
            continue;
        }
        span lines = has_ended && is_text ? text : whole_lines(text);
        read_lines(&in, lines);
        if (held.bytes)
            memmove(held.bytes, lines.end, held.size - span_size(lines));
        buffer_truncate(&held, held.size - span_size(lines));
        if (taker->before_waiting)
            taker->before_waiting(taker->context);
        good = is_text && (held.size <= LONGEST_LINE ||
                           FAIL(why, _("%s, line %zu: the line is too long: the limit is 1 MiB"),
                                file->name, in.number + 1));
    }
    good = good && rows_are_closed(&in.table, file->name, why);
    note_finish(&in.note, file->name, note);
    rows_free(&in.table);
    buffer_free(&held);
    return good;
}
