#include "allocations.h"
#include "capture.h"

static uint64_t count_objects(Kind kind) {
    uint64_t count = 0;
    for (const Object *object = first_object(kind); object; object = LIST_NEXT(object, link)) {
        count++;
    }
    return count;
}

void icffi_simulator_take_census(icffi_simulator_census *census) {
    pthread_mutex_lock(&simulator_lock);
    *census = (icffi_simulator_census){
        .allocations = count_owned_allocations(),
        .events = count_objects(EVENT),
        .captures = count_objects(CAPTURE),
        .graphs = count_objects(GRAPH) + count_objects(EXECUTABLE_GRAPH),
        .libraries = count_objects(LIBRARY),
    };
    FOR_EACH(const Stream, stream, STREAM) {
        census->streams += stream->owner == MADE_BY_CALLER;
    }
    FOR_EACH(const Context, context, CONTEXT) {
        census->context_references += context->references;
    }
    pthread_mutex_unlock(&simulator_lock);
}
