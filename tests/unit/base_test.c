#include "config.h"

#include "support.h"

#include "base/date.h"
#include "base/number.h"
#include "base/random.h"

#include <stdlib.h>

START_TEST(numbers_are_grouped_and_never_wrap)
{
    ck_assert_str_eq(number_grouped(999).text, "999");
    ck_assert_str_eq(number_grouped(1032).text, "1,032");
    ck_assert_str_eq(COUNTED("%s step", "%s steps", 1), "1 step");
    ck_assert_str_eq(COUNTED("%s step", "%s steps", 0), "0 steps");
    ck_assert_str_eq(number_grouped(number_add(UINT64_MAX - 1, 2)).text,
                     "at least 18,446,744,073,709,551,615");
    ck_assert_uint_eq(number_multiply(UINT64_C(1) << 32, UINT64_C(1) << 32), NUMBER_HUGE);
}
END_TEST

static const char *const not_numbers[] = {"",   "-1", "+1", " 1",
                                          "1x", "0",  "11", "99999999999999999999"};

START_TEST(only_plain_digits_in_range_are_a_number)
{
    uint64_t value;
    ck_assert(!number_parse(not_numbers[_i], 1, 10, &value));
    ck_assert(number_parse("010", 1, 10, &value));
    ck_assert_uint_eq(value, 10);
}
END_TEST

START_TEST(random_numbers_are_splitmix64_seeded_by_fnv1a)
{
    random_source source = {0};
    ck_assert_uint_eq(random_next(&source), UINT64_C(0xe220a8397b1dcdaf));
    ck_assert_uint_eq(random_from_text("a").state, UINT64_C(0xaf63dc4c8601ec8c));
}
END_TEST

START_TEST(only_real_dates_are_read)
{
    date day;
    ck_assert(date_parse("2028-02-29", &day));
    ck_assert_str_eq(date_format(day + 1).text, "2028-03-01");
    ck_assert(!date_parse("2027-02-29", &day));
    ck_assert(!date_parse("2027-2-1", &day));
    ck_assert(!date_parse("2027-02-01x", &day));
}
END_TEST

static const struct {
    const char *zone;
    time_t midnight;
    const char *before, *after;
} midnights[] = {
    {"Asia/Shanghai", 1798732800, "2026-12-31", "2027-01-01"},
    {"America/Los_Angeles", 1798790400, "2026-12-31", "2027-01-01"},
    {"America/Los_Angeles", 1805094000, "2027-03-14", "2027-03-15"}, /* a day of 23 hours */
    {"America/Los_Angeles", 1825660800, "2027-11-07", "2027-11-08"}, /* and one of 25 */
};

START_TEST(the_date_turns_over_at_local_midnight)
{
    setenv("TZ", midnights[_i].zone, 1);
    ck_assert_str_eq(date_format(date_local(midnights[_i].midnight - 1)).text,
                     midnights[_i].before);
    ck_assert_str_eq(date_format(date_local(midnights[_i].midnight)).text, midnights[_i].after);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, numbers_are_grouped_and_never_wrap);
    add_table_test(tests, only_plain_digits_in_range_are_a_number, not_numbers);
    tcase_add_test(tests, random_numbers_are_splitmix64_seeded_by_fnv1a);
    tcase_add_test(tests, only_real_dates_are_read);
    add_table_test(tests, the_date_turns_over_at_local_midnight, midnights);
}
