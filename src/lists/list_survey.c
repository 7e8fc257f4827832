#include "config.h"

#include "lists/list_survey.h"

#include "base/number.h"
#include "words/word.h"

enum { RECURRENCE_ROWS = 100 };

bool list_is_number(span field)
{
    span_take_any(&field, "+-.(");
    if (!span_take_any(&field, "0123456789"))
        return false;
    while (!span_is_empty(field)) {
        size_t space = span_space(field);
        field.start += space;
        if (!space && !span_take_any(&field, "0123456789.,'+-eE%)"))
            return false;
    }
    return true;
}

static void count_field(list_survey *survey, size_t column, span field)
{
    survey->filled++;
    word_form word;
    if (word_parse(field.start, span_size(field), &word) == WORD_OK) {
        survey->words++;
        survey->columns[column].words++;
        survey->capitalised += word.capitalised;
        survey->title_case += word.capitalised && field.end[-1] >= 'a' && field.end[-1] <= 'z';
        survey->shortest = NUMBER_MIN(survey->shortest, word.length);
        survey->longest = NUMBER_MAX(survey->longest, word.length);
    } else if (list_is_number(field)) {
        survey->numbers++;
        survey->columns[column].numbers++;
    } else if (!span_contains(field, " ")) {
        span first = span_before_any(field, "'-");
        survey->compounds += word_parse(first.start, span_size(first), &word) == WORD_OK;
    }
}

/* In "cold - chilly, icy" the comma belongs to the explanation. */
static bool begins_explanation(span field)
{
    span first = span_before_any(field, " :");
    span after = {first.end, field.end};
    return span_starts(after, ": ") || span_starts(after, " - ") || span_starts(after, " – ") ||
           span_starts(after, " — ") || span_starts(after, " = ");
}

static void count_row(list_survey *survey, list_rows *rows)
{
    size_t column = 0, filled = 0, width = 0;
    bool explained = false;
    for (span field; column < SURVEY_COLUMNS && list_rows_field(rows, &field); column++) {
        if (span_is_empty(field))
            continue;
        explained |= column == 0 && rows->separator != '\t' && begins_explanation(field);
        count_field(survey, column, field);
        filled++;
        width = column + 1;
    }
    /* White space with nothing on one side of it is only padding. */
    bool pads = rows->separator == '\t' || rows->separator == ' ';
    survey->split_rows += (pads ? filled : column) > 1 && !explained;
    survey->narrowest = NUMBER_MIN(survey->narrowest, column);
    survey->widest = NUMBER_MAX(survey->widest, width);
}

list_survey list_survey_of(list_rows rows, size_t limit)
{
    list_survey survey = {.narrowest = SIZE_MAX, .shortest = SIZE_MAX};
    rows.note = NULL;
    for (; survey.rows < limit && list_rows_next(&rows); survey.rows++)
        count_row(&survey, &rows);
    return survey;
}

int list_survey_word_column(const list_survey *survey)
{
    for (int column = 0; column < SURVEY_COLUMNS; column++)
        if (survey->columns[column].words > 0 && survey->columns[column].words * 2 >= survey->rows)
            return column;
    return -1;
}

static bool is_among(span field, const span *others, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (span_size(others[i]) == span_size(field) &&
            memcmp(others[i].start, field.start, span_size(field)) == 0)
            return true;
    return false;
}

bool list_survey_recurs(list_rows rows, size_t column)
{
    span fields[RECURRENCE_ROWS];
    size_t count = 0, repeats = 0;
    for (rows.note = NULL; count < RECURRENCE_ROWS && list_rows_next(&rows); count++) {
        fields[count] = list_rows_field_at(rows, column);
        repeats += !span_is_empty(fields[count]) && is_among(fields[count], fields, count);
    }
    return repeats > 0 && repeats * 3 >= count;
}

bool list_survey_is_number_column(const list_survey *survey, size_t column)
{
    return column < SURVEY_COLUMNS && survey->columns[column].numbers * 2 > survey->rows;
}

bool list_survey_is_all_words(const list_survey *survey)
{
    return survey->words > 0 && (survey->words + survey->compounds) * 8 > survey->filled * 7 &&
           survey->numbers * 100 <= survey->filled;
}

bool list_survey_is_one_length(const list_survey *survey)
{
    return survey->shortest == survey->longest && list_survey_is_all_words(survey);
}
