#include "config.h"

#include "solver/steps/moves.h"

#include <strings.h>

static const char *const names_by_set[] = {
    [MOVES_CHANGE_ONLY] = "change",
    [MOVES_ADD_DROP] = "add-drop",
    [MOVES_ANAGRAM] = "anagram",
    [MOVES_ADD_DROP | MOVES_ANAGRAM] = "add-drop,anagram",
};

const char *moves_name(move_set moves)
{
    return names_by_set[moves];
}

bool moves_parse(const char *names, move_set *moves)
{
    *moves = MOVES_CHANGE_ONLY;
    for (;; names++) {
        size_t size = strcspn(names, ",");
        move_set one = MOVES_CHANGE_ONLY;
        while (strlen(names_by_set[one]) != size ||
               strncasecmp(names, names_by_set[one], size) != 0)
            if (one++ == MOVES_ANAGRAM)
                return false;
        *moves |= one;
        names += size;
        if (!*names)
            return true;
    }
}

size_t moves_differences(const spelling *a, const spelling *b)
{
    size_t count = 0;
    for (size_t i = 0; i < a->length; i++)
        count += a->letters[i] != b->letters[i];
    return count;
}

void moves_sort_letters(spelling *word)
{
    for (size_t i = 1; i < word->length; i++) {
        letter_id moving = word->letters[i];
        size_t at = i;
        for (; at > 0 && word->letters[at - 1] > moving; at--)
            word->letters[at] = word->letters[at - 1];
        word->letters[at] = moving;
    }
}

static bool are_anagrams(spelling a, spelling b)
{
    moves_sort_letters(&a);
    moves_sort_letters(&b);
    return moves_differences(&a, &b) == 0;
}

static bool ends_match(const spelling *a, size_t a_from, const spelling *b, size_t b_from)
{
    return a->length - a_from == b->length - b_from &&
           memcmp(a->letters + a_from, b->letters + b_from,
                  (a->length - a_from) * sizeof(letter_id)) == 0;
}

step_move moves_between(move_set moves, const spelling *from, const spelling *to)
{
    size_t at = 0;
    while (at < from->length && at < to->length && from->letters[at] == to->letters[at])
        at++;
    if (from->length == to->length && at < from->length) {
        if (ends_match(from, at + 1, to, at + 1))
            return (step_move){MOVE_CHANGE, at};
        if ((moves & MOVES_ANAGRAM) && are_anagrams(*from, *to))
            return (step_move){MOVE_ANAGRAM, at};
    } else if (moves & MOVES_ADD_DROP) {
        if (to->length > from->length && ends_match(from, at, to, at + 1))
            return (step_move){MOVE_ADD, at};
        if (from->length > to->length && ends_match(from, at + 1, to, at))
            return (step_move){MOVE_DROP, at};
    }
    return (step_move){MOVE_NONE, 0};
}
