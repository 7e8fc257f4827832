#include "config.h"

#include "meanings/meanings.h"

#include "meanings/clues.h"
#include "words/builtin.h"
#include "words/unfit.h"

#include <string.h>

struct meanings meanings_of(const word_table *table, bool family, definitions *wordnet)
{
    bool is_english = !*table->writing.language && (table->is_builtin || builtin_resembles(table));
    return (struct meanings){is_english, family, wordnet};
}

static bool may_explain(const struct meanings *meanings, const char *word)
{
    return meanings->is_english && (!meanings->family || !unfit_is_in("en", word, NULL));
}

/* Takes back what was added after `size`, if a child should not read it. */
static bool keep_if_fit(const struct meanings *meanings, size_t size, buffer *out)
{
    if (meanings->family && unfit_is_in("en", buffer_text(out) + size, NULL))
        buffer_truncate(out, size);
    return out->size > size;
}

static bool add(const struct meanings *meanings, const char *word,
                bool (*from_wordnet)(definitions *, const char *, buffer *), buffer *out)
{
    if (!may_explain(meanings, word))
        return false;
    size_t size = out->size;
    if (clues_find(word))
        buffer_add(out, clues_find(word));
    else if (meanings->wordnet && !meanings->family)
        from_wordnet(meanings->wordnet, word, out);
    return keep_if_fit(meanings, size, out);
}

bool meanings_add_clue(const struct meanings *meanings, const char *word, buffer *out)
{
    return add(meanings, word, definitions_clue, out);
}

bool meanings_add_brief(const struct meanings *meanings, const char *word, buffer *out)
{
    return add(meanings, word, definitions_add_brief, out);
}

/* A sense can be unfit in words that are all innocent, so a child gets the clue where there is one.
 */
bool meanings_describe(const struct meanings *meanings, const char *word, size_t limit, buffer *out)
{
    if (!may_explain(meanings, word))
        return false;
    size_t size = out->size;
    if (meanings->wordnet && !(meanings->family && clues_find(word)))
        definitions_describe(meanings->wordnet, word, meanings->family ? 1 : limit, out);
    if (out->size == size && clues_find(word))
        buffer_printf(out, "%s: %s", word, clues_find(word));
    return keep_if_fit(meanings, size, out);
}
