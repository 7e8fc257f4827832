/* A pack: puzzles that someone has set, with a title and rules. A puzzle that is taken from one
 * carries all that it needs, so the file may change or go while the game is saved. */
#ifndef PUZZLE_SOURCES_PACK_H
#define PUZZLE_SOURCES_PACK_H

#include "lists/pack_file.h"
#include "puzzle/puzzle.h"

extern const struct source pack_source;

/* Read the fields freely. The rules may be changed too. */
struct pack {
    char *name; /* that of a built-in pack, or the path of a file */
    char *title;
    struct rules rules;
    size_t count;
    buffer faults; /* a line for each bad line found so far: "winter.txt, line 7: ..." */

    char *path;   /* the whole path of a plain file, else NULL */
    buffer files; /* the paths that its options name, each with a NUL */
    pack_file file;
    size_t *starts; /* where each puzzle begins in the file's lines */
    bool is_classics;
};

/* The names of the built-in packs in turn, and then NULL. */
const char *pack_builtin_name(size_t index);

const char *pack_builtin_language(size_t index);

/* One of those. It is parsed when first asked for, and kept until the program ends. */
const struct pack *pack_builtin(size_t index);

/* A built-in pack, or else a file. A bad line is no failure, but is added to the faults. Free the
 * pack either way. */
bool pack_load(struct pack *pack, const char *name, const char *encoding, buffer *note,
               failure *why);

/* The same for text in memory. Files that it names are looked for beside `name`. */
bool pack_parse(struct pack *pack, const char *name, span text, buffer *note, failure *why);
void pack_free(struct pack *pack);

/* `number` runs from 1 to the pack's count. */
struct puzzle pack_puzzle(const struct pack *pack, size_t number);

/* The line on which that puzzle begins. */
size_t pack_line_of(const struct pack *pack, size_t number);
size_t pack_line_of_rung(const struct pack *pack, size_t number, size_t rung);

/* Adds to the faults every puzzle that cannot be set on a board with the pack's rules. It does no
 * search. Returns whether the pack is without a fault. */
bool pack_check(struct pack *pack, struct board *board);

void pack_add_fault(struct pack *pack, size_t line, const char *fault);

/* The first fault, with a count of the others. Always false. */
bool pack_fail(const struct pack *pack, failure *why);

/* The lines that begin a pack with these rules, and those of one puzzle. */
void pack_write_options(const char *title, const struct rules *rules, buffer *out);
void pack_write_puzzle(const struct puzzle *puzzle, const char *remark, buffer *out);

#endif
