/* Stacks to run on, and the switch between them. One host thread uses these at a time. */
#ifndef ICFFI_SIMULATOR_FIBERS_H
#define ICFFI_SIMULATOR_FIBERS_H

typedef struct Fiber Fiber;

/* The host thread's own stack. */
Fiber *host_fiber(void);
Fiber *running_fiber(void);

/* A retired fiber, which goes on where it left off, or else a new one, which starts `body`. The
 * body never returns. */
Fiber *take_fiber(void (*body)(void));

/* Gives the running fiber to a later take_fiber. The caller switches away next. */
void retire_fiber(void);

/* Returns when somebody switches back. */
void switch_to(Fiber *fiber);

#endif
