/* The shape of the table of operations. Only the generator reads the table. */
#ifndef ICFFI_ABI_TABLE_H
#define ICFFI_ABI_TABLE_H

#include <icffi/manifest.h>

#include <stdbool.h>

/* An argument's type is an icffi_type, or follows the type that ends the kernel's name. */
enum { ELEMENT_TYPE = -1, MAX_TABLE_ARGUMENTS = 8 };

typedef struct {
    const char *name; /* NULL ends the list */
    icffi_role role;
    int type;
} TableArgument;

typedef struct {
    const char *name; /* abi/NAME.c checks and plans; kernels/NAME.cu has the device code */
    icffi_geometry geometry;
    bool in_place;
    bool gives_values;  /* each output is one element, which the wrappers can also return */
    const char *sample; /* for icffi-conform, as docs/conformance.md describes */
    const char *title;
    const char *rules;
} TableFamily;

typedef struct {
    const char *name;
    const TableFamily *family;
    unsigned types; /* a bit for each icffi_type; each gives one kernel */
    TableArgument arguments[MAX_TABLE_ARGUMENTS];
    const char *summary;
} TableRow;

/* Rows of one family stand together. */
extern const TableRow table[];
extern const size_t table_rows;

#endif
