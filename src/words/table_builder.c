#include "config.h"

#include "words/table_builder.h"

#include "base/memory.h"
#include "text/text_sort.h"

/* The words of one length, as they came. */
typedef struct {
    buffer text;
    uint32_t count;
} pile;

struct table_builder {
    pile piles[WORD_MAX_LETTERS + 1];
};

table_builder *table_builder_new(void)
{
    return memory_new(1, sizeof(table_builder));
}

void table_builder_free(table_builder *builder)
{
    for (size_t length = 1; length <= WORD_MAX_LETTERS; length++)
        buffer_free(&builder->piles[length].text);
    free(builder);
}

void table_builder_add(table_builder *builder, const char *text, size_t size, size_t length)
{
    pile *words = &builder->piles[length];
    MEMORY_RESERVE(words->text.bytes, words->text.capacity, words->text.size + size + 1);
    memcpy(words->text.bytes + words->text.size, text, size);
    words->text.size += size;
    words->text.bytes[words->text.size++] = '\0';
    words->count++;
}

static uint32_t *find_starts(const pile *words)
{
    uint32_t *starts = memory_new(words->count, sizeof *starts);
    size_t at = 0;
    for (uint32_t i = 0; i < words->count; i++) {
        starts[i] = (uint32_t)at;
        at += strlen(words->text.bytes + at) + 1;
    }
    return starts;
}

static bool is_ascii(const pile *words, size_t length)
{
    return words->text.size == words->count * (length + 1);
}

static bool is_in_order(const pile *words, size_t length)
{
    bool even = is_ascii(words, length);
    const char *word = words->text.bytes;
    for (uint32_t i = 1; i < words->count; i++) {
        const char *next = word + (even ? length : strlen(word)) + 1;
        if (strcmp(word, next) >= 0)
            return false;
        word = next;
    }
    return true;
}

static void sort_and_drop_repeats(pile *words)
{
    uint32_t *starts = find_starts(words);
    text_sort(words->text.bytes, starts, words->count);
    pile sorted = {.text.bytes = memory_new(words->text.size, 1)};
    const char *last = "";
    for (uint32_t i = 0; i < words->count; i++) {
        const char *word = words->text.bytes + starts[i];
        if (strcmp(word, last) == 0)
            continue;
        size_t size = strlen(word) + 1;
        memcpy(sorted.text.bytes + sorted.text.size, word, size);
        sorted.text.size += size;
        sorted.count++;
        last = word;
    }
    free(starts);
    buffer_free(&words->text);
    *words = sorted;
}

static void put_letter(uint8_t *place, size_t letter_size, letter_id letter)
{
    uint16_t narrow = (uint16_t)letter;
    if (letter_size == 1)
        *place = (uint8_t)letter;
    else if (letter_size == 2)
        memcpy(place, &narrow, sizeof narrow);
    else
        memcpy(place, &letter, sizeof letter);
}

/* Sets only `word->starts`. A word with as many code points as letters needs no second parse, which
 * would be a fifth of the time spent on a large list. */
static void find_letters(const char *text, size_t length, word_form *word)
{
    size_t size = 0, count = 0;
    for (; text[size] && count <= length; size++) {
        word->starts[count] = (uint16_t)size;
        count += (text[size] & 0xC0) != 0x80;
    }
    if (count == length)
        word->starts[length] = (uint16_t)size;
    else
        word_parse(text, strlen(text), word);
}

/* Fills the rows. Returns false on meeting a letter too large for the shelf's letter size. */
static bool pack_rows(const shelf *words, uint8_t *rows, alphabet *letters)
{
    uint64_t limit = UINT64_C(1) << (8 * words->letter_size);
    word_form word = {0};
    for (uint32_t i = 0; i < words->count; i++) {
        const char *text = shelf_text(words, i);
        find_letters(text, words->length, &word);
        for (size_t k = 0; k < words->length; k++) {
            size_t size = (size_t)(word.starts[k + 1] - word.starts[k]);
            const char *at = text + word.starts[k];
            letter_id letter = size == 1 ? (letter_id)*at : alphabet_add(letters, at, size);
            if (letter >= limit)
                return false;
            put_letter(rows, words->letter_size, letter);
            rows += words->letter_size;
        }
    }
    return true;
}

static void make_rows(shelf *words, alphabet *letters)
{
    for (;; words->letter_size *= 2) {
        words->row_size = words->length * words->letter_size;
        uint8_t *rows = memory_new(words->count, words->row_size);
        if (pack_rows(words, rows, letters)) {
            words->rows = rows;
            return;
        }
        free(rows);
    }
}

static void shelve(word_table *table, pile *words, size_t length)
{
    if (!is_in_order(words, length))
        sort_and_drop_repeats(words);
    shelf *filled = &table->shelves[length];
    *filled = (shelf){.first = table->count,
                      .count = words->count,
                      .length = length,
                      .text = words->text.bytes,
                      .rows = (const uint8_t *)words->text.bytes,
                      .row_size = length + 1,
                      .letter_size = 1};
    if (!is_ascii(words, length)) {
        filled->text_at = find_starts(words);
        make_rows(filled, &table->letters);
    }
    table->count += words->count;
}

word_table *table_builder_finish(table_builder *builder, const progress *watcher)
{
    word_table *table = memory_new(1, sizeof *table);
    uint64_t total = 0;
    for (size_t length = 1; length <= WORD_MAX_LETTERS; length++)
        total += builder->piles[length].count;
    for (size_t length = 1; length <= WORD_MAX_LETTERS; length++) {
        progress_report(watcher, _("sorting words"), table->count, total);
        shelve(table, &builder->piles[length], length);
    }
    free(builder);
    return table;
}
