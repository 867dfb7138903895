#include "objects.h"

#include "support.h"

#include <stdint.h>
#include <stdlib.h>

static LIST_HEAD(, Object) objects[KINDS];

void *new_object(Kind kind, size_t bytes, Context *context, void (*clean_up)(void *self)) {
    /* Clear of the default streams' handles, and of all that Go would take for a bad pointer. */
    static uintptr_t last_handle = 1ULL << 51U;
    last_handle += 16;
    Object *object = allocate(1, bytes);
    *object = (Object){.handle = (void *)last_handle, .context = context, .clean_up = clean_up};
    LIST_INSERT_HEAD(&objects[kind], object, link);
    return object;
}

void destroy_object(void *object) {
    Object *self = object;
    LIST_REMOVE(self, link);
    if (self->clean_up) {
        self->clean_up(self);
    }
    free(self);
}

void destroy_objects_of(const Context *context) {
    for (size_t kind = 0; kind < KINDS; kind++) {
        Object *next = LIST_FIRST(&objects[kind]);
        while (next) {
            Object *object = next;
            next = LIST_NEXT(object, link);
            if (object->context == context) {
                destroy_object(object);
            }
        }
    }
}

void *find_object(Kind kind, const void *handle) {
    Object *object = first_object(kind);
    while (object && object->handle != handle) {
        object = LIST_NEXT(object, link);
    }
    return object;
}

void *first_object(Kind kind) {
    return LIST_FIRST(&objects[kind]);
}
