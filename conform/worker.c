#include "worker.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* The driver may take this long on a machine with many GPUs, or after a kernel that hung. */
enum { SET_UP_MILLISECONDS = 120000 };

typedef struct {
    Task *task;
    Job job;
} Request;

_Noreturn static void serve(int socket) {
    Request request;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    /* What the package prints stays out of the report. */
    dup2(STDERR_FILENO, STDOUT_FILENO);
    send_outcomes_to(socket);
    while (TEMP_FAILURE_RETRY(recv(socket, &request, sizeof request, 0)) == sizeof request) {
        const Outcome outcome = request.task(&request.job);
        send_outcome(&outcome);
    }
    _exit(0);
}

static void start(Worker *worker) {
    int ends[2];
    fflush(stdout);
    /* An ignored SIGCHLD is inherited, and would hide how a child ended. */
    signal(SIGCHLD, SIG_DFL);
    const bool connected = socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) == 0;
    worker->process = connected ? fork() : -1;
    if (worker->process < 0) {
        give_up("cannot start a process: %s", strerror(errno));
    }
    if (worker->process == 0) {
        close(ends[0]);
        serve(ends[1]);
    }
    close(ends[1]);
    worker->socket = ends[0];
}

/* Returns the status of its end. A process that is dying already keeps its own. */
static int stop(Worker *worker) {
    int status = 0;
    kill(worker->process, SIGKILL);
    waitpid(worker->process, &status, 0);
    close(worker->socket);
    worker->process = 0;
    return status;
}

void dismiss(Worker *worker) {
    if (worker->process) {
        stop(worker);
    }
}

static Outcome exchange(Worker *worker, Request request, int milliseconds) {
    Outcome outcome;
    send(worker->socket, &request, sizeof request, MSG_NOSIGNAL);
    if (TEMP_FAILURE_RETRY(poll(&(struct pollfd){worker->socket, POLLIN, 0}, 1, milliseconds)) ==
        0) {
        stop(worker);
        return outcome_of(FAILED, "it hung: no end within %g s", milliseconds / 1000.0);
    }
    if (recv(worker->socket, &outcome, sizeof outcome, 0) != sizeof outcome) {
        const int status = stop(worker);
        return WIFSIGNALED(status)
                   ? outcome_of(FAILED, "it crashed: %s", strsignal(WTERMSIG(status)))
                   : outcome_of(FAILED, "it ended the process, with status %d",
                                WEXITSTATUS(status));
    }
    if (outcome.verdict == FAILED || outcome.verdict == UNCHECKED) {
        stop(worker);
    }
    return outcome;
}

Outcome ask(Worker *worker, Task *task, Job job) {
    if (!worker->process && worker->set_up_outcome.verdict == PASSED) {
        start(worker);
        if (worker->set_up) {
            worker->set_up_outcome =
                exchange(worker, (Request){worker->set_up, job}, SET_UP_MILLISECONDS);
        }
    }
    if (worker->set_up_outcome.verdict != PASSED) {
        return outcome_of(UNCHECKED, "no device: %s", worker->set_up_outcome.text);
    }
    return exchange(worker, (Request){task, job}, worker->milliseconds);
}
