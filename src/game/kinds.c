#include "config.h"

#include "game/kinds.h"

#include "game/clued/clued.h"
#include "game/hunt/hunt.h"
#include "game/ladder/ladder.h"

/* A puzzle is played as the first that suits it. */
static const struct game_kind *const kinds[] = {&clued_kind, &ladder_kind, &hunt_kind, NULL};

const struct game_kind *kinds_at(size_t index)
{
    return kinds[index];
}

const struct game_kind *kinds_for(const struct puzzle *puzzle)
{
    size_t i = 0;
    while (kinds[i + 1] && !(kinds[i]->suits && kinds[i]->suits(puzzle)))
        i++;
    return kinds[i];
}

static event_kind named_in(const event_form *forms, const char *name)
{
    while (forms->name && strcmp(forms->name, name) != 0)
        forms++;
    return forms->name ? forms : NULL;
}

event_kind kinds_event_named(const char *name)
{
    event_kind found = named_in(common_events, name);
    for (size_t i = 0; kinds[i] && !found; i++)
        found = named_in(kinds[i]->events, name);
    return found;
}

const struct game_kind *kinds_owner(event_kind kind)
{
    size_t i = 0;
    while (kinds[i] && !named_in(kinds[i]->events, kind->name))
        i++;
    return kinds[i];
}
