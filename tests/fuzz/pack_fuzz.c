/* Any bytes as a pack: it is read, checked, and made into a worksheet in both forms. */
#include "config.h"

#include "meanings/meanings.h"
#include "print/sheet.h"
#include "puzzle/loading.h"
#include "puzzle/sources/clued.h"
#include "puzzle/sources/pack.h"

#include <assert.h>
#include <stdlib.h>
#include <unistr.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { MOST_PUZZLES = 8 };

static void check_printable(buffer *page)
{
    assert(strlen(buffer_text(page)) == page->size);
    assert(!u8_check((const uint8_t *)buffer_text(page), page->size));
    assert(!strpbrk(buffer_text(page), "\r\a\b\033"));
    buffer_truncate(page, 0);
}

static void print_sheet(const struct sheet *sheet)
{
    buffer page = {0};
    sheet_add_text(sheet, sheet->count % 2 ? GLYPHS_UNICODE : GLYPHS_ASCII, &page);
    check_printable(&page);
    sheet_add_html(sheet, &page);
    assert(!strstr(buffer_text(&page), "<script"));
    check_printable(&page);
    buffer_free(&page);
}

static void make_sheet(const struct pack *pack, struct board *board, bool with_clues)
{
    struct meanings meanings = meanings_of(board->words->table, pack->rules.family, NULL);
    struct puzzle puzzles[MOST_PUZZLES];
    struct sheet sheet = {pack->title, wording_in(pack->rules.writing.language), puzzles,
                          .with_clues = with_clues};
    for (size_t number = 1; number <= pack->count && sheet.count < MOST_PUZZLES; number++) {
        struct puzzle puzzle = pack_puzzle(pack, number);
        failure why;
        if (!puzzle_set_board(&puzzle, board, &why))
            abort();
        if (puzzle_is_fit(&puzzle, &(failure){0}) &&
            (puzzle_is_clued(&puzzle) || board_ladders(board))) {
            clued_complete(&puzzle, board, &meanings);
            puzzles[sheet.count++] = puzzle;
        } else {
            puzzle_free(&puzzle);
        }
    }
    if (sheet.count > 0)
        print_sheet(&sheet);
    for (size_t i = 0; i < sheet.count; i++)
        puzzle_free(&puzzles[i]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct pack pack;
    buffer note = {0};
    failure why;
    bool is_read = pack_parse(&pack, "pack", span_of((const char *)data, size), &note, &why);
    word_table *table = is_read ? loading_table(&pack.rules, 0, NULL, &note, &why) : NULL;
    if (table) {
        struct board *board = board_new(table, &pack.rules);
        if (pack_check(&pack, board))
            make_sheet(&pack, board, size % 4 != 0);
        else
            pack_fail(&pack, &why);
        board_free(board);
    }
    word_table_free(table);
    pack_free(&pack);
    buffer_free(&note);
    return 0;
}
