/* Which kernels a run checks. */
#ifndef ICFFI_CONFORM_KERNELS_H
#define ICFFI_CONFORM_KERNELS_H

#include "worker.h"

typedef struct {
    Signature *at;
    size_t count;
} Kernels;

/* Gives up where the text is no signature or name. */
void add_kernel(Kernels *kernels, const char *text);

/* Those of a manifest that has passed its rule. */
void add_listed(Kernels *kernels, const Package *package, Worker *worker);

/* By name alone, the exports that are not among them and could be kernels. */
void add_unlisted(Kernels *kernels, const Exports *exports);

/* Gives each bare name among `wanted` its signature from `known`. Gives up on an unknown name. */
void look_up(Kernels *wanted, const Kernels *known, const Exports *exports);

#endif
