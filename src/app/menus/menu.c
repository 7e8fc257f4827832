#include "config.h"

#include "app/menus/menu.h"

#include "base/memory.h"

void menu_free(struct menu *menu)
{
    for (size_t i = 0; i < menu->count; i++) {
        menu_row *row = &menu->rows[i];
        buffer *texts[] = {&row->label, &row->detail, &row->about, &row->open,
                           &row->left,  &row->right,  &row->remove};
        for (size_t k = 0; k < ARRAY_LENGTH(texts); k++)
            buffer_free(texts[k]);
    }
    buffer_free(&menu->address);
    buffer_free(&menu->parent);
    buffer_free(&menu->title);
    buffer_free(&menu->aside);
    buffer_free(&menu->news);
    free(menu->rows);
    *menu = (struct menu){0};
}

menu_row *menu_add(struct menu *menu, const char *label, const char *format, ...)
{
    MEMORY_RESERVE(menu->rows, menu->capacity, menu->count + 1);
    menu_row *row = &menu->rows[menu->count++];
    *row = (menu_row){.look = ROLE_QUIET};
    buffer_add(&row->label, label);
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&row->open, format, arguments);
    va_end(arguments);
    return row;
}

bool menu_has_command(const struct menu *menu, const char *command)
{
    for (size_t i = 0; i < menu->count; i++)
        if (strcmp(buffer_text(&menu->rows[i].open), command) == 0)
            return true;
    return false;
}
