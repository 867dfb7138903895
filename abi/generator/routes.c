/* The device functions that the kernels share, and each kernel's route to its own. */
#include "generator.h"

#include <err.h>
#include <stdio.h>
#include <string.h>

enum { MOST_NAMES = 1024, NAME_BYTES = 96 };

typedef struct {
    char names[MOST_NAMES][NAME_BYTES];
    size_t count;
} Names;

static Names images, functions;
static size_t image_of_function[MOST_NAMES];

/* Adds a name that is new. */
static size_t number_of(Names *known, const char *name) {
    for (size_t i = 0; i < known->count; i++) {
        if (strcmp(known->names[i], name) == 0) {
            return i;
        }
    }
    if (known->count == MOST_NAMES) {
        errx(1, "there are more than %d device functions", MOST_NAMES);
    }
    snprintf(known->names[known->count], NAME_BYTES, "%s", name);
    return known->count++;
}

static bool is_signed(const Expanded *kernel) {
    return type_names[kernel->type].suffix[0] == 'i';
}

static size_t function_of(const Expanded *kernel, const char *walk) {
    const char *suffix = type_names[kernel->type].suffix;
    char name[NAME_BYTES];
    snprintf(name, sizeof name, "%s_%s_%c%s", walk, kernel->row->code,
             is_signed(kernel) ? 'u' : suffix[0], suffix + 1);
    const size_t function = number_of(&functions, name);
    image_of_function[function] = number_of(&images, walk);
    return function;
}

#define FOR_EACH_WALK(walk, family)                                                                \
    for (const char *const *(walk) = (family)->walks;                                              \
         (walk) < (family)->walks + MOST_WALKS && *(walk); (walk)++)

void write_routes(const Expanded *kernels, size_t count) {
    puts("const Route kernel_routes[] = {");
    for (const Expanded *kernel = kernels; kernel < kernels + count; kernel++) {
        printf("    {&%s_family, {", kernel->row->family->name);
        FOR_EACH_WALK(walk, kernel->row->family) {
            printf("%zu, ", function_of(kernel, *walk));
        }
        printf("}, %u},\n", kernel->row->variant | (is_signed(kernel) ? VARIANT_SIGNED : 0));
    }
    puts("};\nconst DeviceFunction device_functions[] = {");
    for (size_t i = 0; i < functions.count; i++) {
        printf("    {\"%s\", %zu},\n", functions.names[i], image_of_function[i]);
    }
    puts("};\nconst void *const device_images[] = {");
    for (size_t i = 0; i < images.count; i++) {
        printf("    %s_image,\n", images.names[i]);
    }
    puts("};");
}

void write_inventory(const Expanded *kernels, size_t count) {
    puts("/* Generated from abi/table.c. */\n#pragma once");
    for (const Expanded *kernel = kernels; kernel < kernels + count; kernel++) {
        if (kernel->starts_family) {
            printf("extern const struct Family %s_family;\n", kernel->row->family->name);
        }
        FOR_EACH_WALK(walk, kernel->row->family) {
            function_of(kernel, *walk);
        }
    }
    for (size_t i = 0; i < images.count; i++) {
        printf("extern const unsigned long long %s_image[];\n", images.names[i]);
    }
    printf("#define KERNEL_COUNT %zuU\n#define FUNCTION_COUNT %zuU\n#define IMAGE_COUNT %zuU\n",
           count, functions.count, images.count);
}
