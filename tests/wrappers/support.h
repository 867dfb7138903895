#ifndef ICFFI_TESTS_WRAPPERS_SUPPORT_H
#define ICFFI_TESTS_WRAPPERS_SUPPORT_H

#include <icffi/layout.h>

#include <stdbool.h>

/* The second tells whether the stream was still blocked. It is not after a call that waited. */
void block_stream(icffi_stream stream);
bool unblock_stream(void);

/* As another binding might make it: blocking, and in a context of its own. */
icffi_stream foreign_stream(void);

/* Allocations, streams, events and graphs, but not idle mailboxes. -1 on a GPU. It cancels a
 * planned failure. */
int64_t live_objects(void);

/* On the simulator, has another driver call fail with status 214 in each round from 0 on. Past the
 * last round it plans none, and returns false. */
bool plan_failure(uint32_t round);
void fail_next_wait(void);

#endif
