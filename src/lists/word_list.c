#include "config.h"

#include "lists/word_list.h"

#include "base/message.h"
#include "lists/cell.h"
#include "lists/hunspell.h"
#include "lists/json_rows.h"
#include "lists/table.h"
#include "lists/text_file.h"

#include <math.h>

static bool is_hunspell(const char *name, span text)
{
    span count = span_trim(span_take_line(&text));
    return span_take_any(&count, "0123456789") > 0 && span_is_empty(cell_line_content(count)) &&
           (text_ends_with(name, ".dic") || span_contains(span_head(text, 4096), "/"));
}

static void read_stems(span text, const hunspell_affixes *affixes, harvest *crop)
{
    for (span rest = text; !span_is_empty(rest); harvest_tick(crop, text, rest.start)) {
        span line = span_take_line(&rest);
        hunspell_entry entry = hunspell_split(line);
        if (affixes && hunspell_bars(affixes, entry.flags))
            note_skip(&crop->note, SKIP_BARRED_STEM, entry.stem);
        else if (!span_starts(line, "#"))
            harvest_add(crop, span_trim(entry.stem));
    }
}

static bool read_text(span text, const hunspell_affixes *affixes, harvest *crop)
{
    if (is_hunspell(crop->name, text)) {
        read_stems(text, affixes, crop);
        return true;
    }
    buffer records = {0};
    json_reading json = json_rows_may_begin(text)
                            ? json_rows_read(text, crop->name, &records, crop->why)
                            : JSON_ROWS_NOT_JSON;
    bool good = json == JSON_ROWS_READ &&
                table_read(span_of(records.bytes, records.size), '\t', true, NULL, crop);
    buffer_free(&records);
    if (json != JSON_ROWS_NOT_JSON)
        return good;
    list_shape shape = listing_survey(text);
    char separator = table_separator(text, &shape);
    if (!separator && shape.word_lines == 0 &&
        (!crop->builder || (crop->options.column && !harvest_wants_all(crop))))
        separator = ' ';
    if (!separator || (separator == ' ' && harvest_wants_all(crop)))
        return listing_read(text, &shape, crop);
    return table_read(text, separator, false, &shape, crop);
}

/* A file of a to z alone, one word a line, is text in any case, and has nothing to judge but a
 * header. */
static bool read_clean(span bytes, harvest *crop)
{
    span first = bytes, rest = bytes;
    if (crop->options.encoding || crop->options.column || !crop->builder ||
        cell_term(span_take_line(&first)))
        return false;
    for (const char *before = NULL; rest.start != before; harvest_tick(crop, bytes, rest.start)) {
        before = rest.start;
        harvest_add_clean_lines(crop, &rest);
    }
    span tail = rest;
    span_take_any(&tail, "abcdefghijklmnopqrstuvwxyz\r\n");
    while (span_is_empty(tail) && !span_is_empty(rest))
        harvest_add(crop, span_take_line(&rest));
    if (span_is_empty(tail))
        return true;
    table_builder_free(crop->builder);
    crop->builder = table_builder_new();
    crop->words = 0;
    return false;
}

/* A list of which most was skipped is of some form that is not known here. */
static bool has_its_words(const harvest *crop)
{
    const list_note *note = &crop->note;
    const char *example = buffer_text(&note->examples[SKIP_NOT_A_WORD]);
    if (crop->words == 0 && note->skipped[SKIP_NAME] > 0)
        return FAIL(crop->why, _("%s has only capitalised words: leave out --no-names"),
                    crop->name);
    if (crop->words == 0)
        return FAIL(crop->why,
                    crop->options.column
                        ? _("%s has no words there: try another --column")
                        : _("%s has no words: a word list has one word on each line"),
                    crop->name);
    return note->skipped[SKIP_NOT_A_WORD] <= 2 * crop->words || crop->options.column ||
           FAIL(crop->why,
                _("%s is mostly not words, such as %s: keep one word on each line, or give "
                  "--column all to take what words there are"),
                crop->name, example);
}

/* Asked before the bytes are turned into text, so that the refusal is quick. */
static bool fits_its_form(const text_file *file, failure *why)
{
    return !json_rows_may_begin(file->bytes) ||
           text_file_fits(file->name, span_size(file->bytes), JSON_BYTES, why);
}

static bool read_file(text_file *file, const hunspell_affixes *affixes, harvest *crop, buffer *note)
{
    crop->name = file->name;
    crop->weight = NAN;
    crop->note.is_private = crop->options.is_private;
    bool good = text_file_take_bytes(file, WORD_LIST_BYTES, crop->options.watcher, crop->why) &&
                fits_its_form(file, crop->why) &&
                (read_clean(file->bytes, crop) ||
                 (text_file_decode(file, crop->why) && read_text(file->text, affixes, crop))) &&
                has_its_words(crop);
    note_finish(&crop->note, crop->name, good ? note : NULL);
    return good;
}

static word_table *read_table(text_file *file, const word_list_options *options,
                              const hunspell_affixes *affixes, buffer *note, failure *why)
{
    harvest crop = {.options = *options, .builder = table_builder_new(), .why = why};
    if (read_file(file, affixes, &crop, note))
        return table_builder_finish(crop.builder, options->watcher);
    table_builder_free(crop.builder);
    return NULL;
}

word_table *word_list_parse(const char *bytes, size_t size, const char *name,
                            const word_list_options *options, buffer *note, failure *why)
{
    text_file file = text_file_of(span_of(size ? bytes : "", size), name, options->encoding);
    word_table *table = read_table(&file, options, NULL, note, why);
    text_file_close(&file);
    return table;
}

word_table *word_list_read(const char *path, const word_list_options *options, buffer *note,
                           failure *why)
{
    hunspell_affixes *affixes;
    if (!hunspell_read_beside(path, options->encoding, &affixes, why))
        return NULL;
    text_file file;
    const char *encoding =
        affixes && !options->encoding ? hunspell_encoding(affixes) : options->encoding;
    word_table *table = text_file_open(&file, path, encoding, why)
                            ? read_table(&file, options, affixes, note, why)
                            : NULL;
    text_file_close(&file);
    hunspell_free(affixes);
    return table;
}

bool word_list_read_counts(const char *path, const word_list_options *options, count_taker *take,
                           void *context, buffer *note, failure *why)
{
    harvest crop = {.options = *options, .take = take, .context = context, .why = why};
    crop.options.no_names = false;
    text_file file;
    bool good =
        text_file_open(&file, path, options->encoding, why) && read_file(&file, NULL, &crop, note);
    text_file_close(&file);
    return good;
}
