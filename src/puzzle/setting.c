#include "config.h"

#include "puzzle/setting.h"

#include "base/memory.h"
#include "base/message.h"

#include <string.h>

const setting *setting_named(const setting *table, const char *name)
{
    while (table->name && strcmp(table->name, name) != 0)
        table++;
    return table->name ? table : NULL;
}

bool setting_parse_switch(const char *value, bool *on)
{
    static const char *const spellings[] = {"no", "yes", "off", "on", "false", "true"};
    for (size_t i = 0; i < ARRAY_LENGTH(spellings); i++) {
        if (strcasecmp(value, spellings[i]) == 0) {
            *on = i % 2;
            return true;
        }
    }
    return false;
}

bool setting_apply(const setting *row, void *owner, const char *shown, const char *value,
                   failure *why)
{
    void *field = (char *)owner + row->offset;
    if (row->value_name && !*value && (!row->set || setting_names_a_file(row)))
        return FAIL(why, _("%s needs a value: %s %s"), shown, shown, row->value_name);
    if (row->value_name && !row->set) {
        free(*(char **)field);
        *(char **)field = memory_copy_text(value);
        return true;
    }
    if (row->set ? row->set(owner, value, why) : setting_parse_switch(value, field))
        return true;
    if (!row->value_name)
        return FAIL(why, _("%s is yes or no, not '%.80s'"), shown, value);
    buffer message = {0};
    buffer_fill(&message, row->expected ? _(row->expected) : "%s: %s", shown,
                row->expected ? value : why->message);
    failure_write(why, "%s", message.bytes);
    buffer_free(&message);
    return false;
}

void setting_add_value(const setting *row, const void *owner, buffer *out)
{
    const void *field = (const char *)owner + row->offset;
    if (row->get)
        row->get(owner, out);
    else if (!row->value_name)
        buffer_add(out, *(const bool *)field ? "yes" : "");
    else if (*(char *const *)field)
        buffer_add(out, *(char *const *)field);
}

bool setting_names_a_file(const setting *row)
{
    return row && row->value_name && strcmp(row->value_name, "FILE") == 0;
}
