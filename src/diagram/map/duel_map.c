#include "config.h"

#include "diagram/map/duel_map.h"

#include "diagram/map/bands.h"
#include "diagram/map/map_chart.h"

typedef struct {
    const dictionary *words;
    word_span ladders[2]; /* the player's own, and the friend's */
} duel;

/* The next places, from `at` on, at which the ladders have the same word; or their ends. */
static void find_meeting(const duel *both, const size_t at[2], size_t meeting[2])
{
    const word_span *ladders = both->ladders;
    for (meeting[0] = at[0]; meeting[0] < ladders[0].count; meeting[0]++)
        for (meeting[1] = at[1]; meeting[1] < ladders[1].count; meeting[1]++)
            if (ladders[0].words[meeting[0]] == ladders[1].words[meeting[1]])
                return;
    meeting[1] = ladders[1].count;
}

/* `last` is the place of that ladder's spot in the column before, and becomes that in this one. */
static void step_to(map_column *column, size_t side, size_t *last)
{
    map_spot *before = &column[-1].spots[*last];
    *last = column->count - 1;
    before->next |= row_bit((int)*last);
    *(side ? &before->lit_next : &before->own_next) |= row_bit((int)*last);
}

static void add_columns(const void *request, struct map *map)
{
    static const map_spot looks[] = {{.mark = "•", ROLE_OWN}, {.mark = "◆", ROLE_MARKED}};
    const duel *both = request;
    size_t at[2] = {0}, last[2] = {0}, meeting[2];
    map->words = both->words;
    if (map->rows < 2) {
        map_add_spot(map, map_add_column(map), (map_spot){.word = both->ladders[0].words[0]});
        return;
    }
    for (find_meeting(both, at, meeting);
         at[0] < both->ladders[0].count || at[1] < both->ladders[1].count;) {
        map_column *column = map_add_column(map);
        bool is_shared = at[0] == meeting[0] && at[1] == meeting[1];
        for (size_t side = 0; side < 2; side++) {
            if (at[side] == both->ladders[side].count)
                continue;
            bool waits = at[side] == meeting[side] && !is_shared;
            map_spot spot = is_shared ? (map_spot){.look = ROLE_STRONG}
                            : waits   ? (map_spot){.kind = SPOT_PASS}
                                      : looks[side];
            spot.word = both->ladders[side].words[at[side] - waits];
            spot.rung = RUNG_NONE;
            if (!is_shared || side == 0)
                map_add_spot(map, column, spot);
            if (map->count > 1)
                step_to(column, side, &last[side]);
            at[side] += !waits;
        }
        if (is_shared)
            find_meeting(both, at, meeting);
    }
}

void duel_map_draw(const dictionary *words, word_span own, word_span friends, int width, int height,
                   picture *drawn)
{
    struct map map = {0};
    if (height >= 2)
        bands_fit(&map, add_columns, &(duel){words, {own, friends}}, 2, width, height);
    if (map.rows >= 2 && map.height <= height)
        map_chart_draw(&map, 0, height, drawn);
    map_free(&map);
}
