/* The puzzles that a command line asks for: a pair, those of a pack, or so many dealt to order. */
#ifndef CLI_SUPPLY_H
#define CLI_SUPPLY_H

#include "base/number.h"
#include "cli/cli.h"
#include "puzzle/dealer.h"
#include "puzzle/sources/pack.h"

/* Read the fields freely. */
struct supply {
    struct board *board; /* under the puzzles' rules; the caller may set its ends */
    struct meanings meanings;
    struct pack pack; /* its name is NULL unless --pack was given */
    int status;       /* what the command should exit with, as far as the supply goes */

    const invocation *call;
    struct dealer *dealer;
    number_text any_seed;
    uint64_t left;
    size_t number;
};

/* Reads --pack. The rules on the command line go on top of its own. Free the pack either way. */
bool supply_read_pack(const invocation *call, struct pack *pack, buffer *note, failure *why);

/* Without -n it deals `usual` puzzles. False after printing a failure. Close it either way. */
bool supply_open(struct supply *supply, const invocation *call, uint64_t usual);

/* The next puzzle, for the caller to free, and its steps. False at the end, after printing why if
 * that has come early. */
bool supply_next(struct supply *supply, struct puzzle *puzzle, uint32_t *steps);

/* Prints the given ends that gave no puzzle. */
void supply_close(struct supply *supply);

#endif
