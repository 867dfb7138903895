/* Mailboxes are kept for reuse, because freeing pinned memory waits for every stream. */
#include "errand.h"

#include <pthread.h>
#include <stdlib.h>

typedef struct Mailbox {
    struct Mailbox *next;
    unsigned long long context_id; /* never used again, so a destroyed context's stay untouched */
    void *address;
    bool taken;
} Mailbox;

static Mailbox *mailboxes;
static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;

static void *take_idle(unsigned long long context_id) {
    pthread_mutex_lock(&mutex);
    Mailbox *mailbox = mailboxes;
    while (mailbox && (mailbox->taken || mailbox->context_id != context_id)) {
        mailbox = mailbox->next;
    }
    if (mailbox) {
        mailbox->taken = true;
    }
    pthread_mutex_unlock(&mutex);
    return mailbox ? mailbox->address : NULL;
}

static cudaError_t take_new(unsigned long long context_id, void **address, Cause *cause) {
    TRY(DRIVER(cause, cuMemAllocHost, address, ICFFI_MAILBOX_BYTES));
    Mailbox *mailbox = malloc(sizeof *mailbox);
    if (!mailbox) {
        driver.cuMemFreeHost(*address);
        return REFUSE(cause, cudaErrorMemoryAllocation, "the host is out of memory");
    }
    pthread_mutex_lock(&mutex);
    *mailbox = (Mailbox){mailboxes, context_id, *address, true};
    mailboxes = mailbox;
    pthread_mutex_unlock(&mutex);
    return cudaSuccess;
}

static cudaError_t release(const void *ptr, Cause *cause) {
    if (!ptr) {
        return cudaSuccess;
    }
    pthread_mutex_lock(&mutex);
    Mailbox *mailbox = mailboxes;
    while (mailbox && (!mailbox->taken || mailbox->address != ptr)) {
        mailbox = mailbox->next;
    }
    if (mailbox) {
        mailbox->taken = false;
    }
    pthread_mutex_unlock(&mutex);
    return mailbox ? cudaSuccess
                   : REFUSE(cause, cudaErrorInvalidValue, "ptr is not an acquired mailbox");
}

static cudaError_t acquire(icffi_stream stream, void **ptr, Scope *scope, Cause *cause) {
    unsigned long long context_id = 0;
    TRY(check_present("ptr", (const void *)ptr, cause));
    TRY(enter_stream(stream, scope, cause));
    TRY(DRIVER(cause, cuCtxGetId, scope->context, &context_id));
    void *address = take_idle(context_id);
    if (!address) {
        TRY(take_new(context_id, &address, cause));
    }
    const cudaError_t status = leave_scope(scope, cudaSuccess, cause);
    if (status == cudaSuccess) {
        *ptr = address;
    } else {
        release(address, cause);
    }
    return status;
}

cudaError_t icffi_mailbox_acquire(icffi_stream stream, void **ptr) {
    RETURN_ERRAND(acquire, stream, ptr);
}

cudaError_t icffi_mailbox_release(void *ptr) {
    Cause cause;
    return report(__func__, release(ptr, &cause), &cause);
}
