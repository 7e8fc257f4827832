#include "config.h"

#include "lists/list_entries.h"

#include "base/memory.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { BLOCK = 64, TICKS_PER_REPORT = 1 << 16 };

static void keep(list_entries *entries, const char *text, size_t size, size_t length)
{
    entries->has_words = true;
    if (entries->options.only_length == 0 || entries->options.only_length == length)
        table_builder_add(entries->builder, text, size, length);
}

static word_verdict offer(list_entries *entries, span text)
{
    word_form word;
    word_verdict verdict =
        word_parse_in(entries->options.language, text.start, span_size(text), &word);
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

/* Sets a bit in `ends` for each of the BLOCK bytes at `at` that ends a line. False unless all the
 * others are a to z. */
static bool find_line_ends(const char *at, uint64_t *ends)
{
    uint64_t found = 0;
#ifdef __SSE2__
    __m128i clean = _mm_set1_epi8(-1);
#pragma GCC unroll 4
    for (size_t i = 0; i < BLOCK; i += sizeof(__m128i)) {
        __m128i bytes = _mm_loadu_si128((const __m128i *)(at + i));
        __m128i is_end = _mm_or_si128(_mm_cmpeq_epi8(bytes, _mm_set1_epi8('\n')),
                                      _mm_cmpeq_epi8(bytes, _mm_set1_epi8('\r')));
        /* The sum wraps, so that a to z become the largest signed values. */
        __m128i is_letter = _mm_cmpgt_epi8(_mm_add_epi8(bytes, _mm_set1_epi8(INT8_MAX - 'z')),
                                           _mm_set1_epi8(INT8_MAX - 'z' + 'a' - 1));
        found |= (uint64_t)_mm_movemask_epi8(is_end) << i;
        clean = _mm_and_si128(clean, _mm_or_si128(is_end, is_letter));
    }
    bool is_clean = _mm_movemask_epi8(clean) == UINT16_MAX;
#else
    uint64_t letters = 0;
    for (size_t i = 0; i < BLOCK; i++) {
        found |= (uint64_t)(at[i] == '\n' || at[i] == '\r') << i;
        letters |= (uint64_t)(at[i] >= 'a' && at[i] <= 'z') << i;
    }
    bool is_clean = (found | letters) == UINT64_MAX;
#endif
    *ends = found;
    return is_clean;
}

/* A loop over letters mispredicts its end at nearly every word, and takes twice as long as finding
 * all the line ends of a block at once. A word ends where a line does and the byte before does not.
 * Where one length is wanted, only the words with a line end that far behind them are visited. */
void list_entries_add_clean_lines(list_entries *entries, span *rest)
{
    span text = span_head(*rest, BLOCK * TICKS_PER_REPORT);
    size_t wanted = entries->options.only_length;
    size_t carried = 0; /* letters of a line that began in the block before */
    for (uint64_t ends; span_size(text) >= BLOCK; text.start += BLOCK, entries->ticks++) {
        if (!find_line_ends(text.start, &ends) || !ends ||
            carried + (size_t)__builtin_ctzll(ends) > WORD_MAX_LETTERS)
            break;
        uint64_t words = ends & ~(ends << 1 | (carried == 0));
        entries->has_words |= words != 0;
        if (wanted > 0 && wanted < BLOCK - 1)
            words &= ends << (wanted + 1) | (uint64_t)(wanted >= carried)
                                                << (wanted - carried) % BLOCK;
        for (; words; words &= words - 1) {
            size_t end = (size_t)__builtin_ctzll(words);
            uint64_t earlier = ends << (BLOCK - 1 - end) << 1;
            size_t size = earlier ? (size_t)__builtin_clzll(earlier) : carried + end;
            if (wanted == 0 || size == wanted)
                table_builder_add(entries->builder, text.start + end - size, size, size);
        }
        carried = (size_t)__builtin_clzll(ends);
    }
    rest->start = text.start - carried;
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
