#include "config.h"

#include "puzzle/verdict.h"

#include "base/number.h"
#include "words/accents.h"

verdict verdict_of_absence(const dictionary *words, const word_form *word)
{
    word_id id = word_table_find(words->table, word);
    uint8_t grade = id != WORD_NONE && words->table->grades ? words->table->grades[id] : 0;
    list_size larger;
    if (id != WORD_NONE && words->avoided && words->avoided[id])
        return (verdict){VERDICT_AVOIDED, WORD_NONE, 0};
    if (grade & (GRADE_COARSE | words->barred))
        return (verdict){grade & GRADE_COARSE ? VERDICT_COARSE : VERDICT_UNFIT, WORD_NONE, 0};
    if (dictionary_larger_list(words, word) &&
        list_size_parse(dictionary_larger_list(words, word), &larger))
        return (verdict){VERDICT_TOO_RARE, WORD_NONE, larger};
    return (verdict){VERDICT_UNKNOWN, accents_suggest(words, word), 0};
}

static verdict judge_non_step(move_set moves, const spelling *from, const spelling *to)
{
    if (to->length == from->length) {
        size_t count = moves_differences(from, to);
        return (verdict){count ? VERDICT_CHANGES_MANY : VERDICT_SAME_WORD, WORD_NONE, count};
    }
    bool may_resize = moves & MOVES_ADD_DROP;
    return (verdict){may_resize && to->length == from->length + 1   ? VERDICT_ADDS_AND_CHANGES
                     : may_resize && to->length + 1 == from->length ? VERDICT_DROPS_AND_CHANGES
                                                                    : VERDICT_WRONG_LENGTH,
                     WORD_NONE, from->length};
}

/* `word` is NULL for one that is too long to read. */
static verdict judge_word(struct board *board, word_id from, const word_form *word)
{
    spelling before, after = {.length = WORD_MAX_LETTERS + 2};
    dictionary_spell(board->words, from, &before);
    if (!word)
        return judge_non_step(board->rules.moves, &before, &after);
    dictionary_spell_form(board->words, word, &after);
    word_id found = dictionary_find(board->words, word);
    if (moves_between(board->rules.moves, &before, &after).kind == MOVE_NONE) {
        verdict refusal = judge_non_step(board->rules.moves, &before, &after);
        if (word->length == before.length && found == WORD_NONE)
            refusal.word = accents_suggest(board->words, word);
        return refusal;
    }
    return found != WORD_NONE && !(found == board->goal && board->goal_barred)
               ? (verdict){VERDICT_STEP, found, 0}
               : verdict_of_absence(board->words, word);
}

verdict verdict_of_step(struct board *board, word_id from, const char *text)
{
    word_form word, other;
    word_verdict parsed = dictionary_parse(board->words, text, &word);
    if (parsed == WORD_NOT_LETTERS)
        return (verdict){VERDICT_NOT_LETTERS, WORD_NONE, 0};
    verdict found = judge_word(board, from, parsed == WORD_OK ? &word : NULL);
    /* MASSE is a word, but after MADE it can only mean MAßE. */
    for (unsigned i = 0; parsed == WORD_OK && found.reason != VERDICT_STEP &&
                         orthography_reading(&board->words->table->writing, &word, i, &other);
         i++)
        if (judge_word(board, from, &other).reason == VERDICT_STEP)
            found = judge_word(board, from, &other);
    return found;
}

void verdict_describe(const struct board *board, verdict found, buffer *out)
{
    static const char *const reasons[] = {
        [VERDICT_STEP] = N_("a word"),
        [VERDICT_UNFINISHED] = N_("type the new letter"),
        [VERDICT_NOT_LETTERS] = N_("needs letters only"),
        [VERDICT_SAME_WORD] = N_("same word"),
        [VERDICT_ADDS_AND_CHANGES] = N_("adds a letter and changes others"),
        [VERDICT_DROPS_AND_CHANGES] = N_("drops a letter and changes others"),
        [VERDICT_UNKNOWN] = N_("not in the dictionary"),
        [VERDICT_AVOIDED] = N_("not in the dictionary (it is avoided)"),
        [VERDICT_COARSE] = N_("left out as coarse"),
        [VERDICT_UNFIT] = N_("not in the dictionary (it is left out for children)"),
    };
    size_t count = found.count;
    if (found.reason == VERDICT_TOO_RARE)
        buffer_add(out, count == LIST_LARGE
                            ? _("not in the dictionary (the large list has it)")
                            : _("not in the dictionary (the standard list has it)"));
    else if (found.reason == VERDICT_CHANGES_MANY)
        buffer_printf(out,
                      board->rules.moves & MOVES_ANAGRAM
                          ? _("changes %zu letters and is not an anagram")
                          : _("changes %zu letters"),
                      count);
    else if (found.reason == VERDICT_WRONG_LENGTH && (board->rules.moves & MOVES_ADD_DROP))
        buffer_printf(out, _("needs %zu to %zu letters"), NUMBER_MAX(count - 1, 1), count + 1);
    else if (found.reason == VERDICT_WRONG_LENGTH)
        buffer_add(out, COUNTED("needs %s letter", "needs %s letters", count));
    else
        buffer_add(out, _(reasons[found.reason]));
    if (found.reason != VERDICT_STEP && found.word != WORD_NONE)
        buffer_sentence(out, _("(did you mean %s?)"), board_name(board, found.word).text);
}

void verdict_refuse(const struct board *board, const char *text, verdict found, buffer *out)
{
    buffer reason = {0};
    verdict_describe(board, found, &reason);
    /* TRANSLATORS: A word, and why it is refused. */
    buffer_printf(out, _("%s: %s."), dictionary_upper(board->words, text).text, reason.bytes);
    buffer_free(&reason);
}
