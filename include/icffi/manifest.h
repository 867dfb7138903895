/* The library's description of itself, and calls that pass no struct by value. */
#ifndef ICFFI_MANIFEST_H
#define ICFFI_MANIFEST_H

#include "layout.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum icffi_type {
    ICFFI_TYPE_F16 = 0,
    ICFFI_TYPE_BF16 = 1,
    ICFFI_TYPE_F32 = 2,
    ICFFI_TYPE_F64 = 3,
    ICFFI_TYPE_I8 = 4,
    ICFFI_TYPE_U8 = 5,
    ICFFI_TYPE_I32 = 6,
    ICFFI_TYPE_U32 = 7,
    ICFFI_TYPE_I64 = 8,
    ICFFI_TYPE_U64 = 9
} icffi_type;

typedef enum icffi_role {
    ICFFI_ROLE_IN = 0,     /* an In buffer */
    ICFFI_ROLE_OUT = 1,    /* an Out buffer that is only written, and may be longer than needed */
    ICFFI_ROLE_IN_OUT = 2, /* an Out buffer that is read as well */
    ICFFI_ROLE_WORKSPACE = 3, /* an icffi_out_u8 of ICFFI_WORKSPACE_BYTES or more */
    ICFFI_ROLE_SCALAR = 4
} icffi_role;

/* The explicit geometry that a kernel takes. Every kernel takes all zeros. */
typedef enum icffi_geometry {
    ICFFI_GEOMETRY_NONE = 0,
    ICFFI_GEOMETRY_ANY = 1,  /* any one-dimensional grid and block */
    ICFFI_GEOMETRY_TILES = 2 /* block_x is 256, and grid_x is the number of outputs */
} icffi_geometry;

typedef struct icffi_argument_info {
    const char *name;
    uint32_t role;         /* an icffi_role */
    uint32_t type;         /* the icffi_type of the scalar, or of the buffer's elements */
    uint64_t element_size; /* of that type, in bytes */
} icffi_argument_info;

typedef struct icffi_kernel_info {
    const char *name;                     /* "sum_f32" */
    const char *symbol;                   /* "icffi_sum_f32" */
    const char *operation;                /* "sum" */
    const char *summary;                  /* what it computes */
    const icffi_argument_info *arguments; /* those after the launch parameters */
    uint32_t argument_count;
    uint32_t type;     /* the icffi_type that ends the name */
    uint32_t geometry; /* an icffi_geometry */
    uint32_t in_place; /* 1 if an output may be exactly an input of its type */
} icffi_kernel_info;

/* A struct, or one of its fields, as the library was compiled. */
typedef struct icffi_layout_info {
    const char *name; /* "icffi_launch_params" or "icffi_launch_params.stream" */
    uint64_t offset;  /* 0 for a struct */
    uint64_t size;
    uint64_t alignment;
} icffi_layout_info;

typedef struct icffi_manifest_info {
    uint32_t abi_version;
    uint32_t kernel_count;
    const icffi_kernel_info *kernels;
    const icffi_layout_info *layouts;
    uint32_t layout_count;
} icffi_manifest_info;

/* Any buffer, with the layout of all In and Out types. */
typedef struct icffi_buffer {
    void *ptr;
    uint64_t len;
} icffi_buffer;

/* One argument. A scalar lies in the first bytes, and the rest is ignored. */
typedef union icffi_value {
    icffi_buffer buffer;
    float f32;
    double f64;
    int8_t i8;
    uint8_t u8;
    int32_t i32;
    uint32_t u32;
    int64_t i64;
    uint64_t u64;
} icffi_value;

ICFFI_ASSERT(sizeof(icffi_value) == 16 && ICFFI_ALIGNOF(icffi_value) == 8);

/* Static data. Needs no driver. */
const icffi_manifest_info *icffi_manifest(void);

/* Finds a kernel's index in the manifest by its name, such as "sum_f32". Indices differ between
 * library versions. An unknown name gives cudaErrorInvalidValue. Needs no driver. */
cudaError_t icffi_find_kernel(const char *name, uint32_t *kernel);

/* Does what the kernel's own symbol does. It keeps neither `p` nor `values`. */
cudaError_t icffi_invoke(uint32_t kernel, const icffi_launch_params *p, const icffi_value *values,
                         uint32_t value_count);

/* Goes through all of icffi_invoke short of the launch, and returns that status. `cause` gets the
 * reason for a refusal, or "", cut to `capacity` bytes with its terminating zero. */
cudaError_t icffi_explain(uint32_t kernel, const icffi_launch_params *p, const icffi_value *values,
                          uint32_t value_count, char *cause, uint64_t capacity);

#ifdef __cplusplus
}
#endif

#endif
