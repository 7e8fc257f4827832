#include "config.h"

#include "snapshot.h"

#include "../unit/support.h"
#include "text/text.h"

#include <unistr.h>

static const char look_letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/* The looks met so far, each in words. */
typedef struct {
    char *names[sizeof look_letters];
    size_t count;
} legend;

static VTermScreenCell cell_at(const session *run, int row, int column)
{
    VTermScreenCell cell;
    vterm_screen_get_cell(vterm_obtain_screen(run->terminal), (VTermPos){row, column}, &cell);
    return cell;
}

static void trim_end(buffer *line)
{
    while (line->size > 0 && line->bytes[line->size - 1] == ' ')
        buffer_truncate(line, line->size - 1);
}

static void add_row(const session *run, int row, buffer *out)
{
    for (int column = 0; column < run->columns;) {
        VTermScreenCell cell = cell_at(run, row, column);
        if (!cell.chars[0])
            buffer_add(out, " ");
        for (size_t i = 0; i < VTERM_MAX_CHARS_PER_CELL && cell.chars[i]; i++) {
            uint8_t bytes[8];
            int size = u8_uctomb(bytes, cell.chars[i], sizeof bytes);
            buffer_add_bytes(out, (const char *)bytes, (size_t)size);
        }
        column += cell.width;
    }
}

/* A blank shows only its background and underline, so nothing else is said of it. */
static void name_look(const VTermScreenCell *cell, buffer *out)
{
    bool shows = cell->chars[0] > ' ' || cell->attrs.reverse || cell->attrs.underline;
    buffer_printf(out, "%s%s%s%s", shows && cell->attrs.bold ? " bold" : "",
                  shows && cell->attrs.strike ? " dim" : "",
                  cell->attrs.underline ? " underlined" : "",
                  cell->attrs.reverse ? " reverse" : "");
    if (shows && !VTERM_COLOR_IS_DEFAULT_FG(&cell->fg))
        buffer_printf(out, " colour %d", cell->fg.indexed.idx);
    if (!VTERM_COLOR_IS_DEFAULT_BG(&cell->bg))
        buffer_printf(out, " on %d", cell->bg.indexed.idx);
}

static char letter_for(legend *known, const VTermScreenCell *cell)
{
    buffer name = {0};
    name_look(cell, &name);
    if (name.size == 0) {
        buffer_free(&name);
        return cell->chars[0] > ' ' ? '.' : ' ';
    }
    size_t i = 0;
    while (i < known->count && strcmp(known->names[i], name.bytes) != 0)
        i++;
    ck_assert_uint_lt(i, strlen(look_letters));
    if (i == known->count)
        known->names[known->count++] = buffer_take(&name);
    buffer_free(&name);
    return look_letters[i];
}

static void add_looks(const session *run, buffer *out)
{
    legend known = {0};
    for (int row = 0; row < run->rows; row++) {
        buffer_add(out, SNAPSHOT_LOOKS);
        for (int column = 0; column < run->columns;) {
            VTermScreenCell cell = cell_at(run, row, column);
            buffer_repeat(out, (char[]){letter_for(&known, &cell), '\0'}, (size_t)cell.width);
            column += cell.width;
        }
        trim_end(out);
        buffer_add(out, "\n");
    }
    for (size_t i = 0; i < known.count; i++) {
        buffer_printf(out, SNAPSHOT_LOOKS " %c:%s\n", look_letters[i], known.names[i]);
        free(known.names[i]);
    }
}

void snapshot_add(const session *run, bool in_colour, buffer *out)
{
    for (int row = 0; row < run->rows; row++) {
        buffer_add(out, SNAPSHOT_TEXT);
        add_row(run, row, out);
        trim_end(out);
        buffer_add(out, "\n");
    }
    if (in_colour)
        add_looks(run, out);
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(run->terminal), &cursor);
    if (run->shows_cursor)
        buffer_printf(out, SNAPSHOT_LOOKS " cursor: row %d, column %d\n", cursor.row + 1,
                      cursor.col + 1);
}

bool snapshot_find(const session *run, const char *text, VTermPos *place)
{
    bool found = false;
    for (int row = 0; row < run->rows && !found; row++) {
        buffer line = {0};
        add_row(run, row, &line);
        const char *at = strstr(buffer_text(&line), text);
        found = at != NULL;
        if (found)
            *place = (VTermPos){row, text_width_of(line.bytes, (size_t)(at - line.bytes))};
        buffer_free(&line);
    }
    return found;
}
