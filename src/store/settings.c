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

bool settings_names_a_file(const char *name)
{
    return rules_names_a_file(name) || strcmp(name, "ends") == 0;
}

bool settings_set_request(puzzle_request *request, const char *name, const char *value,
                          failure *why)
{
    uint64_t number = 0;
    if (strcasecmp(name, "letters") == 0) {
        if (strcasecmp(value, "any") != 0 && !number_parse(value, 1, WORD_MAX_LETTERS, &number))
            return FAIL(why, "letters is a number from 1 to %d, not '%.80s'", WORD_MAX_LETTERS,
                        value);
        request->letters = (size_t)number;
        return true;
    }
    if (strcasecmp(name, "par") == 0) {
        if (!number_parse(value, 1, MAX_PAR, &number))
            return FAIL(why, "par is a number of steps from 1 to %d, not '%.80s'", MAX_PAR, value);
        request->par = (uint32_t)number;
        return true;
    }
    if (strcasecmp(name, "difficulty") == 0)
        return difficulty_parse(value, &request->level) ||
               FAIL(why, "difficulty is easy, medium or hard, not '%.80s'", value);
    if (strcasecmp(name, "unique") == 0)
        return rules_parse_switch(name, value, &request->unique, why);
    return FAIL(why, "unknown option '%.80s'", name);
}

const char *settings_theme_name(theme_choice theme)
{
    static const char *const names[] = {[THEME_AUTO] = "auto",
                                        [THEME_DARK] = "dark",
                                        [THEME_LIGHT] = "light",
                                        [THEME_MONO] = "mono"};
    return names[theme];
}

static bool set_theme(struct settings *settings, const char *value, failure *why)
{
    for (theme_choice i = THEME_AUTO; i <= THEME_MONO; i++) {
        if (strcasecmp(strcasecmp(value, "monochrome") == 0 ? "mono" : value,
                       settings_theme_name(i)) == 0) {
            settings->theme = i;
            return true;
        }
    }
    return FAIL(why, "theme is auto, dark, light or mono, not '%.80s'", value);
}

bool settings_set(struct settings *settings, const char *name, const char *value, failure *why)
{
    const struct {
        const char *name;
        bool *on;
    } switches[] = {{"show-par", &settings->show_par},
                    {"ascii", &settings->ascii},
                    {"plain", &settings->plain},
                    {"no-mouse", &settings->no_mouse},
                    {"no-animation", &settings->no_animation}};
    for (size_t i = 0; i < ARRAY_LENGTH(switches); i++)
        if (strcmp(name, switches[i].name) == 0)
            return rules_parse_switch(name, value, switches[i].on, why);
    if (rules_has_option(name))
        return rules_set(&settings->rules, name, value, why);
    if (strcmp(name, "animation") == 0) {
        bool on = !settings->no_animation, good = rules_parse_switch(name, value, &on, why);
        settings->no_animation = !on;
        return good;
    }
    if (strcmp(name, "theme") == 0)
        return set_theme(settings, value, why);
    const struct {
        const char *name;
        char **text;
        bool is_word;
    } texts[] = {{"seed", &settings->seed, false},
                 {"from", &settings->anchors.from, true},
                 {"to", &settings->anchors.to, true},
                 {"ends", &settings->anchors.ends, false}};
    for (size_t i = 0; i < ARRAY_LENGTH(texts); i++) {
        if (strcmp(name, texts[i].name) != 0)
            continue;
        if (texts[i].is_word && !word_read(value, &(word_form){0}, why))
            return false;
        free(*texts[i].text);
        *texts[i].text = memory_copy_text(value);
        return true;
    }
    return settings_set_request(&settings->request, name, value, why);
}

void settings_add_value(const struct settings *settings, const char *name, buffer *out)
{
    const struct rules *rules = &settings->rules;
    number_text letters = number_grouped(settings->request.letters);
    const char *const values[][2] = {
        {"letters", settings->request.letters ? letters.text : "any"},
        {"difficulty", difficulty_name(settings->request.level)},
        {"moves", moves_name(rules->moves)},
        {"words",
         rules->dict ? rules_shown_value("dict", rules->dict) : list_size_name(rules->size)},
        {"lang", *rules->writing.language ? rules->writing.language : "en"},
        {"family", rules->family ? "yes" : "no"},
        {"theme", settings_theme_name(settings->theme)},
        {"show-par", settings->show_par ? "yes" : "no"},
        {"animation", settings->no_animation ? "no" : "yes"},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(values); i++)
        if (strcmp(name, values[i][0]) == 0)
            buffer_add(out, values[i][1]);
}
