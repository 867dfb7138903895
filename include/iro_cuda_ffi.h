/* For source that was written for iro-cuda-ffi, which includes its header by this name. */
#ifndef ICFFI_IRO_CUDA_FFI_H
#define ICFFI_IRO_CUDA_FFI_H

#include "icffi/author.cuh"

#include <cuda_runtime.h>

#endif
