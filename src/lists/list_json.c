#include "config.h"

#include "lists/list_json.h"

#include "base/memory.h"
#include "base/number.h"
#include "lists/list_bytes.h"

#include <errno.h>

enum { SAMPLE = 100, FEW_MEMBERS = 8, BYTES_PER_REPORT = 256 * 1024 };

span list_json_text(const json_t *value)
{
    const char *text = json_string_value(value);
    return text ? (span){text, text + json_string_length(value)} : span_of_text("");
}

static void tell(list_note *note, const char *what, const char *key)
{
    buffer quoted = {0};
    list_note_quote(&quoted, span_of_text(key));
    list_note_guess(note, "read as JSON, took %s %s", what, buffer_text(&quoted));
    buffer_free(&quoted);
}

static bool mostly_holds_words(const json_t *records, const char *key)
{
    size_t count = NUMBER_MIN(json_array_size(records), SAMPLE);
    size_t words = 0;
    for (size_t i = 0; i < count; i++)
        words += list_is_word(list_json_text(json_object_get(json_array_get(records, i), key)));
    return words * 2 >= count;
}

/* The key that is named for the words, else the first that holds them, else NULL. */
static const char *word_key(const json_t *records)
{
    const char *best = NULL;
    int surest = -1;
    for (size_t i = 0; i < NUMBER_MIN(json_array_size(records), SAMPLE); i++) {
        const char *key;
        json_t *value;
        json_object_foreach(json_array_get(records, i), key, value)
        {
            int sureness = list_names_words(span_of_text(key));
            if (sureness > surest && json_is_string(value) &&
                (sureness > 0 || mostly_holds_words(records, key))) {
                best = key;
                surest = sureness;
            }
        }
    }
    return best;
}

static void add_value(const json_t *value, list_entries *entries)
{
    if (json_is_string(value))
        list_entries_add(entries, list_json_text(value));
    else
        list_note_skip(&entries->note, SKIP_NO_WORD, span_of_text(""));
}

/* Arrays inside the array are groups of words, unless they are rows such as ["cold", 9000]. */
static bool holds_rows(const json_t *items)
{
    size_t cells = 0, words = 0;
    for (size_t i = 0; i < NUMBER_MIN(json_array_size(items), SAMPLE); i++) {
        const json_t *row = json_array_get(items, i);
        for (size_t k = 0; k < NUMBER_MIN(json_array_size(row), SAMPLE); k++, cells++)
            words += list_is_word(list_json_text(json_array_get(row, k)));
    }
    return words * 4 < cells * 3;
}

static const json_t *first_string(const json_t *row)
{
    size_t at = 0;
    while (at < json_array_size(row) && !json_is_string(json_array_get(row, at)))
        at++;
    return json_array_get(row, at);
}

static void add_items(const json_t *items, list_entries *entries)
{
    const char *key = word_key(items);
    bool rows = holds_rows(items);
    if (key)
        tell(&entries->note, "each record's", key);
    if (rows)
        list_note_guess(&entries->note, "read as JSON, took each row's first string");
    for (size_t i = 0; i < json_array_size(items); i++) {
        const json_t *item = json_array_get(items, i);
        list_entries_tick(entries, i, json_array_size(items));
        if (json_is_object(item))
            add_value(key ? json_object_get(item, key) : NULL, entries);
        else if (!json_is_array(item))
            add_value(item, entries);
        else if (rows)
            add_value(first_string(item), entries);
        else
            for (size_t k = 0; k < json_array_size(item); k++)
                add_value(json_array_get(item, k), entries);
    }
}

/* The key of the object's only member of a type, or NULL. */
static const char *only_member(json_t *object, json_type type)
{
    const char *key, *found = NULL;
    json_t *value;
    json_object_foreach(object, key, value)
    {
        if (json_typeof(value) != type)
            continue;
        if (found)
            return NULL;
        found = key;
    }
    return found;
}

static bool is_list(const json_t *value)
{
    const json_t *first = json_array_get(value, 0);
    return json_is_array(value) && !json_is_number(first);
}

/* The key under which an object keeps the list, or NULL when it is the list itself. */
static const char *wrapped_key(json_t *object)
{
    const char *key = only_member(object, JSON_ARRAY);
    if (key && is_list(json_object_get(object, key)))
        return key;
    if (json_object_size(object) > FEW_MEMBERS)
        return NULL;
    json_t *words = json_object_get(object, "words");
    if (is_list(words) || json_is_object(words))
        return "words";
    key = only_member(object, JSON_OBJECT);
    return key && only_member(json_object_get(object, key), JSON_ARRAY) ? key : NULL;
}

static bool has_word_as_key(json_t *object)
{
    const char *key;
    json_t *value;
    json_object_foreach(object, key, value)
    {
        if (list_is_word(span_of_text(key)))
            return true;
    }
    return false;
}

static void add_keys(json_t *object, list_entries *entries)
{
    list_note_guess(&entries->note, "read as JSON, took the keys");
    const char *key;
    json_t *value;
    size_t done = 0;
    json_object_foreach(object, key, value)
    {
        list_entries_tick(entries, done++, json_object_size(object));
        list_entries_add(entries, span_of_text(key));
    }
}

/* For words that are filed by number or by length: {"1": "cold"}, {"4": ["cold", "warm"]}. */
static void add_values(json_t *object, list_entries *entries)
{
    json_t *values = json_array();
    bool ok = values != NULL;
    const char *key;
    json_t *value;
    json_object_foreach(object, key, value)
    {
        ok = ok && (json_is_array(value) ? json_array_extend(values, value)
                                         : json_array_append(values, value)) == 0;
    }
    if (!ok)
        memory_exhausted();
    list_note_guess(&entries->note, "read as JSON, took the values");
    add_items(values, entries);
    json_decref(values);
}

json_t *list_json_unwrap(json_t *tree, list_note *note)
{
    const char *inner = NULL;
    for (const char *key; json_is_object(tree) && (key = wrapped_key(tree)); inner = key)
        tree = json_object_get(tree, key);
    if (inner)
        tell(note, "the list in", inner);
    return tree;
}

void list_json_add_words(json_t *tree, list_entries *entries)
{
    json_t *list = list_json_unwrap(tree, &entries->note);
    if (json_is_array(list))
        add_items(list, entries);
    else if (has_word_as_key(list))
        add_keys(list, entries);
    else
        add_values(list, entries);
}

typedef struct {
    span text, rest;
    const progress *watcher;
} feed;

static size_t feed_parser(void *room, size_t size, void *context)
{
    feed *input = context;
    span piece = span_head(input->rest, size);
    memcpy(room, piece.start, span_size(piece));
    input->rest.start = piece.end;
    size_t done = (size_t)(piece.end - input->text.start);
    if (done % BYTES_PER_REPORT < span_size(piece))
        progress_report(input->watcher, "reading JSON", done, span_size(input->text));
    return span_size(piece);
}

/* Appends each value of the text to `documents`. False if the text is not JSON. */
static bool parse(span text, json_t *documents, const progress *watcher)
{
    const size_t flags = JSON_DISABLE_EOF_CHECK | JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL;
    for (span rest = text; !span_is_empty(rest); rest = span_trim_start(rest)) {
        feed input = {text, rest, watcher};
        json_error_t error;
        errno = 0;
        json_t *value = json_load_callback(feed_parser, &input, flags, &error);
        if (!value || json_array_append_new(documents, value) != 0)
            return false;
        rest.start += error.position;
        if (span_starts(span_trim_start(rest), "```"))
            break;
    }
    return true;
}

static bool is_within_limits(const list_code *outline, const char *name, failure *why)
{
    if (outline->depth > LIST_JSON_DEPTH)
        return FAIL(why, "%s is nested too deep: the limit for JSON and code is %d levels", name,
                    LIST_JSON_DEPTH);
    if (!list_bytes_fit(name, span_size(outline->json), LIST_JSON_BYTES, "a list in JSON", why))
        return false;
    if (!span_is_empty(outline->json) && outline->values > LIST_JSON_VALUES)
        return FAIL(why, "%s has too many values: the limit for JSON is %s, so save it as lines",
                    name, number_grouped(LIST_JSON_VALUES).text);
    return true;
}

bool list_json_load(const list_code *outline, const list_entries *entries, json_t **tree,
                    failure *why)
{
    *tree = NULL;
    if (!is_within_limits(outline, entries->name, why))
        return false;
    if (span_is_empty(outline->json))
        return true;
    json_t *documents = json_array();
    bool parsed = parse(outline->json, documents, entries->options.watcher);
    /* Jansson reports a failed allocation as bad syntax, or not at all. */
    bool exhausted = !parsed && errno == ENOMEM;
    if (parsed)
        *tree =
            json_incref(json_array_size(documents) == 1 ? json_array_get(documents, 0) : documents);
    json_decref(documents);
    return !exhausted ||
           FAIL(why, "out of memory reading %s as JSON: save it as one word a line", entries->name);
}
