#include "wrappers.h"

#include <ctype.h>

static Name camel(const char *name, bool capital) {
    Name result = {""};
    for (char *end = result.text; *name && end + 1 < result.text + sizeof result.text; name++) {
        if (*name != '_') {
            *end++ = (char)(capital ? toupper(*name) : *name);
        }
        capital = *name == '_';
    }
    return result;
}

Name upper_camel(const char *name) {
    return camel(name, true);
}

Name lower_camel(const char *name) {
    return camel(name, false);
}

void for_each_row(const Expanded *kernels, size_t count, void (*write)(const Expanded *, size_t)) {
    size_t first = 0;
    for (size_t i = 1; i <= count; i++) {
        if (i == count || kernels[i].starts_row) {
            write(&kernels[first], i - first);
            first = i;
        }
    }
}

void print_summary(const char *prefix, const char *subject, const TableRow *row, bool returns) {
    char text[1024];
    snprintf(text, sizeof text, "%s%s `%s`%s. %s", subject, *subject ? " enqueues" : "Enqueues",
             row->name, returns ? ", waits and returns the result" : "", row->summary);
    putchar('\n');
    print_wrapped(prefix, prefix, text, "");
}

const TableArgument *returned_output(const TableRow *row) {
    const TableArgument *found = NULL;
    size_t outputs = 0;
    FOR_EACH_ARGUMENT(argument, row) {
        if (argument->role == ICFFI_ROLE_OUT) {
            found = argument;
            outputs++;
        }
    }
    return row->family->gives_values && outputs == 1 ? found : NULL;
}

Name enqueuing_name(const TableRow *row) {
    Name name;
    snprintf(name.text, sizeof name.text, "%s%s", row->name,
             row->family->gives_values ? "_into" : "");
    return name;
}
