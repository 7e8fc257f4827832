/* The puzzles that a command line asks for: a pair, those of a pack or a spelling list, or so many
 * dealt to order. */
#ifndef CLI_SUPPLY_H
#define CLI_SUPPLY_H

#include "base/number.h"
#include "cli/cli.h"
#include "puzzle/dealer.h"
#include "puzzle/sources/pack.h"
#include "puzzle/spelling_list.h"

/* Read the fields freely. */
struct supply {
    struct board *board; /* under the puzzles' rules; the caller may set its ends */
    struct meanings meanings;
    struct pack pack;              /* its name is NULL unless --pack was given */
    struct spelling_list spelling; /* it has no words unless --spelling was given */

    /* Dealt puzzles for which this is true are passed over. Set it before opening, or leave it
     * NULL. */
    bool (*is_unwanted)(const void *context, const struct puzzle *puzzle);
    const void *context;

    int status; /* what the command should exit with, as far as the supply goes */

    const invocation *call;
    struct dealer *dealer;
    number_text any_seed;
    uint64_t left;
    size_t number;
};

/* Reads --pack. The rules on the command line go on top of its own. Free the pack either way. */
bool supply_read_pack(const invocation *call, struct pack *pack, buffer *note, failure *why);

/* It is zeroed, but for what is unwanted. Without -n it deals `usual` puzzles. False after printing
 * a failure. Close it either way. */
bool supply_open(struct supply *supply, invocation *call, uint64_t usual);

/* The next puzzle, for the caller to free, and its steps. False at the end, after printing why if
 * that has come early. */
bool supply_next(struct supply *supply, struct puzzle *puzzle, uint32_t *steps);

/* Prints the given ends that gave no puzzle. */
void supply_close(struct supply *supply);

#endif
