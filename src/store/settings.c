#include "config.h"

#include "store/settings.h"

#include "base/number.h"

#include <strings.h>

enum { MAX_PAR = 1000000 };

void settings_free(struct settings *settings)
{
    rules_free(&settings->rules);
    free(settings->seed);
    free(settings->files_named_in);
    free(settings->anchors.from);
    free(settings->anchors.to);
    free(settings->anchors.ends);
    *settings = (struct settings){0};
}

static bool set_letters(void *owner, const char *value, failure *why)
{
    (void)why;
    uint64_t number = 0;
    bool good = strcasecmp(value, "any") == 0 || number_parse(value, 1, WORD_MAX_LETTERS, &number);
    if (good)
        ((struct settings *)owner)->request.letters = (size_t)number;
    return good;
}

static void get_letters(const void *owner, buffer *out)
{
    size_t letters = ((const struct settings *)owner)->request.letters;
    buffer_add(out, letters ? GROUPED(letters) : "");
}

static bool set_par(void *owner, const char *value, failure *why)
{
    (void)why;
    uint64_t number;
    bool good = number_parse(value, 1, MAX_PAR, &number);
    if (good)
        ((struct settings *)owner)->request.par = (uint32_t)number;
    return good;
}

static bool set_rating(void *owner, const char *value, failure *why)
{
    (void)why;
    uint64_t number;
    bool good = number_parse(value, RATING_LEAST, RATING_MOST, &number);
    if (good)
        ((struct settings *)owner)->request.rating = (uint32_t)number;
    return good;
}

static bool set_level(void *owner, const char *value, failure *why)
{
    (void)why;
    return difficulty_parse(value, &((struct settings *)owner)->request.level);
}

static void get_level(const void *owner, buffer *out)
{
    buffer_add(out, difficulty_name(((const struct settings *)owner)->request.level));
}

static bool set_word(char **field, const char *value, failure *why)
{
    if (!word_read(value, &(word_form){0}, why))
        return false;
    free(*field);
    *field = memory_copy_text(value);
    return true;
}

static bool set_from(void *owner, const char *value, failure *why)
{
    return set_word(&((struct settings *)owner)->anchors.from, value, why);
}

static bool set_to(void *owner, const char *value, failure *why)
{
    return set_word(&((struct settings *)owner)->anchors.to, value, why);
}

static const char *const themes[] = {[THEME_AUTO] = N_("auto"),
                                     [THEME_DARK] = N_("dark"),
                                     [THEME_LIGHT] = N_("light"),
                                     [THEME_MONO] = N_("mono")};

static bool set_theme(void *owner, const char *value, failure *why)
{
    (void)why;
    for (theme_choice i = THEME_AUTO; i <= THEME_MONO; i++) {
        if (strcasecmp(strcasecmp(value, "monochrome") == 0 ? "mono" : value, themes[i]) == 0) {
            ((struct settings *)owner)->theme = i;
            return true;
        }
    }
    return false;
}

static void get_theme(const void *owner, buffer *out)
{
    buffer_add(out, themes[((const struct settings *)owner)->theme]);
}

static bool set_animation(void *owner, const char *value, failure *why)
{
    (void)why;
    bool on, good = setting_parse_switch(value, &on);
    if (good)
        ((struct settings *)owner)->no_animation = !on;
    return good;
}

static void get_animation(const void *owner, buffer *out)
{
    buffer_add(out, ((const struct settings *)owner)->no_animation ? N_("no") : N_("yes"));
}

#define AT(field) .offset = offsetof(struct settings, field)
static const setting dealing[] = {
    {"letters", "N", SETTING_LETTERS, N_("the length of the words"), "any 3 4 5 6 7",
     .set = set_letters, N_("%s is a number from 1 to 64, not '%.80s'"), get_letters, N_("Letters"),
     N_("How long the words are. Most have four unless you choose.")},
    {"difficulty", "LEVEL", SETTING_DEALING, N_("easy, medium or hard"), "any easy medium hard",
     .set = set_level, N_("%s is easy, medium or hard, not '%.80s'"), get_level, N_("Difficulty"),
     N_("A hard puzzle is longer, and has steps that seem to lead away.")},
    {"par", "N", SETTING_DEALING, N_("a puzzle whose par is exactly N"), .set = set_par,
     N_("%s is a number of steps from 1 to 1000000, not '%.80s'")},
    {"rating", "N", SETTING_DEALING, N_("a puzzle rated within 100 of N"), .set = set_rating,
     N_("%s is a number from 500 to 2800, not '%.80s'")},
    {"unique", NULL, SETTING_DEALING, N_("only puzzles with one shortest ladder"),
     AT(request.unique)},
    {"from", "WORD", SETTING_DEALING, N_("puzzles that start there"), .set = set_from},
    {"to", "WORD", SETTING_DEALING, N_("puzzles that end there"), .set = set_to},
    {"ends", "FILE", SETTING_DEALING, N_("puzzles with an end, or both, from this list"),
     AT(anchors.ends)},
    {"seed", "TEXT", SETTING_DEALING, N_("deal the same puzzles every time"), AT(seed)},
    {0},
};

static const setting screen[] = {
    {"plain", NULL, SETTING_SCREEN, N_("play line by line, for screen readers"), AT(plain)},
    {"theme", "NAME", SETTING_SCREEN, N_("auto, dark, light or mono"), "auto light dark mono",
     .set = set_theme, N_("%s is auto, dark, light or mono, not '%.80s'"), get_theme, N_("Theme"),
     N_("Auto, light, dark or mono. Auto keeps your terminal's own background.")},
    {"ascii", NULL, SETTING_SCREEN, N_("draw with ASCII only"), AT(ascii)},
    {"no-mouse", NULL, SETTING_SCREEN, N_("leave the mouse to the terminal"), AT(no_mouse)},
    {"no-animation", NULL, SETTING_SCREEN, N_("show nothing that moves"), AT(no_animation)},
    {"no-clock", NULL, SETTING_SCREEN, N_("a rush ends at the third slip, not on time"),
     AT(no_clock)},
    {"show-par", NULL, SETTING_SCREEN, N_("show par for your own pairs too"), "no yes",
     AT(show_par), .label = N_("Always show par"),
     N_("Par is the fewest steps possible. For a pair that you give, it is hidden unless you "
        "ask.")},
    {"animation", NULL, SETTING_NO_OPTION, NULL, "yes no", .set = set_animation,
     .get = get_animation, N_("Animation"),
     N_("The ripple after a win, and the search as it plays.")},
    {0},
};

const setting *settings_at(size_t index)
{
    static const setting *const tables[] = {dealing, rules_settings, screen};
    for (size_t i = 0; i < ARRAY_LENGTH(tables); i++)
        for (const setting *row = tables[i]; row->name; row++)
            if (index-- == 0)
                return row;
    return NULL;
}

const setting *settings_named(const char *name)
{
    const setting *row = setting_named(rules_settings, name);
    row = row ? row : setting_named(dealing, name);
    return row ? row : setting_named(screen, name);
}

bool settings_apply(struct settings *settings, const setting *row, const char *shown,
                    const char *value, failure *why)
{
    return setting_apply(row, row->group == SETTING_RULE ? (void *)&settings->rules : settings,
                         shown, value, why);
}

bool settings_set(struct settings *settings, const char *name, const char *value, failure *why)
{
    const setting *row = settings_named(name);
    return row ? settings_apply(settings, row, name, value, why)
               : FAIL(why, _("unknown option '%.80s'"), name);
}

void settings_add_value(const struct settings *settings, const setting *row, buffer *out)
{
    size_t before = out->size;
    if (settings->rules.dict && strcmp(row->name, "words") == 0)
        buffer_add(out, rules_shown_value("dict", settings->rules.dict));
    else
        setting_add_value(
            row, row->group == SETTING_RULE ? (const void *)&settings->rules : settings, out);
    if (out->size == before)
        buffer_add_bytes(out, row->choices, strcspn(row->choices, " "));
}
