#include "config.h"

#include "lists/list_note.h"

#include "base/number.h"
#include "words/text.h"

enum { QUOTED_BYTES = 24 };

static const struct {
    const char *one, *many;
} things[SKIP_REASONS] = {
    [SKIP_HEADING] = {"title or header line", "title or header lines"},
    [SKIP_COMMENT] = {"comment line", "comment lines"},
    [SKIP_NOT_LETTERS] = {"entry that is not all letters", "entries that are not all letters"},
    [SKIP_TOO_LONG] = {"word of over 64 letters", "words of over 64 letters"},
    [SKIP_NO_WORD] = {"row with no word", "rows with no word"},
    [SKIP_NO_NUMBER] = {"row with no number", "rows with no number"},
    [SKIP_OTHER_STRING] = {"other string", "other strings"},
    [SKIP_NAME] = {"capitalised entry", "capitalised entries"},
    [SKIP_BARRED_STEM] = {"stem marked as no word by itself",
                          "stems marked as no words by themselves"},
};
_Static_assert(WORD_MAX_LETTERS == 64, "the note names the limit");

void list_note_guess(list_note *note, const char *format, ...)
{
    buffer_separate(&note->guesses, "; ");
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&note->guesses, format, arguments);
    va_end(arguments);
}

void list_note_skip(list_note *note, skip_reason reason, span what)
{
    note->skipped[reason]++;
    if (note->examples[reason].size == 0 && !span_is_empty(what))
        list_note_quote(&note->examples[reason], what);
}

void list_note_quote(buffer *out, span text)
{
    span head = span_head(text, QUOTED_BYTES);
    while (head.end > head.start && head.end < text.end && (*head.end & 0xC0) == 0x80)
        head.end--;
    char shown[QUOTED_BYTES + 1] = "";
    for (size_t i = 0; i < span_size(head); i++) {
        shown[i] = head.start[i];
        if (shown[i] == '\t' || span_is_line_end(shown[i]))
            shown[i] = ' ';
    }
    buffer_add(out, "\"");
    text_add_printable(out, shown, false);
    buffer_add(out, head.end < text.end ? "...\"" : "\"");
}

void list_note_write(const list_note *note, buffer *out)
{
    buffer_add(out, buffer_text(&note->guesses));
    const char *before = note->guesses.size > 0 ? "; skipped" : "skipped";
    for (size_t reason = 0; reason < SKIP_REASONS; reason++) {
        uint64_t count = note->skipped[reason];
        if (count == 0)
            continue;
        buffer_printf(out, "%s %s %s", before, number_grouped(count).text,
                      count == 1 ? things[reason].one : things[reason].many);
        if (note->examples[reason].size > 0)
            buffer_printf(out, " (%s%s)", count == 1 ? "" : "such as ",
                          buffer_text(&note->examples[reason]));
        before = ",";
    }
}

void list_note_tell(const list_note *note, const char *name, buffer *out)
{
    buffer told = {0};
    list_note_write(note, &told);
    if (told.size > 0) {
        text_add_printable(out, name, false);
        buffer_printf(out, ": %s", buffer_text(&told));
    }
    buffer_free(&told);
}

void list_note_free(list_note *note)
{
    buffer_free(&note->guesses);
    for (size_t reason = 0; reason < SKIP_REASONS; reason++)
        buffer_free(&note->examples[reason]);
}
