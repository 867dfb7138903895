#include "wrappers.h"

#include <icffi/runtime.h>

#include <ctype.h>
#include <err.h>
#include <string.h>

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
    char results[256] = "";
    if (returns) {
        int length = snprintf(results, sizeof results, ", waits and returns");
        const char *joint = "";
        FOR_EACH_ARGUMENT(argument, row) {
            if (is_output(argument)) {
                length += snprintf(results + length, sizeof results - (size_t)length, "%s the %s",
                                   joint, returned_count(row) == 1 ? "result" : argument->name);
                joint = " and";
            }
        }
    }
    char text[1024];
    snprintf(text, sizeof text, "%s%s `%s`%s. %s", subject, *subject ? " enqueues" : "Enqueues",
             row->name, results, row->summary);
    putchar('\n');
    print_wrapped(prefix, prefix, text, "");
}

size_t returned_count(const TableRow *row) {
    size_t count = 0;
    FOR_EACH_ARGUMENT(argument, row) {
        if (argument->role == ICFFI_ROLE_OUT && argument->len == 1) {
            count++;
        } else if (is_output(argument)) {
            return 0;
        }
    }
    return count;
}

/* Each number gets a whole word, so that the offsets are the same for all types. */
static size_t slot_bytes(const TableArgument *output) {
    const size_t word = sizeof(uint64_t);
    return output->type < 0 ? word : (type_names[output->type].size + word - 1) / word * word;
}

size_t mailbox_offset(const TableRow *row, const TableArgument *output) {
    size_t offset = 0;
    for (const TableArgument *earlier = row->arguments; earlier < output; earlier++) {
        offset += is_output(earlier) ? slot_bytes(earlier) : 0;
    }
    if (offset + slot_bytes(output) > ICFFI_MAILBOX_BYTES) {
        errx(1, "the results of %s do not fit in a mailbox", row->name);
    }
    return offset;
}

const char *comma_before(const TableRow *row, const TableArgument *output) {
    return mailbox_offset(row, output) ? ", " : "";
}

const char *enqueuing_suffix(const TableRow *row) {
    return returned_count(row) ? "_into" : "";
}

Name enqueuing_name(const TableRow *row) {
    Name name;
    snprintf(name.text, sizeof name.text, "%s%s", row->name, enqueuing_suffix(row));
    return name;
}

bool is_generic(const TableRow *row) {
    FOR_EACH_ARGUMENT(argument, row) {
        if (argument->type == ELEMENT_TYPE || argument->type == SUM_TYPE) {
            return true;
        }
    }
    return false;
}

bool is_checked_offsets(const TableRow *row, const TableArgument *argument) {
    return strcmp(argument->name, "offsets") == 0 && strcmp(row->name, "check_offsets") != 0;
}
