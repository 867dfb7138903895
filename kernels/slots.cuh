// How a value passes from one block or warp to another: through a slot of the workspace, under the
// call's tag. Each slot that is filled must be taken, once.
#pragma once

#include "fold.cuh"

// A message for each 64 bits of each value. The same word of all slots lies together, so that a
// warp polls few cache lines. A lone message is faster with a memory sector to itself, unless its
// neighbours are posted with it.
template <class R, bool PostedTogether = false> struct Slots {
    using Value = typename R::Value;
    using Payloads = Words<uint64_t, Value>;
    static constexpr uint32_t words = sizeof(Payloads) / sizeof(uint64_t);
    static constexpr uint32_t pitch = words == 1 && !PostedTogether ? 2 : 1;
    static_assert(sizeof(Message) * words * pitch <=
                  (std::is_same_v<typename R::Result, icffi_stats> ? MAX_SLOT_BYTES
                                                                   : NARROW_SLOT_BYTES));

    void *workspace;
    uint32_t count;
    uint64_t tag;

    DEVICE void fill(uint32_t slot, const Value &value) const { mark(slot, tag, value); }

    // A whole warp waits for a slot each. A lane that wants none names another's.
    [[nodiscard]] DEVICE Value take_by_warp(uint32_t slot, bool wanted) const {
        Payloads payloads;
        const Message *first = static_cast<Message *>(workspace) + (size_t{slot} * pitch);
        await<true>([&](uint32_t word) { return first + (size_t{word} * count); }, tag,
                    payloads.at);
        if (wanted) {
            clear(slot);
        }
        return wanted ? bits_as<Value>(payloads) : R::identity();
    }

    // How many a thread can wait for at once, as registers allow. A spill slows every thread.
    static constexpr uint32_t at_once = words <= 2 ? 5 - words : 1;

    // One thread merges `wanted` slots, `step` apart from `first` on, or only `at_once` of them.
    [[nodiscard]] DEVICE Value take_several(uint32_t first, uint32_t step, uint32_t wanted) const {
        const auto slot = [&](uint32_t i) { return first + (i * step); };
        uint64_t received[at_once * words] = {};
        await([&](uint32_t i) { return message(slot(i / words), i % words); }, tag, received,
              wanted * words);
        const auto values = bits_as<Several>(received);
        Value total = bits_as<Value>(values.at[0]);
        UNROLL
        for (uint32_t i = 0; i < at_once; i++) {
            if (i < wanted) {
                clear(slot(i));
                total = i == 0 ? total : combine<R>(total, bits_as<Value>(values.at[i]));
            }
        }
        return total;
    }

  private:
    struct Several {
        Payloads at[at_once];
    };

    [[nodiscard]] DEVICE Message *message(uint32_t slot, uint32_t word) const {
        return static_cast<Message *>(workspace) + ((slot * pitch) + (word * count));
    }

    DEVICE void mark(uint32_t slot, uint64_t with, const Value &value) const {
        const auto payloads = bits_as<Payloads>(value);
        UNROLL
        for (uint32_t word = 0; word < words; word++) {
            post(message(slot, word), {with, payloads.at[word]});
        }
    }

    // A graph replays the same tag, and must not find this value.
    DEVICE void clear(uint32_t slot) const { mark(slot, ~tag, {}); }
};
