#include "config.h"

#include "app/app.h"
#include "app/views/playback.h"
#include "base/number.h"
#include "diagram/tree_window.h"
#include "ui/curses/view.h"

static tree_browser *browser_of(struct display *display)
{
    return app_tree(display->app);
}

static bool is_one_ended(struct display *display)
{
    return !browser_of(display)->meeting;
}

static bool is_two_ended(struct display *display)
{
    return !is_one_ended(display);
}

static bool is_marked(struct display *display)
{
    return is_one_ended(display) && browser_of(display)->tree->marked;
}

static bool is_unmarked(struct display *display)
{
    return !is_marked(display);
}

static bool is_at_root(struct display *display)
{
    return is_one_ended(display) && browser_of(display)->tree->depth == 0;
}

static bool has_grown(struct display *display)
{
    return !is_at_root(display);
}

static bool can_grow(struct display *display)
{
    return is_one_ended(display) || !tree_browser_has_arrived(browser_of(display));
}

static bool offers_the_answer(struct display *display)
{
    return status_offers_the_goal(display->app);
}

static bool is_taking(struct display *display)
{
    return browser_of(display)->taken > 0;
}

static bool can_begin_taking(struct display *display)
{
    return is_one_ended(display) && is_unmarked(display) && !is_taking(display);
}

static bool is_playing(struct display *display)
{
    return display->frame > 0;
}

static bool hides_rare_words(struct display *display)
{
    return !browser_of(display)->shows_rare && has_grown(display);
}

static const binding keys[] = {
    {0, "+ -", "speed", NULL, NULL, is_playing},
    {'.', ".", "next word", NULL, "take", is_taking},
    {',', ",", "back", NULL, "putback", is_taking},
    {' ', "Space", "grow", "grow one layer", "grow", can_grow},
    {0, "p", "play", NULL, NULL, is_unmarked},
    {'.', ".", "one word", NULL, "take", can_begin_taking},
    {'.', ". ,", NULL, "take one word from the queue; put it back", "take", NULL},
    {',', ",", NULL, NULL, "putback", NULL},
    {0, "p", NULL, "play the search; + and - change its speed", NULL, NULL},
    {'u', "u", "rare words", NULL, "rare", hides_rare_words},
    {'u', "u", NULL, "in a game: the rare words too, or not", "rare", offers_the_answer},
    {KEY_ENTER, "Enter", "open", "show the children that +N hides, or fold them", "open",
     is_one_ended},
    {'o', "o", "only *", NULL, "only", is_marked},
    {'b', "b", "both ends", NULL, "meet", is_marked},
    {'b', "b", "one end", NULL, "meet", is_two_ended},
    {0, "arrows", NULL, "move; so do hjkl, PgUp, PgDn, Home (the root) and End", NULL, NULL},
    {'/', "/", "find", "find a word, growing as far as needed", "find ", NULL},
    {KEY_BACKSPACE, "Bksp", "shrink", "take one layer back", "shrink", has_grown},
    {'r', "r", "root", "make the selected word the root", "root", is_one_ended},
    {'o', "o", NULL, "only the words on shortest ladders", "only", NULL},
    {'b', "b", NULL, "search from both ends", "meet", NULL},
    {'d', "d", NULL, "define the selected word", "define", NULL},
    {'y', "y", NULL, "in a game: show the way, which gives the answer away", "reveal",
     offers_the_answer},
    {0, "* • ◆", NULL, "on a shortest ladder; on your path; both", NULL, NULL},
    {0, "lower case", NULL, "a rare word", NULL, NULL},
    {0},
};

static void draw(struct display *display, canvas area)
{
    tree_browser_draw(browser_of(display), area.width, area.height, &display->drawn);
    display_show_picture(display, area);
    if (!is_at_root(display) || area.height < 12)
        return;
    canvas note = canvas_part(area, 5, 1, area.height, NUMBER_MIN(area.width - 2, 64));
    canvas_wrap(note, 0, ROLE_QUIET,
                "This is how the solver thinks. Layer 1 is every word one step away, layer 2 every "
                "new word one step from those, and so on. Space grows the next layer, the full "
                "stop takes one word at a time, and p lets it run.\n\n"
                "+7 is seven more words, which Enter opens. Rare words are in lower case. * is on "
                "a shortest ladder, and • on your own path.");
}

static bool press(struct display *display, const keystroke *key)
{
    int faster = (key->code == '+' || key->code == '=') - (key->code == '-');
    playback_change_pace(display->app, faster);
    if (faster)
        display->frame = display->interrupted_frame;
    else if (key->code == 'p' && display->interrupted_frame == 0)
        display->frame = 1;
    return faster || key->code == 'p';
}

static int animate(struct display *display)
{
    return playback_advance(display->app, display->frame);
}

static void travel(struct display *display, motion how)
{
    tree_browser *browser = browser_of(display);
    if (browser->meeting)
        tree_browser_move_focus(browser, how.columns + how.rows);
    else if (browser->taken > 0)
        tree_browser_take(browser, how.columns + how.rows);
    else if (how.rows == -MOTION_FAR)
        tree_move_home(browser->tree);
    else if (how.rows == MOTION_FAR)
        tree_move_to_end(browser->tree);
    else if (how.rows != 0)
        tree_move_rows(browser->tree, how.rows);
    else if (how.columns < 0)
        tree_move_to_parent(browser->tree);
    else
        tree_move_to_child(browser->tree);
}

/* A click selects a word, and a second click, or one on its +N, opens it. */
static void point(struct display *display, int row, int column)
{
    tree_browser *browser = browser_of(display);
    const cell *piece = picture_cell_at(&display->drawn, row, column);
    if (!piece || piece->word == WORD_NONE)
        return;
    tree_browser_find(browser, piece->word);
    if (piece->selected || *picture_text(&display->drawn, piece) == '+')
        commands_run(display->app, "open");
}

const view tree_view = {keys, 3, 2, draw, status_of_tree, press, travel, point, animate};
