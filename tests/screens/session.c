#include "config.h"

#include "session.h"

#include "../unit/support.h"
#include "base/memory.h"
#include "cli/cli.h"
#include "stand_ins.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_ARGUMENTS = 24, A_MINUTE = 60 * 1000 * 1000 };

/* libvterm drops the dim attribute, so that is passed to it as strike-through, which the program
 * never uses. Curses writes the first 16 colours in a form that has no parameter 2. */
static void carry_dim_as_strike(char *bytes)
{
    for (char *at = bytes; (at = strstr(at, "\033[")); at++) {
        char *end = at + 2 + strspn(at + 2, "0123456789;");
        for (char *digit = at + 2; *end == 'm' && digit < end; digit++)
            if (*digit == '2' && strchr("[;", digit[-1]) && strchr(";m", digit[1]))
                *digit = '9';
    }
}

static void reap(session *run)
{
    int status;
    ck_assert_int_eq(waitpid(run->process, &status, 0), run->process);
    ck_assert_msg(WIFEXITED(status) && WEXITSTATUS(status) == 0, "the wait status is %d", status);
    close(run->keys);
    close(run->ticks);
    run->process = 0;
}

static void catch_up(session *run)
{
    buffer drawn = {0};
    char block[4096], last = '\0';
    for (ssize_t size; last != STAND_IN_IDLE && last != STAND_IN_TIMED &&
                       (size = read(run->keys, block, sizeof block)) > 0;
         last = block[size - 1])
        buffer_add_bytes(&drawn, block, (size_t)size);

    size_t size = drawn.size;
    char *bytes = buffer_take(&drawn);
    carry_dim_as_strike(bytes);
    vterm_input_write(run->terminal, bytes, size);
    free(bytes);
    run->has_timer = last == STAND_IN_TIMED;
    if (last != STAND_IN_IDLE && last != STAND_IN_TIMED)
        reap(run);
}

static _Noreturn void be_the_program(const session *run, const char *arguments, int ticks)
{
    static char *words[MOST_ARGUMENTS + 1];
    static char *copy;
    copy = memory_copy_text(arguments);
    char *rest = copy;
    words[0] = memory_copy_text(run->program);
    int count = 1;
    for (char *word; count < MOST_ARGUMENTS && (word = strtok_r(NULL, " ", &rest));)
        words[count++] = word;

    setsid();
    int terminal = open(ptsname(run->keys), O_RDWR);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        dup2(terminal, stream);
    close(run->keys);
    stand_ins_start(run->microseconds, ticks);
    exit(cli_run(count, words));
}

static int note_property(VTermProp property, VTermValue *value, void *context)
{
    if (property == VTERM_PROP_CURSORVISIBLE)
        ((session *)context)->shows_cursor = value->boolean;
    return 1;
}

static void set_size(const session *run)
{
    struct winsize size = {.ws_row = (uint16_t)run->rows, .ws_col = (uint16_t)run->columns};
    ck_assert_int_eq(ioctl(run->keys, TIOCSWINSZ, &size), 0);
}

static void open_terminal(session *run)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    run->terminal = vterm_new(run->rows, run->columns);
    vterm_set_utf8(run->terminal, true);
    VTermScreen *screen = vterm_obtain_screen(run->terminal);
    vterm_screen_set_callbacks(screen, &callbacks, run);
    vterm_screen_enable_altscreen(screen, true);
    vterm_screen_reset(screen, true);

    run->keys = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(run->keys >= 0 && grantpt(run->keys) == 0 && unlockpt(run->keys) == 0);
    set_size(run);
}

void session_run(session *run, const char *arguments)
{
    session_end(run);
    open_terminal(run);
    int ticks[2];
    ck_assert_int_eq(pipe(ticks), 0);
    fflush(NULL);
    run->process = fork();
    ck_assert_int_ge(run->process, 0);
    if (run->process == 0)
        be_the_program(run, arguments, ticks[0]);

    close(ticks[0]);
    run->ticks = ticks[1];
    run->microseconds += A_MINUTE;
    catch_up(run);
}

void session_end(session *run)
{
    /* At the prompt, the first Ctrl-C only closes it. */
    for (int tries = 0; run->process && tries < 2; tries++)
        session_send(run, "\003");
    ck_assert_msg(!run->process, "Ctrl-C did not end the program");
    if (run->terminal)
        vterm_free(run->terminal);
    run->terminal = NULL;
}

void session_send(session *run, const char *bytes)
{
    ck_assert_msg(run->process, "the program has ended");
    ck_assert_int_eq(write(run->keys, bytes, strlen(bytes)), (ssize_t)strlen(bytes));
    catch_up(run);
}

void session_resize(session *run, int columns, int rows)
{
    bool changes = columns != run->columns || rows != run->rows;
    run->columns = columns;
    run->rows = rows;
    if (!run->process || !changes)
        return;
    vterm_set_size(run->terminal, rows, columns);
    set_size(run);
    catch_up(run);
}

bool session_tick(session *run)
{
    if (!run->has_timer)
        return false;
    ck_assert_int_eq(write(run->ticks, "", 1), 1);
    catch_up(run);
    return true;
}
