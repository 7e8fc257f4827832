#include "config.h"

#include "game/classics.h"

#include "base/memory.h"

#include <assert.h>

static const classic classics[] = {
#define PUZZLE(published, start, goal, steps) {start, goal, steps, published},
#include "classics.inc"
#undef PUZZLE
};

size_t classics_count(void)
{
    return ARRAY_LENGTH(classics);
}

classic classics_get(size_t number)
{
    assert(number >= 1 && number <= classics_count());
    return classics[number - 1];
}
