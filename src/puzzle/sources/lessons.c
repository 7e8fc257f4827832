#include "config.h"

#include "puzzle/sources/lessons.h"

#include "puzzle/puzzle.h"
#include "puzzle/sources/source.h"

typedef struct {
    const char *language, *example, *ladders[LESSON_LAST][LESSON_WORDS], *emblem[LESSON_WORDS];
} course;

static const course *course_in(const char *language)
{
    static const course courses[] = {
        {"",
         "cold warm",
         {{"cat", "cot", "cog", "dog"}, {"milk", "silk", "silt", "salt"}},
         {"word", "work", "pork", "perk"}},
        {"de",
         "kalt warm",
         {{"hund", "hand", "wand", "wald"}, {"mond", "mund", "hund", "hand"}},
         {"wort", "wert", "welt", "zelt"}},
        {"es",
         "luna cama",
         {{"gato", "rato", "rata", "rana"}, {"mesa", "masa", "casa", "cama"}},
         {"luna", "lana", "rana", "rama"}},
        {"fr",
         "jour nuit",
         {{"pain", "main", "mais", "mois"}, {"port", "part", "pari", "mari"}},
         {"mots", "mois", "bois", "boit"}},
    };
    size_t i = ARRAY_LENGTH(courses) - 1;
    while (i > 0 && strcmp(courses[i].language, language) != 0)
        i--;
    return &courses[i];
}

struct puzzle lessons_puzzle(const char *language, unsigned number)
{
    const course *taken = course_in(language);
    struct rules rules = {0};
    rules_set(&rules, "lang", *taken->language ? taken->language : "en", &(failure){0});
    struct puzzle puzzle = puzzle_of(&lesson_source, taken->ladders[number - 1][0],
                                     taken->ladders[number - 1][3], &rules);
    puzzle.number = number;
    return puzzle;
}

const char *lessons_word(const struct puzzle *lesson, size_t place)
{
    return course_in(lesson->rules.writing.language)->ladders[lesson->number - 1][place];
}

static void add_title(const struct puzzle *puzzle, buffer *out)
{
    buffer_printf(out, _("Lesson %u of %d"), puzzle->number, LESSON_LAST);
}

const struct source lesson_source = {
    .name = "lesson", .series = "lesson", .add_title = add_title, .add_arguments = source_add_pair};

const char *lessons_example(const char *language)
{
    return course_in(language)->example;
}

const char *const *lessons_emblem(const char *language)
{
    return course_in(language)->emblem;
}
