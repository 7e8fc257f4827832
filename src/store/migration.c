#include "config.h"

#include "store/migration.h"

#include "base/memory.h"
#include "base/number.h"
#include "game/kinds.h"
#include "lists/text_file.h"
#include "puzzle/loading.h"

#include <sys/stat.h>
#include <unistr.h>

enum { FIRST_FORMAT_THAT_SAYS = 3 };

typedef enum { LIST_UNREADABLE, LIST_READABLE, LIST_HAS_THE_ENDS, LIST_IS_THE_SAME } likeness;

static likeness likeness_under(const struct rules *rules, const struct transcript *saved)
{
    buffer note = {0};
    word_table *table = loading_table(rules, 0, NULL, &note, &(failure){0});
    likeness found = LIST_UNREADABLE;
    if (table) {
        word_form start = word_split(saved->puzzle.start), goal = word_split(saved->puzzle.goal);
        found = word_table_digest(table) == saved->digest ? LIST_IS_THE_SAME
                : word_table_find(table, &start) != WORD_NONE &&
                        word_table_find(table, &goal) != WORD_NONE
                    ? LIST_HAS_THE_ENDS
                    : LIST_READABLE;
    }
    word_table_free(table);
    buffer_free(&note);
    return found;
}

static bool is_text_in(const char *path, const char *encoding)
{
    buffer text = {0};
    bool good = text_file_read(path, WORD_LIST_BYTES, encoding, &text, &(failure){0});
    buffer_free(&text);
    return good;
}

void migration_of_list(struct transcript *transcript)
{
    static const char *const encodings[] = {NULL,       "windows-1252", "utf-16",
                                            "utf-16le", "utf-16be",     "utf-32",
                                            "utf-32le", "utf-32be",     "utf-8"};
    static const char *const columns[] = {NULL, "1", "2", "3", "4", "5", "6", "7", "8", "all"};
    struct rules *rules = &transcript->puzzle.rules;
    struct stat status;
    if (transcript->version >= FIRST_FORMAT_THAT_SAYS || !rules->dict ||
        stat(rules->dict, &status) != 0 || !S_ISREG(status.st_mode))
        return;
    struct rules tried = *rules, best = *rules;
    likeness most = LIST_UNREADABLE;
    for (size_t e = 0;
         e < (rules->encoding ? 1 : ARRAY_LENGTH(encodings)) && most != LIST_IS_THE_SAME; e++) {
        tried.encoding = rules->encoding ? rules->encoding : (char *)encodings[e];
        if (e > 0 && !is_text_in(rules->dict, tried.encoding))
            continue;
        for (size_t c = 0;
             c < (rules->column ? 1 : ARRAY_LENGTH(columns)) && most != LIST_IS_THE_SAME; c++) {
            tried.column = rules->column ? rules->column : (char *)columns[c];
            likeness found = likeness_under(&tried, transcript);
            if (found > most)
                best = tried;
            most = NUMBER_MAX(most, found);
        }
    }
    best = rules_copy(&best);
    rules_free(rules);
    *rules = best;
}

static bool is_called(const written_event *what, const char *name)
{
    return strcmp(what->kind->name, name) == 0;
}

void migration_of_hunt(struct transcript *transcript)
{
    size_t last = 0, kept = 0;
    if (transcript->version >= FIRST_FORMAT_THAT_SAYS)
        return;
    for (size_t i = 0; i < transcript->event_count; i++)
        last = is_called(&transcript->events[i], "hunt") ? i : last;
    bool is_on = false;
    for (size_t i = 0; i < transcript->event_count; i++) {
        written_event what = transcript->events[i];
        bool ends =
            what.kind == EVENT_GIVE_UP || what.kind == EVENT_REVEAL || is_called(&what, "practise");
        what.is_optional = is_on = is_on || is_called(&what, "hunt");
        if (is_on && is_called(&what, "step"))
            what.kind = kinds_event_named("find");
        if (!is_on || is_called(&what, "find") || is_called(&what, "hunt") || (ends && i > last))
            transcript->events[kept++] = what;
        is_on = is_on && !(ends && i > last);
    }
    transcript->event_count = kept;
}

static void add_decoded(span bytes, const char *encoding, buffer *out)
{
    text_file file = text_file_of(bytes, "", encoding);
    text_file_decode(&file, &(failure){0});
    buffer_add_bytes(out, file.text.start, span_size(file.text));
    text_file_close(&file);
}

void migration_of_settings(buffer *bytes)
{
    span all = span_of(buffer_text(bytes), bytes->size);
    if (!span_starts(all, "\xFF\xFE") && !span_starts(all, "\xFE\xFF"))
        return;
    buffer text = {0};
    add_decoded(all, "utf-16", &text);
    buffer_free(bytes);
    *bytes = text;
}

void migration_add_setting(span value, buffer *out)
{
    add_decoded(value,
                u8_check((const uint8_t *)value.start, span_size(value)) ? "windows-1252" : NULL,
                out);
}
