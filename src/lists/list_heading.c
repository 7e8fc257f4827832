#include "config.h"

#include "lists/list_heading.h"

#include "base/memory.h"
#include "base/number.h"
#include "lists/list_entries.h"
#include "lists/list_survey.h"

#include <unicase.h>
#include <unictype.h>
#include <unistr.h>

enum { TITLE_ROWS = 5, HEADER_ROWS = 30, BODY_ROWS = 100 };

void list_heading_skip(list_rows *rows, size_t count)
{
    for (size_t i = 0; i < count && list_rows_next(rows); i++) {
        list_note_skip(rows->note, SKIP_HEADING, rows->row);
        for (span field; list_rows_field(rows, &field);)
            continue;
    }
}

static list_rows look_ahead(const list_rows *rows)
{
    list_rows ahead = *rows;
    ahead.note = NULL;
    return ahead;
}

static bool is_underlined(const list_rows *rows)
{
    span below = list_rows_line_below(rows);
    return list_rows_is_rule(below) && (span_contains(below, "--") || span_contains(below, "=="));
}

/* How a line begins: the case of its first letters, and the character after them. */
typedef struct {
    enum { CASE_NONE, CASE_LOWER, CASE_CAPITAL, CASE_UPPER } letters;
    char after; /* NUL at the end of the line */
} opening;

static bool ends_in_capital(span word)
{
    ucs4_t last = 0;
    u8_prev(&last, (const uint8_t *)word.end, (const uint8_t *)word.start);
    return uc_tolower(last) != last;
}

static opening opening_of(span line)
{
    span first = span_before_any(line, " \t,;:|/");
    opening found = {CASE_NONE, '\0'};
    if (first.end < line.end)
        found.after = *first.end;
    word_form word;
    if (word_parse(first.start, span_size(first), &word) != WORD_OK)
        return found;
    found.letters = !word.capitalised        ? CASE_LOWER
                    : ends_in_capital(first) ? CASE_UPPER
                                             : CASE_CAPITAL;
    return found;
}

/* Whether a line that begins with a capital begins as no row of the body does. Case alone sets a
 * sentence apart, but not a lone word or a row of fields. */
static bool stands_apart(span line, list_rows body)
{
    opening title = opening_of(line);
    if (title.letters != CASE_CAPITAL && title.letters != CASE_UPPER)
        return false;
    size_t count = 0;
    for (; count < BODY_ROWS && list_rows_next(&body); count++) {
        opening row = opening_of(body.row);
        if (row.after == title.after && (row.letters == title.letters || title.after != ' '))
            return false;
    }
    return count > 0 && (title.after == ' ' || title.after == ':' || title.after == '\0');
}

size_t list_heading_title(const list_rows *rows)
{
    list_rows ahead = look_ahead(rows);
    span lines[TITLE_ROWS];
    for (size_t count = 0; count < TITLE_ROWS && list_rows_next(&ahead);) {
        lines[count++] = ahead.row;
        if (span_contains(ahead.row, "\t") || span_contains(ahead.row, "|"))
            return 0;
        if (ahead.row.end[-1] != ':' && !list_rows_is_rule(list_rows_line_below(&ahead)))
            continue;
        opening first = opening_of(lines[0]);
        if (count == 1 && is_underlined(&ahead) && first.letters == CASE_CAPITAL && !first.after)
            return 1;
        for (size_t i = 0; i < count; i++)
            if (!stands_apart(lines[i], ahead))
                return i;
        return count;
    }
    return 0;
}

bool list_heading_tops_single_column(const list_rows *rows)
{
    list_rows ahead = look_ahead(rows);
    span field;
    if (!list_rows_next(&ahead) || !list_rows_field(&ahead, &field) ||
        !(span_is(field, "word") || span_is(field, "words")) || *field.start != 'W')
        return false;
    list_survey below = list_survey_of(ahead, SURVEY_ROWS);
    return below.words > 0 && below.capitalised == 0;
}

static bool names_another_column(span name)
{
    static const char *const names[] = {
        "#",       "id",      "index",       "rank",       "count",    "frequency",
        "freq",    "score",   "length",      "level",      "category", "type",
        "pos",     "notes",   "translation", "definition", "meaning",  "part of speech",
        "example", "comment", "description", "difficulty", "clue",     "hint"};
    for (size_t i = 0; i < ARRAY_LENGTH(names); i++)
        if (span_is(name, names[i]))
            return true;
    return false;
}

static bool has_digit(span field)
{
    while (!span_is_empty(field)) {
        ucs4_t c;
        field.start += u8_mbtouc(&c, (const uint8_t *)field.start, span_size(field));
        if (uc_is_property_decimal_digit(c))
            return true;
    }
    return false;
}

/* Whether a field above a column of numbers names it, and is not just a missing or untidy one. */
static bool is_label(span field)
{
    static const char *const blanks[] = {"",    "-",    "?",   "na",      "n/a",
                                         "nan", "null", "inf", "infinity"};
    for (size_t i = 0; i < ARRAY_LENGTH(blanks); i++)
        if (span_is(field, blanks[i]))
            return false;
    return !has_digit(field) && !(span_starts(field, "#") && span_size(field) > 1);
}

static bool is_definition(span field)
{
    size_t spaces = 0;
    for (const char *at = field.start; at < field.end; at++)
        spaces += *at == ' ';
    return spaces > 2 || span_starts(field, "a ");
}

/* A row, as a candidate for the header. */
typedef struct {
    list_header header;
    list_survey own, below;
    size_t other_names; /* fields that are usual names of columns */
    size_t labels;      /* fields of text above a column of numbers */
    bool explains;      /* a field reads as a definition, and not as a name */
    bool underlined;
} candidate;

static bool read_candidate(list_rows *rows, candidate *row)
{
    *row = (candidate){.header.column = -1, .own = list_survey_of(*rows, 1)};
    if (!list_rows_next(rows))
        return false;
    row->header.row = rows->row;
    list_rows start = *rows;
    int surest = 0;
    span field;
    for (size_t column = 0; list_rows_field(rows, &field); column++) {
        int sureness = list_names_words(field);
        if (sureness > surest) {
            surest = sureness;
            row->header.column = (int)column;
            row->header.name = field;
        }
        row->explains |= is_definition(field);
        row->other_names += names_another_column(field);
    }
    list_rows body = *rows;
    if (row->header.column > 0)
        body.text_columns = (size_t)row->header.column;
    row->below = list_survey_of(body, BODY_ROWS);
    row->header.is_last = row->below.rows == 0;
    for (size_t column = 0; list_rows_field(&start, &field); column++)
        row->labels += list_survey_is_number_column(&row->below, column) && is_label(field);
    row->underlined = is_underlined(rows);
    return true;
}

/* Whether the row and those below are just words, laid out several to a line. */
static bool runs_on(const candidate *row)
{
    const list_survey *own = &row->own, *below = &row->below;
    if (!list_survey_is_all_words(own) || !list_survey_is_all_words(below))
        return false;
    return below->narrowest < own->widest || below->widest > own->widest ||
           (list_survey_is_one_length(own) && list_survey_is_one_length(below) &&
            own->longest == below->longest);
}

/* A lone capitalised word above full rows in lower case. */
static bool is_caption(const candidate *row)
{
    return row->own.filled == 1 && row->own.capitalised == 1 && row->below.capitalised == 0 &&
           row->below.narrowest > 1 && !list_survey_is_all_words(&row->below);
}

/* With no rows to compare it with, a header is known by its names alone. Words of one length are
 * the stuff of ladders, so they are a header only if every one is a name. */
static bool is_lone_header(const candidate *row, size_t fullest_above)
{
    bool names_words = row->header.column >= 0;
    size_t names = row->other_names + names_words;
    if (names_words && names == row->own.filled)
        return true;
    return fullest_above <= 1 && (names_words || names > 1) && names * 3 >= row->own.filled &&
           !list_survey_is_one_length(&row->own);
}

/* A row is on top when all those above have fewer fields. Further down, "word" is more likely to
 * be one of the words, and needs more evidence. */
static bool is_header(const candidate *row, size_t fullest_above)
{
    bool on_top = row->own.filled > fullest_above;
    if (row->own.numbers > 0 || row->own.widest == SURVEY_COLUMNS)
        return false;
    if (row->below.rows == 0)
        return on_top && is_lone_header(row, fullest_above);
    bool has_names = row->other_names > 0 && (row->other_names * 3 >= row->own.filled ||
                                              !list_survey_is_all_words(&row->below));
    bool sure = row->labels > 0 || row->underlined;
    if (row->header.column < 0)
        return on_top && (sure || (has_names && row->other_names > 1) || is_caption(row));
    if (on_top)
        return sure || has_names || !(runs_on(row) || row->explains);
    return row->labels > 0 || (has_names && !runs_on(row));
}

list_header list_heading_header(const list_rows *rows)
{
    list_header header = {.column = -1};
    list_rows ahead = look_ahead(rows);
    size_t fullest = 0;
    candidate row;
    for (size_t count = 1; count <= HEADER_ROWS && read_candidate(&ahead, &row); count++) {
        if (header.column >= 0) {
            bool gives_units = row.own.numbers == 0 && row.labels > 1;
            header.size += gives_units;
            break;
        }
        if (is_header(&row, fullest)) {
            header = row.header;
            header.size = count;
        }
        fullest = NUMBER_MAX(fullest, row.own.filled);
    }
    return header;
}
