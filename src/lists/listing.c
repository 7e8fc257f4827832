#include "config.h"

#include "lists/listing.h"

#include "base/message.h"
#include "base/number.h"
#include "lists/cell.h"

#include <strings.h>

#define SEPARATORS ",;|\t[]{}"

/* Lines read singly before the quick way is tried again. In most languages it fails at once. */
enum { RETRY_AFTER = 16 };

/* The next entry of a line: what stands before a separator, or before the next list number. */
static span take_entry(span *rest)
{
    while (span_take_any(rest, SEPARATORS " ") > 0 || cell_take_marks(rest))
        continue;
    span part = *rest, entry = {rest->start, rest->start};
    for (size_t size = 0; part.start + size < part.end; size++)
        if (strchr(SEPARATORS, part.start[size]))
            part.end = part.start + size;
    for (span after = part, token; !span_is_empty(token = cell_take_token(&after));) {
        span marked = token;
        if (entry.end > entry.start && *token.start >= '0' && *token.start <= '9' &&
            cell_take_marks(&marked))
            return rest->start = token.start, entry;
        entry.end = token.end;
    }
    rest->start = part.end;
    return entry;
}

typedef struct {
    span text;
    size_t headings;      /* of its words, those that head a table's columns */
    size_t words, others; /* its entries that have a letter */
    bool is_marked;       /* by a bullet or a number */
    bool is_spaced;       /* one entry of several tokens, which begins with a word or a number */
    bool ends_as_sentence;
} line_facts;

static span without_stop(span entry)
{
    entry.end -= span_size(entry) > 1 && entry.end[-1] == '.';
    return cell_bare(entry);
}

/* "Note" may, but "note" and "NOTE" are as likely to be words of the list. */
static bool may_head_a_column(span entry)
{
    unsigned terms = cell_term(entry);
    return (terms & (TERM_WORDS | TERM_COLUMN)) ||
           ((terms & TERM_FIELD) && cell_is_capitalised(entry) && entry.end[-1] >= 'a');
}

static line_facts facts_of(span text)
{
    line_facts line = {text,
                       .ends_as_sentence = !span_is_empty(text) && strchr(".!?", text.end[-1])};
    line.is_marked = cell_take_marks(&line.text);
    span last = {0};
    while (!span_is_empty(text)) {
        span entry = without_stop(take_entry(&text));
        line.headings += line.headings == line.words && may_head_a_column(entry);
        if (cell_is_word(entry))
            line.words++;
        else if (cell_has_letter(entry) && line.others++ == 0)
            last = entry;
    }
    span first = line.words == 0 && line.others > 0 ? cell_bare(cell_take_token(&last)) : last;
    line.is_spaced =
        line.words == 0 && !span_is_empty(last) && (cell_is_word(first) || cell_is_number(first));
    return line;
}

static span content_of(span line)
{
    return cell_alone(cell_line_content(line));
}

static span next_content(span rest)
{
    while (!span_is_empty(rest)) {
        span line = content_of(span_take_line(&rest));
        if (cell_has_letter(line))
            return line;
    }
    return rest;
}

typedef enum { LABEL_NONE, LABEL_OF_WORDS, LABEL_OF_OTHERS, LABEL_IN_DOUBT } label_kind;

/* Takes a label off the line. "cold: chilly" may as well be a word and its meaning. */
static label_kind take_label(span *line)
{
    span label = span_before_any(*line, ":="), after = {label.end + 1, line->end};
    if (label.end == line->end || span_before_any(label, ",;\t").end != label.end)
        return LABEL_NONE;
    after = span_trim(after);
    bool is_code = *label.end == '=' && span_before_any(after, "[{").end < after.end;
    if (is_code)
        after.start = span_before_any(after, "[{").end;
    cell_take_marks(&label);
    label = cell_bare(label);
    unsigned terms = cell_terms_in(label);
    bool is_one_word = cell_is_word(label);
    if (is_one_word && !is_code && cell_has_letter(after) &&
        !(terms & (TERM_WORDS | TERM_GROUP | TERM_FIELD) && cell_is_capitalised(label)) &&
        !(terms & TERM_WORDS && !span_is(label, "word")) &&
        !(cell_is_capitalised(label) && facts_of(after).words > 2))
        return LABEL_IN_DOUBT;
    if (is_one_word && cell_is_number(after) && !(terms & TERM_FIELD))
        return LABEL_IN_DOUBT;
    *line = after;
    if (is_code || (terms & TERM_WORDS))
        return LABEL_OF_WORDS;
    return !(terms & TERM_FIELD) && ((terms & TERM_GROUP) || facts_of(after).words > 1)
               ? LABEL_OF_WORDS
               : LABEL_OF_OTHERS;
}

bool listing_has_label(span line)
{
    return take_label(&line) == LABEL_OF_WORDS;
}

static bool is_all_words(span text)
{
    for (span token; !span_is_empty(token = cell_take_token(&text));)
        if (cell_has_letter(token) && !cell_is_word(without_stop(token)))
            return false;
    return true;
}

/* "Year 2 Spellings", "Test on Friday!" and "[Animals]", whatever else the file holds. */
static bool is_always_a_heading(const line_facts *line)
{
    bool is_bracketed = span_starts(line->text, "[") && line->text.end[-1] == ']' &&
                        line->words + line->others == 1 && !span_contains(line->text, "\"") &&
                        !span_contains(line->text, "'");
    return is_bracketed || (line->words > 1 && line->headings == line->words) ||
           cell_is_numbered_heading(line->text) ||
           (line->ends_as_sentence && !line->is_marked &&
            line->others >= NUMBER_MAX(line->words, 1));
}

/* The first line of a file, where that has several words, a capital, and small letters after. */
static bool is_title(const line_facts *line, span rest, bool is_first)
{
    span next = next_content(rest);
    cell_take_marks(&next);
    return is_first && line->is_spaced && !line->is_marked && !span_is_empty(next) &&
           ((cell_is_capitalised(line->text) && !cell_is_capitalised(next)) ||
            (!cell_has_letter(span_take_line(&rest)) && !facts_of(next).is_spaced) ||
            (cell_is_capitalised(line->text) && (cell_terms_in(line->text) & TERM_WORDS)));
}

list_shape listing_survey(span text)
{
    list_shape shape = {0};
    bool opens = true, is_first = true;
    for (size_t seen = 0; seen < LISTING_SAMPLE && !span_is_empty(text);) {
        span content = content_of(span_take_line(&text));
        if (!cell_has_letter(content)) {
            opens = true;
            continue;
        }
        label_kind label = take_label(&content);
        line_facts line = facts_of(content);
        bool is_lone =
            line.words == 1 && line.others == 0 && !line.is_marked && label == LABEL_NONE;
        if (label == LABEL_IN_DOUBT || (label == LABEL_NONE && line.is_spaced)) {
            shape.spaced += !is_always_a_heading(&line) && !is_title(&line, text, is_first);
        } else if (label != LABEL_OF_OTHERS && (line.words > 0 || line.is_spaced) &&
                   !is_always_a_heading(&line)) {
            bool is_capital = cell_is_capitalised(cell_bare(take_entry(&content)));
            shape.word_lines += !(is_lone && is_first && is_capital);
            shape.lower += !is_capital;
            shape.capitals += is_capital && line.words == 1;
            shape.lone_capitals += is_capital && is_lone && opens;
            shape.has_single_words = shape.has_single_words || (line.words == 1 && !is_first);
        }
        opens = is_first = false;
        seen++;
    }
    return shape;
}

/* Where the only capitals are on single words that open paragraphs, those may be headings. */
static bool has_heading_words(const list_shape *shape)
{
    return shape->lower > 0 && shape->lone_capitals > 0 && shape->lone_capitals == shape->capitals;
}

static void add_tokens(span text, harvest *crop)
{
    for (span token; !span_is_empty(token = cell_take_token(&text));)
        harvest_add(crop, without_stop(token));
}

static void add_entries(const line_facts *line, bool splits, harvest *crop)
{
    bool is_run = line->words + line->others > 1;
    bool is_code =
        span_before_any(line->text, "[{").end < line->text.end && span_contains(line->text, "\"");
    for (span rest = line->text; !span_is_empty(rest);) {
        span entry = take_entry(&rest);
        if (is_code && cell_is_word(entry)) {
            note_skip(&crop->note, SKIP_NOT_A_WORD, entry);
            continue;
        }
        entry = is_run || line->is_marked ? without_stop(entry) : cell_bare(entry);
        span after = entry, first = cell_take_token(&after), joint = cell_take_token(&after);
        if (is_run && span_is(first, "and") && span_is_empty(after) && !span_is_empty(joint)) {
            harvest_add(crop, joint);
        } else if (is_run && (span_is(joint, "and") || span_is(joint, "&")) &&
                   cell_is_word(span_trim(after))) {
            harvest_add(crop, first);
            harvest_add(crop, span_trim(after));
        } else if (splits && !cell_is_numbered_heading(entry)) {
            add_tokens(entry, crop);
        } else {
            harvest_add(crop, entry);
        }
    }
}

static bool refuse_line(harvest *crop, size_t number, span line)
{
    return FAIL(crop->why,
                _("%s, line %zu: %s may be a heading, or words of the list: put # before a "
                  "heading, or give "
                  "--column all to take every word (in a pack or the settings: column = all)"),
                crop->name, number, note_quote(&crop->note, line).text);
}

typedef enum { VERDICT_WORDS, VERDICT_HEADING, VERDICT_IN_DOUBT } verdict;

/* A word alone on its line is a heading only where it is set off from the list, and unlike it. */
static verdict judge_lone_word(span word, span rest, bool is_first, const list_shape *shape,
                               const harvest *crop)
{
    span next = next_content(rest);
    line_facts below = facts_of(next);
    bool is_set_off = !cell_has_letter(span_take_line(&rest)) || below.is_marked || below.words > 1;
    /* Under a title, "spelling" and "term" are likelier to be words of the list than its header. */
    bool is_named = crop->words == 0 && (cell_term(word) & TERM_WORDS) &&
                    (is_first || cell_is_capitalised(word) || span_is(word, "word"));
    bool is_unlike = cell_is_capitalised(word) &&
                     (has_heading_words(shape) || (is_named && shape->lower > shape->capitals));
    const char *column = crop->options.column;
    if (crop->words == 0 && column && span_size(word) == strlen(column) &&
        strncasecmp(word.start, column, strlen(column)) == 0)
        return VERDICT_HEADING;
    if (span_is_empty(next) || (!is_unlike && !is_named))
        return VERDICT_WORDS;
    if (is_set_off || (is_unlike && (cell_term(word) || shape->lone_capitals > 1)) ||
        (is_named && !span_is(word, "word")))
        return VERDICT_HEADING;
    return (is_first || is_named) && !harvest_wants_all(crop) ? VERDICT_IN_DOUBT : VERDICT_WORDS;
}

/* What follows "Week 1:" is its title, not its words, if it has no commas and words stand below. */
static bool is_subtitle(const line_facts *line, span whole, span rest)
{
    span next = next_content(rest), label = span_before_any(whole, ":=");
    bool names_one_word = line->words == 1 && (cell_terms_in(label) & TERM_WORDS);
    return line->words + line->others == 1 && !names_one_word && !span_starts(line->text, "[") &&
           (!is_all_words(line->text) ||
            (take_label(&next) == LABEL_NONE && facts_of(next).words > 0));
}

static verdict judge_line(span whole, label_kind label, const line_facts *line, span rest,
                          const list_shape *shape, const harvest *crop)
{
    bool is_first = crop->words == 0 && crop->note.skipped[SKIP_HEADING] == 0;
    bool is_single = line->words == 1 && line->others == 0;
    if (label == LABEL_IN_DOUBT)
        return harvest_wants_all(crop) ? VERDICT_WORDS : VERDICT_IN_DOUBT;
    if (label == LABEL_OF_OTHERS || line->words + line->others == 0 || is_always_a_heading(line) ||
        (label == LABEL_OF_WORDS && is_subtitle(line, whole, rest)))
        return VERDICT_HEADING;
    if (label != LABEL_NONE || line->is_marked)
        return VERDICT_WORDS;
    if (is_single)
        return judge_lone_word(cell_bare(line->text), rest, is_first, shape, crop);
    bool is_unlike = cell_is_capitalised(line->text) && shape->lower > 0 &&
                     (shape->has_single_words || line->ends_as_sentence || line->words == 0);
    return is_title(line, rest, is_first) ||
                   (is_unlike && (line->words > 0 || line->is_spaced) &&
                    !harvest_wants_all(crop)) ||
                   (is_first && line->others > 0 && line->words + line->others > 1 &&
                    shape->has_single_words)
               ? VERDICT_HEADING
               : VERDICT_WORDS;
}

bool listing_read_one(span text, span rest, size_t number, const list_shape *shape, harvest *crop)
{
    span whole = text = content_of(text);
    if (!cell_has_letter(whole))
        return true;
    label_kind label = take_label(&text);
    line_facts line = facts_of(text);
    verdict found = judge_line(whole, label, &line, rest, shape, crop);
    bool is_the_list = shape->word_lines == 0 && shape->spaced == 1 && is_all_words(line.text);
    /* Among as many such lines as others, several words with only spaces between are no odd phrase.
     */
    if (found == VERDICT_WORDS && label == LABEL_NONE && line.is_spaced && !is_the_list &&
        shape->spaced >= shape->word_lines && is_all_words(line.text) && !harvest_wants_all(crop))
        found = VERDICT_IN_DOUBT;
    if (found == VERDICT_HEADING)
        note_skip(&crop->note, SKIP_HEADING, whole);
    else if (found == VERDICT_WORDS)
        add_entries(&line,
                    harvest_wants_all(crop) ||
                        (line.is_spaced && (label == LABEL_OF_WORDS || is_the_list)),
                    crop);
    return found != VERDICT_IN_DOUBT || refuse_line(crop, number, whole);
}

static size_t line_number_at(span text, const char *place)
{
    size_t number = 1;
    for (; text.start < place; number++)
        span_take_line(&text);
    return number;
}

bool listing_read(span text, const list_shape *shape, harvest *crop)
{
    bool heeds_capitals = has_heading_words(shape);
    size_t tries = 0;
    for (span rest = text; !span_is_empty(rest);) {
        /* Nearly every line of a large list is a bare word, which needs no judging. */
        if (crop->words > 0 && tries++ % RETRY_AFTER == 0)
            harvest_add_clean_lines(crop, &rest);
        harvest_tick(crop, text, rest.start);
        span line = span_take_line(&rest);
        if (crop->words > 0 && !(heeds_capitals && cell_is_capitalised(line)) &&
            harvest_add_if_word(crop, line))
            continue;
        if (!listing_read_one(line, rest, 0, shape, crop))
            return refuse_line(crop, line_number_at(text, line.start), content_of(line));
    }
    return true;
}
