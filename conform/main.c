/* icffi-conform: checks a package against the contract. */
#include "gate.h"
#include "kernels.h"
#include "report.h"
#include "subject.h"

#include <argp.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static struct {
    const char *library;
    Kernels kernels;
    Format format;
    Level level; /* LEVELS where the manifest decides */
    double seconds;
    bool host_only;
    bool load_only;
} options = {.library = "", .level = LEVELS, .seconds = 10};

enum { OPTION_FORMAT = 256, OPTION_LEVEL, OPTION_TIMEOUT, OPTION_HOST_ONLY, OPTION_LOAD_ONLY };

static unsigned choose(const char *word, const char *const *words, unsigned count,
                       const char *hint) {
    for (unsigned i = 0; i < count; i++) {
        if (strcmp(word, words[i]) == 0) {
            return i;
        }
    }
    give_up("%s, not '%s'", hint, word);
}

static error_t take_option(int key, char *word, struct argp_state *state) {
    static const char *const formats[FORMATS] = {"text", "tap", "json"};
    char *end = NULL;
    switch (key) {
    case OPTION_FORMAT:
        options.format = choose(word, formats, FORMATS, "--format is text, tap or json");
        return 0;
    case OPTION_LEVEL:
        options.level = choose(word, level_names, LEVELS, "--level is base or strict");
        return 0;
    case OPTION_TIMEOUT:
        options.seconds = strtod(word, &end);
        if (*end || !(options.seconds >= 0.1 && options.seconds <= 86400)) {
            give_up("--timeout is from 0.1 to 86400 seconds, not '%s'", word);
        }
        return 0;
    case OPTION_HOST_ONLY:
        options.host_only = true;
        return 0;
    case OPTION_LOAD_ONLY:
        options.load_only = true;
        return 0;
    case ARGP_KEY_ARG:
        if (state->arg_num > 0) {
            add_kernel(&options.kernels, word);
        } else {
            options.library = word;
        }
        return 0;
    case ARGP_KEY_NO_ARGS:
        argp_usage(state);
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

const char *argp_program_version = "icffi-conform " ICFFI_VERSION;

static const struct argp command_line = {
    .options =
        (const struct argp_option[]){
            {"format", OPTION_FORMAT, "FORMAT", 0, "text (the default), tap or json", 0},
            {"level", OPTION_LEVEL, "LEVEL", 0,
             "base or strict. The default is what the manifest claims, or else base.", 0},
            {"timeout", OPTION_TIMEOUT, "SECONDS", 0, "For each rule of a kernel; 10 by default",
             0},
            {"host-only", OPTION_HOST_ONLY, NULL, 0, "Skip the rules that need a GPU", 0},
            {"load-only", OPTION_LOAD_ONLY, NULL, OPTION_HIDDEN, NULL, 0}, /* for trace_loading */
            {0}},
    .parser = take_option,
    .args_doc = "LIBRARY [KERNEL...]",
    .doc = "Checks a package of CUDA kernels against icffi's contract. It runs the package's code."
           "\vA KERNEL is a name in the manifest or a signature, and any changes to its sample:\n"
           "  'sum_f32 n=1000000'\n"
           "  'scale_f32(in f32 x, out f32 y, f32 alpha) alpha=2'\n"
           "Without any, it checks all that the manifest lists.\n\n"
           "The exit status is 1 if a rule failed, else 2 if something could not be checked, "
           "else 0."};

static Package package;
static Worker on_host;
static Worker on_device = {.set_up = open_device};

/* The outcomes so far, of the package and of one kernel. */
typedef struct {
    Outcome outcomes[RULE_COUNT];
    RuleSet passed;
    RuleSet in_the_way; /* those that failed or went unchecked, and those that needed them */
} Findings;

/* Whether the rule is to be run. If not, `outcome` says why. */
static bool is_due(RuleId id, const Signature *kernel, const Findings *findings, Outcome *outcome) {
    const RuleSet missing = rules[id].needs & findings->in_the_way;
    if (rules[id].level > options.level) {
        *outcome = outcome_of(SKIPPED, "the level is base; give --level=strict");
    } else if (id >= FIRST_DEVICE_RULE && options.host_only) {
        *outcome = outcome_of(SKIPPED, "--host-only was given");
    } else if (missing) {
        const int first = __builtin_ctzll(missing);
        *outcome = findings->outcomes[first].verdict == FAILED
                       ? outcome_of(SKIPPED, "%s failed", rules[first].name)
                       : findings->outcomes[first];
    } else if (id >= FIRST_DEVICE_RULE && !kernel->has_arguments) {
        *outcome = outcome_of(UNCHECKED,
                              "no manifest lists it. Give its signature after the "
                              "library, such as '%s(in f32 x, out f32 y)'",
                              kernel->name);
    } else {
        return true;
    }
    return false;
}

static void check_rule(RuleId id, const Signature *kernel, Findings *findings) {
    const Rule *rule = &rules[id];
    const Job job = {&package, kernel, findings->passed | RULE(id), 0};
    Outcome *outcome = &findings->outcomes[id];
    if (is_due(id, kernel, findings, outcome)) {
        /* UNMANGLED runs none of the package's code. */
        *outcome = id == UNMANGLED
                       ? rule->check(&job)
                       : ask(id >= FIRST_DEVICE_RULE ? &on_device : &on_host, rule->check, job);
    }
    if (outcome->verdict == PASSED) {
        findings->passed |= RULE(id);
    } else if (outcome->verdict != SKIPPED || rule->needs & findings->in_the_way) {
        findings->in_the_way |= RULE(id);
    }
}

/* The base rules come first, since they say whether the manifest can be believed. */
static void check_package(Findings *findings, Kernels *known) {
    for (RuleId id = 0; id <= MANIFEST; id++) {
        check_rule(id, NULL, findings);
    }
    const bool has_manifest = findings->passed & RULE(MANIFEST);
    if (has_manifest) {
        add_listed(known, &package, &on_host);
    }
    if (options.level == LEVELS) {
        const Job job = {.package = &package};
        options.level =
            has_manifest && ask(&on_host, claims_strict, job).verdict == PASSED ? STRICT : BASE;
    }
    for (RuleId id = MANIFEST + 1; id < FIRST_KERNEL_RULE; id++) {
        check_rule(id, NULL, findings);
    }
    dismiss(&on_host);
}

_Noreturn static void has_no_kernels(void) {
    give_up("%s has no kernels: it exports none whose name starts with icffi_", options.library);
}

int main(int argc, char **argv) {
    static Findings of_package;
    static Kernels known;
    setlocale(LC_CTYPE, "C.UTF-8");
    argp_err_exit_status = EXIT_UNCHECKED;
    argp_parse(&command_line, argc, argv, 0, NULL, NULL);
    on_host.milliseconds = on_device.milliseconds = (int)(options.seconds * 1000);
    gate_milliseconds = on_device.milliseconds / 4;

    package.exports = read_exports(options.library);
    package.path = allocated(realpath(options.library, NULL));
    if (package.exports.count == 0) {
        has_no_kernels();
    }
    if (options.load_only) {
        load_package(&package);
        _exit(0);
    }
    check_package(&of_package, &known);
    add_unlisted(&known, &package.exports);
    look_up(&options.kernels, &known, &package.exports);
    const Kernels *kernels = options.kernels.count ? &options.kernels : &known;
    if (kernels->count == 0 && !of_package.in_the_way) {
        has_no_kernels();
    }

    begin_report(options.format, options.library, options.level);
    report(NULL, of_package.outcomes);
    for (size_t i = 0; i < kernels->count; i++) {
        Findings findings = of_package;
        for (RuleId id = FIRST_KERNEL_RULE; id < RULE_COUNT; id++) {
            check_rule(id, &kernels->at[i], &findings);
        }
        report(kernels->at[i].name, findings.outcomes);
    }
    dismiss(&on_device);
    const Outcome *opened = &on_device.set_up_outcome;
    return end_report(opened->verdict == PASSED && *opened->text ? opened->text : NULL);
}
