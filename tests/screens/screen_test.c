/* Plays each tests/screens/NAME.screens file, and holds every screen against the one that the file
 * has. With REWRITE_SCREENS set, it writes the screens into the file instead. docs/testing.md
 * lists what a file may say. */
#include "config.h"

#include "../unit/support.h"
#include "app/commands/commands.h"
#include "base/date.h"
#include "base/digest.h"
#include "base/memory.h"
#include "snapshot.h"
#include "stand_ins.h"
#include "store/folders.h"
#include "text/text.h"
#include "words/builtin.h"

#include <glob.h>
#include <limits.h>
#include <regex.h>
#include <stdio.h>
#include <sys/stat.h>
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

static void do_set(session *run, char *assignment)
{
    (void)run;
    const char *name = strsep(&assignment, "=");
    setenv(name, assignment, 1);
}

/* The locales are made in the build folder, which is the one that the test was started in. */
static char build_folder[PATH_MAX];

static void do_locale(session *run, char *name)
{
    buffer path = {0};
    buffer_printf(&path, "%s/locales", build_folder);
    setenv("LOCPATH", path.bytes, 1);
    setenv("LANG", name, 1);
    snprintf(run->program, sizeof run->program, "%s/wordladder", build_folder);
    buffer_free(&path);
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
    write_file(name, text, strlen(text));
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
    buffer disguised = {0};
    stand_ins_add_disguised(text, &disguised);
    ck_assert_msg(snapshot_find(run, disguised.bytes, &place) || snapshot_find(run, text, &place),
                  "'%s' is not on the screen", text);
    buffer_free(&disguised);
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
    } verbs[] = {{"window", do_window}, {"date", do_date},       {"set", do_set},
                 {"locale", do_locale}, {"file", do_file},       {"run", do_run},
                 {"type", do_type},     {"play", do_play},       {"press", do_press},
                 {"paste", do_paste},   {"command", do_command}, {"click", do_click},
                 {"wait", do_wait}};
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

static void isolate(const char *folder)
{
    static const char *const unset[] = {"XDG_STATE_HOME", "XDG_CONFIG_HOME", "NO_COLOR", "LINES",
                                        "COLORFGBG",      "LC_ALL",          "LC_CTYPE", "COLUMNS",
                                        "LANGUAGE",       "LC_MESSAGES",     "LC_TIME"};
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
    ck_assert(chdir(scratch_folder()) == 0 && mkdir(folder, 0700) == 0 && chdir(folder) == 0);
}

/* Adds the script to `out`, with the screens as they are now in place of those that it has. */
static void perform(const char *script, const char *folder, buffer *out)
{
    static session run;
    run = (session){.rows = 24, .columns = 80, .program = PACKAGE};
    isolate(folder);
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
    perform(buffer_text(&expected), "plain", &actual);
    ck_assert_contains(buffer_text(&actual), SNAPSHOT_TEXT);
    if (getenv("REWRITE_SCREENS"))
        write_file(path, actual.bytes, actual.size);
    else
        compare(path, buffer_text(&expected), buffer_text(&actual));
}
END_TEST

/* A sum over the saved games that takes no account of their order, their times or their folders. */
static uint64_t digest_of_saves(void)
{
    glob_t saves = {0};
    uint64_t sum = 0;
    glob(".local/state/wordladder/*/*.game", 0, NULL, &saves);
    for (size_t i = 0; i < saves.gl_pathc; i++) {
        buffer text = {0};
        read_file(saves.gl_pathv[i], &text);
        for (char *rest = text.bytes, *word; (word = strsep(&rest, " \n"));)
            sum += *word >= 'a' ? digest_bytes(DIGEST_START, word, strlen(word)) : 0;
        buffer_free(&text);
    }
    globfree(&saves);
    return sum;
}

/* All the English that is no message: the clues, the packs, the C locale's dates and what the
 * script types. */
static void gather_data(const char *script, buffer *out)
{
    glob_t files = {0};
    glob(SOURCE_DIR "/data/{clues.txt,packs/*,en/daily-related.txt}", GLOB_BRACE, NULL, &files);
    for (size_t i = 0; i < files.gl_pathc; i++)
        read_file(files.gl_pathv[i], out);
    globfree(&files);
    for (int day = 0; day < 366; day++)
        buffer_add(out, date_long_name(day).text);
    for (const char *line = script; *line; line += strcspn(line, "\n") + 1)
        if (*line >= 'a')
            buffer_add_bytes(out, line, strcspn(line, "\n") + 1);
}

/* Diagrams write rare words in small letters, and lists of ladders write all words so. */
static bool is_english(char *phrase, const char *line)
{
    static dictionary *words;
    words = words ? words : dictionary_new(builtin_table(), LIST_LARGE);
    bool is_a_ladder = !strchr(phrase, ' ') && (strstr(line, " → ") || strstr(line, " > "));
    for (const char *text; (text = strsep(&phrase, " "));) {
        word_form word = word_split(text);
        word_id id = dictionary_find(words, &word);
        if (*text < 'a' || (id != WORD_NONE && dictionary_is_everyday(words, id) &&
                            !commands_find(text) && !is_a_ladder))
            return true;
    }
    return false;
}

/* A phrase is small letters of ASCII, and single spaces. It must be data, a word or a command. */
static void check_for_english(const char *path, char *screens, const char *data)
{
    regex_t phrases;
    regmatch_t found;
    regcomp(&phrases, "[:-]*[A-Z]?[a-z]{2,}( [a-z]{2,})*", REG_EXTENDED);
    for (char *line; (line = strsep(&screens, "\n"));) {
        bool is_screen = strstr(line, SNAPSHOT_TEXT) == line;
        for (char *at = line; is_screen && regexec(&phrases, at, 1, &found, 0) == 0;
             at += found.rm_eo) {
            char *phrase = strndup(at + found.rm_so, (size_t)(found.rm_eo - found.rm_so));
            ck_assert_msg(strchr(":-", *phrase) || strcasestr(data, phrase) ||
                              strstr(phrase, PACKAGE) == phrase || !is_english(phrase, line),
                          "%s: '%s' is not translated in:\n%s", path, phrase, line);
            free(phrase);
        }
    }
    regfree(&phrases);
}

START_TEST(a_pseudo_translation_leaves_no_english_and_changes_no_game)
{
    static buffer script, data, screens;
    read_file(scripts.gl_pathv[_i], &script);
    gather_data(script.bytes, &data);
    setenv("WNSEARCHDIR", "none", 1);
    perform(script.bytes, "plain", &screens);
    uint64_t saves = digest_of_saves();
    buffer_truncate(&screens, 0);
    stand_ins_disguise(true);
    perform(script.bytes, "disguised", &screens);
    ck_assert_uint_eq(digest_of_saves(), saves);
    check_for_english(scripts.gl_pathv[_i], screens.bytes, data.bytes);
}
END_TEST

void add_tests(TCase *tests)
{
    if (glob(SOURCE_DIR "/tests/screens/*.screens", 0, NULL, &scripts) != 0)
        exit(EXIT_FAILURE);
    tcase_add_loop_test(tests, a_pseudo_translation_leaves_no_english_and_changes_no_game, 0,
                        (int)scripts.gl_pathc);
    if (getcwd(build_folder, sizeof build_folder) &&
        access("locales/fr_FR.UTF-8/LC_MESSAGES", F_OK) == 0)
        glob(SOURCE_DIR "/tests/screens/*.translated", GLOB_APPEND, NULL, &scripts);
    tcase_add_loop_test(tests, the_screens_are_as_the_script_has_them, 0, (int)scripts.gl_pathc);
}
