#include "queue.h"

#include "support.h"

#include <stdlib.h>

typedef struct Pending {
    TAILQ_ENTRY(Pending) link;
    Work itself;
    bool running; /* seen only while it has let go of the lock */
    bool hurried;
    Operation operation;
} Pending;

/* Of all streams, in the order of the calls. */
static TAILQ_HEAD(, Pending) queue = TAILQ_HEAD_INITIALIZER(queue);
static uint64_t enqueued;
static pthread_cond_t progress = PTHREAD_COND_INITIALIZER;

Operation copy_operation(const Operation *operation) {
    if (operation->allocation) {
        operation->allocation->references++;
    }
    return *operation;
}

void drop_operation(const Operation *operation) {
    if (operation->allocation) {
        release_allocation(operation->allocation);
    }
}

Work work_of(Origin origin) {
    return (Work){ONE_STREAM, origin, enqueued};
}

Work work_of_context(Context *context) {
    return (Work){ALL_STREAMS, {.context = context}, enqueued};
}

void enqueue(Origin origin, const Operation *operation) {
    Pending *pending = allocate(1, sizeof *pending);
    enqueued++;
    pending->itself = work_of(origin);
    pending->operation = copy_operation(operation);
    TAILQ_INSERT_TAIL(&queue, pending, link);
    if (operation->allocation) {
        set_owned(operation->allocation, operation->type == CU_GRAPH_NODE_TYPE_MEM_ALLOC);
    }
    /* The program may wait for a host function in a way of its own. */
    if (operation->type == CU_GRAPH_NODE_TYPE_HOST) {
        hurry_work(pending->itself);
    }
}

static CUresult run_wait(const Operation *operation, const Work *itself) {
    (void)itself;
    finish_work(operation->awaited);
    return CUDA_SUCCESS;
}

void enqueue_wait(Origin origin, Work awaited) {
    if (!is_done(awaited)) {
        enqueue(origin, &(Operation){CU_GRAPH_NODE_TYPE_WAIT_EVENT, run_wait, .awaited = awaited});
    }
}

static bool covers(const Work *work, const Origin *origin) {
    if (work->scope == ONE_STREAM) {
        return origin->stream == work->origin.stream;
    }
    return origin->context == work->origin.context &&
           (origin->blocking || work->scope == ALL_STREAMS);
}

/* The earliest part of `work` from `pending` on, or NULL. */
static Pending *next_of(const Work *work, Pending *pending) {
    for (; pending && pending->itself.until <= work->until; pending = TAILQ_NEXT(pending, link)) {
        if (covers(work, &pending->itself.origin)) {
            return pending;
        }
    }
    return NULL;
}

bool is_done(Work work) {
    return !next_of(&work, TAILQ_FIRST(&queue));
}

static void run(Pending *pending) {
    const Context *context = pending->itself.origin.context;
    pending->running = true;
    if (!fault_of(context)) {
        const CUresult status = pending->operation.run(&pending->operation, &pending->itself);
        if (status) {
            record_fault(context, status);
        }
    }
    TAILQ_REMOVE(&queue, pending, link);
    drop_operation(&pending->operation);
    free(pending);
    pthread_cond_broadcast(&progress);
}

static CUresult status_of(Work work) {
    return work.origin.context ? fault_of(work.origin.context) : CUDA_SUCCESS;
}

CUresult finish_work(Work work) {
    Pending *next = NULL;
    while ((next = next_of(&work, TAILQ_FIRST(&queue)))) {
        if (next->running) {
            pthread_cond_wait(&progress, &simulator_lock);
        } else {
            run(next);
        }
    }
    return status_of(work);
}

static void *finish_in_background(void *work) {
    pthread_detach(pthread_self());
    pthread_mutex_lock(&simulator_lock);
    finish_work(*(Work *)work);
    free(work);
    pthread_mutex_unlock(&simulator_lock);
    return NULL;
}

void hurry_work(Work work) {
    bool needs_thread = false;
    for (Pending *pending = next_of(&work, TAILQ_FIRST(&queue)); pending;
         pending = next_of(&work, TAILQ_NEXT(pending, link))) {
        needs_thread |= !pending->hurried;
        pending->hurried = true;
    }
    if (needs_thread) {
        pthread_t thread;
        Work *copy = allocate(1, sizeof *copy);
        *copy = work;
        granted(pthread_create(&thread, NULL, finish_in_background, copy) == 0 ? copy : NULL);
    }
}

CUresult query_work(Work work) {
    TRY(status_of(work));
    hurry_work(work);
    return is_done(work) ? CUDA_SUCCESS : CUDA_ERROR_NOT_READY;
}
