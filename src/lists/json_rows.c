#include "config.h"

#include "lists/json_rows.h"

#include "base/message.h"
#include "base/number.h"
#include "lists/cell.h"
#include "lists/text_file.h"

#include <jansson.h>

enum { MOST_KEYS = 64 };

bool json_rows_may_begin(span text)
{
    text = span_trim_start(text);
    return span_take_any(&text, "[{") > 0 &&
           (span_take_any(&text, "[{ \t\r\n"), span_take_any(&text, "\"]}") > 0);
}

/* Jansson holds the whole tree, so its size is judged before it is parsed. */
static bool is_within_limits(span text, const char *name, failure *why)
{
    size_t values = 0;
    int depth = 0;
    bool in_string = false;
    for (const char *at = text.start; at < text.end && depth <= JSON_DEPTH; at++) {
        if (in_string && *at == '\\' && at + 1 < text.end)
            at++;
        else if (*at == '"')
            in_string = !in_string;
        else if (!in_string) {
            depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
            values += (size_t)((*at == ',' || *at == ':') + 2 * (*at == '[') + 3 * (*at == '{'));
        }
    }
    return text_file_fits(name, span_size(text), JSON_BYTES, why) &&
           (depth <= JSON_DEPTH ||
            FAIL(why, _("%s is nested too deeply: the limit is %d levels"), name, JSON_DEPTH)) &&
           (values <= JSON_VALUES ||
            FAIL(
                why,
                _("%s has too many values of JSON: the limit is %s; keep so large a list as lines"),
                name, number_grouped(JSON_VALUES).text));
}

typedef struct {
    buffer body;
    json_t *columns; /* each key, with its column */
} writer;

static void add_text(buffer *out, const char *text, size_t size)
{
    buffer_add(out, "\"");
    for (const char *at = text; at < text + size; at++)
        buffer_add_bytes(out, *at == '"' ? "'" : span_is_line_end(*at) ? " " : at, 1);
    buffer_add(out, "\"\t");
}

static void add_value(buffer *out, const json_t *value)
{
    char number[64];
    if (json_is_string(value))
        add_text(out, json_string_value(value), json_string_length(value));
    else
        add_text(out, number,
                 json_is_number(value) ? json_dumpb(value, number, sizeof number, JSON_ENCODE_ANY)
                                       : 0);
}

static bool is_container(const json_t *value)
{
    return json_is_array(value) || json_is_object(value);
}

static void add_record(writer *out, json_t *record)
{
    const char *key;
    json_t *value;
    json_object_foreach(record, key, value) if (!is_container(value) &&
                                                !json_object_get(out->columns, key) &&
                                                json_object_size(out->columns) < MOST_KEYS)
        json_object_set_new(out->columns, key, json_null());
    json_object_foreach(out->columns, key, value)
        add_value(&out->body, json_object_get(record, key));
    buffer_add(&out->body, "\n");
}

/* The key that names the words or a start, or NULL. */
static const char *naming_key(json_t *object)
{
    const char *key;
    json_t *value;
    json_object_foreach(object, key,
                        value) if (cell_term(span_of_text(key)) & (TERM_WORDS | TERM_START) &&
                                   (json_is_array(value) || json_is_string(value))) return key;
    return NULL;
}

/* It goes no deeper than JSON_DEPTH. NOLINTNEXTLINE(misc-no-recursion) */
static size_t arrays_in(json_t *object)
{
    size_t count = 0;
    const char *key;
    json_t *value;
    json_object_foreach(object, key, value) count +=
        json_is_array(value) + (json_object_size(object) == 1 ? arrays_in(value) : 0);
    return count;
}

/* It goes no deeper than JSON_DEPTH. NOLINTNEXTLINE(misc-no-recursion) */
static void add_rows(writer *out, json_t *value, bool is_item)
{
    const char *key = json_is_object(value) ? naming_key(value) : NULL;
    json_t *named = key ? json_object_get(value, key) : NULL, *each;
    size_t index;
    bool is_record = json_is_string(named)
                         ? is_item || (json_object_size(value) <= 8 &&
                                       cell_is_word(span_of_text(json_string_value(named))))
                         : is_item && json_is_object(value) && arrays_in(value) == 0;
    if (is_record) {
        add_record(out, value);
    } else if (json_is_array(named) && (is_item || json_object_size(value) <= 8)) {
        add_rows(out, named, false);
    } else if (json_is_object(value)) {
        size_t arrays = arrays_in(value);
        json_object_foreach(value, key, each)
        {
            /* In {"oak": ["tree"], "ash": ["tree"]} either side may be the words. */
            if (arrays == 0 ||
                (arrays > 1 && cell_is_word(span_of_text(key)) && !cell_term(span_of_text(key)))) {
                add_text(&out->body, key, strlen(key));
                add_value(&out->body, json_is_array(each) ? NULL : each);
                for (size_t i = 0; i < json_array_size(each); i++) {
                    add_value(&out->body, json_array_get(each, i));
                }
                buffer_add(&out->body, "\n");
            } else if (is_container(each)) {
                add_rows(out, each, false);
            }
        }
    } else if (json_is_array(value) && (!is_item || is_container(json_array_get(value, 0)))) {
        json_array_foreach(value, index, each) add_rows(out, each, true);
    } else {
        json_array_foreach(value, index, each) add_value(&out->body, each);
        add_value(&out->body, value);
        buffer_add(&out->body, "\n");
    }
}

/* Only an object has a colon after a string. */
static bool is_pasted_list(span text)
{
    span end = span_trim(text);
    end.end -= end.end[-1] == ';';
    return strchr("]}", end.end[-1]) && !span_contains(text, "\":");
}

json_reading json_rows_read(span text, const char *name, buffer *table, failure *why)
{
    if (!is_within_limits(text, name, why))
        return JSON_ROWS_REFUSED;
    writer out = {.columns = json_object()};
    json_error_t error;
    int lines_before = 0;
    span rest = span_trim_start(text);
    for (bool is_first = true; !span_is_empty(rest); is_first = false) {
        json_t *tree = json_loadb(rest.start, span_size(rest),
                                  JSON_DISABLE_EOF_CHECK | JSON_ALLOW_NUL, &error);
        if (!tree)
            break;
        rest = span_trim_start((span){rest.start + error.position, rest.end});
        add_rows(&out, tree, !is_first || !span_is_empty(rest));
        json_decref(tree);
    }
    const char *key;
    json_t *value;
    json_object_foreach(out.columns, key, value) add_text(table, key, strlen(key));
    buffer_printf(table, "\n%s", buffer_text(&out.body));
    buffer_free(&out.body);
    json_decref(out.columns);
    if (span_is_empty(rest) || is_pasted_list(text))
        return span_is_empty(rest) ? JSON_ROWS_READ : JSON_ROWS_NOT_JSON;
    for (const char *at = text.start; at < rest.start; at++)
        lines_before += *at == '\n';
    failure_write(why, _("%s, line %d: the JSON is damaged or cut short"), name,
                  lines_before + error.line);
    return JSON_ROWS_REFUSED;
}
