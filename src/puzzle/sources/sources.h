/* The sources that a save may name. */
#ifndef PUZZLE_SOURCES_SOURCES_H
#define PUZZLE_SOURCES_SOURCES_H

#include "puzzle/sources/source.h"

/* NULL when no source has that name. */
const struct source *sources_named(const char *name);

#endif
