#include "config.h"

#include "lists/problem.h"

#include "base/memory.h"
#include "lists/list_bytes.h"
#include "lists/text_file.h"
#include "words/span.h"
#include "words/table_builder.h"

enum { FILE_LIMIT = 64 << 20 };

/* The size of the quotation mark that starts the text, or 0. */
static size_t quote_size(span text)
{
    static const char *const quotes[] = {"\"", "'", "“", "”", "‘", "’"};
    for (size_t i = 0; i < ARRAY_LENGTH(quotes); i++)
        if (span_starts(text, quotes[i]))
            return strlen(quotes[i]);
    return 0;
}

/* Takes the text up to the next quotation mark off `rest`, with the mark. False if there is none.
 */
static bool take_to_quote(span *rest, span *before)
{
    *before = (span){rest->start, rest->start};
    for (; before->end < rest->end; before->end++) {
        size_t size = quote_size((span){before->end, rest->end});
        if (size > 0) {
            rest->start = before->end + size;
            return true;
        }
    }
    return false;
}

/* A quoted string before a colon is a name, as in JSON, and so part of what comes before a word. */
static bool take_past_name(span *rest, span *before)
{
    if (!take_to_quote(rest, before))
        return false;
    span after = *rest, text;
    if (!take_to_quote(&after, &text) || !span_starts(span_trim_start(after), ":"))
        return true;
    *rest = after;
    bool found = take_to_quote(rest, &text);
    before->end = text.end;
    return found;
}

static bool take_word(span *rest, const char *name, word_form *word, failure *why)
{
    span text;
    if (!take_to_quote(rest, &text))
        return FAIL(why, "%s has a quotation mark that is not closed", name);
    text = span_trim(text);
    return word_parse(text.start, span_size(text), word) == WORD_OK ||
           FAIL(why, "%s has \"%.*s\", which is not a word", name,
                (int)span_size(span_head(text, 40)), text.start);
}

static bool take_end(span *rest, const char *name, const char *which, word_form *end, failure *why)
{
    span before;
    if (!take_past_name(rest, &before) ||
        (span_contains(before, "[") && !span_contains(before, "]")))
        return FAIL(why,
                    "%s has no %s: a test case is a start and a goal in quotes, and then a list, "
                    "as in \"hit\" \"cog\" [\"hot\", \"dot\"]",
                    name, which);
    return take_word(rest, name, end, why);
}

/* The list ends at its closing bracket, so that the expected output may follow it. */
static bool take_list(span rest, const char *name, problem *found, table_builder *builder,
                      failure *why)
{
    span before;
    bool is_open = span_before_any(rest, "[{").end < span_before_any(rest, "\"'").end;
    bool more = is_open ? take_to_quote(&rest, &before) : take_past_name(&rest, &before);
    bool is_bracketed = !span_is_empty((span){span_before_any(before, "[{").end, before.end});
    found->goal_must_be_listed = !span_contains(before, "dict") && !span_contains(before, "Dict");
    if (!more && !is_bracketed)
        return FAIL(why, "%s has no word list after the start and the goal", name);
    for (; more && span_before_any(before, "]}").end == before.end;
         more = take_to_quote(&rest, &before)) {
        word_form word;
        if (!take_word(&rest, name, &word, why))
            return false;
        table_builder_add(builder, word.text, word.starts[word.length], word.length);
    }
    return !is_bracketed || span_before_any(before, "]}").end < before.end ||
           FAIL(why, "%s ends before the closing bracket of its word list", name);
}

bool problem_parse(span text, const char *name, problem *found, failure *why)
{
    table_builder *builder = table_builder_new();
    if (take_end(&text, name, "start", &found->start, why) &&
        take_end(&text, name, "goal", &found->goal, why) &&
        take_list(text, name, found, builder, why)) {
        found->table = table_builder_finish(builder, NULL);
        return true;
    }
    table_builder_free(builder);
    return false;
}

bool problem_read(const char *path, problem *found, failure *why)
{
    buffer text = {0};
    bool good = text_file_read(path, FILE_LIMIT, NULL, &text, why) &&
                problem_parse(span_of(text.bytes, text.size), list_bytes_name(path), found, why);
    buffer_free(&text);
    return good;
}
