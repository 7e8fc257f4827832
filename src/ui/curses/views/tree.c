#include "config.h"

#include "app/app.h"
#include "app/views/playback.h"
#include "app/views/tree_picture.h"
#include "base/number.h"
#include "diagram/tree_window.h"
#include "puzzle/explain.h"
#include "ui/curses/view.h"

static tree_browser *browser_of(struct display *display)
{
    return app_tree(display->app);
}

static bool is_one_ended(struct display *display)
{
    return !browser_of(display)->meeting && !browser_of(display)->race;
}

static bool is_two_ended(struct display *display)
{
    return browser_of(display)->meeting;
}

static bool is_racing(struct display *display)
{
    return browser_of(display)->race;
}

static bool is_zoomed_out(struct display *display)
{
    return browser_of(display)->is_zoomed_out && !is_racing(display);
}

static bool is_zoomed_in(struct display *display)
{
    return !browser_of(display)->is_zoomed_out && !is_racing(display);
}

static bool is_a_tree(struct display *display)
{
    return is_zoomed_in(display) && is_one_ended(display);
}

static bool can_race(struct display *display)
{
    return !is_racing(display) && !browser_of(display)->secret &&
           browser_of(display)->goal != WORD_NONE;
}

static bool has_larger_list(struct display *display)
{
    struct board *board = app_board(display->app);
    return !app_game(display->app) && explain_has_larger_list(board) && !board_ladders(board);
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
    return is_one_ended(display) ||
           (is_two_ended(display) && !tree_browser_has_arrived(browser_of(display)));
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
    {0, "+ -", N_("speed"), NULL, NULL, is_playing},
    {'w', "w", N_("try the large list"), NULL, "larger", has_larger_list},
    {0, "←→", N_("which search"), N_("choose a search, to read what it does"), NULL, is_racing},
    {' ', N_("Space"), N_("finish"), N_("go to the end of the race"), "grow", is_racing},
    {'.', ".", N_("next word"), NULL, "take", is_taking},
    {',', ",", N_("back"), NULL, "putback", is_taking},
    {' ', N_("Space"), N_("grow"), N_("grow one layer"), "grow", can_grow},
    {0, "p", N_("run"), NULL, NULL, is_unmarked},
    {'z', "z", N_("zoom out"), NULL, "zoom", is_zoomed_in},
    {'z', "z", N_("zoom in"), NULL, "zoom", is_zoomed_out},
    {'v', "v", N_("race"), NULL, "race", can_race},
    {'v', "v", N_("leave"), NULL, "race", is_racing},
    {'z', "z", NULL, N_("zoom out, until every word is a dot; or in on the one picked"), "zoom",
     NULL},
    {'v', "v", NULL, N_("race five kinds of search"), "race", NULL},
    {0, "←↑↓→", N_("pick"), N_("pick a dot; so does a click"), NULL, is_zoomed_out},
    {'.', ".", N_("one word"), NULL, "take", can_begin_taking},
    {'.', ". ,", NULL, N_("take one word from the queue; put it back"), "take", NULL},
    {',', ",", NULL, NULL, "putback", NULL},
    {0, "p", NULL, N_("play the search; + and - change its speed"), NULL, NULL},
    {'u', "u", N_("rare words"), NULL, "rare", hides_rare_words},
    {'u', "u", NULL, N_("in a game: the rare words too, or not"), "rare", offers_the_answer},
    {KEY_ENTER, N_("Enter"), N_("open"), N_("show the children that +N hides, or fold them"),
     "open", is_a_tree},
    {'o', "o", N_("only *"), NULL, "only", is_marked},
    {'b', "b", N_("both ends"), NULL, "meet", is_marked},
    {'b', "b", N_("one end"), NULL, "meet", is_two_ended},
    {0, N_("arrows"), NULL, N_("move; so do hjkl, PgUp, PgDn, Home (the root) and End"), NULL,
     NULL},
    {'/', "/", N_("find"), N_("find a word, growing as far as needed"), "find ", NULL},
    {KEY_BACKSPACE, N_("Bksp"), N_("shrink"), N_("take one layer back"), "shrink", has_grown},
    {'r', "r", N_("root"), N_("make the selected word the root"), "root", is_one_ended},
    {'o', "o", NULL, N_("only the words on shortest ladders"), "only", NULL},
    {'b', "b", NULL, N_("search from both ends"), "meet", NULL},
    {'d', "d", NULL, N_("define the selected word"), "define", NULL},
    {'y', "y", NULL, N_("in a game: show the way, which gives the answer away"), "reveal",
     offers_the_answer},
    {0, "* • ◆", NULL, N_("on a shortest ladder; on your path; both"), NULL, NULL},
    {0, N_("lower case"), NULL, N_("a rare word"), NULL, NULL},
    {0},
};

static tree_frame frame_of(struct display *display)
{
    return (tree_frame){display->body.width, display->body.height, display->app->views.has_braille};
}

static void draw(struct display *display, canvas area)
{
    tree_picture_draw(browser_of(display), frame_of(display), &display->drawn);
    display_show_picture(display, area);
    if (!is_at_root(display) || !is_zoomed_in(display) || area.height < 12)
        return;
    canvas note = canvas_part(area, 5, 1, area.height, NUMBER_MIN(area.width - 2, 64));
    canvas_wrap(
        note, 0, ROLE_QUIET,
        _("This is how the solver thinks. Layer 1 is every word one step away, layer 2 every "
          "new word one step from those, and so on. Space grows the next layer, the full "
          "stop takes one word at a time, and p lets it run. z zooms out to the whole island.\n\n"
          "+7 is seven more words, which Enter opens. Rare words are in lower case. * is on "
          "a shortest ladder, and • on your own path."));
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
    flood_chart chart = tree_picture_flood(browser, frame_of(display));
    if (browser->race || browser->is_zoomed_out)
        display->frame = display->interrupted_frame;
    if (tree_browser_is_busy(browser) && !browser->race)
        return;
    if (browser->race)
        browser->runner = (size_t)number_clamp((int)browser->runner + how.columns + how.rows, 0,
                                               RACE_RUNNERS - 1);
    else if (browser->is_zoomed_out)
        browser->picked = flood_chart_word_beside(&chart,
                                                  browser->picked != WORD_NONE &&
                                                          browser->flood->indexes[browser->picked]
                                                      ? browser->picked
                                                      : browser->flood->start,
                                                  how.rows, how.columns);
    else if (browser->meeting)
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
    word_id word = piece ? piece->word : WORD_NONE;
    flood_chart chart = tree_picture_flood(browser, frame_of(display));
    if (browser->race && word != WORD_NONE)
        browser->runner = word;
    else if (is_zoomed_out(display) && flood_is_ready(browser->flood))
        browser->picked = word != WORD_NONE ? word : flood_chart_word_at(&chart, row, column);
    if (!is_zoomed_in(display) || word == WORD_NONE)
        return;
    tree_browser_find(browser, piece->word);
    if (piece->selected || *picture_text(&display->drawn, piece) == '+')
        commands_run(display->app, "open");
}

const view tree_view = {keys, 3, 2, draw, status_of_tree, press, travel, point, animate, NULL};
