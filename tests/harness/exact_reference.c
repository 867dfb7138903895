/* The references of the exact sum, by MPFR, with so many digits that no addition rounds. */
#include "reference.h"

#include <err.h>
#include <math.h>
#include <mpfr.h>

/* The format of docs/exact-sum.md. */
enum { DIGITS = 68, DIGIT_BITS = 32, LOWEST_EXPONENT = -1088 };
enum { HAS_NAN = DIGITS, HAS_PLUS_INFINITY, HAS_MINUS_INFINITY };
enum { PRECISION = (DIGITS + 3) * DIGIT_BITS };

static void must_be_exact(int rounding) {
    if (rounding != 0) {
        errx(1, "the reference has rounded");
    }
}

static void add_elements(const HostCall *call, mpfr_t sum) {
    mpfr_set_zero(sum, 1);
    for (uint64_t i = 0; i < call->len; i++) {
        must_be_exact(
            mpfr_add_d(sum, sum, element_at(call->inputs[0], call->kernel->type, i), MPFR_RNDN));
        if (i == 0) {
            must_be_exact(mpfr_mul_ui(sum, sum, copies_of(call, i), MPFR_RNDN));
        }
    }
}

static Expected rounded(const HostCall *call, const mpfr_t sum) {
    return (Expected){.value = call->kernel->type == ICFFI_TYPE_F64 ? mpfr_get_d(sum, MPFR_RNDN)
                                                                    : mpfr_get_flt(sum, MPFR_RNDN)};
}

void exact_sum(const HostCall *call, uint64_t result, Expected *numbers) {
    MPFR_DECL_INIT(sum, PRECISION);
    add_elements(call, sum);
    numbers[result] = rounded(call, sum);
}

void exact_partial(const HostCall *call, uint64_t result, Expected *numbers) {
    MPFR_DECL_INIT(rest, PRECISION);
    MPFR_DECL_INIT(term, 64);
    add_elements(call, rest);
    for (uint64_t i = result; i < ICFFI_EXACT_PARTIAL_LEN; i++) {
        numbers[i] = (Expected){0};
    }
    if (!mpfr_number_p(rest)) {
        for (uint64_t i = 0; i < call->len; i++) {
            const double x = element_at(call->inputs[0], call->kernel->type, i);
            if (isnan(x)) {
                numbers[HAS_NAN].value = 1;
                numbers[HAS_PLUS_INFINITY].value = numbers[HAS_MINUS_INFINITY].value = 0;
                return;
            }
            if (isinf(x)) {
                numbers[x > 0 ? HAS_PLUS_INFINITY : HAS_MINUS_INFINITY].value = 1;
            }
        }
        return;
    }
    for (int d = DIGITS - 1; d >= 0; d--) {
        const int exponent = (d * DIGIT_BITS) + LOWEST_EXPONENT;
        mpfr_mul_2si(term, rest, -exponent, MPFR_RNDZ);
        const long digit = mpfr_get_si(term, MPFR_RNDZ);
        numbers[d].value = digit;
        mpfr_set_si_2exp(term, digit, exponent, MPFR_RNDN);
        must_be_exact(mpfr_sub(rest, rest, term, MPFR_RNDN));
    }
}

void exact_round(const HostCall *call, uint64_t result, Expected *numbers) {
    static const double specials[] = {NAN, INFINITY, -INFINITY};
    const int64_t *partial = call->inputs[0];
    MPFR_DECL_INIT(sum, PRECISION);
    MPFR_DECL_INIT(term, 64);
    mpfr_set_zero(sum, 1);
    for (int i = 0; i <= HAS_MINUS_INFINITY; i++) {
        if (i < DIGITS) {
            mpfr_set_si_2exp(term, partial[i], (i * DIGIT_BITS) + LOWEST_EXPONENT, MPFR_RNDN);
        } else {
            mpfr_set_d(term, partial[i] ? specials[i - DIGITS] : 0, MPFR_RNDN);
        }
        must_be_exact(mpfr_add(sum, sum, term, MPFR_RNDN));
    }
    numbers[result] = rounded(call, sum);
}
