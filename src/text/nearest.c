#include "config.h"

#include "text/nearest.h"

#include "base/number.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { LONGEST = 32 };

static bool same(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* The fewest letters to add, drop, change, or swap with the next; or any number above `most`, once
 * a whole row is above it, since the least of a row never falls. */
static size_t distance(const char *a, const char *b, size_t most)
{
    size_t rows = strlen(a), columns = strlen(b), cost[LONGEST + 1][LONGEST + 1];
    for (size_t i = 0; i <= rows; i++) {
        size_t least_of_row = i;
        for (size_t k = 0; k <= columns; k++) {
            size_t least = i + k;
            if (i > 0 && k > 0)
                least = NUMBER_MIN(NUMBER_MIN(cost[i - 1][k], cost[i][k - 1]) + 1,
                                   cost[i - 1][k - 1] + !same(a[i - 1], b[k - 1]));
            if (i > 1 && k > 1 && same(a[i - 1], b[k - 2]) && same(a[i - 2], b[k - 1]))
                least = NUMBER_MIN(least, cost[i - 2][k - 2] + 1);
            cost[i][k] = least;
            least_of_row = NUMBER_MIN(least_of_row, least);
        }
        if (least_of_row > most)
            return least_of_row;
    }
    return cost[rows][columns];
}

void nearest_offer(nearest *search, const char *name)
{
    size_t size = strlen(search->typed), name_size = strlen(name), slips = size > 4 ? 2 : 1;
    if (size == 0 || size > LONGEST || name_size > LONGEST)
        return;
    bool begins_name = strncasecmp(search->typed, name, size) == 0;
    /* One slip changes the length by one at most. */
    if (!begins_name && (size > name_size + slips || name_size > size + slips))
        return;
    size_t found = begins_name ? 1 : distance(search->typed, name, slips);
    if (found <= slips && (!search->best || found < search->distance)) {
        search->best = name;
        search->distance = found;
    }
}
