/* A package's description of itself, and calls that pass no struct by value. */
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
    ICFFI_TYPE_U64 = 9,
    ICFFI_TYPE_STATS = 10 /* only in buffers */
} icffi_type;

typedef enum icffi_role {
    ICFFI_ROLE_IN = 0,     /* an In buffer */
    ICFFI_ROLE_OUT = 1,    /* an Out buffer that is only written, and may be longer than needed */
    ICFFI_ROLE_IN_OUT = 2, /* an Out buffer that is read as well */
    ICFFI_ROLE_WORKSPACE = 3, /* an icffi_out_u8 of ICFFI_WORKSPACE_BYTES or more */
    ICFFI_ROLE_SCALAR = 4
} icffi_role;

/* The explicit geometry that a kernel takes. All but the last kind also take all zeros. */
typedef enum icffi_geometry {
    ICFFI_GEOMETRY_NONE = 0,
    ICFFI_GEOMETRY_ANY = 1,   /* any one-dimensional grid and block */
    ICFFI_GEOMETRY_TILES = 2, /* block_x is 256, and grid_x is the number of outputs */
    ICFFI_GEOMETRY_GIVEN = 3  /* it launches what the caller gives, so the caller covers the data */
} icffi_geometry;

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
    uint32_t type;      /* the icffi_type that ends the name */
    uint32_t geometry;  /* an icffi_geometry */
    uint32_t in_place;  /* 1 if an output may be exactly an input of its type */
    const char *sample; /* how icffi-conform calls it: "out=1", or "" */
    /* Calls the symbol with argument_count values. */
    cudaError_t (*invoke)(const icffi_launch_params *p, const icffi_value *values);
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
    uint32_t strict; /* 1 if it claims icffi-conform's strict rules too */
} icffi_manifest_info;

/* Initializers of icffi_layout_info: for a struct, for a field, and for all that kernels take. */
// clang-format off
#define ICFFI_STRUCT_LAYOUT(Type) {#Type, 0, sizeof(Type), ICFFI_ALIGNOF(Type)},
#define ICFFI_FIELD_LAYOUT(Type, field)                                                            \
    {#Type "." #field, offsetof(Type, field), sizeof(__typeof__(((Type *)0)->field)),              \
     ICFFI_ALIGNOF(__typeof__(((Type *)0)->field))},
#define ICFFI_BUFFER_LAYOUT(Type)                                                                  \
    ICFFI_STRUCT_LAYOUT(Type) ICFFI_FIELD_LAYOUT(Type, ptr) ICFFI_FIELD_LAYOUT(Type, len)
#define ICFFI_BUFFER_LAYOUTS(suffix, SUFFIX, T)                                                    \
    ICFFI_BUFFER_LAYOUT(icffi_in_##suffix) ICFFI_BUFFER_LAYOUT(icffi_out_##suffix)
#define ICFFI_KERNEL_LAYOUTS                                                                       \
    ICFFI_STRUCT_LAYOUT(icffi_launch_params)                                                       \
    ICFFI_FIELD_LAYOUT(icffi_launch_params, grid_x)                                                \
    ICFFI_FIELD_LAYOUT(icffi_launch_params, grid_y)                                                \
    ICFFI_FIELD_LAYOUT(icffi_launch_params, grid_z)                                                \
    ICFFI_FIELD_LAYOUT(icffi_launch_params, block_x)                                               \
    ICFFI_FIELD_LAYOUT(icffi_launch_params, block_y)                                               \
    ICFFI_FIELD_LAYOUT(icffi_launch_params, block_z)                                               \
    ICFFI_FIELD_LAYOUT(icffi_launch_params, shared_mem_bytes)                                      \
    ICFFI_FIELD_LAYOUT(icffi_launch_params, stream)                                                \
    ICFFI_STRUCT_LAYOUT(icffi_stats)                                                               \
    ICFFI_FIELD_LAYOUT(icffi_stats, count)                                                         \
    ICFFI_FIELD_LAYOUT(icffi_stats, sum)                                                           \
    ICFFI_FIELD_LAYOUT(icffi_stats, mean)                                                          \
    ICFFI_FIELD_LAYOUT(icffi_stats, variance)                                                      \
    ICFFI_FIELD_LAYOUT(icffi_stats, min)                                                           \
    ICFFI_FIELD_LAYOUT(icffi_stats, max)                                                           \
    ICFFI_FOR_EACH_TYPE(ICFFI_BUFFER_LAYOUTS)
// clang-format on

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

/* Loads another package for good, as dlopen does, and finds a kernel in the manifest that it
 * exports as icffi_package_manifest. A failure gives cudaErrorInvalidValue, and its reason in
 * `cause` as above. Needs no driver. */
cudaError_t icffi_package_find(const char *path, const char *name, const icffi_kernel_info **kernel,
                               char *cause, uint64_t capacity);

/* Calls such a kernel with its stream's context current, and leaves the thread's as it was. So one
 * that uses cudart runs on any device and from any thread. It checks no buffer. */
cudaError_t icffi_package_invoke(const icffi_kernel_info *kernel, const icffi_launch_params *p,
                                 const icffi_value *values, uint32_t value_count);

#ifdef __cplusplus
}
#endif

#endif
