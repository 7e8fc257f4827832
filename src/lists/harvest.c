#include "config.h"

#include "lists/harvest.h"

#include "base/message.h"
#include "lists/cell.h"

#include <math.h>
#include <strings.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { BLOCK = 64, TICKS_PER_REPORT = 1 << 16 };

bool harvest_wants_all(const harvest *crop)
{
    return crop->options.column && strcasecmp(crop->options.column, "all") == 0;
}

static word_verdict offer(harvest *crop, span text)
{
    word_form word;
    word_verdict verdict =
        word_parse_in(crop->options.language, text.start, span_size(text), &word);
    if (verdict != WORD_OK)
        return verdict;
    if (word.capitalised && crop->options.no_names) {
        note_skip(&crop->note, SKIP_NAME, text);
        return WORD_OK;
    }
    crop->words++;
    if (!crop->builder)
        crop->take(crop->context, text,
                   isnan(crop->weight) ? 1 / (double)crop->words : crop->weight);
    else if (crop->options.only_length == 0 || crop->options.only_length == word.length)
        table_builder_add(crop->builder, word.text, word.starts[word.length], word.length);
    return WORD_OK;
}

void harvest_add(harvest *crop, span entry)
{
    word_verdict verdict = offer(crop, entry);
    if (verdict != WORD_OK && cell_has_letter(entry))
        note_skip(&crop->note, verdict == WORD_TOO_LONG ? SKIP_TOO_LONG : SKIP_NOT_A_WORD, entry);
}

bool harvest_add_if_word(harvest *crop, span text)
{
    return offer(crop, text) == WORD_OK;
}

void harvest_tick(harvest *crop, span text, const char *reached)
{
    if (crop->ticks++ < crop->next_report)
        return;
    crop->next_report = crop->ticks + TICKS_PER_REPORT;
    progress_report(crop->options.watcher, _("reading words"), (uint64_t)(reached - text.start),
                    span_size(text));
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
void harvest_add_clean_lines(harvest *crop, span *rest)
{
    span text = span_head(*rest, crop->builder ? BLOCK * TICKS_PER_REPORT : 0);
    size_t wanted = crop->options.only_length;
    size_t carried = 0; /* letters of a line that began in the block before */
    for (uint64_t ends; span_size(text) >= BLOCK; text.start += BLOCK, crop->ticks++) {
        if (!find_line_ends(text.start, &ends) || !ends ||
            carried + (size_t)__builtin_ctzll(ends) > WORD_MAX_LETTERS)
            break;
        uint64_t words = ends & ~(ends << 1 | (carried == 0));
        crop->words += words != 0;
        if (wanted > 0 && wanted < BLOCK - 1)
            words &= ends << (wanted + 1) | (uint64_t)(wanted >= carried)
                                                << (wanted - carried) % BLOCK;
        for (; words; words &= words - 1) {
            size_t end = (size_t)__builtin_ctzll(words);
            uint64_t earlier = ends << (BLOCK - 1 - end) << 1;
            size_t size = earlier ? (size_t)__builtin_clzll(earlier) : carried + end;
            if (wanted == 0 || size == wanted)
                table_builder_add(crop->builder, text.start + end - size, size, size);
        }
        carried = (size_t)__builtin_clzll(ends);
    }
    rest->start = text.start - carried;
}
