#include "config.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/message.h"
#include "cli/supply.h"
#include "print/sheet.h"
#include "puzzle/sources/clued.h"
#include "ui/meter.h"
#include "ui/output.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>

enum { USUAL_PUZZLES = 4, MOST_PUZZLES = 1000 };

static bool is_same_file(const char *path, const struct stat *output)
{
    struct stat status;
    return path && stat(path, &status) == 0 && status.st_dev == output->st_dev &&
           status.st_ino == output->st_ino;
}

static bool check_output(const struct supply *supply, const char *path, failure *why)
{
    struct stat status;
    if (!path || stat(path, &status) != 0)
        return true;
    if (!S_ISREG(status.st_mode))
        return FAIL(
            why, _("%s is not a plain file: leave out --output to write to standard output"), path);
    const command_line *line = supply->call->line;
    const buffer *named = &supply->pack.files;
    bool is_input = false;
    for (size_t at = 0; at < named->size; at += strlen(named->bytes + at) + 1)
        is_input = is_input || is_same_file(named->bytes + at, &status);
    for (size_t i = 0; i < line->option_count; i++)
        if (options_name_a_file(line->options[i].form) &&
            strcmp(line->options[i].form->name, "output") != 0)
            is_input = is_input || is_same_file(line->options[i].value, &status);
    return !is_input || FAIL(why,
                             _("%s is what the worksheet is made from, so it is not replaced: give "
                               "--output another name"),
                             path);
}

/* Text under the name of a document would not open, and would look like a fault of the file. */
static bool check_suffix(const char *path, failure *why)
{
    static const char *const documents[] = {".pdf",  ".doc", ".docx", ".odt",  ".rtf", ".pages",
                                            ".ps",   ".png", ".jpg",  ".jpeg", ".svg", ".xls",
                                            ".xlsx", ".ppt", ".pptx", ".epub"};
    const char *suffix = path ? strrchr(path, '.') : NULL;
    for (size_t i = 0; suffix && i < ARRAY_LENGTH(documents); i++)
        if (strcasecmp(suffix, documents[i]) == 0)
            return FAIL(why,
                        _("a worksheet is text or HTML, not %s: give --output a name that ends in "
                          ".html, and print or save that from a browser"),
                        suffix);
    return true;
}

static bool wants_html(const invocation *call, const char *path)
{
    const char *suffix = path ? strrchr(path, '.') : NULL;
    if (options_value(call->line, "format") || !suffix)
        return cli_wants(call, "html");
    return strcasecmp(suffix, ".html") == 0 || strcasecmp(suffix, ".htm") == 0;
}

static bool write_sheet(const invocation *call, const struct sheet *sheet, const char *path,
                        failure *why)
{
    buffer text = {0};
    if (wants_html(call, path))
        sheet_add_html(sheet, &text);
    else
        sheet_add_text(sheet, call->glyphs, &text);
    bool written = !path || file_replace(path, text.bytes, text.size, why);
    if (!path)
        output_bytes(text.bytes, text.size);
    buffer_free(&text);
    return written;
}

static int make_sheet(struct supply *supply, const char *path)
{
    const invocation *call = supply->call;
    struct puzzle *puzzles = memory_new(MOST_PUZZLES, sizeof *puzzles);
    struct sheet sheet = {cli_title(call, supply->pack.title), puzzles, 0,
                          !options_value(call->line, "no-clues")};
    size_t unclued = 0;
    failure why;
    for (uint32_t steps;
         sheet.count < MOST_PUZZLES && supply_next(supply, &puzzles[sheet.count], &steps);
         sheet.count++) {
        puzzle_set_board(&puzzles[sheet.count], supply->board, &why);
        unclued += clued_complete(&puzzles[sheet.count], supply->board, &supply->meanings);
    }
    meter_clear(call->watcher);
    if (unclued > 0 && sheet.with_clues && supply->meanings.is_english)
        output_note(PLURAL("there is no clue for %s rung; a pack can give its own",
                           "there is no clue for %s rungs; a pack can give its own", unclued),
                    GROUPED(unclued));
    int status =
        sheet.count > 0 && !write_sheet(call, &sheet, path, &why) ? cli_fail(&why) : supply->status;
    if (sheet.count == 0 && status == STATUS_OK)
        status =
            cli_refuse(_("no puzzle of the pack is fit for children; --no-family prints them"));
    for (size_t i = 0; i < sheet.count; i++)
        puzzle_free(&puzzles[i]);
    free(puzzles);
    return status;
}

int cli_worksheet(invocation *call)
{
    if (call->arguments[0] && !call->arguments[1]) {
        output_note(_("usage: %s"), PACKAGE " worksheet [START GOAL]");
        return STATUS_ERROR;
    }
    const char *path = options_value(call->line, "output");
    if (path && strcmp(path, "-") == 0)
        path = NULL;
    failure why;
    if (!check_suffix(path, &why))
        return cli_fail(&why);
    if (options_value(call->line, "family") && options_value(call->line, "no-family"))
        return cli_refuse(_("--family cannot go with --no-family"));
    call->settings.rules.family = !options_value(call->line, "no-family");

    struct supply supply;
    int status = STATUS_ERROR;
    if (supply_open(&supply, call, USUAL_PUZZLES)) {
        uint64_t count =
            supply.pack.name ? NUMBER_MIN(supply.left, supply.pack.count) : supply.left;
        bool good =
            (count <= MOST_PUZZLES ||
             FAIL(&why,
                  PLURAL("a worksheet has at most %s puzzle: give a smaller -n",
                         "a worksheet has at most %s puzzles: give a smaller -n", MOST_PUZZLES),
                  GROUPED(MOST_PUZZLES))) &&
            check_output(&supply, path, &why);
        status = good ? make_sheet(&supply, path) : cli_fail(&why);
    }
    supply_close(&supply);
    return status;
}
