/* UTF-8 text on its way to a person: trimmed, made safe, measured in columns, and wrapped. */
#ifndef TEXT_TEXT_H
#define TEXT_TEXT_H

#include "base/buffer.h"

#include <stdbool.h>

/* Adds `text` with every control character, direction override and invalid byte written as \xNN.
 * A line feed is kept only when `keep_lines` is set. */
void text_add_printable(buffer *out, const char *text, bool keep_lines);

/* The most that a word may have. */
enum { TEXT_WORD_BYTES = 1024 };

/* Returned by value, so `text_upper(word).text` can be an argument of printf(). */
typedef struct {
    char text[TEXT_WORD_BYTES + 8];
} text_word;

/* Capitals, one for each letter: ß stays ß. */
text_word text_upper(const char *word);

/* Adds the text with its first character in capitals. It is not empty. */
void text_add_capitalised(buffer *out, const char *text);

/* The size of the first code point; 1 for an invalid byte. */
size_t text_character_size(const char *text);

/* Copies as many whole characters as fit in `size` bytes with a NUL. */
void text_copy(char *out, size_t size, const char *text);

bool text_ends_with(const char *text, const char *ending);

/* Cuts the bytes in `padding` off the end, and returns the place after those at the start. */
char *text_trim(char *text, const char *padding);

int text_width(const char *text);
int text_width_of(const char *text, size_t size);

/* The size of the longest beginning of `text` that fits in `width` columns. */
size_t text_fit(const char *text, int width);

/* The same in whole clauses, which end before ", ", ". " or " · ". 0 when the first is too long. */
size_t text_fit_clauses(const char *text, int width);

/* The size of the first line when `text` is wrapped to `width` columns, at a line feed or else at
 * a space. `*rest` is where the next line starts; it is past `text` unless that is empty. */
size_t text_wrap(const char *text, int width, const char **rest);

/* How many lines text_wrap() makes. */
int text_height(const char *text, int width);

/* Drops a caption's parts, which have " · " between, from the right until it fits. False if the
 * first alone is too wide. */
bool text_drop_parts(buffer *caption, int width);

#endif
