/* Plays each tests/screens/NAME.screens file, and holds every screen against the one that the file
 * has. With REWRITE_SCREENS set, it writes the screens into the file instead. docs/testing.md
 * lists what a file may say. */
#include "config.h"

#include "../unit/support.h"
#include "base/date.h"
#include "base/memory.h"
#include "snapshot.h"
#include "store/folders.h"
#include "text/text.h"

#include <glob.h>
#include <stdio.h>
#include <unistd.h>

enum { MOST_TICKS = 5000 };

static glob_t scripts;

static void do_window(session *run, char *size)
{
    char *by;
    int columns = (int)strtol(size, &by, 10);
    session_resize(run, columns, (int)strtol(by + 1, NULL, 10));
}

static void do_date(session *run, char *text)
{
    date day;
    ck_assert(date_parse(text, &day));
    run->microseconds = ((uint64_t)day * 24 + 9) * 3600 * 1000000;
}

static void do_set(session *run, char *setting)
{
    (void)run;
    const char *name = strsep(&setting, "=");
    setenv(name, setting, 1);
}

static void do_file(session *run, char *text)
{
    (void)run;
    const char *name = strsep(&text, " ");
    char *folder = folders_join(".", name);
    *strrchr(folder, '/') = '\0';
    failure why;
    ck_assert(folders_make(folder, &why));
    free(folder);
    for (char *end; (end = strchr(text, '|'));)
        *end = '\n';
    scratch_file(name, text, strlen(text));
}

static void do_run(session *run, char *arguments)
{
    session_run(run, arguments);
}

static void type(session *run, const char *text)
{
    for (size_t size; *text; text += size) {
        char character[8] = {0};
        size = text_character_size(text);
        session_send(run, memcpy(character, text, size));
    }
}

static void do_type(session *run, char *text)
{
    type(run, text);
}

static void do_play(session *run, char *words)
{
    for (const char *word; (word = strsep(&words, " "));) {
        type(run, word);
        type(run, "\r");
    }
}

static void do_command(session *run, char *line)
{
    type(run, ":");
    type(run, line);
    type(run, "\r");
}

static void do_press(session *run, char *names)
{
    static const char *const keys[][2] = {
        {"Enter", "\r"},     {"Tab", "\t"},       {"Shift-Tab", "\033[Z"}, {"Esc", "\033"},
        {"Space", " "},      {"Bksp", "\177"},    {"Up", "\033OA"},        {"Down", "\033OB"},
        {"Right", "\033OC"}, {"Left", "\033OD"},  {"Home", "\033[1~"},     {"End", "\033[4~"},
        {"PgUp", "\033[5~"}, {"PgDn", "\033[6~"}, {"Del", "\033[3~"},      {"F1", "\033OP"},
        {"Ctrl-C", "\003"},  {"Ctrl-W", "\027"},
    };
    for (const char *name; (name = strsep(&names, " "));) {
        size_t i = 0;
        while (i < ARRAY_LENGTH(keys) && strcmp(name, keys[i][0]) != 0)
            i++;
        ck_assert_msg(i < ARRAY_LENGTH(keys) || strlen(name) == 1, "there is no key %s", name);
        session_send(run, i < ARRAY_LENGTH(keys) ? keys[i][1] : name);
    }
}

static void do_paste(session *run, char *text)
{
    char bytes[256];
    snprintf(bytes, sizeof bytes, "\033[200~%s\033[201~", text);
    session_send(run, bytes);
}

static void do_click(session *run, char *text)
{
    VTermPos place;
    ck_assert_msg(snapshot_find(run, text, &place), "'%s' is not on the screen", text);
    char bytes[32];
    snprintf(bytes, sizeof bytes, "\033[<0;%d;%dM", place.col + 1, place.row + 1);
    session_send(run, bytes);
}

static void do_wait(session *run, char *count)
{
    long ticks = *count ? strtol(count, NULL, 10) : MOST_TICKS;
    while (ticks > 0 && session_tick(run))
        ticks--;
    ck_assert_msg(*count ? ticks == 0 : ticks > 0, "the timer did not run as long as expected");
}

static void obey(session *run, char *line, buffer *out)
{
    static const struct {
        const char *name;
        void (*carry_out)(session *run, char *rest);
    } verbs[] = {{"window", do_window},   {"date", do_date},   {"set", do_set},
                 {"file", do_file},       {"run", do_run},     {"type", do_type},
                 {"play", do_play},       {"press", do_press}, {"paste", do_paste},
                 {"command", do_command}, {"click", do_click}, {"wait", do_wait}};
    char *rest = line + strcspn(line, " ");
    if (*rest)
        *rest++ = '\0';
    if (strcmp(line, "look") == 0) {
        snapshot_add(run, strcmp(rest, "in colour") == 0, out);
        return;
    }
    size_t i = 0;
    while (i < ARRAY_LENGTH(verbs) && strcmp(line, verbs[i].name) != 0)
        i++;
    ck_assert_msg(i < ARRAY_LENGTH(verbs), "there is no verb '%s'", line);
    verbs[i].carry_out(run, rest);
}

static void isolate(void)
{
    static const char *const unset[] = {"XDG_STATE_HOME", "XDG_CONFIG_HOME", "NO_COLOR", "LINES",
                                        "COLORFGBG",      "LC_ALL",          "LC_CTYPE", "COLUMNS"};
    static const char *const set[][2] = {{"TERM", "tmux-256color"},
                                         {"LANG", "C.UTF-8"},
                                         {"INPUTRC", "/dev/null"},
                                         {"TZ", "UTC"},
                                         {"ESCDELAY", "1"}};
    for (size_t i = 0; i < ARRAY_LENGTH(unset); i++)
        unsetenv(unset[i]);
    for (size_t i = 0; i < ARRAY_LENGTH(set); i++)
        setenv(set[i][0], set[i][1], 1);
    setenv("HOME", ".", 1);
    ck_assert_int_eq(chdir(scratch_folder()), 0);
}

/* Adds the script to `out`, with the screens as they are now in place of those that it has. */
static void perform(const char *script, buffer *out)
{
    static session run = {.rows = 24, .columns = 80};
    isolate();
    do_date(&run, (char[]){"2026-12-25"});
    char *copy = memory_copy_text(script);
    for (char *rest = copy, *line; (line = strsep(&rest, "\n")) && rest;) {
        if (strstr(line, SNAPSHOT_TEXT) == line || strstr(line, SNAPSHOT_LOOKS) == line)
            continue;
        buffer_printf(out, "%s\n", line);
        if (*line && *line != '#')
            obey(&run, line, out);
    }
    session_end(&run);
    free(copy);
}

static void compare(const char *path, const char *expected, const char *actual)
{
    for (size_t number = 1; *expected || *actual; number++) {
        int size = (int)strcspn(expected, "\n");
        ck_assert_msg(strncmp(expected, actual, (size_t)size + 1) == 0,
                      "%s:%zu: expected, then got ('make screens' shows it all as a diff):\n"
                      "%.*s\n%.*s",
                      path, number, size, expected, (int)strcspn(actual, "\n"), actual);
        expected += size + 1;
        actual += size + 1;
    }
}

START_TEST(the_screens_are_as_the_script_has_them)
{
    static buffer expected, actual;
    static char *path;
    path = realpath(scripts.gl_pathv[_i], NULL);
    read_file(path, &expected);
    perform(buffer_text(&expected), &actual);
    ck_assert_contains(buffer_text(&actual), SNAPSHOT_TEXT);
    if (getenv("REWRITE_SCREENS"))
        write_file(path, actual.bytes, actual.size);
    else
        compare(path, buffer_text(&expected), buffer_text(&actual));
}
END_TEST

void add_tests(TCase *tests)
{
    if (glob(SOURCE_DIR "/tests/screens/*.screens", 0, NULL, &scripts) != 0)
        exit(EXIT_FAILURE);
    tcase_add_loop_test(tests, the_screens_are_as_the_script_has_them, 0, (int)scripts.gl_pathc);
}
