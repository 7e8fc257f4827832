/* Turns the built-in word list and its corrections into the C tables of words/builtin.h.
 * usage: compile-words WORDS CORRECTIONS >FILE.c */
#include "config.h"

#include "base/memory.h"
#include "base/number.h"
#include "inflection.h"
#include "words/table_builder.h"

#include <stdio.h>

enum { EVERYDAY = 35 / GRADE_SIZE_UNIT, BEYOND_EVERYDAY = 50 / GRADE_SIZE_UNIT, REMOVED = 0 };

static const char spaces[] = " \t\r\n";

/* The files are read twice: to collect the words, and then, when they have ids, to grade them. */
typedef struct {
    table_builder *builder;
    word_table *table;
    uint8_t *grades;
} compiler;

static _Noreturn void give_up(const char *problem, const char *subject)
{
    fprintf(stderr, "compile-words: %s: %s\n", problem, subject);
    exit(1);
}

static word_form read_word(const char *text)
{
    word_form word;
    if (word_parse(text, strlen(text), &word) != WORD_OK || word.length != strlen(text))
        give_up("not a word of the letters a to z", text);
    return word;
}

static void collect(compiler *work, const char *text)
{
    word_form word = read_word(text);
    table_builder_add(work->builder, word.text, word.length, word.length);
}

static uint8_t *grade_of(const compiler *work, const char *text)
{
    word_form word = read_word(text);
    word_id id = word_table_find(work->table, &word);
    if (id == WORD_NONE)
        give_up("no such word to correct", text);
    return &work->grades[id];
}

static void take_word(compiler *work, const char *text, const char *size_text)
{
    uint64_t size;
    if (!number_parse(size_text, 10, 80, &size))
        give_up("not a SCOWL size", size_text);
    if (work->builder)
        collect(work, text);
    else
        *grade_of(work, text) = (uint8_t)(size / GRADE_SIZE_UNIT);
}

static bool is_everyday_grade(uint8_t grade)
{
    return grade != REMOVED && (grade & GRADE_SIZE_MASK) <= EVERYDAY;
}

static bool is_everyday(const void *context, const char *text)
{
    const compiler *work = context;
    word_form word = read_word(text);
    word_id id = word_table_find(work->table, &word);
    return id != WORD_NONE && is_everyday_grade(work->grades[id]);
}

/* A puzzle from CATS to WALKED is dull, however well known the words are. */
static void mark_inflections(compiler *work)
{
    vocabulary known = {is_everyday, work};
    for (word_id id = 0; id < work->table->count; id++) {
        const shelf *home = word_table_shelf_of(work->table, id);
        if (is_everyday_grade(work->grades[id]) &&
            inflection_is_regular(&known, shelf_text(home, id - home->first)))
            work->grades[id] |= GRADE_NO_END;
    }
}

static uint8_t corrected(uint8_t grade, const char *verb)
{
    unsigned size = grade & GRADE_SIZE_MASK;
    unsigned marks = grade - size;
    if (strcmp(verb, "add") == 0)
        return (uint8_t)(marks | EVERYDAY);
    if (strcmp(verb, "remove") == 0 || grade == REMOVED)
        return REMOVED;
    if (strcmp(verb, "rare") == 0)
        return (uint8_t)(marks | NUMBER_MAX(size, BEYOND_EVERYDAY));
    if (strcmp(verb, "flag") == 0)
        return (uint8_t)(marks | GRADE_FLAGGED | NUMBER_MAX(size, BEYOND_EVERYDAY));
    if (strcmp(verb, "no-end") == 0)
        return grade | GRADE_NO_END;
    if (strcmp(verb, "end") == 0)
        return grade & (uint8_t)~GRADE_NO_END;
    give_up("not a correction", verb);
}

static void take_correction(compiler *work, const char *verb, const char *text)
{
    if (!work->builder)
        *grade_of(work, text) = corrected(*grade_of(work, text), verb);
    else if (strcmp(verb, "add") == 0)
        collect(work, text);
}

/* Calls `take` with a line's first field and each of the others in turn. */
static void read_file(compiler *work, const char *path,
                      void (*take)(compiler *work, const char *first, const char *other))
{
    FILE *file = fopen(path, "r");
    if (!file)
        give_up("cannot read", path);
    char *line = NULL;
    size_t capacity = 0;
    while (getline(&line, &capacity, file) > 0) {
        line[strcspn(line, "#")] = '\0';
        const char *first = strtok(line, spaces);
        for (const char *other; first && (other = strtok(NULL, spaces));)
            take(work, first, other);
    }
    free(line);
    fclose(file);
}

static void write_tables(const compiler *work)
{
    const word_table *table = work->table;
    uint32_t counts[WORD_MAX_LETTERS + 1] = {0};
    puts("/* Written by compile-words. */\n#include \"words/builtin.h\"");
    /* Many words to a literal: GCC takes seconds to join a quarter of a million of them. */
    printf("const char builtin_text[] = \"");
    for (word_id id = 0; id < table->count; id++) {
        const shelf *home = word_table_shelf_of(table, id);
        if (work->grades[id] != REMOVED) {
            printf("%s\\0%s", shelf_text(home, id - home->first), id % 200 ? "" : "\"\n\"");
            counts[home->length]++;
        }
    }
    puts("\";\nconst uint8_t builtin_grades[] = {");
    for (word_id id = 0; id < table->count; id++)
        if (work->grades[id] != REMOVED)
            printf("%u,%s", work->grades[id], id % 200 ? "" : "\n");
    puts("};\nconst uint32_t builtin_counts[] = {");
    for (size_t length = 0; length <= WORD_MAX_LETTERS; length++)
        printf("%u,\n", counts[length]);
    puts("};");
}

int main(int argc, char **argv)
{
    if (argc != 3)
        give_up("usage", "compile-words WORDS CORRECTIONS >FILE.c");
    compiler work = {.builder = table_builder_new()};
    read_file(&work, argv[1], take_word);
    read_file(&work, argv[2], take_correction);

    work = (compiler){.table = table_builder_finish(work.builder, NULL)};
    work.grades = memory_new(work.table->count, sizeof *work.grades);
    read_file(&work, argv[1], take_word);
    mark_inflections(&work);
    read_file(&work, argv[2], take_correction);

    write_tables(&work);
    free(work.grades);
    word_table_free(work.table);
    if (fflush(stdout) != 0 || ferror(stdout))
        give_up("cannot write", "standard output");
    return 0;
}
