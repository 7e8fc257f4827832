#include "config.h"

#include "app/library.h"

#include "base/memory.h"
#include "words/builtin.h"

const volume *library_find(const struct library *library, const struct rules *rules)
{
    const volume *list = library->first;
    while (list && !rules_same_source(&list->source, rules))
        list = list->next;
    return list;
}

const volume *library_load(struct library *library, const struct rules *rules, buffer *note,
                           failure *why)
{
    const volume *known = library_find(library, rules);
    if (known)
        return known;
    word_table *table = rules_load(rules, 0, library->watcher, note, why);
    if (!table)
        return NULL;
    volume *list = memory_new(1, sizeof *list);
    *list = (volume){.source = rules_copy(rules),
                     .table = table,
                     .digest = rules->dict ? word_table_digest(table) : 0,
                     .is_english = !rules->dict || builtin_resembles(table),
                     .next = library->first};
    return library->first = list;
}

void library_free(struct library *library)
{
    while (library->first) {
        volume *list = library->first;
        library->first = list->next;
        rules_free(&list->source);
        word_table_free(list->table);
        free(list);
    }
}
