#include "config.h"

#include "store/settings.h"

#include "base/number.h"
#include "lists/text_file.h"
#include "store/folders.h"
#include "words/text.h"

#include <unistd.h>

enum { FILE_LIMIT = 1 << 20, MAX_PAR = 1000000, MAX_PROBLEMS = 5 };

void settings_free(struct settings *settings)
{
    rules_free(&settings->rules);
    free(settings->seed);
    *settings = (struct settings){0};
}

bool settings_set_request(puzzle_request *request, const char *name, const char *value,
                          failure *why)
{
    uint64_t number;
    if (strcmp(name, "letters") == 0) {
        if (!number_parse(value, 1, WORD_MAX_LETTERS, &number))
            return FAIL(why, "letters is a number from 1 to %d, not '%.80s'", WORD_MAX_LETTERS,
                        value);
        request->letters = (size_t)number;
        return true;
    }
    if (strcmp(name, "par") == 0) {
        if (!number_parse(value, 1, MAX_PAR, &number))
            return FAIL(why, "par is a number of steps from 1 to %d, not '%.80s'", MAX_PAR, value);
        request->par = (uint32_t)number;
        return true;
    }
    if (strcmp(name, "difficulty") == 0)
        return difficulty_parse(value, &request->level) ||
               FAIL(why, "difficulty is easy, medium or hard, not '%.80s'", value);
    if (strcmp(name, "unique") == 0)
        return rules_parse_switch(name, value, &request->unique, why);
    return FAIL(why, "unknown option '%.80s'", name);
}

static bool set_theme(struct settings *settings, const char *value, failure *why)
{
    static const char *const names[] = {[THEME_AUTO] = "auto",
                                        [THEME_DARK] = "dark",
                                        [THEME_LIGHT] = "light",
                                        [THEME_MONO] = "mono"};
    for (size_t i = 0; i < ARRAY_LENGTH(names); i++) {
        if (strcmp(strcmp(value, "monochrome") == 0 ? "mono" : value, names[i]) == 0) {
            settings->theme = (theme_choice)i;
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
                    {"no-mouse", &settings->no_mouse}};
    for (size_t i = 0; i < ARRAY_LENGTH(switches); i++)
        if (strcmp(name, switches[i].name) == 0)
            return rules_parse_switch(name, value, switches[i].on, why);
    if (rules_has_option(name))
        return rules_set(&settings->rules, name, value, why);
    if (strcmp(name, "theme") == 0)
        return set_theme(settings, value, why);
    if (strcmp(name, "seed") != 0)
        return settings_set_request(&settings->request, name, value, why);
    free(settings->seed);
    settings->seed = memory_copy_text(value);
    return true;
}

static void cut_comment(char *line)
{
    for (char *at = line; (at = strchr(at, '#')); at++) {
        if (at == line || at[-1] == ' ' || at[-1] == '\t') {
            *at = '\0';
            return;
        }
    }
}

static bool apply_line(struct settings *settings, char *line, failure *why)
{
    cut_comment(line);
    char *equals = strchr(line, '=');
    if (!equals)
        return !*text_trim(line, " \t") || FAIL(why, "expected 'option = value'");
    *equals = '\0';
    const char *value = text_trim(equals + 1, " \t\"");
    char *name = text_trim(line, " \t");
    for (char *at = name; *at; at++)
        if (*at >= 'A' && *at <= 'Z')
            *at += 'a' - 'A';
    const char *home = getenv("HOME");
    if (strcmp(name, "dict") != 0 || strncmp(value, "~/", 2) != 0 || !home)
        return settings_set(settings, name, value, why);
    char *path = folders_join(home, value + 2);
    bool set = settings_set(settings, name, path, why);
    free(path);
    return set;
}

void settings_parse(struct settings *settings, char *text, size_t size, const char *name,
                    buffer *problems)
{
    char *end = text + size;
    size_t number = 0, bad = 0;
    for (char *line; (line = text_file_next_line(&text, end));) {
        failure why;
        number++;
        if (!apply_line(settings, line, &why) && bad++ < MAX_PROBLEMS) {
            buffer_separate(problems, "\n");
            buffer_printf(problems, "Skipped line %zu of %s: %s.", number, name, why.message);
        }
    }
    if (bad > MAX_PROBLEMS)
        buffer_printf(problems, " Skipped %s after it too.",
                      number_of(bad - MAX_PROBLEMS, "bad line").text);
}

void settings_load(struct settings *settings, buffer *problems)
{
    char *path = folders_config_file();
    if (path && access(path, F_OK) == 0) {
        buffer text = {0};
        failure why;
        if (text_file_read(path, FILE_LIMIT, NULL, &text, &why))
            settings_parse(settings, text.bytes, text.size, path, problems);
        else
            buffer_printf(problems, "The settings were not read: %s.", why.message);
        buffer_free(&text);
    }
    free(path);
}
