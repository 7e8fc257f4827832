#include "config.h"

#include "game/event.h"

const event_form common_events[] = {
    {"giveup", TAKES_NOTHING, 0}, {"reveal", TAKES_NOTHING, IS_HELP | IS_ASIDE}, {0}};
