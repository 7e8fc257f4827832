#include "config.h"

#include "app/choices.h"

#include "app/menus/menu.h"
#include "base/memory.h"
#include "base/number.h"
#include "store/settings.h"

#include <assert.h>

enum { MOST_VALUES = 6 };

typedef struct {
    const char *option, *label;
    bool is_a_look;
    const char *values[MOST_VALUES + 1];
    const char *about;
} choice;

static const choice choices[] = {
    {"letters",
     "Letters",
     false,
     {"any", "3", "4", "5", "6", "7"},
     "How long the words are. Most have four unless you choose."},
    {"difficulty",
     "Difficulty",
     false,
     {"any", "easy", "medium", "hard"},
     "A hard puzzle is longer, and has steps that seem to lead away."},
    {"moves",
     "Moves allowed",
     false,
     {"change", "add-drop", "anagram", "add-drop,anagram"},
     "A step may always change a letter. It can add or drop one too, or rearrange them."},
    {"words",
     "Word list",
     false,
     {"everyday", "standard", "large"},
     "The words that count in new puzzles. The large list has the rarest."},
    {"lang",
     "Language",
     false,
     {"en", "de", "es", "fr"},
     "The words of new puzzles: English, German, Spanish or French."},
    {"family",
     "For children",
     false,
     {"no", "yes"},
     "Leaves out the words that are unfit for a young child."},
    {"theme",
     "Theme",
     true,
     {"auto", "light", "dark", "mono"},
     "Auto, light, dark or mono. Auto keeps your terminal's own background."},
    {"show-par",
     "Always show par",
     true,
     {"no", "yes"},
     "Par is the fewest steps possible. For a pair that you give, it is hidden unless you ask."},
    {"animation",
     "Animation",
     true,
     {"yes", "no"},
     "The ripple after a win, and the search as it plays."},
};

/* A value that is none of those offered, such as a list from a file, comes before the first. */
static void add_row(const choice *offered, const struct settings *settings, struct menu *menu)
{
    buffer value = {0};
    settings_add_value(settings, offered->option, &value);
    size_t count = 0, at = SIZE_MAX;
    for (; offered->values[count]; count++)
        if (strcmp(offered->values[count], buffer_text(&value)) == 0)
            at = count;
    assert(count > 0);

    menu_row *row = menu_add(menu, offered->label, "set %s %s", offered->option,
                             offered->values[at + 1 < count ? at + 1 : 0]);
    buffer_add(&row->right, buffer_text(&row->open));
    buffer_printf(&row->left, "set %s %s", offered->option,
                  offered->values[at == SIZE_MAX || at == 0 ? count - 1 : at - 1]);
    buffer_add(&row->about, offered->about);
    row->detail = value;
    row->look = ROLE_ACCENT;
    row->is_choice = true;
}

void choices_add_rows(const struct settings *settings, bool looks, struct menu *menu)
{
    for (size_t i = 0; i < ARRAY_LENGTH(choices); i++)
        if (choices[i].is_a_look == looks)
            add_row(&choices[i], settings, menu);
}

void choices_summarise(const struct settings *settings, buffer *out)
{
    const puzzle_request *request = &settings->request;
    buffer_add(out, request->letters ? number_of(request->letters, "letter").text : "any length");
    buffer_printf(out, ", %s",
                  request->level == DIFFICULTY_ANY ? "any level" : difficulty_name(request->level));
    if (*settings->rules.writing.language)
        buffer_printf(out, ", %s", settings->rules.writing.language);
}
