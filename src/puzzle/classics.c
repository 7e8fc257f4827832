#include "config.h"

#include "puzzle/classics.h"

#include "base/memory.h"

#include <assert.h>

static const classic classics[] = {
#define ROW(published, start, goal, steps) {start, goal, steps, published},
#include "data/classics.inc"
#undef ROW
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
