#include "config.h"

#include "cli/answers.h"

#include "diagram/ladder_chart.h"

#include <inttypes.h>
#include <stdio.h>

enum { BLOCK_SIZE = 64 * 1024 };

/* What goes round and between the words of a listing. */
typedef struct {
    const char *open, *between_words, *close, *between_ladders;
} punctuation;

/* Each rung's word with the punctuation that follows it, made once for all its ladders. */
typedef struct {
    buffer text;
    size_t *starts; /* by rung, then the size of `text` */
} labels;

static labels labels_of(const ladders *set, const punctuation *marks)
{
    rung_id goal = ladders_layer_start(set, ladders_steps(set));
    labels made = {.starts = memory_new((size_t)goal + 2, sizeof *made.starts)};
    for (rung_id rung = 0; rung <= goal; rung++) {
        buffer_add(&made.text, dictionary_text(ladders_dictionary(set), ladders_word(set, rung)));
        buffer_add(&made.text, rung < goal ? marks->between_words : marks->close);
        made.starts[rung + 1] = made.text.size;
    }
    return made;
}

/* Rewrites only the words that differ from the ladder before, and writes in large blocks. */
static void print_ladders(const ladders *set, uint64_t limit, const punctuation *marks)
{
    uint32_t steps = ladders_steps(set);
    labels words = labels_of(set, marks);
    size_t *starts = memory_new((size_t)steps + 2, sizeof *starts); /* of each layer in `line` */
    starts[0] = strlen(marks->between_ladders) + strlen(marks->open);
    char *line = memory_resize(NULL, starts[0] + words.text.size, 1);
    stpcpy(stpcpy(line, marks->between_ladders), marks->open);
    size_t skipped = strlen(marks->between_ladders); /* before the first ladder only */
    buffer block = {0};
    ladder_walk walk = ladders_walk(set);
    for (bool more = true; more; skipped = 0) {
        for (uint32_t layer = walk.changed; layer <= steps; layer++) {
            const size_t *label = &words.starts[walk.rungs[layer]];
            starts[layer + 1] = starts[layer] + label[1] - label[0];
            memcpy(line + starts[layer], words.text.bytes + label[0], label[1] - label[0]);
        }
        buffer_add_bytes(&block, line + skipped, starts[steps + 1] - skipped);
        more = --limit > 0 && ladders_walk_on(set, &walk);
        if (!more || block.size >= BLOCK_SIZE) {
            more = output_bytes(block.bytes, block.size) && more;
            buffer_truncate(&block, 0);
        }
    }
    ladders_walk_free(&walk);
    buffer_free(&block);
    buffer_free(&words.text);
    free(words.starts);
    free(starts);
    free(line);
}

static void print_json(const board *puzzle, const ladders *set, uint64_t limit)
{
    printf("{\"start\":\"%s\",\"goal\":\"%s\",\"steps\":",
           dictionary_text(puzzle->words, puzzle->start),
           dictionary_text(puzzle->words, puzzle->goal));
    if (set)
        printf("%" PRIu32, ladders_steps(set));
    else
        fputs("null", stdout);
    uint64_t count = set ? ladders_count(set) : 0;
    printf(",\"count\":%" PRIu64 ",\"count_exact\":%s,\"ladders\":[", count,
           count == NUMBER_HUGE ? "false" : "true");
    if (set)
        print_ladders(set, limit, &(punctuation){"[\"", "\",\"", "\"]", ","});
    puts("]}");
}

static void print_tree(const board *puzzle, const ladders *set, const question *asked,
                       const char *prefix)
{
    ladder_chart chart = ladder_chart_of(set, puzzle->rules.moves);
    chart.rows = 1;
    picture drawn = {0};
    buffer line = {0};
    uint64_t rows = NUMBER_MIN(ladders_count(set), asked->limit);
    for (; chart.top < rows && !ferror(stdout); chart.top++, chart.continued = true) {
        picture_clear(&drawn);
        ladder_chart_draw(&chart, &drawn);
        buffer_truncate(&line, 0);
        picture_add_lines(&drawn, &line);
        buffer_truncate(&line, line.size - 1);
        fputs(prefix, stdout);
        output_line(buffer_text(&line), asked->glyphs);
    }
    picture_free(&drawn);
    buffer_free(&line);
}

static void print_dot(const ladders *set)
{
    const dictionary *words = ladders_dictionary(set);
    uint32_t steps = ladders_steps(set);
    puts("digraph ladders {\n  rankdir=LR;\n  node [shape=box, style=rounded];");
    for (uint32_t layer = 0; layer <= steps; layer++) {
        fputs("  { rank=same;", stdout);
        for (rung_id rung = ladders_layer_start(set, layer);
             rung < ladders_layer_start(set, layer + 1); rung++)
            printf(" \"%s\";", dictionary_text(words, ladders_word(set, rung)));
        puts(" }");
    }
    for (rung_id rung = 0; rung < ladders_layer_start(set, steps); rung++) {
        rung_span next = ladders_next(set, rung);
        for (size_t i = 0; i < next.count; i++)
            printf("  \"%s\" -> \"%s\";\n", dictionary_text(words, ladders_word(set, rung)),
                   dictionary_text(words, ladders_word(set, next.rungs[i])));
    }
    puts("}");
}

static bool print_distance(board *puzzle, answer_kind kind, const char *prefix)
{
    uint32_t steps = board_par(puzzle);
    if (steps == STEPS_NONE)
        printf("%s%s\n", prefix, kind == ANSWER_STEPS ? "-" : "0");
    else
        printf("%s%" PRIu32 "\n", prefix, steps + (kind == ANSWER_LENGTH));
    return steps != STEPS_NONE;
}

static bool print_from_ladders(board *puzzle, const question *asked, const char *prefix)
{
    bool familiar = asked->kind == ANSWER_TREE || !asked->all;
    ladders *set =
        board_find_ladders(puzzle, familiar ? LADDERS_BY_FAMILIARITY : LADDERS_BY_CODE_POINT);
    bool found = set != NULL;
    uint64_t count = set ? ladders_count(set) : 0;
    uint64_t limit = asked->all ? asked->limit : 1;
    if (asked->kind == ANSWER_COUNT)
        printf("%s%s%" PRIu64 "\n", prefix, count == NUMBER_HUGE ? "at least " : "", count);
    else if (asked->kind == ANSWER_JSON)
        print_json(puzzle, set, limit);
    else if (!set && asked->in_batch && asked->kind != ANSWER_DOT)
        printf("%s-\n", prefix);
    else if (set && asked->kind == ANSWER_TREE)
        print_tree(puzzle, set, asked, prefix);
    else if (set && asked->kind == ANSWER_DOT)
        print_dot(set);
    else if (set)
        print_ladders(set, limit, &(punctuation){prefix, " ", "\n", ""});
    ladders_free(set);
    return found;
}

bool answers_print(board *puzzle, const question *asked)
{
    char prefix[2 * (WORD_MAX_BYTES + 1) + 1];
    *prefix = '\0';
    if (asked->in_batch)
        snprintf(prefix, sizeof prefix, "%s\t%s\t", dictionary_text(puzzle->words, puzzle->start),
                 dictionary_text(puzzle->words, puzzle->goal));
    if (asked->kind == ANSWER_STEPS || asked->kind == ANSWER_LENGTH)
        return print_distance(puzzle, asked->kind, prefix);
    return print_from_ladders(puzzle, asked, prefix);
}
