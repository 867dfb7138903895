/* The shape of the table of operations. Only the generator reads the table. */
#ifndef ICFFI_ABI_TABLE_H
#define ICFFI_ABI_TABLE_H

#include "arguments.h"

#include <icffi/manifest.h>

#include <stdbool.h>

/* An argument's type is an icffi_type, the type that ends the kernel's name, or that of its sum. */
enum { ELEMENT_TYPE = -1, SUM_TYPE = -2, MAX_TABLE_ARGUMENTS = 8 };

typedef struct {
    const char *name; /* NULL ends the list */
    icffi_role role;
    int type;
    unsigned len; /* of a buffer that always has the same, or 0. The wrappers return those of 1. */
} TableArgument;

typedef struct {
    const char *name;              /* abi/NAME.c checks and plans */
    const char *walks[MOST_WALKS]; /* the plan chooses one; kernels/WALK.cu has its device code */
    icffi_geometry geometry;
    bool in_place;
    const char *sample; /* for icffi-conform, beside the lengths that are fixed */
    const char *title;
    const char *rules;
} TableFamily;

typedef struct {
    const char *name;
    const TableFamily *family;
    /* Rows share device code: WALK_CODE_f32 and so on. Signed integers use the unsigned one's. */
    const char *code;
    unsigned variant; /* the bits of Variant that tell it which row is meant */
    unsigned types;   /* a bit for each icffi_type; each gives one kernel */
    TableArgument arguments[MAX_TABLE_ARGUMENTS];
    const char *summary;
} TableRow;

/* Rows of one family stand together. */
extern const TableRow table[];
extern const size_t table_rows;

#endif
