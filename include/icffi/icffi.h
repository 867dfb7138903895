/* icffi: CUDA kernels behind a plain C ABI. Compiles as C11 and C++17, with or without CUDA. */
#ifndef ICFFI_ICFFI_H
#define ICFFI_ICFFI_H

#include "kernels.h"
#include "layout.h"
#include "manifest.h"
#include "runtime.h"

#endif
