#include "config.h"

#include "meanings/wordnet/masking.h"

#include "base/number.h"
#include "meanings/wordnet/readings.h"
#include "meanings/wordnet/word_set.h"

#include <string.h>

static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

static bool is_ending(const char *rest)
{
    return !*rest || word_set_has("endings", rest);
}

/* Whether `token` is `root`, perhaps with an ending, as English would spell the two together. */
static bool grows_from(const char *token, const char *root)
{
    size_t last = strlen(root) - 1;
    if (strncmp(token, root, last) != 0 || !token[last])
        return false;
    const char *rest = token + last;
    if (*rest == root[last] && (is_ending(rest + 1) || (rest[1] == *rest && is_ending(rest + 2))))
        return true;
    if (last < 2)
        return false;
    if (root[last] == 'e')
        return strchr("aioy", *rest) && is_ending(rest);
    return root[last] == 'y' && *rest == 'i' && is_ending(rest + 1);
}

static bool is_derived(const char *token, const char *root)
{
    if (grows_from(token, root) || (strlen(token) >= 3 && grows_from(root, token)))
        return true;
    wordnet_word beginning = {{0}};
    for (size_t size = 1; token[size - 1]; size++) {
        beginning.text[size - 1] = token[size - 1];
        if (grows_from(token + size, root) && word_set_has("beginnings", beginning.text))
            return true;
    }
    return false;
}

/* Four letters at the front are seldom chance. Otherwise the other half must be a word too, or
 * "sing" would mask "using". */
static bool is_compound(wordnet *net, wordnet_word token, const char *root)
{
    size_t size = strlen(token.text);
    size_t root_size = strlen(root);
    bool starts = strncmp(token.text, root, root_size) == 0;
    if (starts && root_size > 3)
        return true;
    if (root_size < 3 || size < root_size + 3)
        return false;
    if (starts)
        return wordnet_has(net, token.text + root_size);
    if (strcmp(token.text + size - root_size, root) != 0)
        return false;
    token.text[size - root_size] = '\0';
    return wordnet_has(net, token.text);
}

static bool is_relative(wordnet *net, wordnet_word token, const char *root)
{
    if (is_derived(token.text, root) || is_compound(net, token, root))
        return true;
    reading readings[READINGS_MOST];
    size_t count = readings_of(net, token.text, readings);
    for (size_t i = 0; i < count; i++)
        if (strcmp(readings[i].base.text, root) == 0 || is_compound(net, readings[i].base, root))
            return true;
    return false;
}

static wordnet_word lower_case(const char *text, size_t size)
{
    wordnet_word token = {{0}};
    for (size_t i = 0; i < NUMBER_MIN(size, sizeof token.text - 1); i++)
        token.text[i] = (char)(text[i] | ('a' - 'A'));
    return token;
}

clue_worth masking_hide(wordnet *net, const char *meaning, const char *word, const char *base,
                        buffer *out)
{
    size_t telling = 0;
    bool masked = false;
    while (*meaning) {
        size_t size = strspn(meaning, letters);
        if (size == 0) {
            buffer_add_bytes(out, meaning++, 1);
            continue;
        }
        wordnet_word token = lower_case(meaning, size);
        if (is_relative(net, token, base) || is_derived(token.text, word)) {
            buffer_add(out, "___");
            masked = true;
        } else {
            buffer_add_bytes(out, meaning, size);
            telling += !word_set_has("empty-words", token.text);
        }
        meaning += size;
    }
    if (telling == 0)
        return CLUE_USELESS;
    return masked && telling < 3 ? CLUE_WEAK : CLUE_GOOD;
}

bool masking_is_circular(const char *meaning, const char *base)
{
    while (*(meaning += strcspn(meaning, letters))) {
        size_t size = strspn(meaning, letters);
        if (*meaning == *base && grows_from(lower_case(meaning, size).text, base))
            return true;
        meaning += size;
    }
    return false;
}
