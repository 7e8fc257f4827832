/* The settings that a menu offers, each with its few values. */
#ifndef APP_CHOICES_H
#define APP_CHOICES_H

#include "app/menus/menu.h"
#include "base/buffer.h"
#include "store/settings.h"

#include <stdbool.h>

/* Adds a row for each that shapes a puzzle or, with `looks`, for each that changes the display. */
void choices_add_rows(const struct settings *settings, bool looks, struct menu *menu);

/* "5 letters, hard" */
void choices_summarise(const struct settings *settings, buffer *out);

#endif
