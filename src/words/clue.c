#include "config.h"

#include "words/clue.h"

#include "base/number.h"
#include "words/word_set.h"

static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/* Model-labelled, as are the next two. */
static const char endings[] =
    "s es d ed r er rs ers st est ing ings n en y ly ily ier ery ry ness ful less ish ment able "
    "al ally age ic ical ity ive ion ation or ous th ance ence ure ist ism ize like man men ";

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

static bool is_relative(const char *token, const char *root)
{
    /* Four letters together are seldom chance, and give the answer away even when they are. */
    if (strlen(root) >= 4 && strstr(token, root))
        return true;
    if (grows_from(token, root) || (strlen(token) >= 3 && grows_from(root, token)))
        return true;
    for (const char *at = beginnings; *at; at += strcspn(at, " ") + 1) {
        size_t size = strcspn(at, " ");
        if (strncmp(token, at, size) == 0 && grows_from(token + size, root))
            return true;
    }
    return false;
}

size_t clue_mask(const char *meaning, const char *word, const char *base, buffer *out)
{
    size_t telling = 0;
    while (*meaning) {
        size_t size = strspn(meaning, letters);
        if (size == 0) {
            buffer_add_bytes(out, meaning++, 1);
            continue;
        }
        char token[80] = {0};
        for (size_t i = 0; i < NUMBER_MIN(size, sizeof token - 1); i++)
            token[i] = (char)(meaning[i] | ('a' - 'A'));
        if (is_relative(token, word) || is_relative(token, base)) {
            buffer_add(out, "___");
        } else {
            buffer_add_bytes(out, meaning, size);
            telling += !word_set_has(empty_words, token);
        }
        meaning += size;
    }
    return telling;
}
