#include "signature.h"

#include <math.h>
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Odd, no multiple of a block, and over 64 KiB of any type. */
enum { USUAL_N = 70001 };

static const char *const role_words[] = {[ICFFI_ROLE_IN] = "in",
                                         [ICFFI_ROLE_OUT] = "out",
                                         [ICFFI_ROLE_IN_OUT] = "inout",
                                         [ICFFI_ROLE_WORKSPACE] = "workspace",
                                         [ICFFI_ROLE_SCALAR] = ""};
static const char *const geometry_words[GEOMETRY_FIELDS] = {
    "grid_x", "grid_y", "grid_z", "block_x", "block_y", "block_z", "shared_mem_bytes"};

typedef enum { WHOLE, ARGUMENT, WORD, MULTIPLE, PATTERNS } Pattern;
#define NAME "[A-Za-z_][A-Za-z0-9_]{0,126}"
#define COUNT "[1-9][0-9]{0,8}"
static const char *const patterns[PATTERNS] = {
    [WHOLE] = "^ *(icffi_)?(" NAME ")( *\\(([^()]*)\\))?( [^()]*)?$",
    [ARGUMENT] = "^ *((in|out|inout) +)?([a-z0-9]+)( +(" NAME "))? *$",
    [WORD] = "^(" NAME ")([=<])(.+)$",
    [MULTIPLE] = "^(" COUNT ")?n(/(" COUNT "))?(\\+(" COUNT "))?$",
};

typedef struct {
    char at[6][TEXT_BYTES]; /* empty for a group that took no part */
} Groups;

static bool matches(Pattern pattern, const char *text, Groups *groups) {
    static regex_t compiled[PATTERNS];
    regmatch_t found[6];
    if (compiled[pattern].re_nsub == 0 &&
        regcomp(&compiled[pattern], patterns[pattern], REG_EXTENDED) != 0) {
        give_up("cannot compile %s", patterns[pattern]);
    }
    if (regexec(&compiled[pattern], text, 6, found, 0) != 0) {
        return false;
    }
    for (size_t i = 0; i < 6; i++) {
        snprintf(groups->at[i], TEXT_BYTES, "%.*s", found[i].rm_eo - found[i].rm_so,
                 found[i].rm_so < 0 ? "" : text + found[i].rm_so);
    }
    return true;
}

#define COMPLAIN(...) (*complaint = outcome_of(FAILED, __VA_ARGS__), false)

long double amount_at(Amount amount, uint64_t n) {
    const long double product = (long double)amount.times * (long double)n;
    return amount.plus +
           (amount.over ? fmaxl(ceill(product / (long double)amount.over), 1) : product);
}

static bool parse_amount(const char *text, Amount *amount) {
    Groups groups;
    char *end = NULL;
    if (matches(MULTIPLE, text, &groups)) {
        *amount = (Amount){*groups.at[1] ? strtoull(groups.at[1], NULL, 10) : 1,
                           strtoull(groups.at[3], NULL, 10), strtold(groups.at[5], NULL)};
        return true;
    }
    *amount = (Amount){.plus = strtold(text, &end)};
    return *end == '\0';
}

static Argument *argument_named(Signature *signature, const char *name) {
    for (uint32_t i = 0; i < signature->argument_count; i++) {
        if (strcmp(signature->arguments[i].name, name) == 0) {
            return &signature->arguments[i];
        }
    }
    return NULL;
}

/* Floats rise from one scalar to the next, as a lower and an upper limit would. */
static Amount usual_amount(const Signature *signature, const Argument *argument) {
    long double value = 0.5L;
    if (argument->role == ICFFI_ROLE_WORKSPACE) {
        return (Amount){.plus = ICFFI_WORKSPACE_BYTES};
    }
    if (argument->role != ICFFI_ROLE_SCALAR) {
        return (Amount){.times = 1};
    }
    for (const Argument *earlier = signature->arguments; earlier < argument; earlier++) {
        value += earlier->role == ICFFI_ROLE_SCALAR && is_float(earlier->type);
    }
    return (Amount){.plus = is_float(argument->type) ? value : 1};
}

static bool parse_kind(const char *role, const char *type, Argument *argument) {
    if (!*role && strcmp(type, role_words[ICFFI_ROLE_WORKSPACE]) == 0) {
        argument->role = ICFFI_ROLE_WORKSPACE;
        argument->type = ICFFI_TYPE_U8;
        return true;
    }
    while (strcmp(role_words[argument->role], role) != 0) {
        argument->role++;
    }
    while ((int)argument->type < TYPE_COUNT && strcmp(type_name(argument->type), type) != 0) {
        argument->type++;
    }
    return (int)argument->type < TYPE_COUNT;
}

static bool parse_argument(const char *text, Signature *signature, Outcome *complaint) {
    Groups groups;
    if (signature->argument_count == MOST_ARGUMENTS) {
        return COMPLAIN("it has more than %d arguments", MOST_ARGUMENTS);
    }
    Argument *argument = &signature->arguments[signature->argument_count];
    if (!matches(ARGUMENT, text, &groups) || !parse_kind(groups.at[2], groups.at[3], argument)) {
        return COMPLAIN("'%s' is no argument, such as 'in f32 x', 'out u8 y', 'inout i64 z', "
                        "'workspace ws' or 'f64 alpha'",
                        text + strspn(text, " "));
    }
    if (argument->role == ICFFI_ROLE_SCALAR && argument->type <= ICFFI_TYPE_BF16) {
        return COMPLAIN("a scalar for %s data is an f32", groups.at[3]);
    }
    if (argument->role == ICFFI_ROLE_SCALAR && argument->type == ICFFI_TYPE_STATS) {
        return COMPLAIN("stats is a type of buffers, not of scalars");
    }
    if (*groups.at[5]) {
        memcpy(argument->name, groups.at[5], strlen(groups.at[5]));
    } else {
        snprintf(argument->name, NAME_BYTES, "arg%u", signature->argument_count + 1);
    }
    if (argument_named(signature, argument->name)) {
        return COMPLAIN("two arguments are named %s", argument->name);
    }
    argument->amount = usual_amount(signature, argument);
    signature->argument_count++;
    return true;
}

/* What `name=` or `name<` sets, or NULL. An argument hides any other meaning of its name. */
static Amount *amount_named(Signature *signature, const char *name, bool is_bound) {
    Argument *argument = argument_named(signature, name);
    if (argument && argument->role == ICFFI_ROLE_WORKSPACE) {
        return NULL;
    }
    if (is_bound) {
        const bool holds_integers = argument && argument->role != ICFFI_ROLE_SCALAR &&
                                    !is_float(number_type(argument->type));
        return holds_integers ? &argument->bound : NULL;
    }
    if (argument) {
        return &argument->amount;
    }
    for (size_t i = 0; i < GEOMETRY_FIELDS; i++) {
        if (strcmp(geometry_words[i], name) == 0) {
            return &signature->geometry[i];
        }
    }
    return strcmp(name, "n") == 0 ? &signature->n : NULL;
}

/* Returns false where there is none. */
static bool set_outputs(Signature *signature, Amount len) {
    bool has_output = false;
    for (uint32_t i = 0; i < signature->argument_count; i++) {
        if (signature->arguments[i].role == ICFFI_ROLE_OUT) {
            signature->arguments[i].amount = len;
            has_output = true;
        }
    }
    return has_output;
}

static bool parse_word(const char *word, Signature *signature, Outcome *complaint) {
    Groups groups;
    Amount given;
    if (!matches(WORD, word, &groups) || !parse_amount(groups.at[3], &given)) {
        return COMPLAIN("'%s' is no part of a sample, such as 'x=3n/2+1', 'alpha=-0.5' or "
                        "'index<n'",
                        word);
    }
    const bool is_bound = *groups.at[2] == '<';
    if (!is_bound && strcmp(groups.at[1], "outputs") == 0 &&
        !argument_named(signature, "outputs")) {
        return set_outputs(signature, given) || COMPLAIN("in '%s', there is no out buffer", word);
    }
    Amount *amount = amount_named(signature, groups.at[1], is_bound);
    if (!amount) {
        return COMPLAIN("in '%s', %s is no %s", word, groups.at[1],
                        is_bound ? "buffer of integers" : "buffer, scalar or launch parameter");
    }
    if (is_bound && !given.times && given.plus == 0) {
        return COMPLAIN("in '%s', no element could be below 0", word);
    }
    *amount = given;
    return true;
}

static bool check_range(const char *name, long double value, long double least, long double most,
                        Outcome *complaint) {
    return (value >= least && value <= most && value == floorl(value)) ||
           COMPLAIN("%s is %.20Lg, and must be a whole number from %.0Lf to %.0Lf", name, value,
                    least, most);
}

static bool check_argument(const Argument *argument, uint64_t n, Outcome *complaint) {
    const long double amount = amount_at(argument->amount, n);
    const long double values = ldexpl(1, 8 * (int)element_size(argument->type));
    const long double least = is_signed_integer(argument->type) ? -values / 2 : 0;
    if (argument->role == ICFFI_ROLE_SCALAR) {
        return is_float(argument->type) ||
               check_range(argument->name, amount, least, least + values - 1, complaint);
    }
    return check_range(argument->name, amount, 0, MOST_SAMPLE_BYTES, complaint) &&
           check_range("a bound", amount_at(argument->bound, n), 0,
                       fminl(least + values, UINT32_MAX), complaint);
}

/* The rules use no larger size than the sample's own, and no amount falls as n grows. */
static bool check_sample(const Signature *signature, Outcome *complaint) {
    long double bytes = 0;
    if (signature->n.times) {
        return COMPLAIN("n must be a number");
    }
    if (!check_range("n", signature->n.plus, 1, MOST_SAMPLE_BYTES, complaint)) {
        return false;
    }
    const uint64_t n = (uint64_t)signature->n.plus;
    for (size_t i = 0; i < GEOMETRY_FIELDS; i++) {
        if (!check_range(geometry_words[i], amount_at(signature->geometry[i], n), 0, UINT32_MAX,
                         complaint)) {
            return false;
        }
    }
    for (uint32_t i = 0; i < signature->argument_count; i++) {
        const Argument *argument = &signature->arguments[i];
        if (!check_argument(argument, n, complaint)) {
            return false;
        }
        if (argument->role != ICFFI_ROLE_SCALAR) {
            bytes += amount_at(argument->amount, n) * (long double)element_size(argument->type);
        }
    }
    return bytes <= (long double)MOST_SAMPLE_BYTES ||
           COMPLAIN("the buffers have %.0Lf bytes; the limit is %d", bytes, MOST_SAMPLE_BYTES);
}

bool parse_sample(const char *text, Signature *signature, Outcome *complaint) {
    for (char *rest = strdupa(text); rest;) {
        const char *word = strsep(&rest, " ");
        if (*word && !parse_word(word, signature, complaint)) {
            return false;
        }
    }
    return check_sample(signature, complaint);
}

bool parse_signature(const char *text, Signature *signature, Outcome *complaint) {
    const Amount one = {.plus = 1};
    Groups groups;
    *signature =
        (Signature){.geometry = {{.times = 1, .over = 256}, one, one, {.plus = 256}, one, one},
                    .n.plus = USUAL_N};
    if (strlen(text) >= TEXT_BYTES - 1) {
        return COMPLAIN("it is longer than %d bytes", TEXT_BYTES - 2);
    }
    if (!matches(WHOLE, text, &groups)) {
        return COMPLAIN("it is neither a name nor such as 'clamp_f32(in f32 x, out f32 y)'");
    }
    memcpy(signature->name, groups.at[2], strlen(groups.at[2]));
    signature->has_arguments = *groups.at[3];
    for (char *rest = groups.at[4]; *groups.at[4] && rest;) {
        if (!parse_argument(strsep(&rest, ","), signature, complaint)) {
            return false;
        }
    }
    const char *sample = text + strlen(text) - strlen(groups.at[5]);
    if (!signature->has_arguments) {
        signature->pending_sample = sample;
        return true;
    }
    return parse_sample(sample, signature, complaint);
}

static bool is_well_formed(const icffi_argument_info *argument) {
    return argument->name && argument->role <= ICFFI_ROLE_SCALAR && argument->type < TYPE_COUNT &&
           argument->element_size == element_size(argument->type) &&
           (argument->role != ICFFI_ROLE_WORKSPACE || argument->type == ICFFI_TYPE_U8);
}

Outcome describe_entry(const icffi_kernel_info *entry) {
    if (!entry->name || !entry->symbol || !entry->sample || !entry->invoke) {
        return outcome_of(FAILED, "its name, symbol, sample or invoke is NULL");
    }
    if (strcmp(entry->symbol, outcome_of(PASSED, "icffi_%s", entry->name).text) != 0) {
        return outcome_of(FAILED, "%s has the symbol %s", entry->name, entry->symbol);
    }
    Outcome described = outcome_of(PASSED, "%s(", entry->symbol);
    for (uint32_t i = 0; i < entry->argument_count; i++) {
        const icffi_argument_info *argument = &entry->arguments[i];
        if (!is_well_formed(argument)) {
            return outcome_of(FAILED, "argument %u of %s has no valid name, role, type or size",
                              i + 1, entry->name);
        }
        const bool is_workspace = argument->role == ICFFI_ROLE_WORKSPACE;
        described = outcome_of(PASSED, "%s%s%s %s %s", described.text, i ? "," : "",
                               role_words[argument->role],
                               is_workspace ? "" : type_name(argument->type), argument->name);
    }
    return outcome_of(PASSED, "%s) %s %s", described.text,
                      entry->geometry == ICFFI_GEOMETRY_GIVEN ? "" : "grid_x=0", entry->sample);
}
