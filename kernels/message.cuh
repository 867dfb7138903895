// What one block posts and another awaits. Tag and payload travel in one atomic 128-bit access, so
// no fence is needed between them.
#pragma once

#include <cstdint>

struct alignas(16) Message {
    uint64_t tag;
    uint64_t payload;
};
