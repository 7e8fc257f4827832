#include "config.h"

#include "cli/cli.h"
#include "meanings/clues.h"
#include "meanings/meanings.h"
#include "solver/steps/graph.h"
#include "ui/output.h"

#include <stdio.h>

/* What a word must be like to be listed. */
typedef struct {
    size_t length;       /* or 0 */
    spelling pattern;    /* LETTER_NONE for any letter; of length 0 when there is none */
    letter_id sigmas[2]; /* which of the two is meant depends on the letters that ? hides */
    bool with_clues;
    bool *near; /* by id, or NULL */
} sieve;

/* Each stretch between question marks is read as a word, so that letters keep their marks. */
static bool read_pattern(dictionary *words, const char *text, spelling *pattern, failure *why)
{
    for (const char *at = text; *at || at == text;) {
        size_t size = strcspn(at, "?");
        spelling part = {.length = 1};
        word_form letters;
        if (*at != '?') {
            if (orthography_parse(&words->table->writing, at, size, &letters) != WORD_OK)
                return FAIL(why, _("'%.80s' is not a pattern: use letters, and ? for any letter"),
                            text);
            dictionary_spell_form(words, &letters, &part);
        }
        if (pattern->length + part.length > WORD_MAX_LETTERS)
            return FAIL(why,
                        PLURAL("a pattern has at most %d letter",
                               "a pattern has at most %d letters", WORD_MAX_LETTERS),
                        WORD_MAX_LETTERS);
        memcpy(pattern->letters + pattern->length, part.letters, part.length * sizeof(letter_id));
        pattern->length += part.length;
        at += size ? size : 1;
    }
    return true;
}

static bool read_near(struct board *board, const char *text, sieve *wanted, failure *why)
{
    word_form word;
    if (!dictionary_read(board->words, text, &word, why))
        return false;
    wanted->near = memory_new(dictionary_id_limit(board->words), sizeof *wanted->near);
    word_span near = graph_neighbours(board->graph, dictionary_admit(board->words, &word));
    for (size_t i = 0; i < near.count; i++)
        wanted->near[near.words[i]] = true;
    return true;
}

static void find_sigmas(dictionary *words, sieve *wanted)
{
    word_form both = word_split("σς");
    spelling letters;
    dictionary_spell_form(words, &both, &letters);
    memcpy(wanted->sigmas, letters.letters, sizeof wanted->sigmas);
}

static bool is_sigma(const sieve *wanted, letter_id letter)
{
    return letter == wanted->sigmas[0] || letter == wanted->sigmas[1];
}

static bool passes(const sieve *wanted, const dictionary *words, const shelf *home, uint32_t row)
{
    if (!dictionary_lists(words, home->first + row) ||
        (wanted->near && !wanted->near[home->first + row]))
        return false;
    for (size_t i = 0; i < wanted->pattern.length; i++) {
        letter_id letter = wanted->pattern.letters[i];
        letter_id found = shelf_letter(home, row, i);
        if (letter != LETTER_NONE && letter != found &&
            !(is_sigma(wanted, letter) && is_sigma(wanted, found)))
            return false;
    }
    return !wanted->with_clues || clues_find(shelf_text(home, row));
}

/* A shelf's next word to print. */
typedef struct {
    const shelf *home;
    uint32_t row;
} cursor;

static const char *text_at(cursor place)
{
    return shelf_text(place.home, place.row);
}

/* Puts a cursor among the others, which are sorted with the first word last, if its shelf has
 * another word that passes. Returns the new count. */
static size_t enqueue(cursor *queue, size_t count, cursor place, const sieve *wanted,
                      const dictionary *words)
{
    while (place.row < place.home->count && !passes(wanted, words, place.home, place.row))
        place.row++;
    if (place.row == place.home->count)
        return count;
    size_t at = count;
    for (; at > 0 && strcmp(text_at(queue[at - 1]), text_at(place)) < 0; at--)
        queue[at] = queue[at - 1];
    queue[at] = place;
    return count + 1;
}

/* Each shelf is in code-point order, so merging them gives the whole list in order. */
static bool print_words(const dictionary *words, const sieve *wanted)
{
    cursor queue[WORD_MAX_LETTERS];
    size_t count = 0;
    for (size_t length = 1; length <= WORD_MAX_LETTERS; length++)
        if ((!wanted->length || length == wanted->length) &&
            (!wanted->pattern.length || length == wanted->pattern.length))
            count =
                enqueue(queue, count, (cursor){&words->table->shelves[length], 0}, wanted, words);
    bool any = count > 0;
    while (count > 0) {
        cursor first = queue[--count];
        if ((wanted->with_clues ? printf("%s\t%s\n", text_at(first), clues_find(text_at(first)))
                                : puts(text_at(first))) < 0)
            break;
        first.row++;
        count = enqueue(queue, count, first, wanted, words);
    }
    return any;
}

int cli_words(invocation *call)
{
    sieve wanted = {.length = call->settings.request.letters,
                    .with_clues = options_value(call->line, "clues")};
    word_table *table = cli_load(call, 0);
    if (!table)
        return STATUS_ERROR;
    struct board *board = board_new(table, &call->settings.rules);
    find_sigmas(board->words, &wanted);
    const char *pattern = call->arguments[0];
    const char *near = options_value(call->line, "near");
    failure why;
    int status = STATUS_OK;
    if ((pattern && !read_pattern(board->words, pattern, &wanted.pattern, &why)) ||
        (near && !read_near(board, near, &wanted, &why))) {
        status = cli_fail(&why);
    } else if (wanted.with_clues && !meanings_of(table, false, NULL).is_english) {
        output_note(_("there are clues only for English words"));
        status = STATUS_NO;
    } else if (!print_words(board->words, &wanted)) {
        output_note(_("no word matches"));
        status = STATUS_NO;
    }
    free(wanted.near);
    board_free(board);
    word_table_free(table);
    return status;
}
