#include "config.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/message.h"
#include "cli/supply.h"
#include "print/apart.h"
#include "print/sheet.h"
#include "puzzle/sources/clued.h"
#include "ui/meter.h"
#include "ui/output.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { USUAL_PUZZLES = 4, MOST_PUZZLES = 1000 };

static bool is_same_file(const char *path, const struct stat *output)
{
    struct stat status;
    return path &&
           (strcmp(path, "-") == 0 ? fstat(STDIN_FILENO, &status) : stat(path, &status)) == 0 &&
           status.st_dev == output->st_dev && status.st_ino == output->st_ino;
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

/* The ladders so far, for judging another. */
typedef struct {
    struct supply supply;
    struct puzzle *puzzles;
    size_t count;
    struct board *trial; /* on which a dealt pair gets its rungs */
    size_t *refusals;    /* how many have been passed over */
} draft;

/* A ladder must not give another away, nor lack a clue where the others have them. */
static bool is_unwanted(const void *context, const struct puzzle *dealt)
{
    const draft *work = context;
    struct puzzle puzzle = puzzle_copy(dealt);
    puzzle_set_board(&puzzle, work->trial, &(failure){0});
    bool is_bad = clued_complete(&puzzle, work->trial, &work->supply.meanings) > 0 &&
                  work->supply.meanings.is_english && work->trial->words->table->is_builtin &&
                  !options_value(work->supply.call->line, "no-clues");
    for (size_t i = 0; i < work->count && !is_bad; i++)
        is_bad = apart_gives_away(&puzzle, &work->puzzles[i]) ||
                 apart_gives_away(&work->puzzles[i], &puzzle);
    puzzle_free(&puzzle);
    *work->refusals += is_bad;
    return is_bad;
}

/* Returns how many of them have no clue. */
static size_t give_rungs(draft *work, struct puzzle *puzzle)
{
    struct supply *supply = &work->supply;
    puzzle_set_board(puzzle, supply->board, &(failure){0});
    if (supply->pack.name)
        apart_choose_rungs(puzzle, supply->board, work->puzzles, work->count,
                           supply->meanings.is_english);
    return clued_complete(puzzle, supply->board, &supply->meanings);
}

static void tell_of_clashes(const draft *work)
{
    buffer words = {0};
    apart_list_clashes(work->puzzles, work->count, &words);
    if (words.size > 0)
        output_note(_("these are printed in one of the pack's ladders, and are blanks in another: "
                      "%s"),
                    words.bytes);
    buffer_free(&words);
}

static int make_sheet(draft *work, const char *path)
{
    struct supply *supply = &work->supply;
    const invocation *call = supply->call;
    size_t unclued = 0, refusals = 0;
    failure why;
    work->puzzles = memory_new(MOST_PUZZLES, sizeof *work->puzzles);
    work->trial = board_new(supply->board->words->table, &supply->board->rules);
    work->refusals = &refusals;
    for (uint32_t steps;
         work->count < MOST_PUZZLES && supply_next(supply, &work->puzzles[work->count], &steps);
         work->count++)
        if (supply->dealer)
            give_rungs(work, &work->puzzles[work->count]);
    for (size_t i = 0; i < work->count; i++)
        unclued += give_rungs(work, &work->puzzles[i]);
    meter_clear(call->watcher);
    if (supply->pack.name)
        tell_of_clashes(work);
    struct sheet sheet = {cli_title(call, supply->pack.title),
                          wording_in(supply->board->rules.writing.language),
                          work->puzzles,
                          work->count,
                          supply->spelling.words ? &supply->spelling : NULL,
                          !options_value(call->line, "no-clues"),
                          options_value(call->line, "bare")};
    if (supply->dealer && supply->status == STATUS_NO && refusals > 0)
        output_note(_("the others would give away a blank, or have a rung with no clue"));
    if (unclued > 0 && sheet.with_clues && supply->meanings.is_english && !sheet.spelling)
        output_note(PLURAL("there is no clue for %s rung; a pack can give its own",
                           "there is no clue for %s rungs; a pack can give its own", unclued),
                    GROUPED(unclued));
    int status =
        sheet.count > 0 && !write_sheet(call, &sheet, path, &why) ? cli_fail(&why) : supply->status;
    if (sheet.count == 0 && status == STATUS_OK)
        status =
            cli_refuse(_("no puzzle of the pack is fit for children; --no-family prints them"));
    for (size_t i = 0; i < sheet.count; i++)
        puzzle_free(&work->puzzles[i]);
    free(work->puzzles);
    board_free(work->trial);
    return status;
}

int cli_worksheet(invocation *call)
{
    const char *path = options_value(call->line, "output");
    if (path && strcmp(path, "-") == 0)
        path = NULL;
    failure why;
    if (!check_suffix(path, &why))
        return cli_fail(&why);
    if (call->settings.rules.family && options_value(call->line, "no-family"))
        return cli_refuse(_("--%s cannot go with --%s"),
                          call->settings.rules.age ? "age" : "family", "no-family");
    call->settings.rules.family = !options_value(call->line, "no-family");

    draft work = {.supply = {.is_unwanted = is_unwanted, .context = &work}};
    struct supply *supply = &work.supply;
    int status = STATUS_ERROR;
    if (supply_open(supply, call, USUAL_PUZZLES)) {
        uint64_t count = supply->pack.name ? NUMBER_MIN(supply->left, supply->pack.count)
                         : supply->dealer  ? supply->left
                                           : 0;
        bool good = (count <= MOST_PUZZLES ||
                     FAIL(&why, _("a worksheet has at most %s puzzles: give a smaller -n"),
                          GROUPED(MOST_PUZZLES))) &&
                    check_output(supply, path, &why);
        status = good ? make_sheet(&work, path) : cli_fail(&why);
    }
    supply_close(supply);
    return status;
}
