/* A pack as a source of puzzles. */
#include "config.h"

#include "base/number.h"
#include "puzzle/puzzle.h"
#include "puzzle/sources/pack.h"
#include "puzzle/sources/source.h"

#include <string.h>

static bool read_place(struct puzzle *puzzle, const char *text)
{
    uint64_t number = 0;
    bool good = number_parse(text, 1, PACK_PUZZLES, &number);
    puzzle->number = (unsigned)number;
    return good;
}

static void add_title(const struct puzzle *puzzle, buffer *out)
{
    bool is_builtin = puzzle->pack && !strchr(puzzle->pack, '/');
    text_add_printable(out,
                       !puzzle->title ? _("Pack")
                       : is_builtin   ? _(puzzle->title)
                                      : puzzle->title,
                       false);
    buffer_printf(out, " %u", puzzle->number);
    if (puzzle->heading && *puzzle->heading) {
        buffer_add(out, " · ");
        text_add_printable(out, puzzle->heading, false);
    }
}

static bool next_in_pack(const struct puzzle *last, struct puzzle *next)
{
    struct pack pack = {0};
    buffer note = {0};
    failure why;
    bool found = last->pack && strcmp(last->pack, "-") != 0 &&
                 pack_load(&pack, last->pack, last->rules.encoding, &note, &why) &&
                 last->number < pack.count;
    if (found) {
        rules_free(&pack.rules);
        pack.rules = rules_copy(&last->rules);
        *next = pack_puzzle(&pack, last->number + 1);
    }
    pack_free(&pack);
    buffer_free(&note);
    return found;
}

/* A pair needs no file, but a clued ladder's rungs cannot be told without giving them away. */
static void add_arguments(const struct puzzle *puzzle, buffer *out)
{
    if (!puzzle_is_clued(puzzle) || !puzzle->pack) {
        source_add_pair(puzzle, out);
        return;
    }
    buffer_add(out, "--pack ");
    source_add_argument(rules_shown_value("dict", puzzle->pack), out);
    buffer_printf(out, " -n %u", puzzle->number);
}

const struct source pack_source = {.name = "pack",
                                   .add_place = source_add_number,
                                   .read_place = read_place,
                                   .series = "pack",
                                   .has_own_rules = true,
                                   .add_title = add_title,
                                   .next = next_in_pack,
                                   .add_arguments = add_arguments};
