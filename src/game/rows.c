#include "config.h"

#include "game/rows.h"

#include "game/marks.h"
#include "words/accents.h"

bool rows_have_room(const struct seat *seat, int width)
{
    enum { BESIDE_THE_TILES = 12 + RUNGS_LEAST_ASIDE, A_TILE = 4 };
    return width >= BESIDE_THE_TILES + A_TILE * (int)seat->row.word.length;
}

void rows_add_word(const struct board *board, word_id word, word_id before, struct rungs *out)
{
    static const role looks[] = {[MARK_NEITHER] = ROLE_TILE,
                                 [MARK_OF_START] = ROLE_TILE_START,
                                 [MARK_OF_GOAL] = ROLE_TILE_GOAL};
    rung_marks marks = marks_of(board, word, before);
    word_form form = word_split(dictionary_accented(board->words, board_text(board, word)));
    for (size_t i = 0; i < form.length; i++)
        rungs_add_tile(out, dictionary_upper(board->words, word_letter(&form, i).text).text,
                       looks[marks.marks[i]], marks.changed[i]);
}

rung_row *rows_add_entry(const struct board *board, const entry *row, const char *label, int count,
                         int fitting, struct rungs *out)
{
    out->focus = out->count;
    out->cursor = row->cursor;
    out->has_cursor = true;
    rung_row *added = rungs_add(out, label, ROLE_STRONG);
    for (int i = 0; i < count; i++) {
        const tile *each = &row->tiles[i];
        role look = i >= fitting || (row->refused && each->typed) ? ROLE_TILE_BAD
                    : each->typed                                 ? ROLE_TILE_TYPED
                                                                  : ROLE_TILE_OPEN;
        text_word capital = dictionary_upper(board->words, *each->text ? each->text : "_");
        rungs_add_tile(out, each->typed || row->began_blank ? capital.text : each->text, look,
                       false);
    }
    return added;
}

bool rows_take_accents(const struct game *game, const struct seat *seat)
{
    return game && accents_are_used(seat->row.table);
}

bool rows_read_whole(const struct game *game, const struct seat *seat, buffer *word, buffer *said)
{
    bool is_whole = entry_add_letters(&seat->row, word);
    if (game && !is_whole)
        buffer_printf(said, _("Type all %d letters first."), seat->row.count);
    return is_whole;
}

bool rows_are_whole(const struct game *game, const struct seat *seat)
{
    buffer unsaid = {0};
    bool is_whole = rows_read_whole(game, seat, &unsaid, &unsaid);
    buffer_free(&unsaid);
    return is_whole;
}
