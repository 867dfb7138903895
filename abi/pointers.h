/* What the driver knows of a pointer. The stream's context must be current. */
#ifndef ICFFI_ABI_POINTERS_H
#define ICFFI_ABI_POINTERS_H

#include "family.h"

/* For ICFFI_DEBUG: the GPU can reach each buffer, and none leaves its allocation. */
cudaError_t check_buffers_reachable(const Call *call, bool reaches_pageable_memory, Cause *cause);

/* A graph cannot copy pageable memory in stream order. */
cudaError_t check_copy_capturable(icffi_stream stream, const void *dst, const void *src,
                                  Cause *cause);

#endif
