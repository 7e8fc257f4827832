/* The benchmark's work done with igraph, for compare.py. It trusts its input: a list of distinct
 * a-to-z words, and pairs of them that are connected.
 *
 *   igraph_peer one|steps|all LIST PAIRS    prints what `wordladder solve --batch` would
 *   igraph_peer diameter LIST               prints a JSON object for each word length
 *
 * Each length has a graph of its own, built from buckets when it is first needed. The CPU time
 * spent inside igraph's searches goes to standard error. igraph aborts on its own errors. */
#include "config.h"

#include <igraph.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MAX_LETTERS = 64, NO_BLANK = MAX_LETTERS };

/* The words of one length. A word's index is its vertex. */
typedef struct {
    char **words;
    size_t length, count, capacity;
    size_t *slots; /* a hash table of indexes, plus one */
    size_t slot_count;
    igraph_t graph;
} shelf;

static shelf shelves[MAX_LETTERS + 1];
static clock_t searching;

static void *checked(void *pointer)
{
    if (!pointer) {
        perror("igraph_peer");
        exit(2);
    }
    return pointer;
}

static char *read_file(const char *path)
{
    FILE *file = checked(fopen(path, "r"));
    fseek(file, 0, SEEK_END);
    size_t size = (size_t)ftell(file);
    rewind(file);
    char *text = checked(malloc(size + 1));
    text[fread(text, 1, size, file)] = '\0';
    fclose(file);
    return text;
}

static void shelve_words(char *text)
{
    for (char *end; (end = strchr(text, '\n')); text = end + 1) {
        shelf *home = &shelves[end - text];
        if (home->count == home->capacity) {
            home->capacity = 2 * home->capacity + 64;
            home->words = checked(realloc(home->words, home->capacity * sizeof *home->words));
        }
        *end = '\0';
        home->length = (size_t)(end - text);
        home->words[home->count++] = text;
    }
}

static int match(const char *a, const char *b, size_t length, size_t blank)
{
    for (size_t i = 0; i < length; i++)
        if (a[i] != b[i] && i != blank)
            return 0;
    return 1;
}

/* The slot of the words that match this one apart from the blank. */
static size_t *slot_of(const shelf *home, const char *word, size_t blank)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < home->length; i++)
        hash = (hash + (i == blank ? 0 : (uint8_t)word[i])) * UINT64_C(0x9E3779B97F4A7C15);
    for (size_t slot = (size_t)(hash >> 32);; slot++) {
        size_t *held = &home->slots[slot & (home->slot_count - 1)];
        if (!*held || match(home->words[*held - 1], word, home->length, blank))
            return held;
    }
}

static void build_graph(shelf *home)
{
    for (home->slot_count = 4; home->slot_count < 2 * home->count;)
        home->slot_count *= 2;
    home->slots = checked(calloc(home->slot_count, sizeof *home->slots));
    size_t *before = checked(calloc(home->count, sizeof *before));
    igraph_vector_int_t edges;
    igraph_vector_int_init(&edges, 0);
    for (size_t blank = 0; blank < home->length; blank++) {
        for (size_t word = 0; word < home->count; word++) {
            size_t *slot = slot_of(home, home->words[word], blank);
            before[word] = *slot;
            *slot = word + 1;
            for (size_t other = before[word]; other; other = before[other - 1]) {
                igraph_vector_int_push_back(&edges, (igraph_integer_t)other - 1);
                igraph_vector_int_push_back(&edges, (igraph_integer_t)word);
            }
        }
        memset(home->slots, 0, home->slot_count * sizeof *home->slots);
    }
    for (size_t word = 0; word < home->count; word++)
        *slot_of(home, home->words[word], NO_BLANK) = word + 1;
    igraph_create(&home->graph, &edges, (igraph_integer_t)home->count, IGRAPH_UNDIRECTED);
    igraph_vector_int_destroy(&edges);
    free(before);
}

typedef struct {
    const shelf *home;
    igraph_integer_t start, goal;
} question;

static void print_pair(question asked)
{
    printf("%s\t%s\t", asked.home->words[asked.start], asked.home->words[asked.goal]);
}

static void print_ladder(question asked, const igraph_vector_int_t *ladder)
{
    print_pair(asked);
    igraph_integer_t count = igraph_vector_int_size(ladder);
    for (igraph_integer_t i = 0; i < count; i++) {
        for (const char *letter = asked.home->words[VECTOR(*ladder)[i]]; *letter; letter++)
            putchar_unlocked(*letter);
        putchar_unlocked(i + 1 < count ? ' ' : '\n');
    }
}

/* For the steps alone this is faster than igraph_distances(). */
static void answer_one(question asked, int steps_only)
{
    igraph_vector_int_t ladder;
    igraph_vector_int_init(&ladder, 0);
    searching -= clock();
    igraph_get_shortest_path(&asked.home->graph, &ladder, NULL, asked.start, asked.goal,
                             IGRAPH_ALL);
    searching += clock();
    if (steps_only) {
        print_pair(asked);
        printf("%d\n", (int)igraph_vector_int_size(&ladder) - 1);
    } else {
        print_ladder(asked, &ladder);
    }
    igraph_vector_int_destroy(&ladder);
}

static void answer_all(question asked)
{
    igraph_vector_int_list_t ladders;
    igraph_vector_int_list_init(&ladders, 0);
    searching -= clock();
    igraph_get_all_shortest_paths(&asked.home->graph, &ladders, NULL, NULL, asked.start,
                                  igraph_vss_1(asked.goal), IGRAPH_ALL);
    searching += clock();
    for (igraph_integer_t i = 0; i < igraph_vector_int_list_size(&ladders); i++)
        print_ladder(asked, igraph_vector_int_list_get_ptr(&ladders, i));
    igraph_vector_int_list_destroy(&ladders);
}

static void answer_pairs(const char *mode, char *pairs)
{
    for (char *start = strtok(pairs, " \n"); start; start = strtok(NULL, " \n")) {
        const char *goal = strtok(NULL, " \n");
        shelf *home = &shelves[strlen(start)];
        if (!home->slots)
            build_graph(home);
        question asked = {home, (igraph_integer_t)*slot_of(home, start, NO_BLANK) - 1,
                          (igraph_integer_t)*slot_of(home, goal, NO_BLANK) - 1};
        if (strcmp(mode, "all") == 0)
            answer_all(asked);
        else
            answer_one(asked, strcmp(mode, "steps") == 0);
    }
    free(pairs);
}

static void print_diameters(void)
{
    for (shelf *home = shelves; home <= shelves + MAX_LETTERS; home++) {
        if (!home->count)
            continue;
        build_graph(home);
        igraph_real_t diameter;
        searching -= clock();
        igraph_diameter(&home->graph, &diameter, NULL, NULL, NULL, NULL, IGRAPH_UNDIRECTED, 1);
        searching += clock();
        printf("{\"letters\":%zu,\"edges\":%d,\"diameter\":%.0f}\n", home->length,
               (int)igraph_ecount(&home->graph), diameter);
    }
}

int main(int argc, char **argv)
{
    if (argc < 3 || argc != (strcmp(argv[1], "diameter") == 0 ? 3 : 4)) {
        fputs("usage: igraph_peer one|steps|all LIST PAIRS, or igraph_peer diameter LIST\n",
              stderr);
        return 2;
    }
    char *list = read_file(argv[2]);
    shelve_words(list);
    if (argc == 3)
        print_diameters();
    else
        answer_pairs(argv[1], read_file(argv[3]));
    fprintf(stderr, "search %f\n", (double)searching / CLOCKS_PER_SEC);
    free(list);
    return 0;
}
