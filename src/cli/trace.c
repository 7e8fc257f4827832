/* `explore --format`: the search printed a word at a time, or as a Graphviz graph. A word holds
 * only letters and marks, so in quotes it needs no escaping. */
#include "config.h"

#include "cli/cli.h"
#include "solver/race/race.h"
#include "solver/trace.h"

#include <stdio.h>

typedef struct {
    const struct board *board;
    struct trace trace;
    bool as_dot;
    word_run words;
} printer;

static const char *text_of(const printer *out, node_id node)
{
    return board_text(out->board, layers_nodes(out->trace.layers)[node].word);
}

static void print_layer(printer *out, uint32_t layer)
{
    const struct layers *layers = out->trace.layers;
    if (out->as_dot)
        fputs("  { rank=same;", stdout);
    else
        printf("layer %u:", layer);
    for (node_id node = layers_start(layers, layer); node < layers_start(layers, layer + 1); node++)
        printf(out->as_dot ? " \"%s\";" : " %s", text_of(out, node));
    puts(out->as_dot ? " }" : "");
}

static void print_turn(printer *out, uint32_t turn)
{
    const char *taken = text_of(out, turn);
    trace_neighbours(&out->trace, turn, &out->words);
    if (!out->as_dot)
        printf("  %s ->", taken);
    for (size_t i = 0; i < out->words.count; i++) {
        fate end = trace_fate(&out->trace, turn, out->words.words[i]);
        const char *next = board_text(out->board, out->words.words[i]);
        if (end != FATE_PASSED && out->as_dot)
            printf("  \"%s\" -> \"%s\"%s;\n", taken, next,
                   end == FATE_NEW ? "" : " [style=dashed]");
        else if (end != FATE_PASSED)
            printf(" %s%s", end == FATE_NEW ? "" : "+", next);
    }
    if (!out->as_dot)
        puts("");
}

static void print_search(printer *out, uint64_t most_layers)
{
    const struct layers *layers = out->trace.layers;
    if (out->as_dot)
        puts("digraph search {\n  rankdir=LR;\n  node [shape=box, style=rounded];");
    for (uint32_t layer = 0; layer <= layers_depth(layers) && !ferror(stdout); layer++) {
        print_layer(out, layer);
        if (layer == most_layers || !trace_reaches(&out->trace, layers_start(layers, layer)))
            break;
        for (uint32_t turn = layers_start(layers, layer); turn < layers_start(layers, layer + 1);
             turn++)
            print_turn(out, turn);
    }
    if (out->as_dot)
        puts("}");
}

static void print_race(const struct board *board)
{
    struct race *race = race_new(board->graph, board->start, board->goal);
    race_run(race, UINT32_MAX);
    for (const struct runner *runner = race->runners; runner < race->runners + RACE_RUNNERS;
         runner++) {
        printf("%s\t%u\t", runner->how->name, runner->taken);
        printf(runner->ladder.count ? "%zu\n" : "-\n", runner->ladder.count - 1);
    }
    race_free(race);
}

int cli_print_trace(invocation *call)
{

    uint64_t most_layers = UINT64_MAX;
    failure why;
    if (!options_count(call->line, "layers", &most_layers, &why))
        return cli_fail(&why);
    struct board *board = cli_set_board(call);
    if (!board)
        return STATUS_ERROR;
    bool is_race = cli_wants(call, "race");
    if (is_race && board->goal == WORD_NONE) {
        cli_free_board(board);
        return cli_refuse(_("a race needs a goal: explore START GOAL --format race"));
    }
    struct layers *layers = layers_new_as(
        board->graph, board->start,
        (layers_style){.in_order = true, .barred = {&board->goal, board->goal_barred}});
    printer out = {board, {board->graph, layers, board->goal}, .as_dot = cli_wants(call, "dot")};

    if (!is_race)
        print_search(&out, most_layers);
    else if (!board->goal_barred)
        print_race(board);
    int status = board->goal == WORD_NONE || board_par(board) != STEPS_NONE
                     ? STATUS_OK
                     : cli_explain_no_ladder(board);
    free(out.words.words);
    layers_free(layers);
    cli_free_board(board);
    return status;
}
