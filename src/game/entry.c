#include "config.h"

#include "game/entry.h"

#include "base/number.h"
#include "puzzle/board.h"
#include "words/accents.h"

#include <stdio.h>
#include <string.h>

static tile original_tile(const entry *row, int place)
{
    tile original = {.origin = place};
    const uint16_t *starts = row->word.starts + place;
    snprintf(original.text, sizeof original.text, "%.*s", starts[1] - starts[0],
             row->word.text + starts[0]);
    return original;
}

static void put_cursor(entry *row, int place)
{
    row->cursor = row->began = row->ended = place;
}

void entry_restore(entry *row)
{
    row->count = (int)row->word.length;
    for (int i = 0; i < row->count; i++)
        row->tiles[i] = original_tile(row, i);
    row->refused = false;
    put_cursor(row, 0);
}

void entry_start(entry *row, const word_table *table, const char *word, bool resizable)
{
    row->table = table;
    row->word = word_split(word);
    row->resizable = resizable;
    row->began_blank = false;
    entry_restore(row);
}

void entry_start_blank(entry *row, const word_table *table, const char *word, uint64_t told)
{
    word_form whole = word_split(word), *part = &row->word;
    *part = (word_form){.length = whole.length};
    for (size_t i = 0; i < whole.length; i++) {
        size_t size = told >> i & 1 ? (size_t)(whole.starts[i + 1] - whole.starts[i]) : 0;
        memcpy(part->text + part->starts[i], whole.text + whole.starts[i], size);
        part->starts[i + 1] = (uint16_t)(part->starts[i] + size);
    }
    row->table = table;
    row->resizable = false;
    row->began_blank = true;
    entry_restore(row);
}

void entry_spell(const entry *row, buffer *out)
{
    for (int i = 0; i < row->count; i++)
        buffer_printf(out, "%s%s", i ? " " : "",
                      *row->tiles[i].text
                          ? orthography_upper(&row->table->writing, row->tiles[i].text).text
                          : "_");
}

static int last_place(const entry *row)
{
    return row->resizable ? row->count : row->count - 1;
}

static void forget_refusal(entry *row)
{
    if (!row->refused)
        return;
    int place = row->cursor;
    entry_restore(row);
    put_cursor(row, NUMBER_MIN(place, last_place(row)));
}

/* Writes `before` and `character` to a tile, if together they are one letter. */
static bool write_letter(const entry *row, tile *target, const char *before, const char *character)
{
    char joined[2 * ENTRY_TILE_BYTES];
    snprintf(joined, sizeof joined, "%s%s", before, character);
    word_form letter;
    if (orthography_parse(&row->table->writing, joined, strlen(joined), &letter) != WORD_OK ||
        letter.length != 1 || letter.starts[1] >= sizeof target->text)
        return false;
    memcpy(target->text, letter.text, (size_t)letter.starts[1] + 1);
    target->typed = true;
    return true;
}

static void open_tile(entry *row)
{
    tile *at = &row->tiles[row->cursor];
    memmove(at + 1, at, (size_t)(row->count++ - row->cursor) * sizeof *at);
    *at = (tile){.origin = TILE_ADDED};
}

static void close_tile(entry *row)
{
    tile *at = &row->tiles[row->cursor];
    memmove(at, at + 1, (size_t)(--row->count - row->cursor) * sizeof *at);
}

/* A whole word that was typed from a later tile, as after a hint has moved the cursor, is the word.
 */
static void take_run_as_word(entry *row)
{
    int length = (int)row->word.length;
    if (row->resizable || row->began == 0 || row->ended - row->began != length)
        return;
    for (int i = 0; i < length; i++) {
        row->tiles[i] = row->tiles[row->began + i];
        row->tiles[i].origin = i;
    }
    row->count = row->cursor = row->ended = length;
    row->began = 0;
}

static void type_character(entry *row, const char *character)
{
    tile *before = row->cursor > 0 && !row->refused ? &row->tiles[row->cursor - 1] : NULL;
    if (before && *before->text && write_letter(row, before, before->text, character))
        return;
    tile letter;
    if (!write_letter(row, &letter, "", character))
        return;
    forget_refusal(row);
    if (row->cursor == ENTRY_MAX_TILES)
        return;
    if (row->cursor == row->count)
        open_tile(row);
    letter.origin = row->tiles[row->cursor].origin;
    row->tiles[row->cursor++] = letter;
    row->ended = row->cursor;
    take_run_as_word(row);
}

void entry_type(entry *row, const char *text)
{
    while (*text) {
        char character[8] = {0};
        size_t size = text_character_size(text);
        memcpy(character, text, size);
        /* Where accents are folded, œ fills two tiles. */
        word_form letters;
        if (orthography_parse(&row->table->writing, character, size, &letters) != WORD_OK)
            type_character(row, character);
        else
            for (size_t i = 0; i < letters.length; i++)
                type_character(row, word_letter(&letters, i).text);
        text += size;
    }
}

void entry_accent(entry *row)
{
    if (row->refused)
        row->cursor = row->ended;
    row->refused = false;
    int place = row->cursor - (row->cursor > row->began);
    tile *target = &row->tiles[place];
    if (place < row->count && *target->text)
        write_letter(row, target, "", accents_next_form(row->table, target->text).text);
}

void entry_backspace(entry *row)
{
    if (row->refused)
        row->cursor = row->ended;
    row->refused = false;
    if (row->cursor == 0)
        return;
    int origin = row->tiles[--row->cursor].origin;
    if (origin == TILE_ADDED)
        close_tile(row);
    else
        row->tiles[row->cursor] = original_tile(row, origin);
    row->ended = row->cursor;
    row->began = NUMBER_MIN(row->began, row->cursor);
}

void entry_move_to(entry *row, int place)
{
    forget_refusal(row);
    put_cursor(row, number_clamp(place, 0, last_place(row)));
}

void entry_move(entry *row, int places)
{
    entry_move_to(row, row->cursor + places);
}

void entry_insert(entry *row)
{
    forget_refusal(row);
    if (row->resizable && row->count < ENTRY_MAX_TILES)
        open_tile(row);
}

void entry_drop(entry *row)
{
    forget_refusal(row);
    if (row->resizable && row->cursor < row->count && row->count > 1)
        close_tile(row);
}

void entry_cut(entry *row)
{
    forget_refusal(row);
    if (row->resizable && row->cursor > 0)
        row->count = row->cursor;
}

void entry_refuse(entry *row)
{
    row->refused = true;
    row->cursor = row->began;
}

bool entry_is_untouched(const entry *row)
{
    for (int i = 0; i < row->count; i++)
        if (row->tiles[i].typed || row->tiles[i].origin != i)
            return false;
    return row->count == (int)row->word.length;
}

static void add_tiles(const entry *row, int count, buffer *out)
{
    for (int i = 0; i < count; i++)
        buffer_add(out, row->tiles[i].text);
}

bool entry_add_letters(const entry *row, buffer *out)
{
    add_tiles(row, row->count, out);
    for (int i = 0; i < row->count; i++)
        if (!*row->tiles[i].text)
            return false;
    return true;
}

void entry_typed_text(const entry *row, buffer *out)
{
    add_tiles(row, row->began == 0 ? row->ended : 0, out);
}

verdict entry_judge(const entry *row, struct board *board, word_id from, buffer *word, int *shown)
{
    *shown = row->count;
    add_tiles(row, row->count, word);
    if (row->cursor < row->count && !*row->tiles[row->cursor].text)
        return (verdict){VERDICT_UNFINISHED, WORD_NONE, 0};
    verdict found = verdict_of_step(board, from, buffer_text(word));
    if (found.reason != VERDICT_STEP && row->resizable) {
        buffer typed = {0};
        entry_typed_text(row, &typed);
        verdict shorter = verdict_of_step(board, from, buffer_text(&typed));
        buffer_free(&typed);
        if (shorter.reason == VERDICT_STEP) {
            found = shorter;
            *shown = row->ended;
        }
    }
    if (found.reason == VERDICT_STEP) {
        buffer_truncate(word, 0);
        buffer_add(word, board_text(board, found.word));
    }
    return found;
}
