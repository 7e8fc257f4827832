/* WordNet marks only some of its offensive senses, so the rest are known by their wording and by
 * the company they keep. Every list in this file is model-labelled. */
#include "config.h"

#include "meanings/wordnet/sense_filter.h"

#include "base/memory.h"
#include "meanings/wordnet/word_set.h"

#include <string.h>

/* How a gloss says that its word gives offence. */
static const char *const offensive_wording[] = {
    "offensive term",        "offensive name",   "offensive word",       "obscene term",
    "obscene word",          "vulgar slang",     "vulgar term",          "derogatory term",
    "derogatory name",       "disparaging term", "pejorative term",      "ethnic slur",
    "term of disparagement", "insulting term",   "derogatory reference", "poor White",
};

/* Subjects that only their own plain words may have: "semen" is defined, "come" is not semen. */
static const char *const delicate_wording[] = {
    "sexual",
    "homosexual",
    "psychosexual",
    "have sex",
    "having sex",
    "anal sex",
    "oral sex",
    "sex organ",
    "orgasm",
    "penis",
    "genital",
    "semen",
    "spermatozoa",
    "masturbat",
    "prostitut",
    "copulat",
    "fellatio",
    "vagina",
    "vulva",
    "promiscu",
    "adultere",
    "testicle",
    "street name",
    "subnormal",
    "immoral woman",
    "unpleasant woman",
    "ugly evil",
    "unattractive unpleasant",
    "voluptuous",
    "one's buttocks",
    "address for attractive",
};

/* How a gloss belittles a person. */
static const char *const insulting_wording[] = {
    "spiteful",      "scolding",   "nagging",      "malicious",    "ugly",
    "unattractive",  "unpleasant", "stupid",       "foolish",      "worthless",
    "contemptible",  "despicable", "obnoxious",    "slovenly",     "dirty",
    "disreputable",  "morally",    "coarse",       "fat ",         "greedy",
    "incompetent",   "dull ",      "ill-tempered", "bad-tempered", "effeminate",
    "timid",         "deranged",   "retarded",     "inferior",     "controlled by others",
    "unintelligent", "ignorant",   "eccentric",    "silly",        "seductive",
};

static const char *const women[] = {"woman", "women", "girl", "female"};

/* Whether any of the phrases starts a word of the gloss. */
static bool mentions(const char *gloss, const char *const *phrases, size_t count)
{
    for (size_t i = 0; i < count; i++)
        for (const char *at = gloss; (at = strstr(at, phrases[i])); at++)
            if (at == gloss || at[-1] < 'a' || at[-1] > 'z')
                return true;
    return false;
}

static bool has_vulgar_synonym(const wordnet_sense *sense)
{
    for (const char *at = sense->synonyms; *at; at += strcspn(at, " ") + 1) {
        wordnet_word word = {{0}};
        size_t size = strcspn(at, " ");
        if (size > 0 && size < sizeof word.text &&
            word_set_has("vulgar-words", memcpy(word.text, at, size)))
            return true;
    }
    return false;
}

static bool is_offensive(const char *base, const wordnet_sense *sense)
{
    if (sense->marks & MARK_OFFENSIVE ||
        mentions(sense->gloss, offensive_wording, ARRAY_LENGTH(offensive_wording)))
        return true;
    if (word_set_has("two-edged-words", base) &&
        (sense->topic == TOPIC_PERSON || sense->topic == TOPIC_BODY))
        return true;
    /* A word may be an insult in its own right, as "fool" is. What goes is the insult that is made
     * of an innocent word, and any that is aimed at women. */
    if (sense->topic == TOPIC_PERSON &&
        mentions(sense->gloss, insulting_wording, ARRAY_LENGTH(insulting_wording)) &&
        (!sense->first || mentions(sense->gloss, women, ARRAY_LENGTH(women))))
        return true;
    bool plain = sense->first && sense->leads && !(sense->marks & MARK_INFORMAL);
    return !plain && (has_vulgar_synonym(sense) ||
                      mentions(sense->gloss, delicate_wording, ARRAY_LENGTH(delicate_wording)));
}

/* Symbols for units are in lower case and unmarked, but follow the unit's name: "inch, in". */
static bool is_symbol(const char *base, const wordnet_sense *sense)
{
    bool unit = sense->topic == TOPIC_QUANTITY || sense->topic == TOPIC_TIME;
    return !sense->leads && (!strpbrk(base, "aeiouy") || (unit && strlen(base) <= 2));
}

bool sense_filter_allows_word(const char *word)
{
    return !word_set_has("function-words", word) && !word_set_has("vulgar-words", word);
}

bool sense_filter_allows(const char *base, const wordnet_sense *sense)
{
    return !sense->capitalised && !is_symbol(base, sense) && !is_offensive(base, sense);
}
