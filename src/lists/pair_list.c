#include "config.h"

#include "lists/pair_list.h"

#include "lists/items.h"
#include "lists/list_bytes.h"
#include "lists/list_json.h"
#include "lists/pair_columns.h"
#include "lists/text_file.h"

typedef struct {
    pair_taker *take;
    void *context;
    bool any_lengths;
    list_entries list; /* only its name and its note are used */
    buffer texts[2];
} reader;

/* A NUL, which JSON can spell, would cut the text short and leave a different word. */
static const char *copy_end(buffer *room, span text)
{
    buffer_truncate(room, 0);
    buffer_add_bytes(room, text.start, span_size(text));
    for (size_t i = 0; i < room->size; i++)
        if (room->bytes[i] == '\0')
            room->bytes[i] = ' ';
    return buffer_text(room);
}

/* `ends` is NULL for an entry that holds no pair, which then keeps its fault. */
static bool hand_over(reader *pairs, pair_entry entry, const span *ends)
{
    if (ends) {
        entry.start = copy_end(&pairs->texts[PAIR_START], ends[PAIR_START]);
        entry.goal = copy_end(&pairs->texts[PAIR_GOAL], ends[PAIR_GOAL]);
        entry.fault = NULL;
    }
    return pairs->take(pairs->context, &entry);
}

/* Takes lines off `rest` up to and including the one that holds `at`, and returns how many. */
static size_t take_lines_through(span *rest, const char *at)
{
    size_t count = 0;
    for (; rest->start <= at; count++)
        span_take_line(rest);
    return count;
}

/* Outside a table a # always begins a comment, even in "#N/A,#N/A". */
static bool is_blank(const pair_columns *columns, span row)
{
    return items_count(columns->count == 2 ? span_before_any(row, "#") : row) == 0;
}

static void read_lines(reader *pairs, span text)
{
    list_rows rows = {.rest = text, .note = &pairs->list.note};
    pair_columns columns = pair_columns_find(&rows, pairs->any_lengths);
    pair_entry entry = {.unit = "line",
                        .fault = columns.count > 2
                                     ? "expected a word in the start's column and in the goal's"
                                     : "expected two words, with white space or a comma between"};
    for (bool going = true; going && list_rows_next(&rows);) {
        entry.number += take_lines_through(&text, rows.row.start);
        span ends[2];
        if (list_rows_is(&rows, columns.header))
            list_note_skip(rows.note, SKIP_HEADING, rows.row);
        else if (pair_columns_read(&columns, &rows, ends))
            going = hand_over(pairs, entry, ends);
        else if (!is_blank(&columns, rows.row))
            going = hand_over(pairs, entry, NULL);
    }
    /* A comment is meant to be passed over, so it is no news. */
    rows.note->skipped[SKIP_COMMENT] = 0;
}

/* Fills in the ends that the keys name, and returns how many those are. */
static size_t read_named_ends(json_t *record, span ends[2])
{
    bool found[2] = {false, false};
    const char *key;
    json_t *value;
    json_object_foreach(record, key, value)
    {
        pair_end end = pair_columns_named(span_of_text(key));
        if (end != PAIR_NEITHER && !found[end] && json_is_string(value)) {
            ends[end] = span_trim(list_json_text(value));
            found[end] = true;
        }
    }
    return (size_t)found[PAIR_START] + found[PAIR_GOAL];
}

static size_t add_string(const json_t *value, span ends[2], size_t count)
{
    if (json_is_string(value) && count < 2)
        ends[count] = span_trim(list_json_text(value));
    return count + json_is_string(value);
}

/* Where no key names an end, a record is a pair only if it has just two strings. */
static bool read_record(json_t *record, span ends[2])
{
    if (json_is_string(record))
        return pair_columns_split(list_json_text(record), ends);
    size_t count = read_named_ends(record, ends);
    if (count > 0)
        return count == 2;
    for (size_t i = 0; i < json_array_size(record); i++)
        count = add_string(json_array_get(record, i), ends, count);
    const char *key;
    json_t *value;
    json_object_foreach(record, key, value)
    {
        count = add_string(value, ends, count);
    }
    return count == 2;
}

static bool hand_over_record(reader *pairs, json_t *record, size_t number)
{
    span ends[2];
    pair_entry entry = {.unit = "record",
                        .number = number,
                        .fault = "expected two words, or the keys \"start\" and \"goal\""};
    return hand_over(pairs, entry, read_record(record, ends) ? ends : NULL);
}

/* JSON Lines with a single line is one record, and not an array of them. */
static void read_records(reader *pairs, json_t *tree)
{
    span ends[2];
    if (read_named_ends(tree, ends) == 0)
        tree = list_json_unwrap(tree, &pairs->list.note);
    if (pairs->list.note.guesses.size == 0)
        list_note_guess(&pairs->list.note, "read as JSON");
    if (!json_is_array(tree) || list_is_word(list_json_text(json_array_get(tree, 0)))) {
        hand_over_record(pairs, tree, 1);
        return;
    }
    for (size_t i = 0; i < json_array_size(tree); i++)
        if (!hand_over_record(pairs, json_array_get(tree, i), i + 1))
            return;
}

static bool read_text(reader *pairs, span text, failure *why)
{
    list_code outline = list_code_outline(text, &pairs->list);
    json_t *tree = NULL;
    if (!span_is_empty(outline.json) && !list_json_load(&outline, &pairs->list, &tree, why))
        return false;
    if (!tree && !span_is_empty(outline.json) &&
        (outline.strings[ROLE_KEY] > 0 || outline.depth > 1))
        return FAIL(why, "%s is not valid JSON: mend it, or put one pair on each line",
                    pairs->list.name);
    if (tree)
        read_records(pairs, tree);
    else
        read_lines(pairs, text);
    json_decref(tree);
    return true;
}

bool pair_list_parse(span text, const char *name, bool any_lengths, pair_taker *take, void *context,
                     buffer *note, failure *why)
{
    reader pairs = {
        .take = take, .context = context, .any_lengths = any_lengths, .list.name = name};
    bool ok = read_text(&pairs, text, why);
    list_note_tell(&pairs.list.note, name, note);
    list_note_free(&pairs.list.note);
    buffer_free(&pairs.texts[PAIR_START]);
    buffer_free(&pairs.texts[PAIR_GOAL]);
    return ok;
}

bool pair_list_read(const char *path, bool any_lengths, pair_taker *take, void *context,
                    buffer *note, failure *why)
{
    buffer text = {0};
    bool ok = text_file_read(path, WORD_LIST_BYTES, NULL, &text, why) &&
              pair_list_parse(span_of(text.bytes, text.size), list_bytes_name(path), any_lengths,
                              take, context, note, why);
    buffer_free(&text);
    return ok;
}
