/* What the command line asks for, and all that a table needs to answer it. */
#ifndef ICFFI_BENCH_REQUEST_H
#define ICFFI_BENCH_REQUEST_H

#include "timing.h"

typedef struct {
    bool alone; /* without any peer */
    bool details;
    uint64_t seed; /* of the random shapes */
    char **patterns;
    int pattern_count;
} Request;

typedef struct {
    Request request;
    Stage stage;
    Limits limits;
    const Guest *guest;
} Bench;

/* A pattern of fnmatch, with its extensions. */
bool matches(const char *pattern, uint32_t kernel);

bool is_requested(const Request *request, uint32_t kernel);

Lineup lineup_for(const Bench *bench, const Spec *like, Extra extra);

#endif
