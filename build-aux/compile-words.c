/* Turns a built-in word list and its corrections into the C tables of words/builtin_data.h.
 * usage: compile-words CODE WORDS CORRECTIONS UNFIT >FILE.c
 *
 * It runs on the machine that builds, so it uses no library. The lists are in lower case and NFC,
 * and each of their letters is one code point of at most two bytes. */
#include "inflection.h"
#include "words/grade.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_WORDS = 1 << 19, MOST_LETTERS = 64, FIRST_WIDE = 128, ITEMS_A_LINE = 200 };
enum { REMOVED = 0, SIZE_RARE = 50 };

typedef struct {
    char *text;
    uint8_t length; /* in letters */
    uint8_t size, marks;
} word;

static word words[MOST_WORDS];
static size_t count;

/* The letters beyond ASCII, two bytes each. */
static char letters[2 * FIRST_WIDE + 1];

static _Noreturn void give_up(const char *problem, const char *subject)
{
    fprintf(stderr, "compile-words: %s: %s\n", problem, subject);
    exit(1);
}

static word word_of(char *text)
{
    word made = {.text = text};
    for (const unsigned char *at = (unsigned char *)text; *at; at++) {
        if ((*at < 'a' || *at > 'z') && (*at < 0x80 || *at >= 0xE0))
            give_up("not a word in lower case", text);
        made.length += (*at & 0xC0) != 0x80;
    }
    return made;
}

static int by_length_then_text(const void *left, const void *right)
{
    const word *a = left, *b = right;
    return a->length != b->length ? a->length - b->length : strcmp(a->text, b->text);
}

static word *find(const char *text)
{
    word wanted = word_of((char *)text);
    return bsearch(&wanted, words, count, sizeof *words, by_length_then_text);
}

static void add_word(const char *text, long size)
{
    if (count == MOST_WORDS || strlen(text) > MOST_LETTERS)
        give_up("no room for", text);
    char *copy = malloc(strlen(text) + 1);
    if (!copy)
        give_up("no memory for", text);
    words[count] = word_of(memcpy(copy, text, strlen(text) + 1));
    words[count++].size = (uint8_t)size;
}

static void take_word(const char *text, const char *size_text)
{
    long size = strtol(size_text, NULL, 10);
    if (size < 10 || size > SIZE_LARGE || size % GRADE_SIZE_UNIT != 0)
        give_up("not a size", size_text);
    add_word(text, size);
}

/* A word that is only marked stays in no list, but the mark holds for any list that has it. */
static void take_new_word(const char *verb, const char *text)
{
    static const char *const verbs[] = {"add", "accept", "end", "unfit", "coarse", "ban"};
    for (size_t i = 0; i < sizeof verbs / sizeof *verbs; i++)
        if (strcmp(verb, verbs[i]) == 0)
            add_word(text, SIZE_UNKNOWN);
}

/* Of two entries for a word, the commoner stays. */
static void sort_words(void)
{
    qsort(words, count, sizeof *words, by_length_then_text);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (kept == 0 || strcmp(words[i].text, words[kept - 1].text) != 0)
            words[kept++] = words[i];
        else if (words[i].size < words[kept - 1].size)
            words[kept - 1].size = words[i].size;
    }
    count = kept;
}

static bool is_everyday(const void *context, const char *text)
{
    (void)context;
    const word *found = find(text);
    return found && found->size <= SIZE_EVERYDAY;
}

/* A puzzle from CATS to WALKED is dull, however well known the words are. */
static void mark_inflections(void)
{
    vocabulary known = {is_everyday, NULL};
    for (size_t i = 0; i < count; i++)
        if (words[i].size <= SIZE_EVERYDAY && inflection_is_regular(&known, words[i].text))
            words[i].marks |= GRADE_NO_END;
}

/* A correction brings the size within a range, and sets or clears marks. */
static void take_correction(const char *verb, const char *text)
{
    static const struct {
        const char *name;
        uint8_t least, most, sets, clears;
    } verbs[] = {
        {"add", SIZE_EVERYDAY, SIZE_EVERYDAY, 0, 0},
        {"accept", 0, SIZE_STANDARD, 0, 0},
        {"rare", SIZE_RARE, SIZE_UNKNOWN, 0, 0},

        {"retire", SIZE_RETIRED, SIZE_RETIRED, 0, 0},
        {"remove", REMOVED, REMOVED, 0, 0},
        {"no-end", 0, SIZE_UNKNOWN, GRADE_NO_END, 0},
        {"end", 0, SIZE_WELL_KNOWN, 0, GRADE_NO_END},
        {"unfit", 0, SIZE_UNKNOWN, GRADE_UNFIT, 0},
        {"coarse", SIZE_LARGE, SIZE_UNKNOWN, GRADE_COARSE | GRADE_UNFIT, 0},
        {"ban", SIZE_UNKNOWN, SIZE_UNKNOWN, GRADE_COARSE | GRADE_UNFIT, 0},
    };
    word *found = find(text);
    if (!found)
        give_up("no such word to correct", text);
    for (size_t i = 0; i < sizeof verbs / sizeof *verbs; i++) {
        if (strcmp(verb, verbs[i].name) != 0)
            continue;
        if (found->size == REMOVED && (verbs[i].sets & GRADE_UNFIT))
            found->size = SIZE_UNKNOWN;
        if (found->size != REMOVED && found->size < verbs[i].least)
            found->size = verbs[i].least;
        if (found->size > verbs[i].most)
            found->size = verbs[i].most;
        found->marks = (uint8_t)((found->marks | verbs[i].sets) & ~verbs[i].clears);
        return;
    }
    give_up("not a correction", verb);
}

/* Calls `take` with a line's first field and each of the others in turn. */
static void read_file(const char *path, void (*take)(const char *first, const char *other))
{
    static const char spaces[] = " \t\r\n";
    FILE *file = fopen(path, "r");
    if (!file)
        give_up("cannot read", path);
    for (char line[1024]; fgets(line, sizeof line, file);) {
        if (!strchr(line, '\n'))
            give_up("a line is too long, or has no end", path);
        line[strcspn(line, "#")] = '\0';
        const char *first = strtok(line, spaces);
        for (const char *other; first && (other = strtok(NULL, spaces));)
            take(first, other);
    }
    fclose(file);
}

static void drop_removed(void)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (words[i].size != REMOVED)
            words[kept++] = words[i];
    count = kept;
}

static void write_row(const char *text)
{
    for (; *text; text++) {
        if (!(*text & 0x80)) {
            putchar(*text);
            continue;
        }
        size_t at = 0;
        while (letters[at] && memcmp(letters + at, text, 2) != 0)
            at += 2;
        if (at + 1 == sizeof letters)
            give_up("too many letters", text);
        memcpy(letters + at, text++, 2);
        printf("\\%o", (unsigned)(FIRST_WIDE + at / 2));
    }
}

/* Many words go in one literal: GCC takes seconds to join a quarter of a million of them. */
static void write_tables(const char *code)
{
    uint32_t counts[MOST_LETTERS + 1] = {0}, sizes[MOST_LETTERS + 1] = {0};
    printf("/* Written by compile-words. */\n#include \"words/builtin_data.h\"\nstatic const char "
           "text[] = \"");
    for (size_t i = 0; i < count; i++) {
        printf("%s\\0%s", words[i].text, i % ITEMS_A_LINE ? "" : "\"\n\"");
        counts[words[i].length]++;
        sizes[words[i].length] += (uint32_t)strlen(words[i].text) + 1;
    }
    puts("\";\nstatic const uint8_t grades[] = {");
    for (size_t i = 0; i < count; i++)
        printf("%d,%s", words[i].size / GRADE_SIZE_UNIT | words[i].marks,
               i % ITEMS_A_LINE ? "" : "\n");
    puts("};\nstatic const builtin_shelf shelves[] = {");
    bool has_rows[MOST_LETTERS + 1];
    for (uint32_t length = 0; length <= MOST_LETTERS; length++) {
        printf("{%u, %u},\n", counts[length], sizes[length]);
        has_rows[length] = sizes[length] > counts[length] * (length + 1);
    }
    puts("};\nstatic const uint32_t text_at[] = {");
    for (size_t i = 0, at = 0; i < count; i++) {
        at = i && words[i].length == words[i - 1].length ? at + strlen(words[i - 1].text) + 1 : 0;
        if (has_rows[words[i].length])
            printf("%zu,%s", at, i % ITEMS_A_LINE ? "" : "\n");
    }
    printf("0};\nstatic const char rows[] = \"");
    for (size_t i = 0; i < count; i++) {
        if (has_rows[words[i].length]) {
            write_row(words[i].text);
            fputs(i % ITEMS_A_LINE ? "" : "\"\n\"", stdout);
        }
    }
    printf("\";\nconst builtin_data builtin_%s = {shelves, text, grades, \"%s\", text_at, rows};\n",
           code, letters);
}

int main(int argc, char **argv)
{
    if (argc != 5)
        give_up("usage", "compile-words CODE WORDS CORRECTIONS UNFIT >FILE.c");
    read_file(argv[2], take_word);
    read_file(argv[3], take_new_word);
    read_file(argv[4], take_new_word);
    sort_words();
    if (strcmp(argv[1], "en") == 0)
        mark_inflections();
    read_file(argv[3], take_correction);
    read_file(argv[4], take_correction);
    drop_removed();
    write_tables(argv[1]);
    if (fflush(stdout) != 0 || ferror(stdout))
        give_up("cannot write", "standard output");
    return 0;
}
