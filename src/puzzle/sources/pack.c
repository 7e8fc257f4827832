#include "config.h"

#include "puzzle/sources/pack.h"

#include "base/memory.h"
#include "base/number.h"
#include "lists/text_file.h"
#include "puzzle/puzzle.h"
#include "puzzle/sources/classics.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>

static const char classics_name[] = "classics";

static const struct {
    const char *name, *language, *text;
} builtins[] = {
    {
        "opposites",
        "",
#include "data/packs/opposites.inc"
    },
    {
        "compounds",
        "",
#include "data/packs/compounds.inc"
    },
    {
        "phrases",
        "",
#include "data/packs/phrases.inc"
    },
    {
        "kin",
        "",
#include "data/packs/kin.inc"
    },
    {
        "narrow",
        "",
#include "data/packs/narrow.inc"
    },
    {
        "clued",
        "",
#include "data/packs/clued.inc"
    },
    {classics_name, "", "title = Carroll's classics\n"},
    {
        "paare",
        "de",
#include "data/packs/paare.inc"
    },
    {
        "parejas",
        "es",
#include "data/packs/parejas.inc"
    },
    {
        "paires",
        "fr",
#include "data/packs/paires.inc"
    },
};

/* The titles of the English packs, which are shown translated. */
const char *const pack_titles[] = {
    N_("Opposites"),    N_("Compound words"), N_("Phrases"),           N_("Two of a kind"),
    N_("One way only"), N_("Clued ladders"),  N_("Carroll's classics")};

const char *pack_builtin_language(size_t index)
{
    return builtins[index].language;
}

const char *pack_builtin_name(size_t index)
{
    return index < ARRAY_LENGTH(builtins) ? builtins[index].name : NULL;
}

void pack_add_fault(struct pack *pack, size_t line, const char *fault)
{
    buffer_separate(&pack->faults, "\n");
    char *first_line = span_copy(span_before_any(span_of_text(fault), "\n"));
    buffer_printf(&pack->faults, _("%s, line %zu: %s"), pack->name, line, first_line);
    free(first_line);
}

bool pack_fail(const struct pack *pack, failure *why)
{
    const char *faults = buffer_text(&pack->faults);
    size_t others = 0;
    for (const char *at = faults; (at = strchr(at, '\n')); at++)
        others++;
    failure_write(why, "%.*s", (int)strcspn(faults, "\n"), faults);
    if (others > 0)
        failure_write(why,
                      PLURAL("%s (check --pack lists %s more bad line)",
                             "%s (check --pack lists %s more bad lines)", others),
                      why->message, GROUPED(others));
    return false;
}

/* A pack is other people's text, so it may name a plain file, but not a device or a pipe. */
static bool set_file(struct pack *pack, const char *name, const char *value, failure *why)
{
    if (!*value)
        return FAIL(why, _("%s needs the name of a file"), name);
    const char *slash = strrchr(pack->name, '/');
    buffer path = {0};
    buffer_printf(&path, "%.*s%s", slash && *value != '/' ? (int)(slash + 1 - pack->name) : 0,
                  pack->name, value);
    struct stat status;
    bool good = strcmp(value, "-") != 0 && strncmp(path.bytes, "/dev/", strlen("/dev/")) != 0 &&
                        stat(path.bytes, &status) == 0 && S_ISREG(status.st_mode)
                    ? rules_set(&pack->rules, name, path.bytes, why)
                    : FAIL(why, _("there is no file %s"), path.bytes);
    buffer_add_bytes(&pack->files, path.bytes, path.size + 1);
    buffer_free(&path);
    return good;
}

static bool set_option(struct pack *pack, const char *name, const char *value, failure *why)
{
    if (setting_names_a_file(setting_named(rules_settings, name)))
        return set_file(pack, name, value, why);
    if (setting_named(rules_settings, name))
        return rules_set(&pack->rules, name, value, why);
    if (strcmp(name, "title") != 0)
        return FAIL(why, _("a pack sets only its title and rules, and '%s' is neither"), name);
    free(pack->title);
    pack->title = memory_copy_text(value);
    return true;
}

static bool is_too_long(const pack_line *line)
{
    if (line->kind == PACK_OPTION && strcmp(line->first, "title") != 0)
        return false;
    return strlen(line->kind == PACK_HEADING ? line->first : line->second) > PACK_TEXT_BYTES;
}

static size_t rungs_after(const pack_file *file, size_t heading)
{
    size_t count = 0;
    while (heading + 1 + count < file->count && file->lines[heading + 1 + count].kind == PACK_RUNG)
        count++;
    return count;
}

static bool take_line(struct pack *pack, size_t index, failure *why)
{
    const pack_line *line = &pack->file.lines[index];
    if (line->kind == PACK_FAULT)
        return FAIL(why, "%s", line->first);
    if (is_too_long(line))
        return FAIL(why,
                    PLURAL("a title, heading or clue has at most %d byte",
                           "a title, heading or clue has at most %d bytes", PACK_TEXT_BYTES),
                    PACK_TEXT_BYTES);
    if (line->kind == PACK_OPTION)
        return set_option(pack, line->first, line->second, why);
    size_t rungs = line->kind == PACK_HEADING ? rungs_after(&pack->file, index) : 0;
    if (line->kind == PACK_HEADING && (rungs < 3 || rungs > PACK_RUNGS))
        return FAIL(why,
                    _("a clued ladder has 3 to %d words, one on each line with no blank line "
                      "between, and this has %zu"),
                    PACK_RUNGS, rungs);
    if (line->kind != PACK_RUNG)
        pack->starts[pack->count++] = index;
    return true;
}

bool pack_parse(struct pack *pack, const char *name, span text, buffer *note, failure *why)
{
    *pack = (struct pack){.name = memory_copy_text(name),
                          .title = memory_copy_text(rules_shown_value("dict", name)),
                          .rules.has_private_files = true};
    if (!pack_file_parse(text, name, &pack->file, note, why))
        return false;
    pack->starts = memory_new(pack->file.count, sizeof *pack->starts);
    for (size_t i = 0; i < pack->file.count; i++) {
        const pack_line *line = &pack->file.lines[i];
        if (line->kind == PACK_OPTION && rules_comes_first(line->first))
            rules_set(&pack->rules, line->first, line->second, why);
    }
    for (size_t i = 0; i < pack->file.count; i++)
        if (!take_line(pack, i, why))
            pack_add_fault(pack, pack->file.lines[i].number, why->message);
    return true;
}

static bool explain_absence(const char *name, failure *why)
{
    buffer names = {0};
    size_t last = ARRAY_LENGTH(builtins) - 1;
    for (size_t i = 0; i < last; i++)
        buffer_printf(&names, "%s%s", i ? ", " : "", builtins[i].name);
    failure_write(why, _("there is no pack or file '%.200s': the built-in packs are %s and %s"),
                  name, names.bytes, builtins[last].name);
    buffer_free(&names);
    return false;
}

bool pack_load(struct pack *pack, const char *name, const char *encoding, buffer *note,
               failure *why)
{
    for (size_t i = 0; i < ARRAY_LENGTH(builtins); i++) {
        if (strcasecmp(name, builtins[i].name) != 0)
            continue;
        pack_parse(pack, builtins[i].name, span_of_text(builtins[i].text), note, why);
        pack->is_classics = builtins[i].name == classics_name;
        pack->count = pack->is_classics ? classics_count() : pack->count;
        return true;
    }
    *pack = (struct pack){0};
    struct stat status = {0};
    if (strcmp(name, "-") != 0 && stat(name, &status) != 0)
        return explain_absence(name, why);
    buffer text = {0};
    bool good = text_file_read(name, PACK_BYTES, encoding, &text, why) &&
                pack_parse(pack, name, span_of(text.bytes, text.size), note, why) &&
                (pack->count > 0 || pack->faults.size > 0 ||
                 FAIL(why, _("%s has no puzzle: write two words on a line"), name));
    /* A saved game must find the file again from any folder. */
    pack->path = good && S_ISREG(status.st_mode) ? realpath(name, NULL) : NULL;
    buffer_free(&text);
    return good;
}

const struct pack *pack_builtin(size_t index)
{
    static struct pack parsed[ARRAY_LENGTH(builtins)];
    failure why;
    if (!parsed[index].name)
        pack_load(&parsed[index], builtins[index].name, NULL, &(buffer){0}, &why);
    return &parsed[index];
}

void pack_free(struct pack *pack)
{
    free(pack->name);
    free(pack->path);
    free(pack->title);
    free(pack->starts);
    rules_free(&pack->rules);
    buffer_free(&pack->faults);
    buffer_free(&pack->files);
    pack_file_free(&pack->file);
    *pack = (struct pack){0};
}

size_t pack_line_of(const struct pack *pack, size_t number)
{
    return pack->is_classics ? number : pack->file.lines[pack->starts[number - 1]].number;
}

size_t pack_line_of_rung(const struct pack *pack, size_t number, size_t rung)
{
    return pack->file.lines[pack->starts[number - 1] + 1 + rung].number;
}

static struct puzzle puzzle_at(const struct pack *pack, size_t index)
{
    const pack_line *line = &pack->file.lines[index];
    if (line->kind == PACK_PAIR)
        return puzzle_of(&pack_source, line->first, line->second, &pack->rules);
    size_t count = rungs_after(&pack->file, index);
    struct puzzle puzzle = puzzle_of(&pack_source, line[1].first, line[count].first, &pack->rules);
    for (size_t i = 1; i <= count; i++)
        puzzle_add_rung(&puzzle, line[i].first, line[i].second);
    puzzle.heading = memory_copy_text(line->first);
    return puzzle;
}

struct puzzle pack_puzzle(const struct pack *pack, size_t number)
{
    if (pack->is_classics)
        return classics_puzzle((unsigned)number, &pack->rules);
    struct puzzle puzzle = puzzle_at(pack, pack->starts[number - 1]);
    puzzle.number = (unsigned)number;
    puzzle.pack = memory_copy_text(pack->path ? pack->path : pack->name);
    puzzle.title = memory_copy_text(pack->title);
    return puzzle;
}

bool pack_check(struct pack *pack, struct board *board)
{
    for (size_t number = 1; number <= pack->count; number++) {
        struct puzzle puzzle = pack_puzzle(pack, number);
        failure why;
        size_t rung;
        if (!puzzle_set_board_at(&puzzle, board, &rung, &why))
            pack_add_fault(pack,
                           rung == SIZE_MAX ? pack_line_of(pack, number)
                                            : pack_line_of_rung(pack, number, rung),
                           why.message);
        puzzle_free(&puzzle);
    }
    return pack->faults.size == 0;
}

static void write_option(void *out, const char *name, const char *value)
{
    const char *quote =
        value && strpbrk(value, "#,;\"") && strcmp(name, "avoid") != 0 && strcmp(name, "moves") != 0
            ? "\""
            : "";
    buffer_printf(out, "%s = %s", name, quote);
    text_add_printable(out, value ? value : "yes", false);
    buffer_printf(out, "%s\n", quote);
}

void pack_write_options(const char *title, const struct rules *rules, buffer *out)
{
    write_option(out, "title", title);
    rules_each(rules, write_option, out);
}

void pack_write_puzzle(const struct puzzle *puzzle, const char *remark, buffer *out)
{
    if (!puzzle_is_clued(puzzle)) {
        buffer_printf(out, "%s %s  # %s\n", puzzle->start, puzzle->goal, remark);
        return;
    }
    if (puzzle->heading)
        buffer_printf(out, "[%s]\n", puzzle->heading);
    else
        buffer_printf(out, "[From %s to %s]\n", puzzle->start, puzzle->goal);
    for (size_t i = 0; i < puzzle->rung_count; i++)
        buffer_printf(out, "%s%s%s\n", puzzle->rungs[i].word, *puzzle->rungs[i].clue ? "  " : "",
                      puzzle->rungs[i].clue);
    buffer_add(out, "\n");
}
