#ifndef CLI_STATS_H
#define CLI_STATS_H

#include "cli/cli.h"
#include "record/record.h"

/* Prints the player's record as `describe` words it. Returns the exit status. */
int stats_print(const invocation *call, void (*describe)(const struct record *record, buffer *out));

#endif
