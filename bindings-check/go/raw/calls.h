/* cgo cannot call a function pointer, so each of the library's functions has a forwarder here. */
#ifndef ICFFI_GO_CALLS_H
#define ICFFI_GO_CALLS_H

#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>

/* A stream, event, graph or device address. As an integer it stays out of the collector's sight. */
typedef uintptr_t Handle;
typedef int32_t Status;
typedef const char *Text;

/* X(result, name after icffi_, arguments, parameters...) */
// clang-format off
#define FOR_EACH_GETTER(X)                                                                         \
    X(uint32_t, abi_version, (), void)                                                             \
    X(uint64_t, workspace_bytes, (), void)                                                         \
    X(Text, version, (), void)                                                                     \
    X(const void *, manifest, (), void)
#define FOR_EACH_FUNCTION(X)                                                                       \
    X(Text, error_string, (status), Status status)                                                 \
    X(Status, find_kernel, (name, kernel), Text name, uint32_t *kernel)                            \
    X(Status, invoke, (kernel, p, values, count),                                                  \
      uint32_t kernel, const void *p, const void *values, uint32_t count)                          \
    X(Status, explain, (kernel, p, values, count, cause, capacity),                                \
      uint32_t kernel, const void *p, const void *values, uint32_t count, char *cause,             \
      uint64_t capacity)                                                                           \
    X(Status, package_find, (path, name, kernel, cause, capacity),                                 \
      Text path, Text name, void **kernel, char *cause, uint64_t capacity)                         \
    X(Status, package_invoke, (kernel, p, values, count),                                          \
      Handle kernel, const uint64_t *p, const uint64_t *values, uint32_t count)                      \
    X(Status, device_count, (count), int32_t *count)                                               \
    X(Status, device_properties, (device, info), int32_t device, void *info)                       \
    X(Status, preload, (stream), Handle stream)                                                    \
    X(Status, stream_create, (device, stream), int32_t device, Handle *stream)                     \
    X(Status, stream_create_beside, (other, stream), Handle other, Handle *stream)                 \
    X(Status, stream_device, (stream, device), Handle stream, int32_t *device)                     \
    X(Status, stream_synchronize, (stream), Handle stream)                                         \
    X(Status, stream_wait, (stream, event), Handle stream, Handle event)                           \
    X(Status, stream_follow, (stream, other), Handle stream, Handle other)                         \
    X(Status, stream_destroy, (stream), Handle stream)                                             \
    X(Status, alloc, (stream, bytes, ptr), Handle stream, uint64_t bytes, Handle *ptr)             \
    X(Status, free, (stream, ptr), Handle stream, Handle ptr)                                      \
    X(Status, pinned_alloc, (stream, bytes, ptr), Handle stream, uint64_t bytes, void **ptr)       \
    X(Status, pinned_free, (ptr), void *ptr)                                                       \
    X(Status, mailbox_acquire, (stream, ptr), Handle stream, void **ptr)                           \
    X(Status, mailbox_release, (ptr), void *ptr)                                                   \
    X(Status, copy, (stream, dst, src, bytes),                                                     \
      Handle stream, Handle dst, Handle src, uint64_t bytes)                                       \
    X(Status, memset, (stream, dst, value, bytes),                                                 \
      Handle stream, Handle dst, uint8_t value, uint64_t bytes)                                    \
    X(Status, event_create, (stream, event), Handle stream, Handle *event)                         \
    X(Status, event_record, (stream, event), Handle stream, Handle event)                          \
    X(Status, event_query, (event, done), Handle event, uint32_t *done)                            \
    X(Status, event_synchronize, (event), Handle event)                                            \
    X(Status, event_elapsed, (start, end, milliseconds),                                           \
      Handle start, Handle end, float *milliseconds)                                               \
    X(Status, event_destroy, (event), Handle event)                                                \
    X(Status, graph_begin, (stream), Handle stream)                                                \
    X(Status, graph_end, (stream, graph), Handle stream, Handle *graph)                            \
    X(Status, graph_launch, (stream, graph), Handle stream, Handle graph)                          \
    X(Status, graph_destroy, (graph), Handle graph)
// clang-format on

#define FIELD(Result, name, ...) uintptr_t name;
typedef struct {
    FOR_EACH_GETTER(FIELD)
    FOR_EACH_FUNCTION(FIELD)
} Functions;

#define FORWARD_GETTER(Result, name, ...)                                                          \
    static inline Result call_##name(const Functions *functions) {                                 \
        return ((Result (*)(void))functions->name)();                                              \
    }
FOR_EACH_GETTER(FORWARD_GETTER)

#define FORWARD(Result, name, arguments, ...)                                                      \
    static inline Result call_##name(const Functions *functions, __VA_ARGS__) {                    \
        return ((Result (*)(__VA_ARGS__))functions->name)arguments;                                \
    }
FOR_EACH_FUNCTION(FORWARD)

/* In one call, since dlerror's message belongs to a thread and a goroutine does not. */
static inline void *open_object(Text path, char *cause, size_t capacity) {
    void *object = dlopen(path, RTLD_NOW);
    if (!object) {
        snprintf(cause, capacity, "%s", dlerror());
    }
    return object;
}

/* Returns the name of a missing symbol, or NULL. */
static inline Text find_functions(void *object, Functions *functions) {
#define FIND(Result, name, ...) {"icffi_" #name, &functions->name},
    const struct {
        Text symbol;
        uintptr_t *address;
    } wanted[] = {FOR_EACH_GETTER(FIND) FOR_EACH_FUNCTION(FIND)};
    for (size_t i = 0; i < sizeof wanted / sizeof wanted[0]; i++) {
        *wanted[i].address = (uintptr_t)dlsym(object, wanted[i].symbol);
        if (!*wanted[i].address) {
            return wanted[i].symbol;
        }
    }
    return NULL;
}

enum { MAX_VALUES = 8 };

typedef struct {
    uint64_t p[5];
    uint64_t values[MAX_VALUES][2];
} Arguments;

static inline Status invoke_with(const Functions *functions, uint32_t kernel,
                                 const Arguments *arguments, uint32_t count) {
    return call_invoke(functions, kernel, arguments->p, arguments->values, count);
}

/* By value, so that Go can keep them on its stack. */
static inline Status invoke_copy(const Functions *functions, uint32_t kernel, Arguments arguments,
                                 uint32_t count) {
    return invoke_with(functions, kernel, &arguments, count);
}

/* These wait, so that C is done with Go's memory when they return. */
static inline Status upload(const Functions *functions, Handle stream, Handle dst, const void *src,
                            uint64_t bytes) {
    const Status status = call_copy(functions, stream, dst, (Handle)src, bytes);
    return status ? status : call_stream_synchronize(functions, stream);
}

static inline Status download(const Functions *functions, Handle stream, void *dst, Handle src,
                              uint64_t bytes) {
    return upload(functions, stream, (Handle)dst, (const void *)src, bytes);
}

#endif
