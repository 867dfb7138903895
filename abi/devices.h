/* What the driver tells of a device. */
#ifndef ICFFI_ABI_DEVICES_H
#define ICFFI_ABI_DEVICES_H

#include "driver.h"

#include <icffi/runtime.h>

cudaError_t describe_device(CUdevice device, icffi_device_info *info, Cause *cause);

#endif
