#include "config.h"

#include "store/settings_file.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/message.h"
#include "base/number.h"
#include "lists/setting_line.h"
#include "lists/text_file.h"
#include "store/folders.h"
#include "store/migration.h"
#include "store/settings.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

enum { FILE_LIMIT = 1 << 20, MAX_PROBLEMS = 5 };

static bool apply_line(struct settings *settings, span line, const char *file, failure *why)
{
    setting_line parsed;
    if (!setting_line_parse(line, &parsed))
        return span_is_empty(setting_line_content(line)) ||
               FAIL(why, _("expected 'option = value'"));

    buffer value = {0};
    const char *home = getenv("HOME");
    if (home && setting_names_a_file(settings_named(parsed.name)) && span_take(&parsed.value, "~/"))
        buffer_printf(&value, "%s/", home);
    migration_add_setting(parsed.value, &value);
    bool set = settings_set(settings, parsed.name, buffer_text(&value), why);
    if (set && setting_names_a_file(settings_named(parsed.name))) {
        free(settings->files_named_in);
        settings->files_named_in = memory_copy_text(file);
    }
    buffer_free(&value);
    return set;
}

static void apply_first_lines(struct settings *settings, span text)
{
    while (!span_is_empty(text)) {
        span line = span_take_line(&text);
        setting_line parsed;
        if (setting_line_parse(line, &parsed) && rules_comes_first(parsed.name))
            apply_line(settings, line, "", &(failure){0});
    }
}

void settings_file_parse(struct settings *settings, span text, const char *name, buffer *problems)
{
    apply_first_lines(settings, text);
    size_t bad = 0;
    for (size_t number = 1; !span_is_empty(text); number++) {
        failure why;
        if (!apply_line(settings, span_take_line(&text), name, &why) && bad++ < MAX_PROBLEMS) {
            buffer_separate(problems, "\n");
            buffer_printf(problems, _("Skipped line %zu of %s: %s."), number, name, why.message);
        }
    }
    if (bad > MAX_PROBLEMS)
        buffer_sentence(problems, "%s",
                        COUNTED("Skipped %s bad line after it too.",
                                "Skipped %s bad lines after it too.", bad - MAX_PROBLEMS));
}

/* Leaves `text` empty where there is no file. */
static bool read_if_there(const char *path, buffer *text, failure *why)
{
    if (!file_read(path, FILE_LIMIT, text))
        return errno == ENOENT || FAIL(why, _("cannot read %s: %s"), path, strerror(errno));
    migration_of_settings(text);
    return text_file_fits(path, text->size, FILE_LIMIT, why);
}

static void load(struct settings *settings, const char *path, buffer *problems)
{
    buffer text = {0};
    failure why;
    if (read_if_there(path, &text, &why)) {
        settings_file_parse(settings, span_of_text(buffer_text(&text)), path, problems);
    } else {
        buffer_separate(problems, "\n");
        buffer_printf(problems, _("The settings were not read: %s."), why.message);
    }
    buffer_free(&text);
}

void settings_file_load(struct settings *settings, buffer *problems)
{
    char *paths[] = {folders_system_config_file(), folders_config_file()};
    for (size_t i = 0; i < ARRAY_LENGTH(paths); i++) {
        if (paths[i])
            load(settings, paths[i], problems);
        free(paths[i]);
    }
}

/* The value that decides an option, or a NULL span where a line must be added. A built-in list is
 * chosen only by a line that comes after any `dict`. */
static span deciding_value(span text, const char *name)
{
    span value = {0};
    while (!span_is_empty(text)) {
        setting_line parsed;
        if (!setting_line_parse(span_take_line(&text), &parsed))
            continue;
        if (strcmp(parsed.name, name) == 0)
            value = parsed.value;
        else if (strcmp(parsed.name, "dict") == 0 && strcmp(name, "words") == 0)
            value = (span){0};
    }
    return value;
}

void settings_file_edit(span text, const char *name, const char *value, buffer *out)
{
    span old = deciding_value(text, name);
    if (old.start) {
        buffer_printf(out, "%.*s%s%.*s", (int)(old.start - text.start), text.start, value,
                      (int)(text.end - old.end), old.end);
        return;
    }
    const char *line_end = span_contains(text, "\r\n") ? "\r\n" : "\n";
    bool is_open = !span_is_empty(text) && !span_is_line_end(text.end[-1]);
    buffer_printf(out, "%.*s%s%s = %s%s", (int)span_size(text), text.start, is_open ? line_end : "",
                  name, value, line_end);
}

/* The other lines stay byte for byte, whatever their encoding. A file is stored by its whole path,
 * since the next game may begin in another folder. */
static bool store_in(const char *path, const char *name, const char *value, failure *why)
{
    buffer old = {0}, edited = {0};
    char *whole = setting_names_a_file(settings_named(name)) ? realpath(value, NULL) : NULL;
    bool stored = read_if_there(path, &old, why);
    if (stored) {
        settings_file_edit(span_of_text(buffer_text(&old)), name, whole ? whole : value, &edited);
        stored = file_replace(path, edited.bytes, edited.size, why);
    }
    free(whole);
    buffer_free(&old);
    buffer_free(&edited);
    return stored;
}

bool settings_file_store(const char *name, const char *value, failure *why)
{
    char *path = folders_config_file();
    if (!path)
        return FAIL(why, _("there is no home folder (set HOME or XDG_CONFIG_HOME)"));
    char *slash = strrchr(path, '/');
    *slash = '\0';
    bool stored = folders_make(path, why);

    /* The folder is locked, since the file is replaced, and so cannot hold a lock. */
    int folder = open(path, O_RDONLY | O_CLOEXEC);
    if (folder >= 0)
        flock(folder, LOCK_EX);
    *slash = '/';
    stored = stored && store_in(path, name, value, why);
    if (folder >= 0)
        close(folder);
    free(path);
    return stored;
}
