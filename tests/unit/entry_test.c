#include "config.h"

#include "rig.h"
#include "support.h"

#include "game/entry.h"

/* In `keys`, < and > are the arrows, ~ is Backspace, ! a refusal, and + - _ add, drop and cut.
 * In `row`, | is the cursor. */
static const struct {
    bool resizable;
    const char *word, *keys, *row;
} cases[] = {
    {false, "cold", "cord", "cord|"},
    {false, "cold", ">>R", "cor|d"},
    {false, "cold", ">>>>>>t", "colt|"},
    {false, "cold", "wa~", "w|old"},
    {false, "cold", "cords", "cords|"},
    {false, "cold", "cords~~", "cor|d"},
    {false, "cold", "b1'", "b|old"},
    {false, "cold", ">xx!", "c|xxd"},
    {false, "cold", ">xx!a", "ca|ld"},
    {false, "cold", ">xx!>", "co|ld"},
    {false, "cold", "cxrd!~", "cxr|d"},
    {false, "cold", "+-_", "|cold"},
    {false, "cafe", "cafe\xcc\x81", "café|"},
    {false, "maße", ">>>t", "maßt|"},
    {true, "cold", "+s", "s|cold"},
    {true, "cold", "+s~", "|cold"},
    {true, "cold", ">>-", "co|d"},
    {true, "cold", "cod_", "cod|"},
    {true, "cold", ">>>>s", "colds|"},
};

static void press(entry *row, const char *key)
{
    if (*key == '<' || *key == '>')
        entry_move(row, *key == '<' ? -1 : 1);
    else if (*key == '~')
        entry_backspace(row);
    else if (*key == '!')
        entry_refuse(row);
    else if (*key == '+')
        entry_insert(row);
    else if (*key == '-')
        entry_drop(row);
    else if (*key == '_')
        entry_cut(row);
    else
        entry_type(row, key);
}

START_TEST(keys_edit_the_row)
{
    entry row;
    entry_start(&row, &(word_table){0}, cases[_i].word, cases[_i].resizable);
    for (const char *keys = cases[_i].keys; *keys; keys += text_character_size(keys)) {
        char key[8] = {0};
        press(&row, memcpy(key, keys, text_character_size(keys)));
    }
    buffer *out = rig_out();
    for (int i = 0; i <= row.count; i++)
        buffer_printf(out, "%s%s", i == row.cursor ? "|" : "",
                      i < row.count ? row.tiles[i].text : "");
    ck_assert_str_eq(rig_text(), cases[_i].row);
}
END_TEST

START_TEST(a_shorter_word_typed_over_the_row_will_do_under_add_drop)
{
    struct game *game = rig_game(NULL, _i ? MOVES_ADD_DROP : 0, "cold", "warm");
    entry row;
    entry_start(&row, &(word_table){0}, "cold", _i);
    entry_type(&row, "old");
    verdict found = entry_judge(&row, game->board, game->board->start, rig_out(), &(int){0});
    ck_assert_int_eq(found.reason == VERDICT_STEP, _i);
    ck_assert_str_eq(rig_text(), _i ? "old" : "oldd");
}
END_TEST

START_TEST(the_row_stops_growing_at_its_limit)
{
    entry row;
    entry_start(&row, &(word_table){0}, "cold", true);
    for (int i = 0; i < 3 * ENTRY_MAX_TILES; i++) {
        entry_type(&row, "x");
        entry_insert(&row);
    }
    ck_assert_int_eq(row.count, ENTRY_MAX_TILES);
}
END_TEST

void add_tests(TCase *tests)
{
    add_table_test(tests, keys_edit_the_row, cases);
    tcase_add_loop_test(tests, a_shorter_word_typed_over_the_row_will_do_under_add_drop, 0, 2);
    tcase_add_test(tests, the_row_stops_growing_at_its_limit);
}
