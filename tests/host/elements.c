/* The numbers that icffi-conform gives to kernels, and how it reads theirs. */
#include "elements.h"

#include <criterion/criterion.h>
#include <math.h>

enum { LEN = 1000 };

Test(elements, are_read_as_their_formats_define) {
    const uint16_t halves[] = {0x3c00, 0x0001, 0xfbff, 0x7c00, 0x3555, 0x7e00};
    const double values[] = {1, 0x1p-24, -65504, INFINITY, 0.333251953125};
    const uint64_t ones = UINT64_MAX;
    for (size_t i = 0; i < 5; i++) {
        cr_expect_eq(element_at(halves, ICFFI_TYPE_F16, i), values[i]);
    }
    cr_expect(isnan(element_at(halves, ICFFI_TYPE_F16, 5)));
    cr_expect_eq(element_at(&(uint16_t){0xbfc0}, ICFFI_TYPE_BF16, 0), -1.5);
    const double integers[] = {-1, 255, -1, 4294967295, -1, 0x1p64};
    for (icffi_type type = ICFFI_TYPE_I8; type <= ICFFI_TYPE_U64; type++) {
        cr_expect_eq(element_at(&ones, type, 0), integers[type - ICFFI_TYPE_I8]);
    }
}

Test(elements, floats_have_either_sign_and_ordinary_magnitudes) {
    for (unsigned variant = 0; variant < 8; variant++) {
        const icffi_type type = variant / 2;
        const bool round = variant % 2;
        uint64_t elements[LEN];
        int negatives = 0;
        int sixteenths = 0;
        fill_randomly(elements, type, LEN, round, variant);
        for (size_t i = 0; i < LEN; i++) {
            const double value = element_at(elements, type, i);
            cr_assert(fabs(value) >= 0.25 && fabs(value) < 2, "%s: %g", type_name(type), value);
            negatives += value < 0;
            sixteenths += 16 * value == floor(16 * value);
        }
        cr_expect(negatives > 400 && negatives < 600);
        cr_expect(round ? sixteenths == LEN : sixteenths < LEN / 4);
    }
}

Test(elements, integers_serve_as_indices_and_as_offsets) {
    for (icffi_type type = ICFFI_TYPE_I8; type <= ICFFI_TYPE_U64; type++) {
        uint64_t elements[LEN];
        fill_rising(elements, type, LEN, 100);
        cr_expect(element_at(elements, type, 0) == 0 && element_at(elements, type, LEN - 1) == 99);
        for (size_t i = 1; i < LEN; i++) {
            cr_assert_leq(element_at(elements, type, i - 1), element_at(elements, type, i));
        }
    }
}
