/* Random words in random layouts: each file is read exactly, or refused with an option. */
#include "config.h"

#include "base/number.h"
#include "base/random.h"
#include "lists/word_list.h"
#include "support.h"

enum { FILES = 20000, MOST_WORDS = 30 };

typedef struct {
    random_source chance;
    char words[MOST_WORDS][16];
    size_t count;
    const char *line_end;
    buffer text;
} writer;

static size_t below(writer *out, size_t limit)
{
    return (size_t)random_below(&out->chance, limit);
}

#define PICK(out, ...)                                                                             \
    ((const char *const[]){                                                                        \
        __VA_ARGS__})[below(out, ARRAY_LENGTH(((const char *const[]){__VA_ARGS__})))]

/* The letters spell no heading, so that every file has one right reading. */
static void invent_words(writer *out)
{
    out->count = 4 + below(out, MOST_WORDS - 4);
    bool in_capitals = below(out, 4) == 0;
    for (size_t i = 0; i < out->count; i++) {
        buffer word = {0};
        buffer_printf(&word, "%c%c", (int)('a' + i / 5), "aeiou"[i % 5]);
        for (size_t more = 1 + below(out, 4); more > 0; more--)
            buffer_add(&word, PICK(out, "z", "x", "q", "é", "ж"));
        text_copy(out->words[i], sizeof *out->words,
                  in_capitals ? text_upper(word.bytes).text : word.bytes);
        buffer_free(&word);
    }
}

static void end_line(writer *out)
{
    buffer_add(&out->text, out->line_end);
    if (below(out, 8) == 0)
        buffer_add(&out->text, out->line_end);
}

static void write_lines(writer *out)
{
    const char *form = PICK(out, "%2$s%1$.0s", "%s. %s", "%s) %s", "%s.\t%s", "- %2$s%1$.0s",
                            "• %2$s%1$.0s", "\"%2$s\",%1$.0s", "%s %s", "%2$s %1$s");
    if (below(out, 4) == 0) {
        buffer_add(&out->text, PICK(out, "Word", "Words", "Spellings", "word"));
        end_line(out);
    }
    for (size_t i = 0; i < out->count; i++) {
        buffer_fill(&out->text, form, number_grouped(i + 1).text, out->words[i]);
        end_line(out);
    }
}

static void write_weeks(writer *out)
{
    const char *between = PICK(out, ", ", ",", "; ", " ", "\t", out->line_end);
    const char *after_label = PICK(out, ": ", out->line_end);
    bool is_one_cell = between != out->line_end && after_label != out->line_end;
    const char *quote = is_one_cell ? PICK(out, "", "\"") : "";
    const char *padding = is_one_cell ? PICK(out, "", "", ",,", ";") : "";
    size_t a_week = 2 + below(out, 7);
    for (size_t i = 0; i < out->count; i++) {
        if (i % a_week == 0)
            buffer_printf(&out->text, "%sWeek %zu%s", quote, i / a_week + 1,
                          between == out->line_end ? between : after_label);
        buffer_add(&out->text, out->words[i]);
        bool is_last = (i + 1) % a_week == 0 || i + 1 == out->count;
        buffer_printf(&out->text, "%s%s", is_last ? quote : between, is_last ? padding : "");
        if (is_last)
            end_line(out);
    }
}

static void write_table(writer *out)
{
    const char *between = PICK(out, ",", ";", "\t", " | "), *quote = PICK(out, "", "", "\"");
    size_t width = 2 + below(out, 3), place = below(out, width);
    const char *beside = PICK(out, "12", "0.5", "noun", "It is so.", "");
    for (size_t row = below(out, 2); row <= out->count; row++) {
        for (size_t i = 0; i < width; i++)
            buffer_printf(&out->text, "%s%s%s%s", i ? between : "", quote,
                          row == 0     ? (i == place ? "Word" : "Note")
                          : i == place ? out->words[row - 1]
                                       : beside,
                          quote);
        end_line(out);
    }
}

static void write_json(writer *out)
{
    const char *form =
        PICK(out, "\"%s\"", "{\"word\": \"%s\", \"kind\": \"noun\"}", "[\"%s\", 3]", "'%s'");
    for (size_t i = 0; i < out->count; i++) {
        buffer_printf(&out->text, "%s", i ? ", " : "[");
        buffer_fill(&out->text, form, out->words[i]);
    }
    buffer_add(&out->text, "]");
}

static void write_list(writer *out)
{
    static void (*const layouts[])(writer *) = {write_json, write_lines, write_weeks, write_table};
    size_t layout = below(out, ARRAY_LENGTH(layouts));
    out->line_end = PICK(out, "\n", "\r\n", "\r");
    buffer_add(&out->text, PICK(out, "", "", "\uFEFF"));
    const char *title = PICK(out, "", "", "Year 3 Spellings", "Club list (2024), 10 words",
                             "# mine", "Name: ________");
    if (layout > 0 && *title) {
        buffer_add(&out->text, title);
        end_line(out);
    }
    layouts[layout](out);
}

START_TEST(a_list_is_read_exactly_or_refused)
{
    writer out = {.chance = random_from_text("layouts")};
    size_t refused = 0;
    for (int file = 0; file < FILES; file++) {
        invent_words(&out);
        write_list(&out);
        buffer note = {0};
        failure why;
        word_table *table = word_list_parse(out.text.bytes, out.text.size, "list",
                                            &(word_list_options){0}, &note, &why);
        bool is_right = table ? table->count == out.count : strstr(why.message, "--column") != NULL;
        for (size_t i = 0; table && i < out.count; i++) {
            word_form word = form_of(out.words[i]);
            is_right = is_right && word_table_find(table, &word) != WORD_NONE;
        }
        if (!is_right)
            ck_abort_msg("%.700s\ngave %s", out.text.bytes,
                         table ? buffer_text(&note) : why.message);
        refused += !table;
        word_table_free(table);
        buffer_free(&note);
        buffer_free(&out.text);
    }
    ck_assert_uint_lt(refused, FILES / 5);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_list_is_read_exactly_or_refused);
}
