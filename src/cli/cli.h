/* The commands of the command line. Each returns the exit status. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "cli/options.h"
#include "diagram/glyphs.h"
#include "lists/problem.h"
#include "puzzle/board.h"

enum { STATUS_OK = 0, STATUS_NO = 1, STATUS_ERROR = 2 };

typedef struct {
    const command_line *line;
    bool named;               /* the command was given, not implied */
    char **arguments;         /* the words after it; ends with NULL */
    struct settings settings; /* from the command line alone */
    glyph_set glyphs;         /* that the terminal can show */
    const problem *given;     /* the test case that is being explored, or NULL */
    progress *watcher;        /* shows long work on a terminal */
} invocation;

/* Runs the command line, and flushes the output. */
int cli_run(int argc, char **argv);

/* Each prints the error and returns STATUS_ERROR. */
int cli_fail(const failure *why);
int cli_refuse(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Prints each line as a note, and frees them. */
void cli_tell(buffer *notes);

/* Whether --format has this value. One that the command does not know has been refused already. */
bool cli_wants(const invocation *call, const char *format);

/* That of --title, or else `otherwise`, which may be NULL. The usual one is in the language
 * of the words. */
const char *cli_title(const invocation *call, const char *otherwise);

/* "text, json or pack", from "text json pack". */
failure cli_list_choices(const char *choices);

/* A board with no ends, which owns its table. Prints the note on the list. */
struct board *cli_new_board(const invocation *call, const struct rules *rules, size_t only_length,
                            failure *why);

/* Reads the word list, and prints the note on it. NULL after printing a failure. */
word_table *cli_load(const invocation *call, size_t only_length);

/* A board with the ends that the arguments give, or with those and the words of --problem. NULL
 * after printing a failure. It owns its table, so only cli_free_board() frees it. */
struct board *cli_set_board(invocation *call);
void cli_free_board(struct board *board);

/* Reads --problem, and changes the rules to suit it. False after printing a failure. */
bool cli_read_problem(const invocation *call, struct rules *rules, problem *found);

/* Prints why the ends have no ladder, and returns STATUS_NO. */
int cli_explain_no_ladder(struct board *board);

/* Prints the note on ends that are not listed, after `place` if that is not NULL. */
void cli_note_unlisted_ends(const struct board *board, const char *place);

int cli_play(invocation *call);
int cli_daily(invocation *call);
int cli_classic(invocation *call);
int cli_explore(invocation *call);
int cli_print_trace(invocation *call);
int cli_solve(invocation *call);
int cli_check(invocation *call);
int cli_check_pack(invocation *call);
int cli_packs(invocation *call);
int cli_worksheet(invocation *call);
int cli_help(invocation *call);
int cli_words(invocation *call);
int cli_generate(invocation *call);
int cli_analyze(invocation *call);
int cli_define(invocation *call);
int cli_stats(invocation *call);

#endif
