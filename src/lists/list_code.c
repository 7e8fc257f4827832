#include "config.h"

#include "lists/list_code.h"

#include "base/number.h"

#include <stdlib.h>
#include <unistr.h>

enum {
    HEAD = 16 * 1024,     /* how many bytes are searched for an assignment */
    LINES_PER_STRING = 2, /* with more lines round it, an array is a stray line in a list */
};

typedef enum {
    TOKEN_END,
    TOKEN_STRING,
    TOKEN_NAME, /* a number counts as a name */
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_COLON, /* "=>" counts as a colon */
    TOKEN_OTHER
} token_kind;

typedef struct {
    token_kind kind;
    span text; /* a string's quotes are left out */
    bool starts_line;
} token;

static bool take_comment(span *rest)
{
    if (span_take(rest, "/*")) {
        const char *end = memmem(rest->start, span_size(*rest), "*/", 2);
        rest->start = end ? end + 2 : rest->end;
        return true;
    }
    if (!span_starts(*rest, "#") && !span_starts(*rest, "//") && !span_starts(*rest, "```"))
        return false;
    rest->start = span_take_line(rest).end;
    return true;
}

/* Returns whether a line ended on the way. */
static bool take_space(span *rest)
{
    bool new_line = false;
    do {
        const char *next = span_trim_start(*rest).start;
        for (; rest->start < next; rest->start++)
            new_line |= span_is_line_end(*rest->start);
    } while (take_comment(rest));
    return new_line;
}

/* A quote that its line does not close, such as an apostrophe, takes the rest of the line. */
static token_kind take_string(span *rest, span *inside)
{
    char quote = *rest->start++;
    *inside = (span){rest->start, rest->start};
    for (bool escaped = false; inside->end < rest->end; inside->end++) {
        if (span_is_line_end(*inside->end))
            break;
        if (*inside->end == quote && !escaped) {
            rest->start = inside->end + 1;
            return TOKEN_STRING;
        }
        escaped = *inside->end == '\\' && !escaped;
    }
    rest->start = inside->end;
    return TOKEN_OTHER;
}

static bool is_in_name(char c)
{
    return (c & 0x80) || c == '_' || (c >= '0' && c <= '9') ||
           ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
}

static token_kind take_symbol(span *rest)
{
    if (is_in_name(*rest->start)) {
        while (!span_is_empty(*rest) && is_in_name(*rest->start))
            rest->start++;
        return TOKEN_NAME;
    }
    if (span_take(rest, "=>") || span_take(rest, ":"))
        return TOKEN_COLON;
    char c = *rest->start++;
    if (c == '[' || c == '{' || c == '(')
        return TOKEN_OPEN;
    return c == ']' || c == '}' || c == ')' ? TOKEN_CLOSE : TOKEN_OTHER;
}

static token take_token(span *rest)
{
    token next = {.starts_line = take_space(rest)};
    next.text = (span){rest->start, rest->start};
    if (span_is_empty(*rest))
        return next;
    if (*rest->start == '"' || *rest->start == '\'' || *rest->start == '`') {
        next.kind = take_string(rest, &next.text);
    } else {
        next.kind = take_symbol(rest);
        next.text.end = rest->start;
    }
    return next;
}

/* Goes through the tokens, with one in sight ahead and two behind. */
typedef struct {
    span text, rest;
    token key, before, current, after;
    size_t depth;
    list_entries *entries;
} scanner;

static scanner scanner_of(span text, list_entries *entries)
{
    scanner scan = {.text = text, .rest = text, .entries = entries};
    scan.after = take_token(&scan.rest);
    scan.after.starts_line = true;
    return scan;
}

static bool advance(scanner *scan)
{
    scan->key = scan->before;
    scan->before = scan->current;
    scan->current = scan->after;
    scan->after = take_token(&scan->rest);
    scan->depth += scan->before.kind == TOKEN_OPEN;
    scan->depth -= scan->before.kind == TOKEN_CLOSE && scan->depth > 0;
    list_entries_tick(scan->entries, (uint64_t)(scan->rest.start - scan->text.start),
                      span_size(scan->text));
    return scan->current.kind != TOKEN_END;
}

static string_role role_of(const scanner *scan)
{
    if (scan->depth == 0)
        return ROLE_OUTSIDE;
    if (scan->after.kind == TOKEN_COLON)
        return ROLE_KEY;
    if (scan->before.kind != TOKEN_COLON)
        return ROLE_ITEM;
    return span_is(scan->key.text, "word") && scan->depth > 1 ? ROLE_WORD : ROLE_VALUE;
}

static bool may_be_code(span text, token first)
{
    span head = span_head((span){first.text.start, text.end}, HEAD);
    return first.kind == TOKEN_OPEN || span_contains(head, "=") || span_contains(head, "<-") ||
           span_contains(head, "export default") || list_names_words(first.text) > 0;
}

/* Whether the current token is in an expression that is assigned, given whether the last one was.
 * Two names in a row are prose: `oak = a tree ("big")`. */
static bool is_assigned(const scanner *scan, bool was)
{
    const token *before = &scan->before, *current = &scan->current;
    if (before->kind != TOKEN_STRING &&
        (span_is(before->text, "=") || span_is(before->text, "default") ||
         (span_is(scan->key.text, "<") && span_is(before->text, "-"))))
        return true;
    if (before->kind == TOKEN_COLON && scan->depth == 0 && list_names_words(scan->key.text) > 0)
        return true; /* YAML's `words: [...]` */
    bool prose =
        current->kind == TOKEN_NAME && before->kind == TOKEN_NAME && !span_is(before->text, "new");
    return was && !prose && !(current->starts_line && scan->depth == 0);
}

/* What the current token adds to a tree of JSON, in units of what one string takes. */
static size_t values_in(const scanner *scan)
{
    const token *current = &scan->current;
    if (current->kind == TOKEN_OPEN)
        return *current->text.start == '{' ? 3 : 2;
    return current->kind == TOKEN_STRING ||
           (current->kind == TOKEN_NAME && !span_is(scan->before.text, "."));
}

list_code list_code_outline(span text, list_entries *entries)
{
    list_code outline = {.json = {text.end, text.end}};
    scanner scan = scanner_of(text, entries);
    token first = scan.after;
    if (!may_be_code(text, first))
        return outline;

    size_t lines_outside = 0; /* lines with a name that is in no bracket */
    size_t strings = 0;       /* strings in brackets that are assigned, or that open the text */
    bool assigned = first.kind == TOKEN_OPEN, line_counted = false;
    for (bool is_first = true; advance(&scan); is_first = false) {
        token_kind kind = scan.current.kind;
        assigned = is_first ? assigned : is_assigned(&scan, assigned);
        line_counted &= !scan.current.starts_line;
        if (kind == TOKEN_NAME && scan.depth == 0 && !line_counted) {
            lines_outside++;
            line_counted = true;
        }
        outline.depth = NUMBER_MAX(outline.depth, scan.depth + (kind == TOKEN_OPEN));
        outline.values += values_in(&scan);
        if (kind == TOKEN_STRING) {
            outline.strings[role_of(&scan)]++;
            strings += assigned && scan.depth > 0;
        }
    }
    outline.closed = scan.depth == 0;
    outline.is_code = strings > 0 && lines_outside <= strings * LINES_PER_STRING;
    if (first.kind == TOKEN_OPEN && *first.text.start != '(' &&
        (outline.is_code || lines_outside == 0))
        outline.json.start = first.text.start;
    return outline;
}

static bool take_hex(span *text, size_t digits, ucs4_t *c)
{
    span number = span_head(*text, digits);
    char copy[9] = "";
    memcpy(copy, number.start, span_size(number));
    if (span_take_any(&number, "0123456789abcdefABCDEF") < digits)
        return false;
    *c = (ucs4_t)strtoul(copy, NULL, 16);
    text->start = number.end;
    return true;
}

/* Only the escapes that can spell a letter are undone. The rest keep their backslash, and so keep
 * the string from being a word. */
static void add_string(span text, buffer *room, list_entries *entries)
{
    buffer_truncate(room, 0);
    while (!span_is_empty(text)) {
        span after = text;
        size_t digits = span_take(&after, "\\x")   ? 2
                        : span_take(&after, "\\u") ? 4
                        : span_take(&after, "\\U") ? 8
                                                   : 0;
        ucs4_t c;
        uint8_t bytes[4];
        int size = digits && take_hex(&after, digits, &c) ? u8_uctomb(bytes, c, sizeof bytes) : 0;
        if (size > 0) {
            buffer_add_bytes(room, (const char *)bytes, (size_t)size);
            text = after;
        } else {
            buffer_add_bytes(room, text.start++, 1);
        }
    }
    list_entries_add(entries, (span){buffer_text(room), buffer_text(room) + room->size});
}

static string_role role_of_words(const list_code *outline)
{
    if (outline->strings[ROLE_WORD] > 0)
        return ROLE_WORD;
    if (outline->strings[ROLE_ITEM] > 0)
        return ROLE_ITEM;
    return outline->strings[ROLE_KEY] > 0 ? ROLE_KEY : ROLE_VALUE;
}

void list_code_read(span text, const list_code *outline, list_entries *entries)
{
    static const char *const taken[ROLE_COUNT] = {[ROLE_ITEM] = "the quoted strings",
                                                  [ROLE_KEY] = "the quoted keys",
                                                  [ROLE_VALUE] = "the quoted values",
                                                  [ROLE_WORD] = "each record's \"word\""};
    string_role wanted = role_of_words(outline);
    list_note_guess(&entries->note, "read as code, took %s", taken[wanted]);
    buffer room = {0};
    for (scanner scan = scanner_of(text, entries); advance(&scan);) {
        if (scan.current.kind != TOKEN_STRING)
            continue;
        string_role role = role_of(&scan);
        if (role == wanted)
            add_string(scan.current.text, &room, entries);
        else if (role != ROLE_KEY)
            list_note_skip(&entries->note, SKIP_OTHER_STRING, scan.current.text);
    }
    buffer_free(&room);
}
