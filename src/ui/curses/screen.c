#include "config.h"

#include "ui/curses/screen.h"

#include "app/contest.h"
#include "app/reply.h"
#include "app/views/playback.h"
#include "base/clock.h"
#include "game/share.h"
#include "ui/curses/clipboard.h"
#include "ui/curses/dispatch.h"
#include "ui/curses/frame.h"
#include "ui/curses/prompt.h"
#include "ui/curses/terminal.h"
#include "ui/meter.h"
#include "ui/signals.h"

#include <stdlib.h>

enum { BAR_MILLISECONDS = 250, DEAF_MILLISECONDS = 800 };

static void redraw(void *display)
{
    frame_draw(display);
}

static void share(struct display *display)
{
    buffer *shared = &display->app->reply.shared;
    buffer_truncate(shared, 0);
    contest_share(display->app,
                  display->paints.glyphs == GLYPHS_UNICODE ? SHARE_IN_COLOUR : SHARE_IN_SHAPES,
                  shared);
    buffer safe = {0};
    glyphs_add(&safe, buffer_text(shared), display->paints.glyphs, true);
    display->copied = clipboard_copy(buffer_text(&safe));
    buffer_free(&safe);
}

/* Does what the last command leaves to the screen. */
static void keep_up(struct display *display, reply_kind before)
{
    struct app *app = display->app;
    display->frame = app->views.wants_playback ? 1 : display->frame;
    app->views.wants_playback = false;
    if (display->paints.looks.choice != app->settings.theme) {
        display->paints.looks = theme_start(app->settings.theme);
        clearok(curscr, TRUE);
    }
    if (app->reply.kind == REPLY_SHARE && before != REPLY_SHARE)
        share(display);
    if (app->reply.kind == REPLY_REQUEST && !prompt_is_open())
        prompt_open("> ", "");
    if (display->wins_seen != app->views.wins && !app->settings.no_animation)
        display->frame = 1;
    display->wins_seen = app->views.wins;
    if (display->resets_seen != app->views.resets)
        display->rungs_scrolled = 0;
    display->resets_seen = app->views.resets;
}

/* Moves an animation on, and returns how long to wait for a key. */
static int animate(struct display *display)
{
    const view *current = frame_view(display);
    bool runs = display->frame > 0 && current->animate && frame_has_room() && !prompt_is_open();
    int milliseconds = runs ? current->animate(display) : 0;
    if (milliseconds == 0)
        display->frame = 0;
    /* A key's own command has had its share of the work. */
    if (!runs && display->has_waited)
        playback_work(display->app);
    if (milliseconds == 0 && display->app->views.tree &&
        tree_browser_is_busy(display->app->views.tree))
        milliseconds = PLAYBACK_FRAME;
    return milliseconds > 0 ? milliseconds : TERMINAL_FOR_EVER;
}

/* How long until the clock above the board, or its bar, has to be drawn again. 0 for never. */
static int watch_clock(const struct display *display)
{
    uint64_t now = clock_steady();
    banner shown = contest_banner(display->app);
    contest_free_banner(&shown);
    if (now < display->deaf_until)
        return (int)(display->deaf_until - now);
    return shown.changes_in > BAR_MILLISECONDS && !display->app->settings.no_animation
               ? (shown.changes_in - 1) % BAR_MILLISECONDS + 1
               : shown.changes_in;
}

static void take_turn(struct display *display)
{
    int patience = animate(display), tick = watch_clock(display);
    if (tick > 0 && patience == TERMINAL_FOR_EVER)
        patience = tick;
    frame_draw(display);
    keystroke key;
    keyboard_read(&key, patience);
    display->key_at = clock_steady();
    display->is_stopped = false;
    display->has_waited = key.code == KEY_TIMEOUT;
    if (contest_keep_up(display->app))
        display->deaf_until = display->key_at + DEAF_MILLISECONDS;
    if (display->has_waited) {
        display->frame += display->frame > 0;
        return;
    }
    if (display->key_at < display->deaf_until && key.code != KEY_LEAVE && key.code != CONTROL('C'))
        return;

    /* Any key ends an animation. A view that wants it to go on says so. */
    display->interrupted_frame = display->frame;
    if (key.code != KEY_RESIZE)
        display->frame = 0;
    reply_kind before = display->app->reply.kind;
    dispatch_key(display, &key);
    keep_up(display, before);
}

static bool is_taking_long(const struct display *display)
{
    return clock_steady() - display->key_at >= PROGRESS_PATIENCE_MILLISECONDS;
}

/* Until the work has shown itself to be long, an Esc is only a key typed ahead. */
static bool is_stopped(void *context)
{
    struct display *display = context;
    int waiting =
        display->is_stopped || !is_taking_long(display) ? TERMINAL_NOTHING : keyboard_peek();
    if (waiting == KEY_ESCAPE || waiting == CONTROL('C') || waiting == TERMINAL_GONE) {
        flushinp();
        display->is_stopped = true;
    }
    return display->is_stopped;
}

/* Reading a long list cannot be stopped, so there Ctrl-C leaves. Every move is saved already. */
static void show_progress(void *context, const char *task, uint64_t done, uint64_t total)
{
    struct display *display = context;
    if (!is_taking_long(display))
        return;
    int waiting = total > 0 ? keyboard_peek() : TERMINAL_NOTHING;
    if (waiting == CONTROL('C') || waiting == TERMINAL_GONE) {
        flushinp();
        terminal_close();
        signals_pass_on();
        exit(EXIT_SUCCESS);
    }
    frame_draw_progress(display,
                        meter_words(task, done, total, clock_steady() - display->key_at).text);
}

bool screen_run(struct app *app, glyph_set glyphs)
{
    if (!terminal_open(!app->settings.no_mouse))
        return false;
    keyboard_start();
    struct display display = {
        .app = app, .key_at = clock_steady(), .paints = {theme_start(app->settings.theme), glyphs}};
    progress watcher = {show_progress, is_stopped, &display};
    app->library.watcher = &watcher;
    app->views.seat.has_keys = app->views.has_frames = true;
    prompt_prepare(app->profile.folder, redraw, &display);
    while (!app->done)
        take_turn(&display);

    app->library.watcher = NULL;
    prompt_finish();
    picture_free(&display.drawn);
    terminal_close();
    return true;
}
