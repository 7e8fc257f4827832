#include "config.h"

#include "lists/cell.h"

#include "base/memory.h"
#include "words/word.h"

#include <strings.h>
#include <unictype.h>
#include <unistr.h>

#define DIGITS "0123456789"

static ucs4_t take_character(span *text)
{
    ucs4_t c = 0;
    if (!span_is_empty(*text))
        text->start += u8_mbtouc(&c, (const uint8_t *)text->start, span_size(*text));
    return c;
}

span cell_line_content(span line)
{
    for (const char *at = line.start; at < line.end; at++) {
        if (*at != '#' && !span_starts((span){at, line.end}, "//"))
            continue;
        span before = {line.start, at}, after = {at + 1, line.end};
        /* "#ff0000,red" is a row of a table. */
        bool is_cell = *at == '#' && span_space(after) == 0 &&
                       span_before_any(after, ",;\t").end < span_before_any(after, " ").end;
        if (!is_cell && (span_is_empty(span_trim(before)) || at[-1] == ' ' || at[-1] == '\t'))
            return span_trim(before);
    }
    return span_trim(line);
}

bool cell_is_quoted(span text)
{
    if (!span_take(&text, "\""))
        return false;
    do
        text.start = span_before_any(text, "\"").end;
    while (span_take(&text, "\"\""));
    return span_size(text) == 1;
}

span cell_alone(span line)
{
    for (span cells = line;; line = cells) {
        if (span_size(cells) >= 2 && span_starts((span){cells.end - 2, cells.end}, "\"\""))
            cells.end -= 2;
        if (span_is_empty(cells) || (cells.end[-1] != ',' && cells.end[-1] != ';'))
            break;
        cells.end--;
    }
    line = span_trim(line);
    return cell_is_quoted(line) ? span_trim((span){line.start + 1, line.end - 1}) : line;
}

static bool take_mark(span *text)
{
    span rest = *text;
    span_take(&rest, "(");
    if (span_take_any(&rest, DIGITS) > 0) {
        if (span_take_any(&rest, ".)") != 1 || span_take_any(&rest, DIGITS) > 0)
            return false;
    } else if (!span_take(&rest, "[ ]") && !span_take(&rest, "[x]")) {
        rest = *text;
        ucs4_t c = take_character(&rest);
        bool is_bullet = c < 0x80 ? c && strchr("-*+>", (int)c) && span_space(rest) > 0
                                  : !uc_is_alnum(c) && !uc_is_property_quotation_mark(c) &&
                                        (span_space(rest) > 0 || !uc_is_property_dash(c));
        if (!is_bullet)
            return false;
    }
    *text = span_trim_start(rest);
    return true;
}

bool cell_take_marks(span *text)
{
    bool any = false;
    while (take_mark(text))
        any = true;
    return any;
}

static bool take_end(span *text, const char *ending)
{
    size_t size = strlen(ending);
    bool ends = span_size(*text) >= size && memcmp(text->end - size, ending, size) == 0;
    text->end -= ends ? size : 0;
    return ends;
}

span cell_bare(span text)
{
    static const char *const pairs[][2] = {{"\"", "\""}, {"'", "'"},   {"“", "”"}, {"‘", "’"},
                                           {"`", "`"},   {"**", "**"}, {"*", "*"}};
    text = span_trim(text);
    if (cell_is_number(text))
        return text;
    cell_take_marks(&text);
    span aside = {span_before_any(text, "(").end, text.end};
    if (aside.start > text.start && !span_is_empty(aside) && aside.start[-1] == ' ' &&
        text.end[-1] == ')')
        text.end = aside.start;
    for (size_t i = 0; i < ARRAY_LENGTH(pairs); i++) {
        span inner = span_trim(text);
        if (span_take(&inner, pairs[i][0]) && take_end(&inner, pairs[i][1]))
            text = inner;
    }
    while (take_end(&text, "_") || take_end(&text, " ") || take_end(&text, "*") ||
           take_end(&text, ":"))
        continue;
    return span_trim(text);
}

bool cell_is_word(span text)
{
    word_form word;
    return word_parse(text.start, span_size(text), &word) != WORD_NOT_LETTERS;
}

bool cell_is_number(span text)
{
    size_t digits = 0;
    span_take_any(&text, "+-(#");
    do
        digits += span_take_any(&text, DIGITS);
    while (span_take_any(&text, ".,' ") > 0 || span_take(&text, "\u00A0") ||
           span_take(&text, "\u202F"));
    if (digits > 0 && span_take_any(&text, "eE") == 1)
        digits = (span_take_any(&text, "+-"), span_take_any(&text, DIGITS));
    span_take_any(&text, "%)");
    return digits > 0 && span_is_empty(text);
}

bool cell_has_letter(span text)
{
    while (!span_is_empty(text))
        if (uc_is_alpha(take_character(&text)))
            return true;
    return false;
}

bool cell_is_capitalised(span text)
{
    return uc_is_upper(take_character(&text));
}

span cell_take_token(span *rest)
{
    span token = *rest = span_trim_start(*rest);
    while (!span_is_empty(*rest) && span_space(*rest) == 0)
        rest->start++;
    return (span){token.start, rest->start};
}

unsigned cell_term(span text)
{
    static const struct {
        unsigned kinds;
        const char *names;
    } terms[] = {
        {TERM_WORDS, "word words wordlist headword lemma term spelling spellings vocabulary wort "
                     "wörter mot mots palabra palabras"},
        {TERM_GROUP,
         "week list unit group set lesson year grade term level stage challenge bonus tricky extra "
         "review sight woche semaine semana monday tuesday wednesday thursday friday"},
        {TERM_FIELD, "name date class teacher test due rule focus topic theme pattern title note "
                     "notes score pupil student"},
        {TERM_COLUMN, "id no nr number pos type tag category meaning definition clue example "
                      "sentence translation length task par english"},
        {TERM_COLUMN | TERM_COUNT, "count counts frequency freq uses occurrences anzahl"},
        {TERM_COLUMN | TERM_RANK, "rank"},
        {TERM_START, "start from source src begin first origin word1"},
        {TERM_GOAL, "goal to target end finish last destination word2"},
    };
    unsigned kinds = 0;
    for (size_t i = 0; i < ARRAY_LENGTH(terms); i++) {
        for (span names = span_of_text(terms[i].names); !span_is_empty(names);) {
            span name = span_take_until(&names, ' ');
            if (span_size(name) == span_size(text) &&
                strncasecmp(name.start, text.start, span_size(text)) == 0)
                kinds |= terms[i].kinds;
        }
    }
    return kinds;
}

unsigned cell_terms_in(span text)
{
    unsigned kinds = 0;
    for (span token; !span_is_empty(token = cell_take_token(&text));)
        kinds |= cell_term(token);
    return kinds;
}

bool cell_is_numbered_heading(span text)
{
    span first = cell_take_token(&text), second = cell_bare(cell_take_token(&text));
    return span_size(second) <= 2 && cell_is_number(second) &&
           (cell_term(first) & (TERM_GROUP | TERM_WORDS)) && !span_is(first, "word");
}
