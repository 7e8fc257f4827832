#include "config.h"

#include "app/views/playback.h"

#include "app/consent.h"
#include "base/number.h"

enum {
    FIRST_PAUSE = 700,
    LEAST_PAUSE = 60,
    WORK_A_FRAME = 5,
    RACE_PAUSE = 160,
    RACE_GROWTH = 30, /* a race's frame adds one part in so many to its turns */
    ROUND_PAUSE = 700,
    SLOW_FRAMES = 12,
    FRAMES_A_LAYER = 16,
    SECRET_LAYERS = 2,
    MOST_PACE = 3
};

void playback_change_pace(struct app *app, int by)
{
    app->views.pace = number_clamp(app->views.pace + by, -MOST_PACE, MOST_PACE);
}

static int paced(const struct app *app, int milliseconds)
{
    int pace = app->views.pace;
    return pace < 0 ? milliseconds << -pace : NUMBER_MAX(milliseconds >> pace, PLAYBACK_FRAME);
}

/* Once it is up to speed, every layer takes about as long, whatever its size. */
static int words_in_frame(const tree_browser *browser, int frame)
{
    if (browser->race)
        return 1 + (int)browser->race_turn / RACE_GROWTH;
    if (browser->taken == 0 || (frame <= SLOW_FRAMES && !browser->is_zoomed_out))
        return 1;
    const struct layers *layers = browser->trace.layers;
    uint32_t layer = trace_taken(&browser->trace, browser->taken - 1)->layer;
    uint32_t left = layers_start(layers, layer + 1) - browser->taken;
    return number_clamp((int)layers_size(layers, layer) / FRAMES_A_LAYER /
                            (1 + browser->is_zoomed_out),
                        1, (int)left);
}

static bool has_shown_enough(const tree_browser *browser)
{
    if (!browser->secret || browser->tree->depth < SECRET_LAYERS)
        return false;
    return browser->taken == 0 ||
           browser->taken >= layers_start(browser->tree->layers, SECRET_LAYERS);
}

int playback_work(struct app *app)
{
    if (!app->views.tree)
        return 0;
    tree_browser_work(app->views.tree, app->views.has_frames ? WORK_A_FRAME : 0);
    return tree_browser_is_busy(app->views.tree) ? PLAYBACK_FRAME : 0;
}

static int pause_after(const tree_browser *browser, int frame)
{
    if (browser->meeting)
        return ROUND_PAUSE;
    if (browser->race)
        return NUMBER_MAX(RACE_PAUSE - 4 * frame, PLAYBACK_FRAME);
    return browser->is_zoomed_out ? PLAYBACK_FRAME
                                  : NUMBER_MAX(FIRST_PAUSE * 3 / (frame + 2), LEAST_PAUSE);
}

int playback_advance(struct app *app, int frame)
{
    tree_browser *browser = app_tree(app);
    if (playback_work(app))
        return PLAYBACK_FRAME;
    if (frame == 1 && (tree_browser_has_arrived(browser) || has_shown_enough(browser)))
        tree_browser_rewind(browser);
    consent_pay_for_growing(app);
    do {
        /* Past thirty frames a second, going faster means doing more in each. */
        int faster =
            pause_after(browser, frame) == PLAYBACK_FRAME ? NUMBER_MAX(app->views.pace, 0) : 0;
        if (browser->meeting || has_shown_enough(browser) ||
            (browser->race && app->settings.no_animation))
            tree_browser_grow(browser, 1);
        else
            tree_browser_take(browser, words_in_frame(browser, frame) << faster);
        if (playback_work(app))
            return app->settings.no_animation ? 0 : PLAYBACK_FRAME;
        if (tree_browser_has_arrived(browser) || (browser->taken == 0 && has_shown_enough(browser)))
            return 0;
    } while (app->settings.no_animation);
    return paced(app, pause_after(browser, frame));
}
