#include "config.h"

#include "app/library.h"

#include "base/memory.h"
#include "words/builtin.h"

const volume *library_find(const library *lists, const rules *set)
{
    const volume *list = lists->first;
    while (list && !rules_same_source(&list->source, set))
        list = list->next;
    return list;
}

const volume *library_load(library *lists, const rules *set, buffer *note, failure *why)
{
    const volume *known = library_find(lists, set);
    if (known)
        return known;
    word_table *table = rules_load(set, 0, lists->watcher, note, why);
    if (!table)
        return NULL;
    volume *list = memory_new(1, sizeof *list);
    *list = (volume){.source = rules_copy(set),
                     .table = table,
                     .digest = set->dict ? word_table_digest(table) : 0,
                     .is_english = !set->dict || builtin_resembles(table),
                     .next = lists->first};
    return lists->first = list;
}

void library_free(library *lists)
{
    while (lists->first) {
        volume *list = lists->first;
        lists->first = list->next;
        rules_free(&list->source);
        word_table_free(list->table);
        free(list);
    }
}
