// How a value passes from one block or warp to another: through a slot of the workspace, under the
// call's tag. Each slot that is filled must be taken, once.
#pragma once

#include "fold.cuh"

// A message for each 64 bits of each value. The same word of all slots lies together, so that a
// warp polls few cache lines. A lone message is faster with a memory sector to itself.
template <class R> struct Slots {
    using Value = typename R::Value;
    using Payloads = Words<uint64_t, Value>;
    static constexpr uint32_t words = sizeof(Payloads) / sizeof(uint64_t);
    static constexpr uint32_t pitch = words == 1 ? 2 : 1;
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
        await<true>([&](uint32_t word) { return message(slot, word); }, tag, payloads.at);
        if (wanted) {
            clear(slot);
        }
        return wanted ? bits_as<Value>(payloads) : R::identity();
    }

    // How many a thread can wait for at once, as registers allow.
    static constexpr uint32_t at_once = words <= 2 ? 4 : 1;

    // One thread merges `slot_of(0)` and further ones, `wanted` or `at_once` in all.
    template <class Function> DEVICE Value take_several(Function slot_of, uint32_t wanted) const {
        uint64_t received[at_once * words];
        await(
            [&](uint32_t i) { return message(slot_of(smaller(i / words, wanted - 1)), i % words); },
            tag, received);
        const auto values = bits_as<Several>(received);
        Value total = bits_as<Value>(values.at[0]);
        UNROLL
        for (uint32_t i = 0; i < at_once; i++) {
            if (i < wanted) {
                clear(slot_of(i));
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
