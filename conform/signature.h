/* A kernel's arguments and a valid call of it, for any size n. docs/conformance.md has the syntax.
 * A manifest's entries are written in it too, so that one parser checks both. */
#ifndef ICFFI_CONFORM_SIGNATURE_H
#define ICFFI_CONFORM_SIGNATURE_H

#include "elements.h"
#include "outcome.h"

enum { MOST_ARGUMENTS = 32, NAME_BYTES = 128, MOST_SAMPLE_BYTES = 64 << 20 };

/* The fields of icffi_launch_params but the stream, in order. */
enum { GRID_X = 0, GEOMETRY_FIELDS = 7 };

/* times * n / over + plus. A quotient rounds up, and is at least 1. */
typedef struct {
    uint64_t times, over; /* `over` is 0 where nothing is divided */
    long double plus;     /* holds any scalar exactly */
} Amount;

typedef struct {
    char name[NAME_BYTES];
    icffi_role role;
    icffi_type type;
    Amount amount; /* a buffer's length, or a scalar's value */
    Amount bound;  /* of an integer buffer's elements; all zeros for the default */
} Argument;

typedef struct {
    char name[NAME_BYTES];      /* after icffi_ */
    bool has_arguments;         /* false where only the name is known */
    const char *pending_sample; /* the words after such a name, in the text that was parsed */
    uint32_t argument_count;
    Argument arguments[MOST_ARGUMENTS];
    Amount geometry[GEOMETRY_FIELDS];
    Amount n;
} Signature;

long double amount_at(Amount amount, uint64_t n);

/* Both return false, with the cause in `complaint`, for bad text. The second changes the sample
 * that the signature has. */
bool parse_signature(const char *text, Signature *signature, Outcome *complaint);
bool parse_sample(const char *text, Signature *signature, Outcome *complaint);

/* The signature of a manifest's entry, as the text of a passed outcome, or else a failed one. */
Outcome describe_entry(const icffi_kernel_info *entry);

#endif
