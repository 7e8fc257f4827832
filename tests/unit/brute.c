#include "config.h"

#include "brute.h"

#include <stdlib.h>

static bool is_drop(const char *longer, const char *shorter)
{
    for (size_t i = 0; longer[i]; i++)
        if (strlen(shorter) >= i && strncmp(longer, shorter, i) == 0 &&
            strcmp(longer + i + 1, shorter + i) == 0)
            return true;
    return false;
}

bool brute_is_step(const char *from, const char *to, move_set moves)
{
    if (strlen(from) != strlen(to))
        return (moves & MOVES_ADD_DROP) && (is_drop(from, to) || is_drop(to, from));
    int different = 0;
    int surplus[128] = {0};
    for (size_t i = 0; from[i]; i++) {
        different += from[i] != to[i];
        surplus[(int)from[i]]++;
        surplus[(int)to[i]]--;
    }
    bool anagram = different > 0;
    for (size_t i = 0; from[i]; i++)
        anagram = anagram && surplus[(int)from[i]] == 0;
    return different == 1 || ((moves & MOVES_ANAGRAM) && anagram);
}

void brute_invent(brute *list, random_source *source)
{
    bool dense = random_below(source, 5) == 0;
    uint64_t letters = 2 + random_below(source, 3);
    uint64_t shortest = dense ? 1 : 2 + random_below(source, 3);
    uint64_t tries = dense ? 400 : 5 + random_below(source, 90);
    list->count = 0;
    for (uint64_t i = 0; i < tries && list->count < BRUTE_MAX_WORDS; i++) {
        char *word = list->words[list->count];
        size_t length = (size_t)shortest + (random_below(source, 4) != 0);
        for (size_t k = 0; k < length; k++)
            word[k] = (char)('a' + random_below(source, dense && k == 0 ? 26 : letters));
        word[length] = '\0';
        int known = 0;
        while (strcmp(list->words[known], word) != 0)
            known++;
        list->count += known == list->count;
    }
}

void brute_remove(brute *list, int index)
{
    memmove(list->words[index], list->words[--list->count], sizeof list->words[0]);
}

char *brute_text(const brute *list)
{
    buffer text = {0};
    for (int i = 0; i < list->count; i++)
        buffer_printf(&text, "%s ", list->words[i]);
    return buffer_take(&text);
}

static int by_text(const void *a, const void *b)
{
    return strcmp(a, b);
}

void brute_solve(brute *list, move_set moves)
{
    qsort(list->words, (size_t)list->count, sizeof list->words[0], by_text);
    for (int a = 0; a < list->count; a++)
        for (int b = 0; b < list->count; b++)
            list->distance[a][b] =
                brute_is_step(list->words[a], list->words[b], moves) ? 1 : (a != b) * BRUTE_FAR;
    for (int via = 0; via < list->count; via++)
        for (int a = 0; a < list->count; a++)
            for (int b = 0; b < list->count; b++)
                if (list->distance[a][via] + list->distance[via][b] < list->distance[a][b])
                    list->distance[a][b] = list->distance[a][via] + list->distance[via][b];
}

/* NOLINTNEXTLINE(misc-no-recursion): the plainest way, on ladders of a few steps. */
static uint64_t list_from(const brute *list, int word, int goal, buffer *so_far, buffer *out)
{
    size_t size = so_far->size;
    buffer_separate(so_far, " ");
    buffer_add(so_far, list->words[word]);
    uint64_t count = word == goal;
    if (word == goal)
        buffer_printf(out, "%s\n", buffer_text(so_far));
    for (int next = 0; next < list->count; next++)
        if (list->distance[word][next] == 1 &&
            list->distance[next][goal] == list->distance[word][goal] - 1)
            count += list_from(list, next, goal, so_far, out);
    buffer_truncate(so_far, size);
    return count;
}

uint64_t brute_ladders(const brute *list, int start, int goal, buffer *out)
{
    buffer so_far = {0};
    uint64_t count = list_from(list, start, goal, &so_far, out);
    buffer_free(&so_far);
    return count;
}
