#include "config.h"

#include "puzzle/puzzle.h"

#include "base/digest.h"
#include "base/memory.h"
#include "puzzle/source.h"
#include "words/text.h"

struct puzzle puzzle_of(const struct source *source, const char *start, const char *goal,
                        const struct rules *rules)
{
    return (struct puzzle){.source = source,
                           .start = memory_copy_text(start),
                           .goal = memory_copy_text(goal),
                           .rules = rules_copy(rules)};
}

struct puzzle puzzle_copy(const struct puzzle *original)
{
    struct puzzle copy = *original;
    copy.start = memory_copy_text(original->start);
    copy.goal = memory_copy_text(original->goal);
    copy.rules = rules_copy(&original->rules);
    return copy;
}

void puzzle_free(struct puzzle *puzzle)
{
    free(puzzle->start);
    free(puzzle->goal);
    rules_free(&puzzle->rules);
    *puzzle = (struct puzzle){0};
}

uint64_t puzzle_identify_pair(const char *start, const char *goal)
{
    bool in_order = strcmp(start, goal) < 0;
    const char *first = in_order ? start : goal, *second = in_order ? goal : start;
    return digest_bytes(digest_bytes(DIGEST_START, first, strlen(first) + 1), second,
                        strlen(second));
}

uint64_t puzzle_identify(const struct puzzle *puzzle)
{
    return puzzle_identify_pair(puzzle->start, puzzle->goal);
}

void puzzle_add_ends(const struct puzzle *puzzle, buffer *out)
{
    buffer_printf(out, "%s → %s", text_upper(puzzle->start).text, text_upper(puzzle->goal).text);
}

void puzzle_add_title(const struct puzzle *puzzle, buffer *out)
{
    if (puzzle->source->add_title)
        puzzle->source->add_title(puzzle, out);
}

void puzzle_add_caption(const struct puzzle *puzzle, buffer *out)
{
    size_t before = out->size;
    if (puzzle->source->add_caption)
        puzzle->source->add_caption(puzzle, out);
    else
        puzzle_add_title(puzzle, out);
    if (puzzle->level != DIFFICULTY_ANY && !puzzle->source->hides_par)
        buffer_printf(out, "%s%s", out->size > before ? " · " : "", difficulty_name(puzzle->level));
}

static void add_for_shell(buffer *out, const char *text)
{
    if (!strpbrk(text, " \t\n!\"#$&'()*;<>?[\\]^`{|}~")) {
        buffer_add(out, text);
        return;
    }
    buffer_add(out, "'");
    for (; *text; text++)
        *text == '\'' ? buffer_add(out, "'\\''") : buffer_add_bytes(out, text, 1);
    buffer_add(out, "'");
}

static void add_option(void *out, const char *name, const char *value)
{
    buffer_printf(out, " --%s", name);
    if (!value)
        return;
    buffer_add(out, " ");
    add_for_shell(out, rules_shown_value(name, value));
}

void puzzle_add_command(const struct puzzle *puzzle, buffer *out)
{
    buffer_add(out, PACKAGE " ");
    puzzle->source->add_arguments(puzzle, out);
    rules_each(&puzzle->rules, add_option, out);
}
