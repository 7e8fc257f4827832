#include "config.h"

#include "ui/curses/prompt.h"

#include "base/memory.h"
#include "ui/completion.h"
#include "ui/curses/terminal.h"
#include "ui/history.h"
#include "ui/locale.h"

#include <readline/readline.h>
#include <stdio.h>

static struct {
    const char *folder;
    void (*redraw)(void *context);
    void *context;

    FILE *nowhere;
    bool started, open, cancelled;
    buffer queue; /* bytes that readline has yet to read */
    size_t taken;
    char *entered;
    buffer remark;
} prompt;

/* What readline expects of the keys that curses has decoded.  */
static const struct {
    int code;
    const char *bytes;
    rl_command_func_t *action; /* to bind, since readline does not with a display of our own */
} editing_keys[] = {
    {KEY_UP, "\033[A", NULL},
    {KEY_DOWN, "\033[B", NULL},
    {KEY_RIGHT, "\033[C", NULL},
    {KEY_LEFT, "\033[D", NULL},
    {KEY_HOME, "\033[H", rl_beg_of_line},
    {KEY_END, "\033[F", rl_end_of_line},
    {KEY_DC, "\033[3~", rl_delete},
    {KEY_BACKSPACE, "\177", NULL},
    {KEY_ENTER, "\r", NULL},
    {KEY_ESCAPE, "\033", NULL},
};

static bool is_bound(const char *sequence)
{
    int kind = ISKMAP;
    return rl_function_of_keyseq(sequence, NULL, &kind) && kind != ISKMAP;
}

static void enqueue(const keystroke *key)
{
    for (size_t i = 0; i < ARRAY_LENGTH(editing_keys); i++) {
        if (key->code == editing_keys[i].code) {
            buffer_add(&prompt.queue, editing_keys[i].bytes);
            return;
        }
    }
    /* Readline would type the tail of a sequence that has no binding. */
    if (key->code < KEY_MIN || key->code == KEY_CHARACTER ||
        (*key->bytes == KEY_ESCAPE && is_bound(key->bytes)))
        buffer_add(&prompt.queue, key->bytes);
}

static int has_input(void)
{
    return prompt.taken < prompt.queue.size;
}

/* Readline asks for more than it was fed when a command such as vi's f takes a character. */
static int next_byte(FILE *unused)
{
    (void)unused;
    while (!has_input()) {
        keystroke key;
        prompt.redraw(prompt.context);
        keyboard_read(&key, TERMINAL_FOR_EVER);
        prompt.cancelled = key.code == KEY_LEAVE || key.code == CONTROL('C');
        if (prompt.cancelled)
            return CONTROL('G');
        enqueue(&key);
    }
    return (unsigned char)prompt.queue.bytes[prompt.taken++];
}

static void draw_nothing(void)
{
}

static int repaint(int count, int key)
{
    (void)count, (void)key;
    return clearok(curscr, TRUE) == ERR;
}

static void list_matches(char **matches, int count, int longest)
{
    (void)longest;
    for (int i = 1; i <= count; i++)
        buffer_printf(&prompt.remark, "%s ", matches[i]);
}

static void take_line(char *line)
{
    if (line)
        history_remember(line);
    prompt.entered = locale_to_utf8(line ? line : "");
    free(line);
    rl_callback_handler_remove();
    prompt.open = false;
}

static void start_readline(void)
{
    prompt.started = true;
    prompt.nowhere = fopen("/dev/null", "w");
    rl_outstream = prompt.nowhere;
    rl_change_environment = 0; /* or curses would take LINES and COLUMNS for the size for ever */
    rl_catch_signals = 0;
    rl_catch_sigwinch = 0;
    rl_prep_term_function = NULL;
    rl_deprep_term_function = NULL;
    rl_getc_function = next_byte;
    rl_input_available_hook = has_input;
    rl_redisplay_function = draw_nothing;
    rl_completion_display_matches_hook = list_matches;
    completion_install(false);
    Keymap maps[] = {emacs_standard_keymap, vi_insertion_keymap, vi_movement_keymap};
    for (size_t i = 0; i < ARRAY_LENGTH(maps); i++) {
        for (size_t k = 0; k < ARRAY_LENGTH(editing_keys); k++)
            if (editing_keys[k].action)
                rl_bind_keyseq_in_map(editing_keys[k].bytes, editing_keys[k].action, maps[i]);
        rl_bind_key_in_map(CONTROL('L'), repaint, maps[i]);
    }
    history_open(prompt.folder);
}

void prompt_prepare(const char *folder, void (*redraw)(void *context), void *context)
{
    prompt.folder = folder;
    prompt.redraw = redraw;
    prompt.context = context;
}

void prompt_finish(void)
{
    prompt_close();
    history_close();
    buffer_free(&prompt.queue);
    buffer_free(&prompt.remark);
}

void prompt_open(const char *lead, const char *text)
{
    if (!prompt.started)
        start_readline();
    rl_callback_handler_install(lead, take_line);
    rl_insert_text(text);
    buffer_truncate(&prompt.remark, 0);
    prompt.open = true;
    prompt.cancelled = false;
}

void prompt_close(void)
{
    if (!prompt.open)
        return;
    /* Without these, a search or vi's command mode would still be active at the next prompt. */
    rl_free_line_state();
    rl_callback_sigcleanup();
    rl_callback_handler_remove();
    prompt.open = false;
}

bool prompt_is_open(void)
{
    return prompt.open;
}

bool prompt_keeps_escape(void)
{
    return rl_get_keymap() == vi_insertion_keymap ||
           RL_ISSTATE(RL_STATE_ISEARCH | RL_STATE_NSEARCH | RL_STATE_MULTIKEY);
}

/* With another key at once, Esc is Meta. */
static bool escape_closes(void)
{
    if (prompt_keeps_escape())
        return false;
    int next = keyboard_peek();
    return rl_get_keymap() == vi_movement_keymap || next == ':' ||
           (next != KEY_BACKSPACE && (next <= ' ' || next > 0x7F));
}

static void paste(const keystroke *key)
{
    if (key->code == KEY_PASTE && (size_t)rl_end + strlen(key->bytes) <= COMMAND_LINE_LIMIT)
        rl_insert_text(key->bytes);
    else
        buffer_add(&prompt.remark, KEYBOARD_LONG_PASTE);
}

char *prompt_press(const keystroke *key)
{
    buffer_truncate(&prompt.remark, 0);
    buffer_truncate(&prompt.queue, 0);
    prompt.taken = 0;
    prompt.entered = NULL;
    if (key->code == CONTROL('C') || (key->code == KEY_ESCAPE && escape_closes()) ||
        (key->code == KEY_BACKSPACE && rl_end == 0 &&
         !RL_ISSTATE(RL_STATE_ISEARCH | RL_STATE_NSEARCH)))
        prompt.cancelled = true;
    else if (key->code == KEY_PASTE || key->code == KEY_LONG_PASTE)
        paste(key);
    else
        enqueue(key);
    while (prompt.open && !prompt.cancelled && has_input())
        rl_callback_read_char();
    if (prompt.cancelled)
        prompt_close();
    return prompt.entered;
}

static void add_as_shown(buffer *out, const char *bytes, size_t size)
{
    buffer part = {0};
    buffer_add_bytes(&part, bytes, size);
    char *text = locale_to_utf8(buffer_text(&part));
    text_add_printable(out, text, false);
    free(text);
    buffer_free(&part);
}

size_t prompt_text(buffer *out)
{
    /* rl_display_prompt carries the prompt of a search. */
    const char *lead = rl_display_prompt ? rl_display_prompt : "";
    add_as_shown(out, lead, strlen(lead));
    add_as_shown(out, rl_line_buffer, (size_t)rl_point);
    size_t before = out->size;
    add_as_shown(out, rl_line_buffer + rl_point, (size_t)(rl_end - rl_point));
    return before;
}

const char *prompt_remark(void)
{
    return buffer_text(&prompt.remark);
}
