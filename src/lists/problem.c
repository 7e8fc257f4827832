#include "config.h"

#include "lists/problem.h"

#include "base/memory.h"
#include "base/message.h"
#include "lists/text_file.h"
#include "words/table_builder.h"

#include <jansson.h>

enum { FILE_LIMIT = 64 << 20 };

typedef enum {
    TOKEN_END,
    TOKEN_NAME,
    TOKEN_STRING,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_UNCLOSED
} token_kind;

typedef struct {
    token_kind kind;
    span text;
} token;

static bool take_quote(span *text)
{
    static const char *const quotes[] = {"\"", "'", "“", "”", "‘", "’"};
    for (size_t i = 0; i < ARRAY_LENGTH(quotes); i++)
        if (span_take(text, quotes[i]))
            return true;
    return false;
}

/* What makes the text before it a name: "=" or ":", after any "[]". */
static bool take_assignment(span *rest)
{
    span after = span_trim_start(*rest);
    span_take(&after, "[]");
    after = span_trim_start(after);
    bool found = span_take(&after, "=") || span_take(&after, ":");
    *rest = found ? after : *rest;
    return found;
}

static token take_string(span *rest)
{
    span text = {rest->start, rest->start};
    for (; !take_quote(rest); text.end = ++rest->start)
        if (span_is_empty(*rest))
            return (token){TOKEN_UNCLOSED, text};
    return (token){take_assignment(rest) ? TOKEN_NAME : TOKEN_STRING, text};
}

static token take_token(span *rest)
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";
    while (!span_is_empty(*rest)) {
        span text = *rest;
        if (take_quote(rest))
            return take_string(rest);
        if (span_take_any(rest, letters) == 0)
            rest->start++;
        text.end = rest->start;
        if (strchr("[{(", *text.start) || strchr("]})", *text.start))
            return (token){strchr("[{(", *text.start) ? TOKEN_OPEN : TOKEN_CLOSE, text};
        if (strchr(letters, *text.start) && take_assignment(rest))
            return (token){TOKEN_NAME, text};
    }
    return (token){TOKEN_END, *rest};
}

static token_kind peek(span rest, int ahead)
{
    while (ahead-- > 0)
        take_token(&rest);
    return take_token(&rest).kind;
}

enum { START, GOAL, UNNAMED };

static bool begins_with(span name, const char *prefix)
{
    return span_is(span_head(name, strlen(prefix)), prefix);
}

static int end_named(span name)
{
    static const char *const names[][6] = {
        [START] = {"begin", "start", "source", "src", "from", "first"},
        [GOAL] = {"end", "target", "goal", "dest", "to", "last"}};
    for (int end = START; end <= GOAL; end++)
        for (size_t i = 0; i < ARRAY_LENGTH(*names); i++)
            if (begins_with(name, names[end][i]) && !begins_with(name, "topic"))
                return end;
    return UNNAMED;
}

typedef struct {
    const char *name;
    span rest;
    span ends[2], unnamed[2];
    size_t unnamed_count;
    table_builder *list; /* NULL until it is met */
    bool is_dict;
    failure *why;
} reader;

/* An escape such as \u00e4 is JSON's. */
static bool read_word(const reader *in, span text, word_form *word)
{
    json_t *plain = NULL;
    if (span_contains(text, "\\")) {
        buffer quoted = {0};
        buffer_printf(&quoted, "\"%.*s\"", (int)span_size(text), text.start);
        plain = json_loads(quoted.bytes, JSON_DECODE_ANY, NULL);
        buffer_free(&quoted);
    }
    span letters = span_trim(json_is_string(plain) ? span_of_text(json_string_value(plain)) : text);
    bool good = word_parse(letters.start, span_size(letters), word) == WORD_OK;
    json_decref(plain);
    return good || FAIL(in->why, _("%s has \"%.*s\", which is not a word"), in->name,
                        (int)span_size(span_head(text, 40)), text.start);
}

/* The words are strings, or the keys of an object. A list without brackets runs to the end. */
static bool read_list(reader *in, span name, bool is_bracketed)
{
    in->list = table_builder_new();
    in->is_dict = span_contains(name, "dict") || span_contains(name, "Dict");
    for (token_kind kind = peek(in->rest, 0) == TOKEN_NAME ? TOKEN_NAME : TOKEN_STRING;
         peek(in->rest, 0) == kind;) {
        word_form word;
        if (!read_word(in, take_token(&in->rest).text, &word))
            return false;
        table_builder_add(in->list, word.text, word.starts[word.length], word.length);
    }
    return !is_bracketed || take_token(&in->rest).kind == TOKEN_CLOSE ||
           FAIL(in->why,
                _("%s lacks the closing bracket of its word list, or a quotation mark in it"),
                in->name);
}

static size_t ends_known(const reader *in)
{
    return in->unnamed_count + (in->ends[START].start != NULL) + (in->ends[GOAL].start != NULL);
}

/* After an opening bracket. Two strings and another bracket are a whole case in one array. */
static bool opens_list(span rest, bool has_ends)
{
    token_kind first = peek(rest, 0);
    return first == TOKEN_CLOSE ||
           (first == TOKEN_NAME && has_ends &&
            (peek(rest, 1) == TOKEN_NAME || peek(rest, 1) == TOKEN_CLOSE)) ||
           (first == TOKEN_STRING &&
            (peek(rest, 1) != TOKEN_STRING || peek(rest, 2) != TOKEN_OPEN));
}

static bool refuse_second_case(const reader *in)
{
    return FAIL(in->why, _("%s has more than one test case: give each a file of its own"),
                in->name);
}

static bool note_end(reader *in, span name, span text)
{
    int end = end_named(name);
    if (end != UNNAMED && in->ends[end].start)
        return refuse_second_case(in);
    if (end != UNNAMED)
        in->ends[end] = text;
    else if (span_is_empty(name) ||
             !(begins_with(name, "name") || begins_with(name, "title") || span_is(name, "id")))
        in->unnamed[in->unnamed_count++] = text;
    return true;
}

static bool read_case(reader *in)
{
    span name = {0};
    while (!in->list || ends_known(in) < 2) {
        if (ends_known(in) == 2 && peek(in->rest, 0) == TOKEN_STRING)
            return read_list(in, name, false);
        token next = take_token(&in->rest);
        if (next.kind == TOKEN_UNCLOSED)
            return FAIL(in->why, _("%s has a quotation mark that is not closed"), in->name);
        if (next.kind == TOKEN_END)
            return FAIL(in->why,
                        ends_known(in) == 2
                            ? _("%s has no word list after the start and the goal")
                            : _("%s lacks a start or a goal: a test case has both in quotes, and a "
                                "list, as in \"hit\" \"cog\" [\"hot\", \"dot\"]"),
                        in->name);
        if ((next.kind == TOKEN_STRING && !note_end(in, name, next.text)) ||
            (next.kind == TOKEN_OPEN && !in->list && opens_list(in->rest, ends_known(in) == 2) &&
             !read_list(in, name, true)))
            return false;
        name = next.kind == TOKEN_NAME ? next.text : next.kind == TOKEN_OPEN ? name : (span){0};
    }
    return true;
}

/* The expected output may follow a case, but another start may not, nor two strings and a list. */
static bool has_another_case(span rest)
{
    token before[3] = {{TOKEN_CLOSE, {0}}, {TOKEN_CLOSE, {0}}, {TOKEN_CLOSE, {0}}};
    for (token next; (next = take_token(&rest)).kind != TOKEN_END && next.kind != TOKEN_UNCLOSED;) {
        if ((next.kind == TOKEN_STRING && before[0].kind == TOKEN_NAME &&
             end_named(before[0].text) == START) ||
            (next.kind == TOKEN_OPEN && before[0].kind == TOKEN_STRING &&
             before[1].kind == TOKEN_STRING && before[2].kind != TOKEN_STRING))
            return true;
        before[2] = before[1];
        before[1] = before[0];
        before[0] = next;
    }
    return false;
}

bool problem_parse(span text, const char *name, problem *found, failure *why)
{
    reader in = {name, text, .why = why};
    bool good = read_case(&in) && (!has_another_case(in.rest) || refuse_second_case(&in));
    const span *unnamed = in.unnamed;
    for (int end = START; good && end <= GOAL; end++)
        good = read_word(&in, in.ends[end].start ? in.ends[end] : *unnamed++,
                         end == START ? &found->start : &found->goal);
    if (good)
        found->table = table_builder_finish(in.list, NULL);
    else if (in.list)
        table_builder_free(in.list);
    found->goal_must_be_listed = !in.is_dict;
    return good;
}

bool problem_read(const char *path, const char *encoding, problem *found, failure *why)
{
    buffer text = {0};
    bool good = text_file_read(path, FILE_LIMIT, encoding, &text, why) &&
                problem_parse(span_of(text.bytes, text.size), text_file_name(path), found, why);
    buffer_free(&text);
    return good;
}
