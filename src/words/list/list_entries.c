#include "config.h"

#include "words/list/list_entries.h"

#include "base/memory.h"

enum { BLOCK = 64, TICKS_PER_REPORT = 1 << 16 };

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

/* A bit for each of the BLOCK bytes at `at`, set where the byte is not a to z. */
static uint64_t find_non_letters(const char *at)
{
    const uint64_t ones = UINT64_C(0x0101010101010101), tops = ones * 0x80;
    const uint64_t gather_tops = UINT64_C(0x0002040810204081);
    uint64_t found = 0;
    for (size_t i = 0; i < BLOCK; i += 8) {
        uint64_t bytes;
        memcpy(&bytes, at + i, sizeof bytes);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
        bytes = __builtin_bswap64(bytes);
#endif
        /* Each sum carries into the top bit of a byte from that letter up. */
        uint64_t from_a = (bytes & ~tops) + ones * (0x80 - 'a');
        uint64_t past_z = (bytes & ~tops) + ones * (0x80 - 'z' - 1);
        found |= ((~from_a | past_z | bytes) & tops) * gather_tops >> 56 << i;
    }
    return found;
}

/* A loop over letters mispredicts its end at nearly every word, and takes twice as long as finding
 * all the line ends of a block at once. */
void list_entries_add_clean_lines(list_entries *entries, span *rest)
{
    span text = span_head(*rest, BLOCK * TICKS_PER_REPORT);
    const char *line = text.start;
    for (; span_size(text) >= BLOCK; text.start += BLOCK, entries->ticks++) {
        for (uint64_t ends = find_non_letters(text.start); ends; ends &= ends - 1) {
            const char *end = text.start + __builtin_ctzll(ends);
            size_t size = (size_t)(end - line);
            if ((*end != '\n' && *end != '\r') || size > WORD_MAX_LETTERS) {
                rest->start = line;
                return;
            }
            if (size > 0)
                keep(entries, line, size, size);
            line = end + 1;
        }
    }
    rest->start = line;
}

void list_entries_tick(list_entries *entries, uint64_t done, uint64_t total)
{
    if (entries->ticks++ < entries->next_report)
        return;
    entries->next_report = entries->ticks + TICKS_PER_REPORT;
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
