/* What handles stand for. A handle is a number that is never used twice, so that one which has been
 * destroyed is refused. */
#ifndef ICFFI_SIMULATOR_OBJECTS_H
#define ICFFI_SIMULATOR_OBJECTS_H

#include <stddef.h>
#include <sys/queue.h>

typedef enum {
    CONTEXT,
    STREAM,
    EVENT,
    CAPTURE,
    GRAPH,
    EXECUTABLE_GRAPH,
    LIBRARY,
    KERNEL,
    FUNCTION,
    PINNED_MEMORY,
    KINDS
} Kind;

typedef struct Context Context;

/* The first member of each kind's struct. */
typedef struct Object {
    LIST_ENTRY(Object) link;
    void *handle;
    Context *context;             /* with which it dies, or NULL */
    void (*clean_up)(void *self); /* or NULL */
} Object;

/* Zeroed but for its Object. */
void *new_object(Kind kind, size_t bytes, Context *context, void (*clean_up)(void *self));
void destroy_object(void *object);
void destroy_objects_of(const Context *context);

/* NULL where there is none. */
void *find_object(Kind kind, const void *handle);
void *first_object(Kind kind);

#define FOR_EACH(Type, name, kind)                                                                 \
    for (__typeof__(Type) *(name) = first_object(kind); name;                                      \
         (name) = (void *)LIST_NEXT(&(name)->object, link))

#endif
