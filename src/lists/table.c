#include "config.h"

#include "lists/table.h"

#include "base/memory.h"
#include "base/message.h"
#include "base/number.h"
#include "lists/cell.h"
#include "lists/count.h"
#include "lists/rows.h"

#include <stdio.h>
#include <strings.h>

enum { MOST_COLUMNS = 64, NO_COLUMN = MOST_COLUMNS, TITLE_ROWS = 3 };

/* Neither "cold, cord, card, ward" nor "1. cold<tab>6. word" is a row, nor is a line with a label.
 */
static bool is_a_row(span line, char separator)
{
    cell_take_marks(&line);
    if (span_is_empty(line) || cell_alone(line).start != line.start ||
        (separator != ':' && listing_has_label(line)))
        return false;
    /* Nor is "cold 1,200". */
    span after_word = line;
    cell_take_token(&after_word);
    if (separator == ',' && cell_is_word(span_before_any(line, " ")) &&
        cell_is_number(span_trim(after_word)))
        return false;
    bool runs_on = separator == ',' && span_contains(line, ", "),
         has_comma_last = line.end[-1] == ',';
    size_t cells = 0, numbers = 0;
    while (!span_is_empty(line)) {
        span text = span_trim(span_take_until(&line, separator)), marked = text;
        if (cells > 0 && !span_is_empty(text) && *text.start >= '1' && *text.start <= '9' &&
            cell_take_marks(&marked))
            return false;
        cells += !span_is_empty(cell_bare(text));
        numbers += cell_is_number(text);
    }
    if (separator == ':')
        return cells == 2 && numbers == 1;
    return cells > 1 && !(runs_on && numbers == 0 && (cells > 3 || has_comma_last));
}

char table_separator(span text, const list_shape *shape)
{
    span first = text;
    if (rows_named_separator(span_take_line(&first)))
        return text.start[span_size(span_before_any(text, "=")) + 1];
    for (const char *separator = "\t|;,:"; *separator; separator++) {
        size_t row_count = 0, in_a_run = 0, others = 0;
        bool after_a_row = false;
        span rest = text;
        while (row_count + others < LISTING_SAMPLE && !span_is_empty(rest)) {
            span line = cell_line_content(span_take_line(&rest));
            if (!cell_has_letter(line))
                continue;
            bool is_row = is_a_row(line, *separator);
            in_a_run += is_row && after_a_row;
            row_count += is_row;
            others += !is_row && (row_count > 0 || cell_is_word(cell_bare(line)));
            after_a_row = is_row;
        }
        if (in_a_run > 0 && row_count > others)
            return *separator;
    }
    return (char)(shape->spaced > NUMBER_MAX(shape->word_lines, 1) ? ' ' : 0);
}

typedef struct {
    char heading[40];
    size_t filled, words, phrases, numbers, capitals;
    double last;
    bool rises, falls, skips; /* its numbers ever go up; ever go down; are not 1, 2, 3... */
} column;

typedef struct {
    column columns[MOST_COLUMNS];
    size_t width;
    size_t first_line; /* of the first row that has a word; what is above it is a title */
    quotation first_row;
    bool has_header, is_spaced;
    size_t words, counts; /* the columns chosen */
    char decimal_mark;
} layout;

/* Calls `take` for each row, until it is false. */
typedef bool row_taker(const rows *row, span rest, layout *table, void *context);

static bool each_row(span text, char separator, row_taker *take, layout *table, void *context,
                     harvest *crop)
{
    rows row = rows_new(separator);
    bool goes_on = true;
    span rest = text;
    for (size_t number = 1; goes_on && !span_is_empty(rest); number++) {
        span line = span_take_line(&rest);
        harvest_tick(crop, text, rest.start);
        if (!(number == 1 && rows_named_separator(line)) && rows_feed(&row, line, number))
            goes_on = take(&row, rest, table, context);
    }
    goes_on = goes_on && rows_are_closed(&row, crop->name, crop->why);
    rows_free(&row);
    return goes_on;
}

static void add_to_column(column *place, span text)
{
    double value;
    place->filled += !span_is_empty(text) && (cell_has_letter(text) || cell_is_number(text));
    place->words += cell_is_word(text);
    place->phrases +=
        span_contains(text, " ") && !cell_is_numbered_heading(text) && cell_has_letter(text);
    place->capitals += cell_is_capitalised(text);
    if (!count_read(text, count_decimal_mark(text), &value))
        return;
    if (place->numbers++ > 0) {
        place->rises = place->rises || value > place->last;
        place->falls = place->falls || value < place->last;
    }
    place->skips = place->skips || (place->numbers > 1 ? value != place->last + 1 : value > 1);
    place->last = value;
}

/* A title may have a separator in it, but its parts are not single words or headings. */
static bool may_head_the_table(const rows *row)
{
    bool is_labelled = cell_is_numbered_heading(row->text) ||
                       (span_contains(row->cells[0], ":") && cell_term(cell_bare(row->cells[0])));
    if (rows_filled(row) < 2 ||
        (row->separator == ' ' && is_labelled && cell_is_capitalised(row->text)))
        return false;
    for (size_t i = 0; i < row->count; i++)
        if (cell_is_word(cell_bare(row->cells[i])))
            return true;
    return false;
}

static unsigned terms_of(const column *place)
{
    span heading = span_of_text(place->heading);
    return span_is(heading, "word list") || span_is(heading, "spelling word") ? TERM_WORDS
                                                                              : cell_term(heading);
}

/* A header has no number. It has a word above numbers, capitals above none, two usual headings, or
 * "word" beside words that do not look like more of the list. */
static bool first_row_is_header(const layout *table)
{
    size_t usual = 0;
    bool is_unlike = false, has_only_capitals = true, has_small_below = false;
    bool names_words = false, has_other_lengths = false;
    for (const column *place = table->columns; place < table->columns + table->width; place++) {
        span heading = span_of_text(place->heading);
        if (cell_is_number(heading))
            return false;
        if (!cell_has_letter(heading))
            continue;
        usual += cell_terms_in(heading) != 0 && (terms_of(place) || span_size(heading) > 8);
        is_unlike = is_unlike || (place->numbers * 2 > place->filled && !span_is(heading, "na") &&
                                  !strpbrk(place->heading, "/0123456789"));
        has_only_capitals = has_only_capitals && cell_is_capitalised(heading);
        has_small_below = has_small_below || (place->words > 0 && place->capitals == 0);
        names_words = names_words || (terms_of(place) & TERM_WORDS);
        has_other_lengths = has_other_lengths || (cell_is_word(heading) && span_size(heading) > 4);
    }
    return is_unlike || usual > 1 || (has_only_capitals && has_small_below) ||
           (names_words && has_other_lengths);
}

/* "Word, Meaning" below a title that has cells, or "word, count" below any row. */
static bool is_a_later_header(const rows *row, const layout *table)
{
    unsigned terms = 0, capitalised = 0;
    for (size_t i = 0; i < row->count; i++) {
        terms |= cell_term(row->cells[i]);
        capitalised |= cell_is_capitalised(row->cells[i]) ? cell_term(row->cells[i]) : 0;
    }
    return ((terms & TERM_WORDS) && (terms & TERM_COUNT)) ||
           ((capitalised & TERM_WORDS) && (capitalised & TERM_COLUMN) &&
            !first_row_is_header(table));
}

/* "Week 2" among rows with spaces between their cells. */
static bool heads_a_group(const rows *row)
{
    return row->separator == ' ' && row->count == 2 && cell_is_numbered_heading(row->text) &&
           cell_is_capitalised(row->text);
}

static bool sample_row(const rows *row, span rest, layout *table, void *seen)
{
    span after = span_take_line(&rest);
    bool has_a_count =
        row->count == 2 && (cell_is_number(row->cells[0]) || cell_is_number(row->cells[1]));
    bool is_title = row->separator == ' ' && row->line == 1 && !has_a_count &&
                    !cell_has_letter(after) && !span_is_empty(rest) &&
                    cell_has_letter(span_take_line(&rest)) &&
                    cell_has_letter(span_take_line(&rest));
    if (heads_a_group(row) || (!table->first_line && (is_title || !may_head_the_table(row))))
        return true;
    if (*(size_t *)seen < TITLE_ROWS && table->first_line > 0 && !table->has_header &&
        is_a_later_header(row, table))
        *table = (layout){.counts = NO_COLUMN};
    if (!table->first_line || (table->first_line == row->line)) {
        table->first_line = row->line;
        for (size_t i = 0; i < NUMBER_MIN(row->count, MOST_COLUMNS); i++)
            snprintf(table->columns[i].heading, sizeof table->columns[i].heading, "%.*s",
                     (int)span_size(cell_bare(row->cells[i])), cell_bare(row->cells[i]).start);
    } else {
        for (size_t i = 0; i < NUMBER_MIN(row->count, MOST_COLUMNS); i++)
            add_to_column(&table->columns[i], cell_bare(row->cells[i]));
    }
    table->width = NUMBER_MIN(NUMBER_MAX(table->width, row->count), MOST_COLUMNS);
    return ++*(size_t *)seen < LISTING_SAMPLE;
}

static bool holds_words(const column *place)
{
    return place->words > 0 && place->words * 2 >= place->filled;
}

/* Between spaces, the odd phrase such as "9 bay tree" runs on into a column of its own. */
static bool is_tail(const layout *table, size_t place)
{
    return table->is_spaced && place > 0 &&
           table->columns[place].filled * 4 <= table->columns[place - 1].filled;
}

static bool choose_given_column(layout *table, harvest *crop)
{
    const char *given = crop->options.column;
    uint64_t number;
    if (number_parse(given, 1, MOST_COLUMNS, &number)) {
        table->words = (size_t)number - 1;
        return true;
    }
    for (table->words = 0; table->words < table->width; table->words++)
        if (strcasecmp(table->columns[table->words].heading, given) == 0)
            return table->has_header = true;
    return FAIL(
        crop->why,
        _("%s, line %zu: %s has no heading '%.40s': give --column one of those, or a number"),
        crop->name, table->first_line, table->first_row.text, given);
}

static bool choose_words(layout *table, harvest *crop)
{
    if (crop->options.column)
        return harvest_wants_all(crop) || choose_given_column(table, crop);
    size_t named = 0, holding = 0;
    for (size_t i = table->width; i-- > 0;) {
        bool is_named = table->has_header && (terms_of(&table->columns[i]) & TERM_WORDS) &&
                        holds_words(&table->columns[i]);
        if (is_named || (named == 0 && holds_words(&table->columns[i])))
            table->words = i;
        named += is_named;
        holding += holds_words(&table->columns[i]) && !is_tail(table, i);
    }
    /* "oak - big, old" has its word in a cell that is more than a word. */
    for (size_t i = 0; i < table->words && !table->has_header; i++)
        holding += table->columns[i].phrases * 2 > table->columns[i].filled;
    return (named ? named : holding) <= 1 ||
           FAIL(crop->why,
                _("%s, line %zu: several columns have words, as in %s: choose one, as with "
                  "--column %zu, "
                  "or give --column all (in a pack or the settings: column = %zu)"),
                crop->name, table->first_line, table->first_row.text, table->words + 1,
                table->words + 1);
}

/* The counts are under a heading that says so, or else are the one column of numbers that is no
 * ranking. Ranks serve where there are no counts. */
static bool choose_counts(layout *table, harvest *crop)
{
    int best = 0;
    bool is_tied = false;
    for (size_t i = 0; i < table->width; i++) {
        const column *place = &table->columns[i];
        unsigned terms = table->has_header ? terms_of(place) : 0;
        int merit = place->numbers * 2 <= place->filled ? 0
                    : terms & TERM_COUNT                ? 5
                    : terms & TERM_RANK                 ? 1
                    : !place->skips                     ? 0
                                    : 2 + place->falls + (place->falls && !place->rises);
        is_tied = merit == best ? merit > 0 : is_tied && merit < best;
        if (merit > best)
            table->counts = i;
        best = NUMBER_MAX(best, merit);
    }
    return !is_tied || FAIL(crop->why,
                            _("%s, line %zu: several columns may be the counts, as in %s: head the "
                              "right one 'count'"),
                            crop->name, table->first_line, table->first_row.text);
}

static bool find_decimal_mark(const rows *row, span rest, layout *table, void *unused)
{
    (void)rest, (void)unused;
    table->decimal_mark = count_decimal_mark(rows_cell(row, table->counts));
    return !table->decimal_mark;
}

typedef struct {
    harvest *crop;
    const list_shape *shape; /* NULL where no row can be a heading or a label */
} reading;

static void add_cell(const rows *row, span rest, const layout *table, harvest *crop)
{
    span text = cell_bare(rows_cell(row, table->words)), beside = rows_cell(row, table->words + 1);
    bool is_phrase =
        row->separator == ' ' && cell_is_word(beside) && table->words + 1 < MOST_COLUMNS &&
        (!holds_words(&table->columns[table->words + 1]) || is_tail(table, table->words + 1)) &&
        !crop->options.column;
    bool is_total = span_is(text, "total") && cell_is_capitalised(text) &&
                    table->columns[table->words].capitals <= 1 && !cell_has_letter(rest);
    bool has_count = table->counts == NO_COLUMN ||
                     count_read(rows_cell(row, table->counts), table->decimal_mark, &crop->weight);
    if (table->counts != NO_COLUMN && table->has_header &&
        terms_of(&table->columns[table->counts]) & TERM_RANK)
        crop->weight = 1 / NUMBER_MAX(crop->weight, 0.5);
    if (is_phrase || is_total || !has_count ||
        (!cell_has_letter(text) && cell_has_letter(row->text)))
        note_skip(&crop->note, SKIP_NOT_A_WORD, row->text);
    else
        harvest_add(crop, text);
}

static bool read_row(const rows *row, span rest, layout *table, void *context)
{
    const reading *with = context;
    harvest *crop = with->crop;
    bool is_header = table->has_header && row->line == table->first_line;
    if (with->shape && !is_header && row->line > table->first_line &&
        (listing_has_label(row->text) ||
         (row->count == 1 && row->separator != ' ' && !table->has_header)))
        return listing_read_one(row->text, rest, row->line, with->shape, crop);
    if (is_header ||
        (row->line < table->first_line &&
         (table->has_header || rows_filled(row) > 1 || cell_is_capitalised(row->text) ||
          cell_term(cell_bare(row->text)) || !cell_is_word(cell_bare(row->text)))) ||
        (with->shape && heads_a_group(row))) {
        note_skip(&crop->note, SKIP_HEADING, row->text);
    } else if (harvest_wants_all(crop)) {
        for (size_t i = 0; i < row->count; i++)
            harvest_add(crop, cell_bare(row->cells[i]));
    } else {
        add_cell(row, rest, table, crop);
    }
    return true;
}

static bool quote_first_row(const rows *row, span rest, layout *table, void *crop)
{
    (void)rest;
    table->first_row = note_quote(&((harvest *)crop)->note, row->text);
    return row->line < table->first_line;
}

bool table_read(span text, char separator, bool has_header, const list_shape *shape, harvest *crop)
{
    layout *table = memory_new(1, sizeof *table);
    table->first_line = table->has_header = has_header;
    table->counts = NO_COLUMN;
    each_row(text, separator, sample_row, table, &(size_t){0}, crop);
    each_row(text, separator, quote_first_row, table, crop, crop);
    table->has_header = has_header || first_row_is_header(table);
    table->is_spaced = separator == ' ';
    for (size_t i = 0; !table->has_header && i < table->width; i++) {
        column *place = &table->columns[i];
        span first = span_of_text(place->heading);
        double value = 0;
        place->filled += cell_has_letter(first) || cell_is_number(first);
        place->words += cell_is_word(first);
        if (count_read(first, count_decimal_mark(first), &value))
            place->skips =
                (place->numbers++ > 0 && place->last != value + (double)place->numbers - 1) ||
                value > 1;
    }
    bool good = choose_words(table, crop) && (crop->builder || choose_counts(table, crop));
    if (good && table->counts != NO_COLUMN)
        each_row(text, separator, find_decimal_mark, table, NULL, crop);
    if (good && !crop->options.column && table->width > 1 && !has_header)
        buffer_printf(&crop->note.choices, _("took the words of column %zu"), table->words + 1);
    good = good && each_row(text, separator, read_row, table,
                            &(reading){crop, has_header ? NULL : shape}, crop);
    free(table);
    return good;
}
