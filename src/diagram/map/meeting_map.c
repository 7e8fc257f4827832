#include "config.h"

#include "diagram/map/meeting_map.h"

#include "base/number.h"
#include "diagram/map/bands.h"
#include "diagram/map/map_chart.h"

enum { MOST_WORDS = 14, ROWS_FOR_HEADINGS = 4, HEADING_ROWS = 2 };

uint32_t meeting_map_columns(const struct meeting *meeting)
{
    /* Sides that meet share a column. Sides that do not have an empty one between them. */
    return (uint32_t)meeting->turns.count + (meeting->met ? 1 : 3);
}

/* The words to draw in each column. They are chosen for the whole search, so that a round only adds
 * to the picture. */
typedef struct {
    const meeting_map *shown;
    uint32_t columns, room;
    word_run *words;
    size_t *on_ladders; /* how many of each column's first words lead to the middle */
    uint32_t meeting_words;
} choice;

static const struct layers *side_of(const choice *chosen, size_t side)
{
    return chosen->shown->meeting->sides[side];
}

/* A side's layer is a column, and the other way round. */
static uint32_t across(const choice *chosen, size_t side, uint32_t place)
{
    return side == FROM_START ? place : chosen->columns - 1 - place;
}

static const layer_node *node_of(const struct layers *side, word_id word)
{
    return &layers_nodes(side)[layers_node_of(side, word)];
}

static void choose(choice *chosen, uint32_t column, word_id word)
{
    if (!word_span_has(word_run_span(&chosen->words[column]), word))
        word_run_add(&chosen->words[column], word);
}

static void choose_ways_to(choice *chosen, word_id word)
{
    for (size_t side = 0; side < 2; side++) {
        const layer_node *nodes = layers_nodes(side_of(chosen, side));
        for (node_id node = layers_node_of(side_of(chosen, side), word); node != NODE_NONE;
             node = nodes[node].parent)
            choose(chosen, across(chosen, side, nodes[node].layer), nodes[node].word);
    }
}

static void choose_meeting_words(choice *chosen)
{
    const struct layers *from_start = side_of(chosen, FROM_START);

    for (node_id node = layers_start(from_start, layers_depth(from_start));
         node < layers_count(from_start); node++) {
        word_id word = layers_nodes(from_start)[node].word;
        if (layers_node_of(side_of(chosen, FROM_GOAL), word) == NODE_NONE)
            continue;
        if (chosen->meeting_words++ < NUMBER_MAX(chosen->room, 1))
            choose_ways_to(chosen, word);
    }
    for (uint32_t column = 0; column < chosen->columns; column++)
        chosen->on_ladders[column] = chosen->words[column].count;
}

/* The words of the layer before take turns to show a child, most familiar first. */
static void fill_layer(choice *chosen, size_t side, uint32_t layer)
{
    const word_run *parents = &chosen->words[across(chosen, side, layer - 1)];
    uint32_t column = across(chosen, side, layer), room = NUMBER_MIN(chosen->room, 4 * layer);
    for (uint32_t turn = 0; turn < room; turn++) {
        for (size_t i = 0; i < parents->count && chosen->words[column].count < room; i++) {
            const layer_node *parent = node_of(side_of(chosen, side), parents->words[i]);
            word_id child =
                turn < parent->child_count
                    ? layers_nodes(side_of(chosen, side))[parent->first_child + turn].word
                    : WORD_NONE;
            if (child != WORD_NONE)
                choose(chosen, column, child);
        }
    }
}

static void choose_words(choice *chosen)
{
    bool met = chosen->shown->meeting->met;
    if (met)
        choose_meeting_words(chosen);
    for (size_t side = 0; side < 2; side++) {
        choose(chosen, across(chosen, side, 0), layers_nodes(side_of(chosen, side))->word);
        for (uint32_t layer = 1; layer + met <= layers_depth(side_of(chosen, side)); layer++)
            fill_layer(chosen, side, layer);
    }
}

static bool has_grown(const choice *chosen, size_t side, uint32_t column)
{
    return across(chosen, side, column) <=
           meeting_depth(chosen->shown->meeting, side, chosen->shown->rounds);
}

/* Heads a column, and returns how many words it has in all. */
static uint32_t add_heading(const choice *chosen, uint32_t index, map_column *column)
{
    size_t side = has_grown(chosen, FROM_START, index) ? FROM_START : FROM_GOAL;
    bool is_middle = side == FROM_START && has_grown(chosen, FROM_GOAL, index);
    uint32_t layer = across(chosen, side, index);
    uint32_t size = is_middle ? chosen->meeting_words : layers_size(side_of(chosen, side), layer);
    text_copy(column->headings[0], sizeof column->headings[0],
              /* TRANSLATORS: Heads the words where the searches from the two ends meet. */
              is_middle            ? _("they meet")
              : layer > 0          ? number_in(_("layer %s"), layer).text
              : side == FROM_START ? _("start")
                                   : _("goal"));
    if (layer > 0)
        text_copy(column->headings[1], sizeof column->headings[1],
                  COUNTED("%s word", "%s words", size));
    column->heading_look = is_middle ? ROLE_MARKED : side == FROM_START ? ROLE_OWN : ROLE_ACCENT;
    return size;
}

static void add_column(const choice *chosen, uint32_t index, struct map *map)
{
    map_column *column = map_add_column(map);
    if (!has_grown(chosen, FROM_START, index) && !has_grown(chosen, FROM_GOAL, index)) {
        map_add_spot(
            map, column,
            (map_spot){.kind = SPOT_BLANK, *chosen->words->words, RUNG_NONE, .look = ROLE_QUIET});
        return;
    }
    const word_run *words = &chosen->words[index];
    uint32_t size = add_heading(chosen, index, column);
    bool has_met = chosen->shown->rounds == chosen->shown->meeting->turns.count;
    for (size_t i = 0; i < words->count; i++) {
        role look = dictionary_is_everyday(map->words, words->words[i]) ? ROLE_PLAIN : ROLE_QUIET;
        map_add_spot(
            map, column,
            (map_spot){.kind = SPOT_WORD,
                       words->words[i],
                       RUNG_NONE,
                       .look = has_met && i < chosen->on_ladders[index] ? ROLE_MARKED : look});
    }
    if (size > words->count && (int)words->count < map->rows)
        map_add_spot(map, column,
                     (map_spot){.kind = SPOT_MORE,
                                WORD_NONE,
                                RUNG_NONE,
                                size - (uint32_t)words->count,
                                .look = ROLE_QUIET});
}

static bool hangs_from(const struct layers *side, word_id child, word_id parent)
{
    return layers_nodes(side)[node_of(side, child)->parent].word == parent;
}

static void add_branches(const choice *chosen, uint32_t index, map_column *column)
{
    bool rightwards = has_grown(chosen, FROM_START, index + 1);
    if (!rightwards && !has_grown(chosen, FROM_GOAL, index))
        return;
    for (size_t i = 0; i < chosen->words[index].count; i++) {
        map_spot *left = &column->spots[i];
        for (size_t k = 0; k < chosen->words[index + 1].count; k++) {
            const map_spot *right = &column[1].spots[k];
            if (rightwards ? hangs_from(side_of(chosen, FROM_START), right->word, left->word)
                           : hangs_from(side_of(chosen, FROM_GOAL), left->word, right->word)) {
                left->next |= row_bit((int)k);
                left->lit_next |=
                    left->look == ROLE_MARKED && right->look == ROLE_MARKED && k == 0 && i == 0 ? 1
                                                                                                : 0;
            }
        }
    }
}

static void add_columns(const void *request, struct map *map)
{
    const meeting_map *shown = request;
    map->words = shown->words;
    map->is_trees = true;
    map->heading_rows = map->rows >= ROWS_FOR_HEADINGS ? HEADING_ROWS : 0;
    choice chosen = {shown, meeting_map_columns(shown->meeting),
                     .room = (uint32_t)number_clamp(map->rows * 2 / 3, 1, MOST_WORDS)};
    chosen.words = memory_new(chosen.columns, sizeof *chosen.words);
    chosen.on_ladders = memory_new(chosen.columns, sizeof *chosen.on_ladders);
    choose_words(&chosen);
    for (uint32_t i = 0; i < chosen.columns; i++)
        add_column(&chosen, i, map);
    for (uint32_t i = 0; i + 1 < chosen.columns; i++)
        add_branches(&chosen, i, &map->columns[i]);
    for (uint32_t i = 0; i < chosen.columns; i++)
        free(chosen.words[i].words);
    free(chosen.words);
    free(chosen.on_ladders);
}

void meeting_map_draw(const meeting_map *shown, int width, int height, picture *drawn)
{
    struct map map = {0};
    bands_fit(&map, add_columns, shown, MOST_WORDS, width, height);
    map_chart_draw(&map, shown->focus, height, drawn);
    map_free(&map);
}
