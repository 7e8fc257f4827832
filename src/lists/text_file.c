#include "config.h"

#include "lists/text_file.h"

#include "lists/list_bytes.h"
#include "lists/list_encoding.h"
#include "lists/list_kind.h"

bool text_file_read(const char *path, size_t limit, const char *encoding, buffer *text,
                    failure *why)
{
    return text_file_read_noting(path, limit, encoding, text, NULL, why);
}

bool text_file_read_noting(const char *path, size_t limit, const char *encoding, buffer *text,
                           list_note *note, failure *why)
{
    list_bytes input;
    if (!list_bytes_open(&input, path, why))
        return false;
    list_text decoded;
    bool ok = list_bytes_fill(&input, LIST_KIND_HEAD, NULL, why) &&
              list_kind_is_text(input.bytes, input.name, encoding, why) &&
              list_bytes_finish(&input, limit, "this file", NULL, why) &&
              list_decode(input.bytes, encoding, NULL, &decoded, why);
    if (ok) {
        if (note && decoded.guess)
            list_note_guess(note, "%s", decoded.guess);
        buffer_add_bytes(text, decoded.text.start, span_size(decoded.text));
        if (!text->bytes)
            *text = (buffer){.bytes = buffer_take(text), .capacity = 1};
        list_text_free(&decoded);
    }
    list_bytes_close(&input);
    return ok;
}
