#include "config.h"

#include "puzzle/puzzle.h"

#include "base/digest.h"
#include "base/memory.h"
#include "puzzle/sources/source.h"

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
    char **texts[] = {&copy.pack, &copy.title, &copy.heading, &copy.challenge};
    for (size_t i = 0; i < ARRAY_LENGTH(texts); i++)
        *texts[i] = *texts[i] ? memory_copy_text(*texts[i]) : NULL;
    copy.rungs = NULL;
    copy.rung_count = 0;
    for (size_t i = 0; i < original->rung_count; i++)
        puzzle_add_rung(&copy, original->rungs[i].word, original->rungs[i].clue);
    return copy;
}

void puzzle_free(struct puzzle *puzzle)
{
    free(puzzle->start);
    free(puzzle->goal);
    for (size_t i = 0; i < puzzle->rung_count; i++) {
        free(puzzle->rungs[i].word);
        free(puzzle->rungs[i].clue);
    }
    free(puzzle->rungs);
    free(puzzle->pack);
    free(puzzle->title);
    free(puzzle->heading);
    free(puzzle->challenge);
    rules_free(&puzzle->rules);
    *puzzle = (struct puzzle){0};
}

void puzzle_add_rung(struct puzzle *puzzle, const char *word, const char *clue)
{
    puzzle->rungs = memory_resize(puzzle->rungs, puzzle->rung_count + 1, sizeof *puzzle->rungs);
    puzzle->rungs[puzzle->rung_count++] =
        (clued_rung){memory_copy_text(word), memory_copy_text(clue)};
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
    if (puzzle->source->identify)
        return puzzle->source->identify(puzzle);
    uint64_t digest = puzzle_identify_pair(puzzle->start, puzzle->goal);
    for (size_t i = 0; i < puzzle->rung_count; i++)
        digest = digest_bytes(digest, puzzle->rungs[i].word, strlen(puzzle->rungs[i].word) + 1);
    return digest;
}

bool puzzle_is_same(const struct puzzle *a, const struct puzzle *b)
{
    return puzzle_identify(a) == puzzle_identify(b) &&
           strcmp(a->source->name, b->source->name) == 0;
}

static text_word name_of(const struct puzzle *puzzle, const char *word)
{
    return orthography_upper(&puzzle->rules.writing, rules_accented(&puzzle->rules, word));
}

void puzzle_add_ends(const struct puzzle *puzzle, buffer *out)
{
    buffer_printf(out, "%s → %s", name_of(puzzle, puzzle->start).text,
                  puzzle->is_jumbled ? "?" : name_of(puzzle, puzzle->goal).text);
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
    if (puzzle->level != DIFFICULTY_ANY && !puzzle->source->is_players_own)
        buffer_printf(out, "%s%s", out->size > before ? " · " : "",
                      difficulty_label(puzzle->level));
}

static void add_option(void *out, const char *name, const char *value)
{
    buffer_printf(out, " --%s", name);
    if (!value)
        return;
    buffer_add(out, " ");
    source_add_argument(rules_shown_value(name, value), out);
}

void puzzle_add_command(const struct puzzle *puzzle, buffer *out)
{
    buffer_add(out, PACKAGE " ");
    puzzle->source->add_arguments(puzzle, out);
    puzzle_add_options(&puzzle->rules, out);
}

void puzzle_add_options(const struct rules *rules, buffer *out)
{
    rules_each(rules, add_option, out);
}
