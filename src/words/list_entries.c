#include "config.h"

#include "words/list_entries.h"

#include "base/memory.h"

enum { TICKS_PER_REPORT = 1 << 16 };

static void keep(list_entries *entries, const char *text, size_t size, size_t length)
{
    entries->words++;
    if (entries->options.only_length == 0 || entries->options.only_length == length)
        table_builder_add(entries->builder, text, size, length);
}

static word_verdict offer(list_entries *entries, span text)
{
    word_form word;
    word_verdict verdict = word_parse(text.start, span_size(text), &word);
    if (verdict != WORD_OK)
        return verdict;
    if (word.capitalised && entries->options.no_names)
        list_note_skip(&entries->note, SKIP_NAME, text);
    else
        keep(entries, word.text, word.starts[word.length], word.length);
    return WORD_OK;
}

void list_entries_add(list_entries *entries, span entry)
{
    entry = span_trim(entry);
    word_verdict verdict = span_is_empty(entry) ? WORD_OK : offer(entries, entry);
    if (verdict != WORD_OK)
        list_note_skip(&entries->note, verdict == WORD_TOO_LONG ? SKIP_TOO_LONG : SKIP_NOT_LETTERS,
                       entry);
}

bool list_entries_add_if_word(list_entries *entries, span text)
{
    return offer(entries, text) == WORD_OK;
}

void list_entries_add_clean_lines(list_entries *entries, span *rest)
{
    for (;;) {
        const char *at = rest->start;
        while (at < rest->end && *at >= 'a' && *at <= 'z')
            at++;
        size_t size = (size_t)(at - rest->start);
        if (at == rest->end || *at != '\n' || size == 0 || size > WORD_MAX_LETTERS)
            return;
        keep(entries, rest->start, size, size);
        rest->start = at + 1;
    }
}

void list_entries_tick(list_entries *entries, uint64_t done, uint64_t total)
{
    if (entries->ticks++ % TICKS_PER_REPORT == 0)
        progress_report(entries->options.watcher, "reading words", done, total);
}

bool list_is_word(span text)
{
    word_form word;
    text = span_trim(text);
    return word_parse(text.start, span_size(text), &word) == WORD_OK;
}

int list_names_words(span name)
{
    static const char *const others[] = {"words", "headword", "lemma",   "term",   "wort",
                                         "mot",   "palabra",  "palavra", "parola", "woord"};
    name = span_trim(name);
    for (size_t i = 0; i < ARRAY_LENGTH(others); i++)
        if (span_is(name, others[i]))
            return 1;
    return span_is(name, "word") ? 2 : 0;
}
