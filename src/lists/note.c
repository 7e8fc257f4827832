#include "config.h"

#include "lists/note.h"

#include "base/message.h"
#include "base/number.h"
#include "text/text.h"

#include <stdio.h>
#include <stdlib.h>

enum { QUOTED_BYTES = 48 };

void note_skip(list_note *note, skip_reason reason, span what)
{
    if (note->skipped[reason]++ == 0)
        buffer_add(&note->examples[reason], note_quote(note, what).text);
}

quotation note_quote(const list_note *note, span text)
{
    span head = span_head(text, note->is_private ? 0 : QUOTED_BYTES);
    while (head.end > head.start && head.end < text.end && (*head.end & 0xC0) == 0x80)
        head.end--;
    char *shown = span_copy(head);
    for (char *tab; (tab = strpbrk(shown, "\t\r\n"));)
        *tab = ' ';
    buffer safe = {0};
    text_add_printable(&safe, shown, false);
    quotation made;
    snprintf(made.text, sizeof made.text, "\"%s%s\"", buffer_text(&safe),
             head.end < text.end ? "..." : "");
    buffer_free(&safe);
    free(shown);
    return made;
}

static const char *format_of(skip_reason reason, uint64_t count)
{
    switch (reason) {
    case SKIP_HEADING:
        return PLURAL("skipped %s heading (%s)", "skipped %s headings (such as %s)", count);
    case SKIP_TOO_LONG:
        return PLURAL("skipped %s word of over 64 letters (%s)",
                      "skipped %s words of over 64 letters (such as %s)", count);
    case SKIP_NAME:
        return PLURAL("skipped %s capitalised entry (%s)",
                      "skipped %s capitalised entries (such as %s)", count);
    case SKIP_BARRED_STEM:
        return PLURAL("skipped %s stem that is no word by itself (%s)",
                      "skipped %s stems that are no words by themselves (such as %s)", count);
    default:
        return PLURAL("skipped %s entry that is not one word (%s)",
                      "skipped %s entries that are not one word (such as %s)", count);
    }
}

void note_finish(list_note *note, const char *name, buffer *out)
{
    buffer *told = &note->choices;
    for (skip_reason reason = 0; reason < SKIP_REASONS; reason++) {
        if (note->skipped[reason] > 0) {
            buffer_separate(told, "; ");
            buffer_fill(told, format_of(reason, note->skipped[reason]),
                        number_grouped(note->skipped[reason]).text,
                        buffer_text(&note->examples[reason]));
        }
        buffer_free(&note->examples[reason]);
    }
    if (out && told->size > 0) {
        buffer_separate(out, "\n");
        text_add_printable(out, name, false);
        buffer_printf(out, ": %s", told->bytes);
    }
    buffer_free(told);
}
