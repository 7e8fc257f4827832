#include "config.h"

#include "diagram/glyphs.h"

#include "base/memory.h"
#include "text/text.h"

#include <string.h>

typedef struct {
    const char *in[3]; /* by glyph_set */
} glyph;

static const glyph glyphs[] = {
    {{"─", "─", "-"}}, {{"│", "│", "|"}}, {{"┌", "┌", "+"}}, {{"┐", "┐", "+"}}, {{"└", "└", "`"}},
    {{"┘", "┘", "'"}}, {{"├", "├", "|"}}, {{"┬", "┬", "+"}}, {{"┴", "┴", "+"}}, {{"┼", "┼", "+"}},
    {{"█", "█", "#"}}, {{"▉", "█", "#"}}, {{"▊", "█", "#"}}, {{"▋", "█", "#"}}, {{"▌", "│", "|"}},
    {{"▍", "│", "|"}}, {{"▎", "│", "|"}}, {{"▏", "│", "|"}}, {{"▁", "_", "_"}}, {{"▂", "_", "_"}},
    {{"▃", "▄", "."}}, {{"▄", "▄", ":"}}, {{"▅", "▄", ":"}}, {{"▆", "█", "#"}}, {{"▇", "█", "#"}},
    {{"░", "░", "."}}, {{"→", "→", ">"}}, {{"←", "←", "<"}}, {{"↑", "↑", "^"}}, {{"↓", "↓", "v"}},
    {{"✓", "+", "+"}}, {{"✗", "x", "x"}}, {{"·", "·", "."}}, {{"•", "•", "@"}}, {{"◆", "#", "#"}},
    {{"…", "~", "~"}}, {{"–", "-", "-"}}, {{"■", "■", "#"}}, {{"▒", "▒", "o"}}, {{"▣", "=", "="}},
    {{"□", "-", "-"}}, {{"┃", "│", "|"}}, {{"┤", "┤", "+"}}, {{"┆", ":", ":"}}, {{"┇", ":", ":"}},
    {{"┠", "├", "+"}}, {{"┨", "┤", "+"}}, {{"▲", "↑", "^"}}, {{"★", "*", "*"}}, {{"☆", "·", "."}},
    {{"‹", "<", "<"}}, {{"›", ">", ">"}},
};

static const glyph *glyph_at(const char *text)
{
    for (size_t i = 0; (*text & 0x80) && i < ARRAY_LENGTH(glyphs); i++) {
        const char *drawn = glyphs[i].in[GLYPHS_UNICODE];
        if (strncmp(text, drawn, strlen(drawn)) == 0)
            return &glyphs[i];
    }
    return NULL;
}

void glyphs_add(buffer *out, const char *text, glyph_set set, bool keep_lines)
{
    if (set == GLYPHS_UNICODE) {
        text_add_printable(out, text, keep_lines);
        return;
    }
    buffer swapped = {0};
    while (*text) {
        const glyph *known = glyph_at(text);
        if (known)
            buffer_add(&swapped, known->in[set]);
        else
            buffer_add_bytes(&swapped, text, 1);
        text += known ? strlen(known->in[GLYPHS_UNICODE]) : 1;
    }
    text_add_printable(out, buffer_text(&swapped), keep_lines);
    buffer_free(&swapped);
}
