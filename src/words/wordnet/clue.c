#include "config.h"

#include "words/wordnet/clue.h"

#include "base/number.h"
#include "words/wordnet/inflection.h"
#include "words/wordnet/word_set.h"

static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/* Model-labelled, as are the next two. */
static const char endings[] =
    "s es d ed r er rs ers st est ing ings n en y ly ily ier ery ry ness ful less ish ment able "
    "al ally age ic ical ity ive ion ation ition or ous th ance ence ure ist ism ize like man men ";

static const char beginnings[] = "a be dis en fore im in mis non out over pre re un under up ";

static const char empty_words[] =
    "a act an and another any are as at be become being by cause characteristic characterized "
    "especially for from give has have having if in into is it its like make manner of on one or "
    "person provide put quality relating resembling s so someone something state that the to "
    "use used usually way which who with ";

static bool is_ending(const char *rest)
{
    return !*rest || word_set_has(endings, rest);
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
    for (const char *at = beginnings; *at; at += strcspn(at, " ") + 1) {
        size_t size = strcspn(at, " ");
        if (strncmp(token, at, size) == 0 && grows_from(token + size, root))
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
    reading readings[INFLECTION_MAX_READINGS];
    size_t count = inflection_readings(net, token.text, readings);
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

clue_worth clue_mask(wordnet *net, const char *meaning, const char *word, const char *base,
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
            telling += !word_set_has(empty_words, token.text);
        }
        meaning += size;
    }
    if (telling == 0)
        return CLUE_USELESS;
    return masked && telling < 3 ? CLUE_WEAK : CLUE_GOOD;
}

bool clue_is_circular(const char *meaning, const char *base)
{
    while (*(meaning += strcspn(meaning, letters))) {
        size_t size = strspn(meaning, letters);
        if (*meaning == *base && grows_from(lower_case(meaning, size).text, base))
            return true;
        meaning += size;
    }
    return false;
}
