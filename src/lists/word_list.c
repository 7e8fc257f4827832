#include "config.h"

#include "lists/word_list.h"

#include "lists/list_bytes.h"
#include "lists/list_code.h"
#include "lists/list_encoding.h"
#include "lists/list_json.h"
#include "lists/list_kind.h"
#include "lists/list_table.h"

#define A_LIST "a word list"
#define A_JSON_LIST "a word list in JSON"

/* Reads JSON, or failing that, code. */
static bool read_brackets(span text, const list_code *outline, list_entries *entries, failure *why)
{
    json_t *tree;
    if (!list_json_load(outline, entries, &tree, why))
        return false;
    if (entries->options.column > 0)
        list_note_guess(&entries->note, "not a table, so --column does not apply");
    if (tree) {
        list_json_add_words(tree, entries);
        json_decref(tree);
        return true;
    }
    if (!outline->closed)
        return FAIL(why, "%s ends before its closing bracket: the JSON or code is cut short",
                    entries->name);
    if (outline->is_code)
        list_code_read(text, outline, entries);
    else /* The words have no quotes: [cold, warm] */
        list_table_read(span_before_any((span){outline->json.start + 1, text.end}, "]}"), entries);
    return true;
}

static bool read_text(span text, list_entries *entries, failure *why)
{
    if (span_is_empty(span_trim_start(text)))
        return FAIL(why, "%s is empty: a word list has one word on each line", entries->name);
    list_code outline = list_code_outline(text, entries);
    if (outline.is_code || !span_is_empty(outline.json))
        return read_brackets(text, &outline, entries, why);
    list_table_read(text, entries);
    return true;
}

/* Adds the note, which goes into the message instead when there was no word. */
static bool tell(const list_entries *entries, buffer *note, failure *why)
{
    if (entries->has_words) {
        list_note_tell(&entries->note, entries->name, note);
        return true;
    }
    buffer told = {0};
    list_note_write(&entries->note, &told);
    const char *cure = entries->note.skipped[SKIP_NAME] > 0 ? "leave out --no-names"
                       : entries->options.column > 0        ? "try another --column"
                                                     : "a word list has one word on each line";
    failure_write(why, "%s has no words: %s%s%s", entries->name, cure, told.size ? "; " : "",
                  buffer_text(&told));
    buffer_free(&told);
    return false;
}

static word_table *finish(list_entries *entries, bool ok)
{
    list_note_free(&entries->note);
    if (ok)
        return table_builder_finish(entries->builder, entries->options.watcher);
    table_builder_free(entries->builder);
    return NULL;
}

/* The bytes are known to be text, and within the limit. */
static word_table *parse_text(span bytes, const char *name, const word_list_options *options,
                              const hunspell_affixes *affixes, buffer *note, failure *why)
{
    list_entries entries = {.name = name, .options = *options, .builder = table_builder_new()};
    if (!options->encoding && options->column == COLUMN_GUESS &&
        list_table_read_clean(bytes, &entries) && entries.has_words)
        return finish(&entries, tell(&entries, note, why));
    finish(&entries, false);

    list_text decoded;
    if (!list_decode(bytes, options->encoding, options->watcher, &decoded, why))
        return NULL;
    entries = (list_entries){
        .name = name, .options = *options, .affixes = affixes, .builder = table_builder_new()};
    if (decoded.guess)
        list_note_guess(&entries.note, "%s", decoded.guess);
    bool ok = read_text(decoded.text, &entries, why) && tell(&entries, note, why);
    list_text_free(&decoded);
    return finish(&entries, ok);
}

word_table *word_list_parse(const char *bytes, size_t size, const char *name,
                            const word_list_options *options, buffer *note, failure *why)
{
    const char *start = size > 0 ? bytes : "";
    span all = {start, start + size};
    bool ok = list_kind_is_text(all, name, options->encoding, why) &&
              list_bytes_fit(name, size, WORD_LIST_BYTES, A_LIST, why);
    return ok ? parse_text(all, name, options, NULL, note, why) : NULL;
}

/* Lets endless JSON be refused at its own limit. Any that this misses is caught once it is read. */
static bool starts_as_json(span bytes)
{
    span head = span_trim_start(span_head(bytes, LIST_KIND_HEAD));
    return span_take_any(&head, "[{ \t\r\n") > 0 && span_starts(head, "\"");
}

static word_table *read_file(const char *path, const word_list_options *options,
                             const hunspell_affixes *affixes, buffer *note, failure *why)
{
    list_bytes input;
    if (!list_bytes_open(&input, path, why))
        return NULL;
    word_table *table = NULL;
    if (list_bytes_fill(&input, LIST_KIND_HEAD, options->watcher, why) &&
        list_kind_is_text(input.bytes, input.name, options->encoding, why)) {
        bool json = starts_as_json(input.bytes);
        if (list_bytes_finish(&input, json ? LIST_JSON_BYTES : WORD_LIST_BYTES,
                              json ? A_JSON_LIST : A_LIST, options->watcher, why))
            table = parse_text(input.bytes, input.name, options, affixes, note, why);
    }
    list_bytes_close(&input);
    return table;
}

word_table *word_list_read(const char *path, const word_list_options *options, buffer *note,
                           failure *why)
{
    hunspell_affixes *affixes;
    if (!hunspell_read_beside(path, options->encoding, &affixes, why))
        return NULL;
    word_list_options settled = *options;
    if (affixes && !settled.encoding)
        settled.encoding = hunspell_encoding(affixes);
    word_table *table = read_file(path, &settled, affixes, note, why);
    hunspell_free(affixes);
    return table;
}
