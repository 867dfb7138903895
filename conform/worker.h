/* A child process that runs the package's code, so that a crash or a hang is only an outcome. One
 * serves many tasks, since opening a GPU takes far longer than a rule. */
#ifndef ICFFI_CONFORM_WORKER_H
#define ICFFI_CONFORM_WORKER_H

#include "rules.h"

#include <sys/types.h>

typedef struct {
    int milliseconds; /* for each task */
    Task *set_up;     /* or NULL. If it does not pass, each task is left unchecked. */
    Outcome set_up_outcome;
    pid_t process; /* 0 while there is none */
    int socket;
} Worker;

/* Starts a process if there is none. After a failed or unchecked outcome there is none. */
Outcome ask(Worker *worker, Task *task, Job job);

void dismiss(Worker *worker);

#endif
