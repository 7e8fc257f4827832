#include "config.h"

#include "puzzle/spelling_list.h"

#include "base/number.h"
#include "meanings/clues.h"
#include "puzzle/generator/threading.h"
#include "words/ages.h"
#include "words/table_builder.h"
#include "words/unfit.h"

void spelling_list_free(struct spelling_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        puzzle_free(&list->ladders[i]);
    for (word_id id = 0; list->written && id < list->words->count; id++)
        free(list->written[id]);
    buffer_free(&list->twins);
    free(list->written);
    free(list->ladders);
    free(list->is_a_blank);
    word_table_free(list->words);
    *list = (struct spelling_list){0};
}

static word_id id_in(const word_table *table, const char *text)
{
    word_form word = word_split(text);
    return word_table_find(table, &word);
}

bool spelling_list_has(const struct spelling_list *list, const char *word)
{
    return id_in(list->words, word) != WORD_NONE;
}

const char *spelling_list_spell(const struct spelling_list *list, const struct rules *rules,
                                const char *word)
{
    word_id id = list && list->written ? id_in(list->words, word) : WORD_NONE;
    return id == WORD_NONE     ? rules_accented(rules, word)
           : list->written[id] ? list->written[id]
                               : word;
}

/* CÔTE and CÔTÉ are one word to the game, and only the list can say which is to be learned. */
static void keep_accents(struct spelling_list *list, const word_table *given,
                         const struct board *board)
{
    bool *is_taken = memory_new(list->words->count, sizeof(bool));
    for (word_id id = 0; id < given->count; id++) {
        word_form written = word_split(word_table_text(given, id)), word;
        dictionary_parse(board->words, written.text, &word);
        word_id place = word_table_find(list->words, &word);
        if (place == WORD_NONE || written.length != word.length)
            continue;
        if (is_taken[place]) {
            buffer_printf(&list->twins, "%s ", text_upper(written.text).text);
        } else if (strcmp(written.text, word.text) != 0) {
            list->written =
                list->written ? list->written : memory_new(list->words->count, sizeof(char *));
            list->written[place] = memory_copy_text(written.text);
        }
        is_taken[place] = true;
    }
    /* Beside its twin, a word with no accents must not be given the usual ones. */
    if (list->twins.size > 0 && !list->written)
        list->written = memory_new(list->words->count, sizeof(char *));
    free(is_taken);
}

static void add_word(table_builder *builder, const char *text)
{
    table_builder_add(builder, text, strlen(text), word_split(text).length);
}

static void add_name(const struct board *board, const char *text, buffer *names)
{
    buffer_separate(names, ", ");
    buffer_add(names, dictionary_upper(board->words, text).text);
}

static bool read_words(struct spelling_list *list, const char *path, const struct board *board,
                       buffer *note, failure *why)
{
    word_list_options options = rules_list_options(&board->rules);
    word_table *given = word_list_read(path, &options, note, why);
    if (given && given->count > SPELLING_MOST_WORDS)
        failure_write(why, _("%s has %s words: the limit for a spelling list is %d"), path,
                      GROUPED(given->count), SPELLING_MOST_WORDS);
    if (!given || given->count > SPELLING_MOST_WORDS) {
        word_table_free(given);
        return false;
    }
    table_builder *builder = table_builder_new();
    buffer unfit = {0};
    for (word_id id = 0; id < given->count; id++) {
        word_form word;
        dictionary_parse(board->words, word_table_text(given, id), &word);
        if (board->rules.family && unfit_is_in(board->rules.writing.language, word.text, NULL))
            add_name(board, word.text, &unfit);
        else
            add_word(builder, word.text);
    }
    if (unfit.size > 0)
        buffer_printf(buffer_new_line(note), _("left out as unfit for children: %s"), unfit.bytes);
    buffer_free(&unfit);
    list->words = table_builder_finish(builder, NULL);
    keep_accents(list, given, board);
    word_table_free(given);
    return true;
}

/* A word with no other neighbour can still be reached from itself with an ending. */
static void add_with_endings(table_builder *builder, const char *text, const struct board *board,
                             bool is_english)
{
    const word_table *table = board->words->table;
    add_word(builder, text);
    for (const char *ending = "sd"; is_english && table->has_sizes && *ending; ending++) {
        buffer longer = {0};
        buffer_printf(&longer, "%s%c", text, *ending);
        word_id id =
            word_split(text).length < WORD_MAX_LETTERS ? id_in(table, longer.bytes) : WORD_NONE;
        if (id != WORD_NONE && dictionary_lists(board->words, id) &&
            (*ending == 's' || text_ends_with(text, "e")) &&
            (table->grades[id] & GRADE_SIZE_MASK) <= SIZE_WELL_KNOWN / GRADE_SIZE_UNIT)
            add_word(builder, longer.bytes);
        buffer_free(&longer);
    }
}

/* The list's words, and those that may join them. Where there are clues, those need one. */
static word_table *gather_words(const word_table *listed, const struct board *board, bool has_clues)
{
    table_builder *builder = table_builder_new();
    for (word_id id = 0; id < listed->count; id++)
        add_with_endings(builder, word_table_text(listed, id), board, has_clues);
    for (word_id id = 0; id < board->words->table->count; id++)
        if (dictionary_is_fair(board->words, id) && dictionary_lists(board->words, id) &&
            dictionary_length(board->words, id) > 1 &&
            (!has_clues || clues_find(board_text(board, id))))
            add_word(builder, board_text(board, id));
    return table_builder_finish(builder, NULL);
}

/* The younger the child who knows a word the better. One that is another with an ending is dull. */
static uint8_t cost_of(const struct board *board, const char *text, bool is_english)
{
    static const uint8_t by_age[] = {[6] = 0, 1, 5, 12, 16, 20, 24, 28};
    word_id id = id_in(board->words->table, text);
    if (id == WORD_NONE)
        return 0;
    if (!dictionary_is_fair(board->words, id) || (is_english && !clues_find(text)))
        return THREADING_ONLY_GIVEN;
    if (!is_english)
        return (uint8_t)(dictionary_rarity(board->words, id) / 4 +
                         (dictionary_is_good_end(board->words, id) ? 0U : 4U));
    bool has_ending = (text_ends_with(text, "s") && !text_ends_with(text, "ss")) ||
                      (strlen(text) > 4 && text_ends_with(text, "ed"));
    return (uint8_t)(by_age[ages_of(text)] + has_ending * 10 + (strlen(text) < 3) * 3);
}

static word_run plan(const struct spelling_list *list, const word_table *table,
                     const struct board *board, bool has_clues, const char *seed)
{
    dictionary *words = dictionary_new(table, LIST_STANDARD);
    bool *is_listed = memory_new(table->count, sizeof(bool)),
         *lacks_clue = memory_new(table->count, sizeof(bool));
    uint8_t *costs = memory_new(table->count, 1);
    for (word_id id = 0; id < table->count; id++) {
        const char *text = word_table_text(table, id);
        is_listed[id] = spelling_list_has(list, text);
        lacks_clue[id] = has_clues && is_listed[id] && !clues_find(text);
        costs[id] = cost_of(board, text, has_clues);
    }
    threading_request request = {graph_new(words, board->rules.moves), is_listed, costs,
                                 lacks_clue};
    graph_expect_many(request.graph);
    word_run ladders = threading_plan(&request, seed);
    graph_free(request.graph);
    dictionary_free(words);
    free(is_listed);
    free(lacks_clue);
    free(costs);
    return ladders;
}

/* The longer ladders come first. */
static void add_ladder(struct spelling_list *list, const word_table *table, word_span words,
                       const struct board *board, bool has_clues)
{
    struct puzzle ladder =
        puzzle_of(&own_source, word_table_text(table, words.words[0]),
                  word_table_text(table, words.words[words.count - 1]), &board->rules);
    for (size_t i = 0; i < words.count; i++) {
        const char *text = word_table_text(table, words.words[i]);
        puzzle_add_rung(&ladder, text, has_clues && clues_find(text) ? clues_find(text) : "");
        if (i > 0 && spelling_list_has(list, text))
            list->is_a_blank[id_in(list->words, text)] = true;
    }
    list->ladders = memory_resize(list->ladders, list->count + 1, sizeof ladder);
    size_t at = list->count++;
    for (; at > 0 && list->ladders[at - 1].rung_count < words.count; at--)
        list->ladders[at] = list->ladders[at - 1];
    list->ladders[at] = ladder;
}

bool spelling_list_read(struct spelling_list *list, const char *path, const struct board *board,
                        const struct meanings *meanings, const char *seed, buffer *note,
                        failure *why)
{
    *list = (struct spelling_list){0};
    if (!read_words(list, path, board, note, why))
        return false;
    if (list->words->count == 0)
        return FAIL(why, _("%s has no word that is fit for children"), path);
    list->is_a_blank = memory_new(list->words->count, sizeof(bool));
    word_table *table = gather_words(list->words, board, meanings->is_english);
    word_run ladders = plan(list, table, board, meanings->is_english, seed);
    for (size_t first = 0, end = 0; end < ladders.count; end++) {
        if (ladders.words[end] != WORD_NONE)
            continue;
        add_ladder(list, table, (word_span){ladders.words + first, end - first}, board,
                   meanings->is_english);
        first = end + 1;
    }
    free(ladders.words);
    word_table_free(table);

    buffer rest = {0};
    for (word_id id = 0; id < list->words->count; id++)
        if (!list->is_a_blank[id])
            add_name(board, word_table_text(list->words, id), &rest);
    buffer_separate(&rest, list->twins.size > 0 ? ", " : "");
    buffer_add(&rest, buffer_text(&list->twins));
    if (list->count == 0)
        failure_write(
            why, _("no word of %s fits on a ladder, since no easy word is one step from %.800s"),
            path, buffer_text(&rest));
    else if (rest.size > 0)
        buffer_printf(buffer_new_line(note),
                      _("these fit on no ladder, and are left to copy out: %s"), rest.bytes);
    buffer_free(&rest);
    return list->count > 0;
}
