#include "config.h"

#include "series/run.h"

#include "base/digest.h"
#include "base/random.h"

void run_free(struct run *run)
{
    free(run->seed);
    buffer_free(&run->options);
    free(run->games);
    challenge_free(&run->friend);
    *run = (struct run){0};
}

void run_begin(struct run *run, const char *seed, const struct rules *rules, bool has_clock)
{
    random_source source = random_from_clock();
    buffer text = {0};
    if (seed)
        buffer_add(&text, seed);
    else
        buffer_printf(&text, "%09u", (unsigned)random_below(&source, 1000000000));
    run_free(run);
    run->mark = (run_mark){clock_wall(), digest_bytes(DIGEST_START, buffer_text(&text), text.size),
                           has_clock};
    run->seed = buffer_take(&text);
    puzzle_add_options(rules, &run->options);
    run->opened_at = clock_steady();
    run->is_on = true;
}

void run_add(struct run *run, const struct game *game, uint64_t began)
{
    run_game ended = {{.began.microseconds = began, .result = game->result, .decided = true},
                      run_elapsed(run)};
    attempt_take_puzzle(&ended.summary, &game->puzzle);
    MEMORY_RESERVE(run->games, run->capacity, run->count + 1);
    run->games[run->count++] = ended;
}
