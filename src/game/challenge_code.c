/* A code is digits in base 30: the kind, the subject, the seconds, the help, the number of moves,
 * each move's value and time, and a check on all those. docs/saved-games.md gives their sizes. */
#include "config.h"

#include "game/challenge_code.h"

#include "base/number.h"

static const char digits[] = "0123456789bcdfghjkmnpqrstvwxzl";

enum { BASE = sizeof digits - 1, HALF = BASE / 2, CHECK_DIGITS = 3, LONGEST_COUNT = 6 };

void challenge_free(struct challenge *brief)
{
    free(brief->moves);
    free(brief->ladder.words);
    *brief = (struct challenge){0};
}

void challenge_add_move(struct challenge *brief, uint32_t value, uint64_t milliseconds)
{
    MEMORY_RESERVE(brief->moves, brief->capacity, brief->count + 1);
    brief->moves[brief->count++] =
        (challenge_move){value, (uint32_t)NUMBER_MIN(milliseconds / 1000, CHALLENGE_MOST_SECONDS)};
}

static void put(buffer *code, uint32_t value, int width)
{
    for (; width > 0; width--, value /= BASE)
        buffer_add_bytes(code, &digits[value % BASE], 1);
}

/* A digit of the upper half says that more follow. */
static void put_count(buffer *code, uint32_t value)
{
    for (; value >= HALF; value /= HALF)
        put(code, HALF + value % HALF, 1);
    put(code, value, 1);
}

/* The modulus is a prime, so no one wrong digit, and no swap of two side by side, goes unseen. */
static uint32_t check_of(const char *code, size_t size)
{
    uint32_t sum = 1;
    for (size_t i = 0; i < size; i++)
        sum = (sum * 7919 + (uint8_t)code[i]) % 26993;
    return sum;
}

void challenge_code_write(const struct challenge *brief, buffer *out)
{
    buffer code = {0};
    put(&code, brief->kind, 1);
    put(&code, brief->subject, 2);
    put(&code, brief->seconds, 3);
    put_count(&code, NUMBER_MIN(brief->help, HALF - 1));
    put_count(&code, (uint32_t)brief->count);
    for (size_t i = 0; i < brief->count; i++) {
        put_count(&code, brief->moves[i].value);
        put(&code, brief->moves[i].second * BASE / (brief->seconds + 1), i + 1 < brief->count);
    }
    put(&code, check_of(code.bytes, code.size), CHECK_DIGITS);
    if (code.size <= CHALLENGE_CODE_LIMIT)
        buffer_printf(out, " --challenge %s", code.bytes);
    buffer_free(&code);
}

typedef struct {
    const char *next;
    bool has_run_out;
} reader;

static uint32_t take(reader *code, int width)
{
    uint32_t value = 0;
    for (uint32_t place = 1; width > 0; width--, place *= BASE) {
        code->has_run_out = code->has_run_out || !*code->next;
        value += *code->next ? (uint32_t)(strchr(digits, *code->next++) - digits) * place : 0;
    }
    return value;
}

static uint32_t take_count(reader *code)
{
    uint32_t value = 0, digit = HALF;
    for (uint32_t i = 0, place = 1; i < LONGEST_COUNT && digit >= HALF; i++, place *= HALF) {
        digit = take(code, 1);
        value += digit % HALF * place;
    }
    return value;
}

static bool read_digits(const char *text, struct challenge *brief, failure *why)
{
    reader code = {.next = text};
    uint32_t kind = take(&code, 1);
    brief->subject = take(&code, 2);
    brief->seconds = take(&code, 3);
    brief->help = take_count(&code);
    for (uint32_t left = take_count(&code); left > 0 && !code.has_run_out; left--) {
        uint32_t value = take_count(&code), share = left > 1 ? take(&code, 1) + 1 : BASE;
        challenge_add_move(brief, value, (uint64_t)share * brief->seconds * 1000 / BASE);
    }
    uint32_t check = check_of(text, (size_t)(code.next - text));
    bool is_sound = take(&code, CHECK_DIGITS) == check && !*code.next;
    if (code.has_run_out)
        return FAIL(why, _("its code is cut short"));
    if (!is_sound)
        return FAIL(why, _("its code is mistyped"));
    brief->kind = kind % CHALLENGE_KINDS;
    return kind < CHALLENGE_KINDS || FAIL(why, _("its code is from a newer version of wordladder"));
}

bool challenge_code_read(const char *code, struct challenge *brief, failure *why)
{
    *brief = (struct challenge){0};
    if (strnlen(code, CHALLENGE_CODE_LIMIT + 1) > CHALLENGE_CODE_LIMIT)
        return FAIL(why, _("its code is too long: the limit is %d characters"),
                    CHALLENGE_CODE_LIMIT);

    /* It may come with the end of a sentence, or in capitals. */
    char *copy = memory_copy_text(code), *text = text_trim(copy, " \t\r.,;!`");
    for (char *at = text; *at; at++)
        *at = (char)(*at >= 'A' && *at <= 'Z' ? *at + 'a' - 'A' : *at);
    bool good = text[strspn(text, digits)]
                    ? FAIL(why, _("its code is mistyped: a code has only digits and consonants"))
                    : read_digits(text, brief, why);
    free(copy);
    return good;
}
