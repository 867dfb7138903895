#include "report.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { INDENT = 11, WIDTH = 100 };

static Format chosen;
static const char *library_name;
static Level level_checked;
static long long counts[VERDICTS];
static size_t rows;
static json_t *results;

void begin_report(Format format, const char *library, Level level) {
    chosen = format;
    library_name = library;
    level_checked = level;
    results = allocated(json_array());
    if (format == TAP) {
        puts("TAP version 13");
    }
}

static bool are_alike(const Outcome *one, const Outcome *other) {
    return one->verdict == other->verdict && one->verdict != FAILED &&
           strcmp(one->text, other->text) == 0;
}

/* Prints the rule `first`, and the later ones with the same outcome. Returns them. */
static RuleSet print_alike(const Outcome *outcomes, RuleId first, RuleId end) {
    static const char *const labels[VERDICTS] = {"passed", "FAILED", "skipped", "SKIPPED"};
    const Outcome *outcome = &outcomes[first];
    RuleSet printed = RULE(first);
    int column = printf("  %-*s%s", INDENT - 2, labels[outcome->verdict], rules[first].name);
    for (RuleId id = first + 1; id < end; id++) {
        if (are_alike(outcome, &outcomes[id])) {
            const bool fits = column + 3 + (int)strlen(rules[id].name) <= WIDTH;
            column = fits ? column + printf(", %s", rules[id].name)
                          : printf(",\n%*s%s", INDENT, "", rules[id].name) - 2;
            printed |= RULE(id);
        }
    }
    if (outcome->verdict == FAILED) {
        printf(" (%s)\n%*scause: %s\n%*sfix: %s", level_names[rules[first].level], INDENT, "",
               printable(outcome->text), INDENT, "", rules[first].fix);
    } else if (outcome->verdict != PASSED) {
        printf("\n%*sreason: %s", INDENT, "", printable(outcome->text));
    }
    putchar('\n');
    return printed;
}

static void print_tap(const char *kernel, const Rule *rule, const Outcome *outcome) {
    printf("%s %zu - %s: %s (%s)", outcome->verdict == FAILED ? "not ok" : "ok", rows,
           kernel ? printable(kernel) : "package", rule->name, level_names[rule->level]);
    if (outcome->verdict == FAILED) {
        printf("\n# cause: %s\n# fix: %s", printable(outcome->text), rule->fix);
    } else if (outcome->verdict != PASSED) {
        printf(" # SKIP %s", printable(outcome->text));
    }
    putchar('\n');
}

static json_t *json_text(const char *text) {
    return text ? json_string(printable(text)) : json_null();
}

static void add_json(const char *kernel, const Rule *rule, const Outcome *outcome) {
    static const char *const words[VERDICTS] = {"passed", "failed", "skipped", "skipped"};
    json_t *row = json_pack("{so ss ss ss}", "kernel", json_text(kernel), "rule", rule->name,
                            "level", level_names[rule->level], "result", words[outcome->verdict]);
    if (outcome->verdict == FAILED) {
        json_object_set_new(row, "cause", json_text(outcome->text));
        json_object_set_new(row, "fix", json_text(rule->fix));
    } else if (outcome->verdict != PASSED) {
        json_object_set_new(row, "reason", json_text(outcome->text));
        json_object_set_new(row, "unchecked", json_boolean(outcome->verdict == UNCHECKED));
    }
    json_array_append_new(results, allocated(row));
}

void report(const char *kernel, const Outcome outcomes[RULE_COUNT]) {
    const RuleId end = kernel ? RULE_COUNT : FIRST_KERNEL_RULE;
    RuleSet printed = 0;
    if (chosen == FOR_PEOPLE) {
        puts(printable(kernel ? kernel : library_name));
    }
    for (RuleId id = kernel ? FIRST_KERNEL_RULE : 0; id < end; id++) {
        counts[outcomes[id].verdict]++;
        rows++;
        if (chosen == TAP) {
            print_tap(kernel, &rules[id], &outcomes[id]);
        } else if (chosen == JSON) {
            add_json(kernel, &rules[id], &outcomes[id]);
        } else if (!(printed & RULE(id))) {
            printed |= print_alike(outcomes, id, end);
        }
    }
}

static void print_summary(const char *device) {
    printf("Level %s, on %s\n%s%lld passed, %lld failed, %lld skipped", level_names[level_checked],
           device ? printable(device) : "no device", chosen == TAP ? "# " : "", counts[PASSED],
           counts[FAILED], counts[SKIPPED] + counts[UNCHECKED]);
    if (counts[UNCHECKED]) {
        printf(", of which %lld could not be checked", counts[UNCHECKED]);
    }
    putchar('\n');
}

int end_report(const char *device) {
    if (chosen == JSON) {
        json_t *whole = allocated(json_pack(
            "{so ss so sI sI sI sI sO}", "library", json_text(library_name), "level",
            level_names[level_checked], "device", json_text(device), "passed", counts[PASSED],
            "failed", counts[FAILED], "skipped", counts[SKIPPED] + counts[UNCHECKED], "unchecked",
            counts[UNCHECKED], "results", results));
        json_dumpf(whole, stdout, JSON_INDENT(2));
        json_decref(whole);
        putchar('\n');
    } else {
        printf(chosen == TAP ? "1..%zu\n# " : "\n", rows);
        print_summary(device);
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        give_up("cannot write the report");
    }
    if (counts[FAILED]) {
        return EXIT_FAILURE;
    }
    return counts[UNCHECKED] ? EXIT_UNCHECKED : EXIT_SUCCESS;
}
