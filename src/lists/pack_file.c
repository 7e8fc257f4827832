#include "config.h"

#include "lists/pack_file.h"

#include "base/memory.h"
#include "base/number.h"
#include "lists/cell.h"
#include "lists/items.h"
#include "lists/note.h"
#include "lists/pair_list.h"
#include "lists/setting_line.h"

static void add_line(pack_file *file, pack_line_kind kind, size_t number, span first, span second)
{
    MEMORY_RESERVE(file->lines, file->capacity, file->count + 1);
    file->lines[file->count++] = (pack_line){kind, number, span_copy(first), span_copy(second)};
}

static void add_fault(pack_file *file, size_t number, const char *fault)
{
    add_line(file, PACK_FAULT, number, span_of_text(fault), span_of_text(""));
}

static void undouble_quotes(char *text)
{
    for (const char *in = text; (*text++ = *in); in++)
        in += *in == '"';
}

/* Without the marks of a quoted e-mail, a spreadsheet's empty cells, or the quotes of a lone cell.
 */
static span take_line(span *rest)
{
    span line = span_trim(span_take_line(rest));
    while (span_take(&line, ">"))
        line = span_trim(line);
    return cell_alone(line);
}

/* Neither "cold => warm" nor Excel's "sep=;" is an option. */
static bool is_option(span line, setting_line *option)
{
    return setting_line_parse(line, option) && !span_starts(option->value, ">") &&
           items_count(span_of_text(option->name)) == 1 && strcmp(option->name, "sep") != 0;
}

/* Neither JSON nor a pair in brackets, which no rung follows, is a heading. */
static bool is_heading(span line, span rest)
{
    line = setting_line_content(line);
    if (!span_take(&line, "[") || span_is_empty(line) || line.end[-1] != ']' ||
        span_take_any(&line, "[{\""))
        return false;
    span next = take_line(&rest);
    return !span_contains(line, ",") || (!span_is_empty(next) && !span_starts(next, "["));
}

static bool is_only_pairs(span rest)
{
    for (setting_line option; !span_is_empty(rest);) {
        span line = take_line(&rest);
        if (is_option(line, &option) || is_heading(line, rest))
            return false;
    }
    return true;
}

/* Passes over the "1." of a numbered line. */
static span after_number(span line)
{
    span rest = line;
    return span_take_any(&rest, "0123456789") && span_take_any(&rest, ".) \t") ? rest : line;
}

static void read_rung(pack_file *file, size_t number, span line)
{
    span rest = line, word = items_take(&rest);
    line.start = word.end + span_starts((span){word.end, line.end}, "\"");
    span_take_any(&line, ",;|");
    if (!span_is_empty(word) && word.end[-1] == ':')
        word.end--;
    line = span_trim(line);
    if (span_take(&line, "- ") || span_take(&line, "– ") || span_take(&line, "— ") ||
        span_take_any(&line, "=:"))
        line = span_trim(line);
    bool quoted = cell_is_quoted(line);
    add_line(file, PACK_RUNG, number, word, quoted ? (span){line.start + 1, line.end - 1} : line);
    if (quoted)
        undouble_quotes(file->lines[file->count - 1].second);
}

/* The first line of all. With a colon, it may as well be an option that was mistyped. */
static bool is_title(span line, const pack_file *file, const list_note *note)
{
    return file->count + note->skipped[SKIP_HEADING] == 0 && cell_is_capitalised(line) &&
           !span_contains(line, ":");
}

static void read_lines(span rest, pack_file *file, list_note *note)
{
    bool in_ladder = false, has_puzzles = false;
    for (size_t number = 1; !span_is_empty(rest); number++) {
        span line = take_line(&rest), content = setting_line_content(line), ends[2];
        setting_line option;
        if (span_is_empty(content) || (number == 1 && span_starts(content, "sep="))) {
            in_ladder = in_ladder && !span_is_empty(line);
        } else if (is_heading(line, rest)) {
            add_line(file, PACK_HEADING, number,
                     span_trim((span){content.start + 1, content.end - 1}), span_of_text(""));
            in_ladder = has_puzzles = true;
        } else if (in_ladder) {
            read_rung(file, number, after_number(line));
        } else if (is_option(line, &option)) {
            if (has_puzzles)
                add_fault(file, number,
                          _("options must come before the first puzzle; a title is written 'title "
                            "= TEXT'"));
            else
                add_line(file, PACK_OPTION, number, span_of_text(option.name), option.value);
        } else if (pair_list_split(after_number(line), ends)) {
            add_line(file, PACK_PAIR, number, ends[0], ends[1]);
            has_puzzles = true;
        } else if (is_title(content, file, note)) {
            note_skip(note, SKIP_HEADING, content);
        } else {
            add_fault(file, number,
                      _("expected two words, an option or a [heading]; a blank line ends a clued "
                        "ladder"));
        }
    }
}

static bool take_pair(void *file, const pair_entry *entry)
{
    if (entry->fault)
        add_fault(file, entry->number, entry->fault);
    else
        add_line(file, PACK_PAIR, entry->number, entry->start, entry->goal);
    return true;
}

bool pack_file_parse(span text, const char *name, pack_file *file, buffer *note, failure *why)
{
    text_file pairs = text_file_of(text, name, "UTF-8");
    bool is_plain = is_only_pairs(text),
         good = !is_plain ||
                pair_list_read(&pairs, &(pair_taker){take_pair, .context = file}, note, why);
    text_file_close(&pairs);
    if (!good)
        return false;
    list_note skipped = {0};
    if (!is_plain)
        read_lines(text, file, &skipped);
    note_finish(&skipped, name, note);
    size_t puzzles = 0;
    for (size_t i = 0; i < file->count; i++)
        puzzles += file->lines[i].kind == PACK_PAIR || file->lines[i].kind == PACK_HEADING;
    return puzzles <= PACK_PUZZLES ||
           FAIL(why,
                PLURAL("%s has %s puzzle: the limit for a pack is %s",
                       "%s has %s puzzles: the limit for a pack is %s", puzzles),
                name, GROUPED(puzzles), GROUPED(PACK_PUZZLES));
}

void pack_file_free(pack_file *file)
{
    for (size_t i = 0; i < file->count; i++) {
        free(file->lines[i].first);
        free(file->lines[i].second);
    }
    free(file->lines);
    *file = (pack_file){0};
}
