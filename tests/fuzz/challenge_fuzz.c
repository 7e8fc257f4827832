/* Feeds any text to the reader of challenges. Few strings pass the check, so the bytes are also
 * made into moves, and written as a code that does. */
#include "config.h"

#include "diagram/map/duel_map.h"
#include "game/challenge.h"
#include "game/ladder/climb.h"
#include "words/builtin.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void try_code(const struct game *game, const char *code)
{
    struct challenge brief;
    failure why;
    buffer said = {0};
    picture drawn = {0};
    if (challenge_read_for(game, code, &brief, &why)) {
        assert(challenge_moves_by(&brief, UINT64_MAX) == brief.count);
        challenge_compare(&brief, &brief, &said);
        if (brief.ladder.count > 0)
            duel_map_draw(game->board->words, word_run_span(&game->deciding),
                          word_run_span(&brief.ladder), 40 + (int)brief.seconds % 100,
                          (int)brief.help, &drawn);
    }
    picture_free(&drawn);
    buffer_free(&said);
    challenge_free(&brief);
}

static struct game *won_game(void)
{
    struct puzzle puzzle = puzzle_of(&own_source, "cold", "warm", &(struct rules){0});
    struct board *board = board_new(builtin_table(), &puzzle.rules);
    puzzle_set_board(&puzzle, board, &(failure){0});
    struct game *game = game_new(&puzzle, board);
    word_run ladder = {0};
    ladders_add_first(board_ladders(board), &ladder);
    for (size_t i = 0; i < ladder.count; i++)
        game_apply(game, (event){EVENT_STEP, .word = ladder.words[i]});
    free(ladder.words);
    puzzle_free(&puzzle);
    return game;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct game *game;
    game = game ? game : won_game();
    buffer code = {0};
    buffer_add_bytes(&code, (const char *)data, size);
    try_code(game, buffer_text(&code));

    struct challenge made = challenge_of_game(game);
    made.count = 0;
    made.help = size ? *data : 0;
    made.seconds = (uint32_t)size;
    for (size_t i = 1; i < size; i++)
        challenge_add_move(&made, data[i] % 8, i * 1000);
    buffer_truncate(&code, 0);
    challenge_code_write(&made, &code);
    if (code.size > 0)
        try_code(game, strrchr(code.bytes, ' '));
    challenge_free(&made);
    buffer_free(&code);
    return 0;
}
