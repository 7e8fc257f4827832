#include "config.h"

#include "support.h"

#include "base/memory.h"
#include "base/random.h"
#include "text/nearest.h"
#include "text/text_sort.h"
#include "words/table_builder.h"

#include <unicase.h>
#include <uninorm.h>
#include <unistr.h>

static const struct {
    const char *given, *text;
    size_t length;
    bool capitalised;
} words[] = {
    {"cold", "cold", 4, false},
    {"COLD", "cold", 4, true},
    {"eBay", "ebay", 4, false},
    {"CAFÉ", "café", 4, true},
    {"cafe\u0301", "café", 4, false},
    {"Straße", "straße", 6, true},
    {"Жук", "жук", 3, true},
    {"ΟΔΟΣ", "οδος", 4, true},
    {"İz", "i\u0307z", 2, true},
    {"\u0958", "\u0915\u093C", 1, false},
    {"\u1112\u1161\u11AB", "한", 1, false},
    {"می\u200Cروم", "می\u200Cروم", 5, false},
    {"冷水", "冷水", 2, false},
};

START_TEST(a_word_is_its_lower_case_composed_form)
{
    word_form word = form_of(words[_i].given);
    ck_assert_str_eq(word.text, words[_i].text);
    ck_assert_uint_eq(word.length, words[_i].length);
    ck_assert_uint_eq(word.starts[word.length], strlen(word.text));
    ck_assert_int_eq(word.capitalised, words[_i].capitalised);
}
END_TEST

static const char *const non_words[] = {"",        "can't",   "4th",  "cold feet", "a-b",
                                        "a@",      "a[",      "a`",   "a{",        "a×b",
                                        "\u0301a", "caf\xE9", "\xC3", "🙂"};

START_TEST(anything_but_letters_is_no_word)
{
    word_form word;
    failure why;
    ck_assert(!word_read(non_words[_i], &word, &why));
    ck_assert_contains(why.message, "letters only");
}
END_TEST

static const char *const letters_of_every_size[] = {"a", "ż", "語", "q\u0323\u0307"};

START_TEST(a_word_has_at_most_64_letters)
{
    const char *letter = letters_of_every_size[_i];
    buffer text = {0};
    buffer_repeat(&text, letter, WORD_MAX_LETTERS);
    word_form word;
    ck_assert_int_eq(word_parse(text.bytes, text.size, &word), WORD_OK);
    ck_assert_uint_eq(word.length, WORD_MAX_LETTERS);
    buffer_add(&text, letter);
    ck_assert_int_eq(word_parse(text.bytes, text.size, &word), WORD_TOO_LONG);
    buffer_free(&text);
}
END_TEST

START_TEST(the_quick_way_to_lower_case_agrees_with_the_library)
{
    size_t letters = 0;
    for (ucs4_t c = 1; c < 0x600; c++) {
        uint8_t text[8] = "a";
        size_t size = 1 + (size_t)u8_uctomb(text + 1, c, 4);
        word_form word;
        if (word_parse((const char *)text, size, &word) != WORD_OK)
            continue;
        uint8_t room[32] = "";
        size_t used = sizeof room - 1;
        u8_tolower(text, size, NULL, UNINORM_NFC, room, &used);
        room[used] = '\0';
        ck_assert_str_eq(word.text, (const char *)room);
        letters++;
    }
    ck_assert_uint_gt(letters, 1000);
}
END_TEST

START_TEST(a_table_is_sorted_by_length_then_code_point_without_repeats)
{
    word_table *table = table_of("warm café ox cold cafe warm q\u0323at żuk cat café");
    const char *expected[] = {"ox", "cat", "q\u0323at", "żuk", "cafe", "café", "cold", "warm"};
    ck_assert_uint_eq(table->count, ARRAY_LENGTH(expected));
    for (word_id id = 0; id < table->count; id++) {
        const shelf *found = word_table_shelf_of(table, id);
        ck_assert_str_eq(shelf_text(found, id - found->first), expected[id]);
    }
    const shelf *three = &table->shelves[3];
    ck_assert_uint_eq(shelf_letter(three, 1, 0), alphabet_find(&table->letters, "q\u0323", 3));
    ck_assert_uint_eq(shelf_letter(three, 1, 1), 'a');
    ck_assert_uint_eq(shelf_letter(three, 2, 2), 'k');
    word_table_free(table);
}
END_TEST

START_TEST(rows_widen_for_a_large_alphabet)
{
    enum { COUNT = 300 };
    table_builder *builder = table_builder_new();
    for (ucs4_t c = 0x4E00; c < 0x4E00 + COUNT; c++) {
        uint8_t text[4];
        table_builder_add(builder, (const char *)text, (size_t)u8_uctomb(text, c, 4), 1);
    }
    word_table *table = table_builder_finish(builder, NULL);
    ck_assert_uint_eq(table->shelves[1].letter_size, 2);
    for (uint32_t i = 0; i < COUNT; i++)
        ck_assert_uint_eq(shelf_letter(&table->shelves[1], i, 0), LETTER_FIRST_WIDE + i);
    word_table_free(table);
}
END_TEST

START_TEST(sorting_orders_every_string_and_loses_none)
{
    enum { COUNT = 3000 };
    random_source source = random_from_text("sort");
    buffer text = {0};
    uint32_t starts[COUNT];
    for (size_t i = 0; i < COUNT; i++) {
        starts[i] = (uint32_t)text.size;
        for (uint64_t left = random_below(&source, 7); left > 0; left--)
            buffer_add_bytes(&text, &"ab\xC3\xFF"[random_below(&source, 4)], 1);
        buffer_add_bytes(&text, "", 1);
    }
    text_sort(text.bytes, starts, COUNT);
    bool *seen = memory_new(text.size, sizeof *seen);
    for (size_t i = 0; i < COUNT; i++) {
        ck_assert(!seen[starts[i]]);
        seen[starts[i]] = true;
        ck_assert(i == 0 || strcmp(text.bytes + starts[i - 1], text.bytes + starts[i]) <= 0);
    }
    free(seen);
    buffer_free(&text);
}
END_TEST

static const struct {
    const char *typed, *name;
    bool is_near;
} slips[] = {
    {"hnit", "hint", true},       {"hnt", "hint", true},          {"ht", "hint", false},
    {"sove", "solve", true},      {"sve", "solve", false},        {"ssolvee", "solve", true},
    {"ssolveee", "solve", false}, {"wrkshet", "worksheet", true}, {"wrksht", "worksheet", false},
    {"WORK", "worksheet", true},  {"ihnt", "hint", true},         {"oslev", "solve", true},
    {"xxlve", "solve", true},     {"xxxve", "solve", false},
};

START_TEST(a_name_is_near_after_a_slip_or_two_or_when_begun)
{
    nearest search = {.typed = slips[_i].typed};
    nearest_offer(&search, slips[_i].name);
    ck_assert_int_eq(search.best != NULL, slips[_i].is_near);
}
END_TEST

void add_tests(TCase *tests)
{
    add_table_test(tests, a_word_is_its_lower_case_composed_form, words);
    add_table_test(tests, anything_but_letters_is_no_word, non_words);
    add_table_test(tests, a_word_has_at_most_64_letters, letters_of_every_size);
    add_table_test(tests, a_name_is_near_after_a_slip_or_two_or_when_begun, slips);
    tcase_add_test(tests, the_quick_way_to_lower_case_agrees_with_the_library);
    tcase_add_test(tests, a_table_is_sorted_by_length_then_code_point_without_repeats);
    tcase_add_test(tests, rows_widen_for_a_large_alphabet);
    tcase_add_test(tests, sorting_orders_every_string_and_loses_none);
}
