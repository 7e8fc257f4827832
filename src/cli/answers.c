#include "config.h"

#include "cli/answers.h"

#include "base/number.h"
#include "diagram/ladder_chart.h"
#include "diagram/map/ladder_map.h"
#include "puzzle/rating.h"
#include "ui/output.h"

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

static labels labels_of(const struct ladders *ladders, const punctuation *marks)
{
    rung_id goal = ladders_layer_start(ladders, ladders_steps(ladders));
    labels made = {.starts = memory_new((size_t)goal + 2, sizeof *made.starts)};
    for (rung_id rung = 0; rung <= goal; rung++) {
        buffer_add(&made.text,
                   dictionary_text(ladders_dictionary(ladders), ladders_word(ladders, rung)));
        buffer_add(&made.text, rung < goal ? marks->between_words : marks->close);
        made.starts[rung + 1] = made.text.size;
    }
    return made;
}

/* Rewrites only the words that differ from the ladder before, and writes in large blocks. */
static void print_ladders(const struct ladders *ladders, uint64_t limit, const punctuation *marks)
{
    uint32_t steps = ladders_steps(ladders);
    labels words = labels_of(ladders, marks);
    size_t *starts = memory_new((size_t)steps + 2, sizeof *starts); /* of each layer in `line` */
    starts[0] = strlen(marks->between_ladders) + strlen(marks->open);
    char *line = memory_resize(NULL, starts[0] + words.text.size, 1);
    stpcpy(stpcpy(line, marks->between_ladders), marks->open);
    size_t skipped = strlen(marks->between_ladders); /* before the first ladder only */
    buffer block = {0};
    ladder_walk walk = ladders_walk(ladders);
    for (bool more = true; more; skipped = 0) {
        for (uint32_t layer = walk.changed; layer <= steps; layer++) {
            const size_t *label = &words.starts[walk.rungs[layer]];
            starts[layer + 1] = starts[layer] + label[1] - label[0];
            memcpy(line + starts[layer], words.text.bytes + label[0], label[1] - label[0]);
        }
        buffer_add_bytes(&block, line + skipped, starts[steps + 1] - skipped);
        more = --limit > 0 && ladders_walk_on(ladders, &walk);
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

static void print_json(const struct board *board, const struct ladders *ladders, uint64_t limit)
{
    printf("{\"start\":\"%s\",\"goal\":\"%s\",\"steps\":", board_text(board, board->start),
           board_text(board, board->goal));
    if (ladders)
        printf("%" PRIu32, ladders_steps(ladders));
    else
        fputs("null", stdout);
    uint64_t count = ladders ? ladders_count(ladders) : 0;
    printf(",\"count\":%" PRIu64 ",\"count_exact\":%s,\"ladders\":[", count,
           count == NUMBER_HUGE ? "false" : "true");
    if (ladders)
        print_ladders(ladders, limit, &(punctuation){"[\"", "\",\"", "\"]", ","});
    puts("]}");
}

static void print_tree(const struct board *board, const struct ladders *ladders,
                       const question *asked, const char *prefix)
{
    ladder_chart chart = ladder_chart_of(ladders, board->rules.moves);
    chart.rows = 1;
    chart.is_printed = true;
    picture drawn = {0};
    buffer line = {0};
    uint64_t rows = NUMBER_MIN(ladders_count(ladders), asked->limit);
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

static void print_map(const struct ladders *ladders, glyph_set glyphs, const char *prefix)
{
    picture drawn = {0};
    buffer lines = {0};
    ladder_map_draw_whole(ladders, &drawn);
    picture_add_lines(&drawn, &lines);
    for (char *rest = lines.bytes, *line; (line = strsep(&rest, "\n")) && rest;) {
        fputs(prefix, stdout);
        output_line(line, glyphs);
    }
    picture_free(&drawn);
    buffer_free(&lines);
}

static void print_dot(const struct ladders *ladders)
{
    const dictionary *words = ladders_dictionary(ladders);
    uint32_t steps = ladders_steps(ladders);
    puts("digraph ladders {\n  rankdir=LR;\n  node [shape=box, style=rounded];");
    for (uint32_t layer = 0; layer <= steps; layer++) {
        fputs("  { rank=same;", stdout);
        for (rung_id rung = ladders_layer_start(ladders, layer);
             rung < ladders_layer_start(ladders, layer + 1); rung++)
            printf(" \"%s\";", dictionary_text(words, ladders_word(ladders, rung)));
        puts(" }");
    }
    for (rung_id rung = 0; rung < ladders_layer_start(ladders, steps); rung++) {
        rung_span next = ladders_next(ladders, rung);
        for (size_t i = 0; i < next.count; i++)
            printf("  \"%s\" -> \"%s\";\n", dictionary_text(words, ladders_word(ladders, rung)),
                   dictionary_text(words, ladders_word(ladders, next.rungs[i])));
    }
    puts("}");
}

static bool print_distance(struct board *board, answer_kind kind, const char *prefix)
{
    uint32_t steps = board_par(board);
    if (steps == STEPS_NONE)
        printf("%s%s\n", prefix, kind == ANSWER_LENGTH ? "0" : "-");
    else
        printf("%s%" PRIu32 "\n", prefix,
               kind == ANSWER_RATING ? rating_of(board) : steps + (kind == ANSWER_LENGTH));
    return steps != STEPS_NONE;
}

static bool print_from_ladders(struct board *board, const question *asked, const char *prefix)
{
    bool familiar = asked->kind == ANSWER_TREE || asked->kind == ANSWER_MAP || !asked->all;
    struct ladders *ladders =
        board_find_ladders(board, familiar ? LADDERS_BY_FAMILIARITY : LADDERS_BY_CODE_POINT);
    bool found = ladders != NULL;
    uint64_t count = ladders ? ladders_count(ladders) : 0;
    uint64_t limit = asked->all ? asked->limit : 1;
    if (asked->kind == ANSWER_COUNT)
        printf("%s%s%" PRIu64 "\n", prefix, count == NUMBER_HUGE ? "at least " : "", count);
    else if (asked->kind == ANSWER_JSON)
        print_json(board, ladders, limit);
    else if (!ladders && asked->in_batch && asked->kind != ANSWER_DOT)
        printf("%s-\n", prefix);
    else if (ladders && asked->kind == ANSWER_TREE)
        print_tree(board, ladders, asked, prefix);
    else if (ladders && asked->kind == ANSWER_MAP)
        print_map(ladders, asked->glyphs, prefix);
    else if (ladders && asked->kind == ANSWER_DOT)
        print_dot(ladders);
    else if (ladders)
        print_ladders(ladders, limit, &(punctuation){prefix, " ", "\n", ""});
    ladders_free(ladders);
    return found;
}

bool answers_print(struct board *board, const question *asked)
{
    board->words->hides_accents = true;
    char prefix[2 * (WORD_MAX_BYTES + 1) + 1];
    *prefix = '\0';
    if (asked->in_batch)
        snprintf(prefix, sizeof prefix, "%s\t%s\t", board_text(board, board->start),
                 board_text(board, board->goal));
    if (asked->kind == ANSWER_STEPS || asked->kind == ANSWER_LENGTH || asked->kind == ANSWER_RATING)
        return print_distance(board, asked->kind, prefix);
    message_translate(false);
    bool found = print_from_ladders(board, asked, prefix);
    message_translate(true);
    return found;
}
