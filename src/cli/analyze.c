#include "config.h"

#include "cli/cli.h"

#include "base/number.h"
#include "puzzle/loading.h"
#include "solver/survey/survey.h"
#include "ui/meter.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct {
    size_t length; /* 0 for all lengths as one */
    survey shape;
} finding;

static void print_json(const dictionary *words, const finding *found)
{
    const survey *shape = &found->shape;
    printf("{\"letters\":%s,\"words\":%" PRIu32 ",\"edges\":%" PRIu64 ",\"components\":%" PRIu32
           ",\"largest\":%" PRIu32 ",\"isolated\":%" PRIu32 ",\"max_degree\":%" PRIu32
           ",\"diameter\":%" PRIu32 ",\"hardest\":",
           found->length ? number_grouped(found->length).text : "null", shape->words, shape->edges,
           shape->components, shape->largest, shape->isolated, shape->max_degree, shape->diameter);
    if (shape->edges == 0)
        puts("null}");
    else
        printf("[\"%s\",\"%s\"]}\n", dictionary_text(words, shape->hardest[0]),
               dictionary_text(words, shape->hardest[1]));
}

static number_text length_of(const finding *found)
{
    return found->length ? number_grouped(found->length) : (number_text){"all"};
}

static void print_sizes(const finding *found, size_t count)
{
    const char *const names[] = {"letters", "words", "edges", "components", "largest", "isolated"};
    for (size_t i = 0; i < ARRAY_LENGTH(names); i++)
        printf(" %*s", i ? 12 : 6, names[i]);
    for (; count > 0; count--, found++) {
        const survey *shape = &found->shape;
        uint64_t figures[] = {shape->words, shape->edges, shape->components, shape->largest,
                              shape->isolated};
        printf("\n %7s", length_of(found).text);
        for (size_t i = 0; i < ARRAY_LENGTH(figures); i++)
            printf(" %12s", number_grouped(figures[i]).text);
    }
    puts("");
}

static void add_hardest(const dictionary *words, const survey *shape, buffer *out)
{
    buffer_truncate(out, 0);
    if (shape->edges > 0)
        buffer_printf(out, "%s, %s", dictionary_text(words, shape->hardest[0]),
                      dictionary_text(words, shape->hardest[1]));
}

static void print_extremes(const dictionary *words, const finding *found, size_t count)
{
    buffer pair = {0};
    int width = (int)strlen("hardest pair");
    for (size_t i = 0; i < count; i++) {
        add_hardest(words, &found[i].shape, &pair);
        width = NUMBER_MAX(width, text_width(buffer_text(&pair)));
    }
    printf("\n letters  diameter  %-*s  degree  best connected\n", width, "hardest pair");
    for (; count > 0; count--, found++) {
        const survey *shape = &found->shape;
        if (shape->edges == 0)
            continue;
        add_hardest(words, shape, &pair);
        printf(" %7s  %8s  %s%*s  %6s", length_of(found).text, number_grouped(shape->diameter).text,
               buffer_text(&pair), width - text_width(buffer_text(&pair)), "",
               number_grouped(shape->max_degree).text);
        for (size_t i = 0; i < shape->best_connected_count; i++)
            printf("%s%s", i ? ", " : "  ", dictionary_text(words, shape->best_connected[i]));
        puts("");
    }
    buffer_free(&pair);
}

static size_t take_surveys(const invocation *call, const dictionary *words, finding *found)
{
    move_set moves = call->settings.rules.moves;
    size_t only = call->settings.request.letters;
    size_t last = moves & MOVES_ADD_DROP ? 0 : only ? only : WORD_MAX_LETTERS;
    size_t count = 0;
    for (size_t length = only ? only : !!last; length <= last; length++) {
        if (length > 0 && words->table->shelves[length].count == 0)
            continue;
        found[count] = (finding){length, survey_take(words, moves, length, call->watcher)};
        count += found[count].shape.words > 0;
    }
    meter_clear(call->watcher);
    return count;
}

int cli_analyze(invocation *call)
{
    bool json = cli_wants(call, "json");
    size_t only = call->settings.request.letters;

    if (only && (call->settings.rules.moves & MOVES_ADD_DROP))
        return cli_fail(&(failure){"add-drop joins all lengths, so it cannot go with --letters"});
    word_table *table = cli_load(call, only);
    if (!table)
        return STATUS_ERROR;
    dictionary *words = loading_dictionary(&call->settings.rules, table);
    finding found[WORD_MAX_LETTERS];
    size_t count = take_surveys(call, words, found);
    for (size_t i = 0; json && i < count; i++)
        print_json(words, &found[i]);
    if (count == 0) {
        output_note("the dictionary has no word%s", only ? " of that length" : "");
    } else if (!json) {
        print_sizes(found, count);
        print_extremes(words, found, count);
    }
    dictionary_free(words);
    word_table_free(table);
    return count > 0 ? STATUS_OK : STATUS_NO;
}
