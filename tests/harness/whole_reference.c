/* The references of whole-array reductions. long double has the range for any square of an f64, and
 * eleven more digits. */
#include "reference.h"

#include <math.h>
#include <string.h>

/* Compensated. What is not finite is kept apart, because x87 arithmetic on it is very slow. */
typedef struct {
    long double sum, lost, magnitudes;
    double not_finite;
} Total;

static void add(Total *total, long double term, uint64_t copies) {
    if (!isfinite(term)) {
        total->not_finite += (double)term;
        return;
    }
    term *= copies;
    const long double sum = total->sum + term;
    total->lost +=
        fabsl(total->sum) > fabsl(term) ? (total->sum - sum) + term : (term - sum) + total->sum;
    total->sum = sum;
    total->magnitudes += fabsl(term);
}

static long double value_of(Total total) {
    return total.sum + total.lost + total.not_finite;
}

static bool is_f64(const HostCall *call) {
    return call->kernel->type == ICFFI_TYPE_F64;
}

static long double usual_error(const HostCall *call) {
    return is_f64(call) ? 1e-14L : 4e-6L;
}

/* `value`, as far as a float of this type can hold it. */
static Expected near(long double value, long double tolerance, icffi_type type) {
    if (!isfinite(value) || fabsl(value) - tolerance > range_of(type).highest) {
        return (Expected){.value = value * INFINITY};
    }
    if (fabsl(value) + tolerance > range_of(type).highest &&
        fabsl(value) != range_of(type).highest) {
        return (Expected){.tolerance = INFINITY};
    }
    return (Expected){value, tolerance + (tolerance > 0 ? least_subnormal(type) : 0), true};
}

static Expected float_sum(const HostCall *call, Total total, long double underflows) {
    if (total.magnitudes > range_of(sum_type(call->kernel->type)).highest &&
        !isnan(total.not_finite)) {
        return (Expected){.tolerance = INFINITY}; /* a partial sum may overflow */
    }
    const long double error = call->sums_are_exact ? 0 : usual_error(call) * total.magnitudes;
    return near(value_of(total), error + underflows, sum_type(call->kernel->type));
}

Expected sum_of_range(const HostCall *call, uint64_t start, uint64_t end) {
    Total total = {0};
    for (uint64_t i = start; i < end && i < call->len; i++) {
        add(&total, input_at(call, 0, i), copies_of(call, i));
    }
    return float_sum(call, total, 0);
}

static __int128_t integer_sum(const HostCall *call) {
    __int128_t sum = 0;
    for (uint64_t i = 0; i < call->len; i++) {
        const long double element = input_at(call, 0, i);
        sum +=
            (element < 0 ? (__int128_t)(int64_t)element : (uint64_t)element) * copies_of(call, i);
    }
    return sum;
}

static void sum(const HostCall *call, uint64_t result, Expected *out) {
    if (is_float(call->kernel->type)) {
        *out = sum_of_range(call, result, call->len);
    } else {
        const uint64_t wrapped = (uint64_t)integer_sum(call);
        const bool is_signed = is_signed_integer(call->kernel->type);
        *out = (Expected){.value =
                              number_at(&wrapped, is_signed ? ICFFI_TYPE_I64 : ICFFI_TYPE_U64, 0)};
    }
}

static void dot(const HostCall *call, uint64_t result, Expected *out) {
    Total total = {0};
    for (uint64_t i = result; i < call->len; i++) {
        add(&total, input_at(call, 0, i) * input_at(call, 1, i), copies_of(call, i));
    }
    *out = float_sum(call, total, call->len * least_subnormal(sum_type(call->kernel->type)));
}

enum { SMALLEST = -1, LARGEST = 1 };
enum { ORDERS_ZEROS = 1, SKIPS_NAN = 2, OF_MAGNITUDES = 4 };

/* Writes the extreme, and returns the index of its first occurrence. */
static int64_t find_extreme(const HostCall *call, int direction, unsigned rules, Expected *out) {
    const Range range = range_of(call->kernel->type);
    const long double far_end = direction == LARGEST ? range.lowest : range.highest;
    long double best = is_float(call->kernel->type) ? -direction * HUGE_VALL : far_end;
    int64_t found = -1;
    for (uint64_t i = 0; i < call->len && !isnan(best); i++) {
        const long double x =
            rules & OF_MAGNITUDES ? fabsl(input_at(call, 0, i)) : input_at(call, 0, i);
        const bool better_zero =
            (rules & ORDERS_ZEROS) && x == best && !signbit(x) == (direction == LARGEST);
        if (isnan(x) ? !(rules & SKIPS_NAN)
                     : found < 0 || direction * x > direction * best || better_zero) {
            best = x;
            found = (int64_t)(i ? i + call->further_firsts : 0);
        }
    }
    *out = (Expected){.value = found < 0 && (rules & OF_MAGNITUDES) ? 0 : best};
    return found;
}

static void min(const HostCall *call, uint64_t result, Expected *out) {
    find_extreme(call, SMALLEST, ORDERS_ZEROS, out + result);
}

static void max(const HostCall *call, uint64_t result, Expected *out) {
    find_extreme(call, LARGEST, ORDERS_ZEROS, out + result);
}

static void absmax(const HostCall *call, uint64_t result, Expected *out) {
    find_extreme(call, LARGEST, OF_MAGNITUDES, out + result);
}

static void argmin(const HostCall *call, uint64_t result, Expected *out) {
    out[1] = (Expected){.value = find_extreme(call, SMALLEST, 0, out + result)};
}

static void argmax(const HostCall *call, uint64_t result, Expected *out) {
    out[1] = (Expected){.value = find_extreme(call, LARGEST, 0, out + result)};
}

static void norm2(const HostCall *call, uint64_t result, Expected *out) {
    Total squares = {0};
    for (uint64_t i = result; i < call->len; i++) {
        add(&squares, input_at(call, 0, i) * input_at(call, 0, i), copies_of(call, i));
    }
    const long double norm = sqrtl(value_of(squares));
    *out = near(norm, usual_error(call) * norm, sum_type(call->kernel->type));
}

static void logsumexp(const HostCall *call, uint64_t result, Expected *out) {
    max(call, result, out);
    const long double largest = out->value;
    Total terms = {0};
    if (isfinite(largest)) {
        for (uint64_t i = 0; i < call->len; i++) {
            const long double x = input_at(call, 0, i);
            add(&terms, x > largest - 200 || x == largest ? expl(x - largest) : 0,
                copies_of(call, i));
        }
        const long double value = largest + logl(value_of(terms));
        *out = (Expected){value, usual_error(call) * fmaxl(fabsl(value), 1), true};
    }
}

/* Two passes, and the second corrects what the mean lacks. */
static long double variance_about(const HostCall *call, long double mean, long double count) {
    Total distances = {0};
    Total squares = {0};
    for (uint64_t i = 0; i < call->len; i++) {
        const long double x = input_at(call, 0, i);
        if (!isnan(x)) {
            add(&distances, x - mean, copies_of(call, i));
            add(&squares, (x - mean) * (x - mean), copies_of(call, i));
        }
    }
    return (value_of(squares) - (value_of(distances) * value_of(distances) / count)) / count;
}

static void stats(const HostCall *call, uint64_t result, Expected *out) {
    enum { COUNT, SUM, MEAN, VARIANCE, MIN, MAX };
    Total total = {0};
    long double count = 0;
    for (uint64_t i = result; i < call->len; i++) {
        if (!isnan(input_at(call, 0, i))) {
            count += copies_of(call, i);
            add(&total, input_at(call, 0, i), copies_of(call, i));
        }
    }
    find_extreme(call, SMALLEST, ORDERS_ZEROS | SKIPS_NAN, &out[MIN]);
    find_extreme(call, LARGEST, ORDERS_ZEROS | SKIPS_NAN, &out[MAX]);
    if (count == 0) {
        out[MIN].value = INFINITY;
        out[MAX].value = -INFINITY;
    }
    const bool of_floats = is_float(call->kernel->type);
    const long double sum = of_floats ? value_of(total) : (double)integer_sum(call);
    const long double error =
        of_floats && !call->sums_are_exact ? usual_error(call) * total.magnitudes : 0;
    const long double mean = sum / count;
    const long double variance =
        out[MIN].value == out[MAX].value && isfinite(mean) ? 0 : variance_about(call, mean, count);
    out[COUNT] = (Expected){.value = count};
    out[SUM] = near(sum, error, ICFFI_TYPE_F64);
    out[MEAN] = near(mean, (error + (1e-15L * total.magnitudes)) / count, ICFFI_TYPE_F64);
    out[VARIANCE] = near(variance, (is_f64(call) ? 1e-9L : 1e-5L) * variance, ICFFI_TYPE_F64);
}

static void check_offsets(const HostCall *call, uint64_t result, Expected *out) {
    long double least = 0;
    uint64_t i = result;
    while (i < call->len && least <= input_at(call, 0, i) &&
           input_at(call, 0, i) <= call->scalar.u64) {
        least = input_at(call, 0, i++);
    }
    *out = (Expected){.value = i < call->len ? (long double)i : -1};
}

const NamedReference whole_references[] = {
    {"sum", sum},
    {"min", min},
    {"max", max},
    {"argmin", argmin},
    {"argmax", argmax},
    {"absmax", absmax},
    {"norm2", norm2},
    {"logsumexp", logsumexp},
    {"stats", stats},
    {"dot", dot},
    {"sum_exact", exact_sum},
    {"sum_exact_partial", exact_partial},
    {"sum_exact_round", exact_round},
    {"check_offsets", check_offsets},
    {NULL, NULL},
};
