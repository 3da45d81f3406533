#include "support/dice.h"
#include "support/suite.h"

#include <math.h>
#include <quarterview/base/maths.h>
#include <quarterview/base/random.h>

#ifdef __MINGW32__
constexpr double CIRCULAR = 1e-14; // its sine is the x87's, whose pi has only 66 bits
#else
constexpr double CIRCULAR = 1e-15;
#endif

static void expect_close(double got, double wanted, double tolerance) {
    if (!(fabs(got - wanted) <= tolerance * fmax(fabs(wanted), 1e-3))) {
        ck_abort_msg("got %.17g, wanted %.17g", got, wanted);
    }
}

START_TEST(functions_agree_with_the_c_library) {
    uint64_t dice = 1;
    for (int i = 0; i < 20000; i++) {
        double x = roll_float(&dice, -50, 50) / 1.1;
        double y = roll_float(&dice, -50, 50) / 1.3;
        expect_close(qv_sin(x * y), sin(x * y), CIRCULAR);
        expect_close(qv_cos(x * y), cos(x * y), CIRCULAR);
        expect_close(qv_tan(x), tan(x), 2e-15);
        expect_close(qv_atan2(y, x), atan2(y, x), 1e-15);
        expect_close(qv_asin(x / 50), asin(x / 50), 2e-15);
        expect_close(qv_acos(x / 50), acos(x / 50), 2e-15);
        expect_close(qv_exp(x), exp(x), 1e-15);
        expect_close(qv_log(fabs(x)), log(fabs(x)), 1e-15);
        expect_close(qv_pow(fabs(x), y), pow(fabs(x), y), 1e-13);
    }
}
END_TEST

START_TEST(round_cases_are_exact) {
    ck_assert_double_eq(qv_pow(2, 53), 9007199254740992.0);
    ck_assert_double_eq(qv_pow(-3, 3), -27);
    ck_assert_double_eq(qv_pow(10, -2), 0.01);
    ck_assert_double_eq(qv_pow(49, 0.5), 7);
    ck_assert_double_eq(qv_pow(0, 0), 1);
    ck_assert_double_eq(qv_pow(0, 1.5), 0);
    ck_assert_double_eq(qv_log2(1024), 10);
    ck_assert_double_eq(qv_log10(1000), 3);
    ck_assert_double_eq(qv_exp(0), 1);
    ck_assert_float_eq(qv_direction(90).x, 0);
    ck_assert_float_eq(qv_direction(-270).y, 1);
    ck_assert_float_eq(qv_degrees((qv_point){-1, -1}), -135);
}
END_TEST

START_TEST(extremes_follow_the_c_standard) {
    ck_assert(isnan(qv_pow(-1, 0.5)) && isnan(qv_log(-1)) && isnan(qv_sin(INFINITY)));
    ck_assert(isnan(qv_asin(2)) && isnan(qv_pow(NAN, 2.5)));
    ck_assert(qv_log(0) == -INFINITY && qv_exp(1e9) == INFINITY && qv_pow(0, -1) == INFINITY);
    ck_assert(qv_exp(-1e9) == 0 && qv_pow(2, -1074) == 0x1p-1074 && fabs(qv_sin(1e300)) <= 1);
}
END_TEST

START_TEST(random_numbers_follow_splitmix64_and_cover_their_range) {
    qv_random random = {};
    ck_assert_uint_eq(qv_random_bits(&random), 0xE220A8397B1DCDAFU);
    int seen[6] = {};
    for (int i = 0; i < 6000; i++) {
        seen[qv_random_int(&random, -2, 3) + 2]++;
    }
    for (int i = 0; i < 6; i++) {
        ck_assert(seen[i] > 880 && seen[i] < 1120);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, functions_agree_with_the_c_library);
    tcase_add_test(tests, round_cases_are_exact);
    tcase_add_test(tests, extremes_follow_the_c_standard);
    tcase_add_test(tests, random_numbers_follow_splitmix64_and_cover_their_range);
}
