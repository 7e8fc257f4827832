#include "config.h"

#include "cli/cli.h"
#include "ui/output.h"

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
    if (found->length)
        printf("{\"letters\":%zu", found->length);
    else
        fputs("{\"letters\":null", stdout);
    printf(",\"words\":%" PRIu32 ",\"edges\":%" PRIu64 ",\"components\":%" PRIu32
           ",\"largest\":%" PRIu32 ",\"isolated\":%" PRIu32 ",\"max_degree\":%" PRIu32
           ",\"diameter\":%" PRIu32 ",\"hardest\":",
           shape->words, shape->edges, shape->components, shape->largest, shape->isolated,
           shape->max_degree, shape->diameter);
    if (shape->edges == 0)
        puts("null}");
    else
        printf("[\"%s\",\"%s\"]}\n", dictionary_text(words, shape->hardest[0]),
               dictionary_text(words, shape->hardest[1]));
}

/* Aligned to the right, in a column that is at least as wide as its heading. */
static void print_cell(int gap, int least, const char *heading, const char *text)
{
    int spare = NUMBER_MAX(least, text_width(heading)) - text_width(text);
    printf("%*s%s", gap + NUMBER_MAX(spare, 0), "", text);
}

static void print_length(const finding *found)
{
    /* TRANSLATORS: Stands under the heading "letters", for words of all lengths. */
    print_cell(1, 0, _("letters"), found->length ? GROUPED(found->length) : _("all"));
}

static void print_sizes(const finding *found, size_t count)
{
    enum { FIGURE_WIDTH = 12 };
    /* TRANSLATORS: Headings of a table about the graph whose edges are the steps between words. */
    const char *const names[] = {_("words"), _("edges"), _("components"), _("largest"),
                                 _("isolated")};
    printf(" %s", _("letters"));
    for (size_t i = 0; i < ARRAY_LENGTH(names); i++)
        print_cell(1, FIGURE_WIDTH, names[i], names[i]);
    for (; count > 0; count--, found++) {
        const survey *shape = &found->shape;
        uint64_t figures[] = {shape->words, shape->edges, shape->components, shape->largest,
                              shape->isolated};
        puts("");
        print_length(found);
        for (size_t i = 0; i < ARRAY_LENGTH(figures); i++)
            print_cell(1, FIGURE_WIDTH, names[i], GROUPED(figures[i]));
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
    int width = text_width(_("hardest pair"));
    for (size_t i = 0; i < count; i++) {
        add_hardest(words, &found[i].shape, &pair);
        width = NUMBER_MAX(width, text_width(buffer_text(&pair)));
    }
    printf("\n %s  %s  %s%*s  %s  %s\n", _("letters"), _("diameter"), _("hardest pair"),
           width - text_width(_("hardest pair")), "", _("degree"), _("best connected"));
    for (; count > 0; count--, found++) {
        const survey *shape = &found->shape;
        if (shape->edges == 0)
            continue;
        add_hardest(words, shape, &pair);
        print_length(found);
        print_cell(2, 0, _("diameter"), GROUPED(shape->diameter));
        printf("  %s%*s", buffer_text(&pair), width - text_width(buffer_text(&pair)), "");
        print_cell(2, 0, _("degree"), GROUPED(shape->max_degree));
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
        return cli_refuse(_("add-drop joins all lengths, so it cannot go with --letters"));
    word_table *table = cli_load(call, only);
    if (!table)
        return STATUS_ERROR;
    dictionary *words = loading_dictionary(&call->settings.rules, table);
    finding found[WORD_MAX_LETTERS];
    size_t count = take_surveys(call, words, found);
    for (size_t i = 0; json && i < count; i++)
        print_json(words, &found[i]);
    if (count == 0) {
        output_note(only ? _("the dictionary has no word of that length")
                         : _("the dictionary has no word"));
    } else if (!json) {
        print_sizes(found, count);
        print_extremes(words, found, count);
    }
    dictionary_free(words);
    word_table_free(table);
    return count > 0 ? STATUS_OK : STATUS_NO;
}
