#include "config.h"

#include "app/library.h"

#include "base/memory.h"
#include "meanings/meanings.h"
#include "puzzle/board.h"
#include "puzzle/loading.h"
#include "solver/steps/graph.h"

#include <sys/stat.h>

struct library library_new(const progress *watcher)
{
    struct library library = {.watcher = watcher};
    library.wordnet = definitions_open(NULL, &library.no_wordnet);
    return library;
}

const loaded_list *library_find(const struct library *library, const struct rules *rules)
{
    const loaded_list *list = library->first;
    while (list && !rules_same_source(&list->source, rules))
        list = list->next;
    return list;
}

static bool can_find(const char *path, const char *option, failure *why)
{
    struct stat status;
    if (path && strcmp(path, "-") == 0)
        return FAIL(why, _("its word list came from standard input (give it again with --%s -)"),
                    option);
    return !path || (stat(path, &status) == 0 && S_ISREG(status.st_mode)) ||
           FAIL(why, _("it needs the word list %s, which is gone"), path);
}

bool library_can_find(const struct rules *rules, failure *why)
{
    return can_find(rules->dict, "dict", why) && can_find(rules->frequencies, "frequencies", why);
}

const loaded_list *library_load(struct library *library, const struct rules *rules, buffer *note,
                                failure *why)
{
    const loaded_list *known = library_find(library, rules);
    if (known)
        return known;
    word_table *table = loading_table(rules, 0, library->watcher, note, why);
    return table ? library_add(library, rules, table) : NULL;
}

const loaded_list *library_add(struct library *library, const struct rules *rules,
                               word_table *table)
{
    loaded_list *list = memory_new(1, sizeof *list);
    *list = (loaded_list){.source = rules_copy(rules),
                          .table = table,
                          .digest = rules->dict ? word_table_digest(table) : 0,
                          .meanings = meanings_of(table, false, library->wordnet),
                          .next = library->first};
    return library->first = list;
}

struct board *library_lend_board(struct library *library, const struct rules *rules, buffer *note,
                                 failure *why)
{
    struct board *board = library->spare;
    if (board && rules_equal(&board->rules, rules)) {
        library->spare = NULL;
        return board;
    }
    const loaded_list *list = library_load(library, rules, note, why);
    if (!list)
        return NULL;
    board = board_new(list->table, rules);
    /* Storing the steps at the start spares some later key the wait. */
    graph_expect_many(board->graph);
    return board;
}

void library_return_board(struct library *library, struct board *board)
{
    if (!board)
        return;
    board_free(library->spare);
    board_clear(board);
    library->spare = board;
}

struct meanings library_meanings(const struct library *library, const struct board *board)
{
    struct meanings meanings = library_find(library, &board->rules)->meanings;
    meanings.family = board->rules.family;
    return meanings;
}

void library_free(struct library *library)
{
    board_free(library->spare);
    definitions_close(library->wordnet);
    while (library->first) {
        loaded_list *list = library->first;
        library->first = list->next;
        rules_free(&list->source);
        word_table_free(list->table);
        free(list);
    }
}
