#include "config.h"

#include "ui/curses/keyboard.h"

#include "base/memory.h"
#include "ui/curses/terminal.h"

#include <limits.h>
#include <string.h>
#include <wchar.h>

enum {
    PASTE_BEGINS = KEY_UNKNOWN + 1,
    PASTE_ENDS,
    DELETE = 127,
    REST_MILLISECONDS = 1000, /* to wait for the rest of a character or a paste */
    WHEEL_ROWS = 3,
    SGR_WHEEL = 64,
};

void keyboard_start(void)
{
    /* Terminals send these whatever their description says. */
    static const struct {
        const char *sequence;
        int code;
    } common[] = {
        {"\033[200~", PASTE_BEGINS},
        {"\033[201~", PASTE_ENDS},
        {"\033[A", KEY_UP},
        {"\033[B", KEY_DOWN},
        {"\033[C", KEY_RIGHT},
        {"\033[D", KEY_LEFT},
        {"\033[H", KEY_HOME},
        {"\033OH", KEY_HOME},
        {"\033[1~", KEY_HOME},
        {"\033[F", KEY_END},
        {"\033OF", KEY_END},
        {"\033[4~", KEY_END},
        {"\033[2~", KEY_IC},
        {"\033[3~", KEY_DC},
        {"\033[5~", KEY_PPAGE},
        {"\033[6~", KEY_NPAGE},
        {"\033[Z", KEY_BTAB},
        {"\033OP", KEY_F(1)},
        {"\033[11~", KEY_F(1)},
        {"\033OA", KEY_UP},
        {"\033OB", KEY_DOWN},
        {"\033OC", KEY_RIGHT},
        {"\033OD", KEY_LEFT},
        {"\033OM", KEY_ENTER},
        {"\033Ok", '+'},
        {"\033Om", '-'},
        {"\033Oo", '/'},
        {"\033On", '.'},
        {"\033Ol", ','},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(common); i++)
        if (key_defined(common[i].sequence) != common[i].code)
            define_key(common[i].sequence, common[i].code);
    /* The keypad's digits. */
    for (char digit = 0; digit <= 9; digit++)
        define_key((char[]){'\033', 'O', (char)('p' + digit), '\0'}, '0' + digit);
}

int keyboard_peek(void)
{
    int next = terminal_read(0);
    if (next >= 0)
        ungetch(next);
    return next;
}

static int read_paste(keystroke *key)
{
    size_t size = 0;
    for (int byte; (byte = terminal_read(REST_MILLISECONDS)) >= 0 && byte != PASTE_ENDS;)
        if (byte <= UCHAR_MAX && size++ < COMMAND_LINE_LIMIT)
            key->bytes[size - 1] = (char)(byte < ' ' || byte == DELETE ? ' ' : byte);
    bool fits = size <= COMMAND_LINE_LIMIT;
    key->bytes[fits ? size : 0] = '\0';
    return fits ? KEY_PASTE : KEY_LONG_PASTE;
}

static int read_character(keystroke *key, int byte)
{
    mbstate_t shift = {0};
    for (size_t size = 0; byte >= 0 && byte <= UCHAR_MAX && size < MB_LEN_MAX; size++) {
        key->bytes[size] = (char)byte;
        key->bytes[size + 1] = '\0';
        size_t made = mbrlen(key->bytes + size, 1, &shift);
        if (made == (size_t)-1)
            break;
        if (made != (size_t)-2)
            return KEY_CHARACTER;
        byte = terminal_read(REST_MILLISECONDS);
    }
    return KEY_UNKNOWN;
}

static void keep_byte(keystroke *key, int byte)
{
    size_t size = strlen(key->bytes);
    if (byte > 0 && byte < DELETE && size < COMMAND_LINE_LIMIT)
        memcpy(key->bytes + size, (char[]){(char)byte, '\0'}, 2);
}

/* Swallows a control sequence that curses did not know, so that it does not type its tail. One of
 * those is the SGR mouse report, which tmux and screen send but their descriptions lack. */
static int read_after_escape(keystroke *key)
{
    int next = keyboard_peek();
    if (next != '[' && next != 'O')
        return KEY_ESCAPE;
    keep_byte(key, terminal_read(0));
    bool is_mouse = keyboard_peek() == '<';
    int numbers[3] = {0};
    size_t count = 0;
    while ((next = terminal_read(0)) >= ' ' && next < '@') {
        keep_byte(key, next);
        count += next == ';';
        if (next >= '0' && next <= '9' && count < ARRAY_LENGTH(numbers))
            numbers[count] = numbers[count] % 10000 * 10 + next - '0';
    }
    keep_byte(key, next);
    if (!is_mouse || next != 'M')
        return KEY_UNKNOWN;
    key->column = numbers[1] - 1;
    key->row = numbers[2] - 1;
    if (numbers[0] == SGR_WHEEL || numbers[0] == SGR_WHEEL + 1)
        return numbers[0] == SGR_WHEEL ? KEY_WHEEL_UP : KEY_WHEEL_DOWN;
    return numbers[0] == 0 ? KEY_CLICK : KEY_UNKNOWN;
}

static int read_mouse(keystroke *key)
{
    /* A quick tap arrives as one key, with the release queued in front of the press. */
    for (MEVENT mouse; getmouse(&mouse) == OK;) {
        key->row = mouse.y;
        key->column = mouse.x;
        if (mouse.bstate & (BUTTON4_PRESSED | BUTTON5_PRESSED))
            return mouse.bstate & BUTTON4_PRESSED ? KEY_WHEEL_UP : KEY_WHEEL_DOWN;
        if (mouse.bstate & BUTTON1_PRESSED)
            return KEY_CLICK;
    }
    return KEY_UNKNOWN;
}

static int interpret(keystroke *key, int first)
{
    switch (first) {
    case TERMINAL_NOTHING:
        return KEY_TIMEOUT;
    case TERMINAL_GONE:
        return KEY_LEAVE;
    case CONTROL('Z'):
    case KEY_SUSPEND:
        terminal_suspend();
        return KEY_RESIZE;
    case '\r':
    case '\n':
        return KEY_ENTER;
    case '\b':
    case DELETE:
        return KEY_BACKSPACE;
    case KEY_ESCAPE:
        return read_after_escape(key);
    case KEY_MOUSE:
        return read_mouse(key);
    case PASTE_BEGINS:
        return read_paste(key);
    default:
        return first > DELETE && first <= UCHAR_MAX ? read_character(key, first) : first;
    }
}

void keyboard_read(keystroke *key, int milliseconds)
{
    int first = terminal_read(milliseconds);
    key->bytes[0] = (char)(first > 0 && first <= DELETE ? first : 0);
    key->bytes[1] = '\0';
    char *sequence = first >= KEY_MIN && first < KEY_CHARACTER ? keybound(first, 0) : NULL;
    if (sequence)
        text_copy(key->bytes, sizeof key->bytes, sequence);
    free(sequence);
    key->code = interpret(key, first);
}

bool keyboard_motion(int code, int page_rows, motion *how)
{
    const struct {
        int code, other;
        motion how;
    } motions[] = {
        {KEY_UP, 'k', {-1, 0}},
        {KEY_DOWN, 'j', {1, 0}},
        {KEY_LEFT, 'h', {0, -1}},
        {KEY_RIGHT, 'l', {0, 1}},
        {KEY_PPAGE, CONTROL('B'), {-page_rows, 0}},
        {KEY_NPAGE, CONTROL('F'), {page_rows, 0}},
        {KEY_HOME, '<', {-MOTION_FAR, 0}},
        {KEY_END, '>', {MOTION_FAR, 0}},
        {KEY_WHEEL_UP, KEY_WHEEL_UP, {-WHEEL_ROWS, 0}},
        {KEY_WHEEL_DOWN, KEY_WHEEL_DOWN, {WHEEL_ROWS, 0}},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(motions); i++) {
        if (code == motions[i].code || code == motions[i].other) {
            *how = motions[i].how;
            return true;
        }
    }
    return false;
}
