// Copies of the input in shared memory. A copy reads whole packs in order, at full speed and with
// no registers, and threads then pick their elements at any stride.
#pragma once

#include "span.cuh"

// A copy keeps the alignment of its source: to a pack at least, and better to a cache line.
template <class T> DEVICE uint32_t place_in_line(const T *element) {
    return reinterpret_cast<uintptr_t>(element) % LINE_BYTES;
}

// 2^size_log2 threads that work together, of which this is number `member`.
struct Crew {
    uint32_t member, size_log2;

    [[nodiscard]] DEVICE uint32_t size() const { return 1U << size_log2; }

    // Of `count` things that are dealt out in turn.
    [[nodiscard]] DEVICE uint32_t own_count(uint32_t count) const {
        return (count + size() - 1 - member) >> size_log2;
    }
};

// Copies from one array. Packs may hold neighbours of the wanted elements, but nothing outside the
// array is read.
template <class T> struct Stager {
    SharedBytes stage;
    const T *data;
    uint64_t len;
    Caching caching;

    // `count` elements from `first` on, which goes to `place`. With what lies before it in its
    // line, they are at most `MostBytes`.
    template <uint32_t Threads, uint32_t MostBytes>
    DEVICE void copy_range(uint32_t place, uint64_t first, uint32_t count, uint32_t thread) const {
        constexpr uint32_t pitch = Threads * PACK_BYTES;
        // From the first element to this thread's first pack, in bytes. It may be negative.
        const auto own = static_cast<int32_t>((thread * PACK_BYTES) - (place % LINE_BYTES));
        const int32_t left = count ? static_cast<int32_t>(count * SIZE<T>) - own : 0;
        const bool has_first = own > -PACK_BYTES;
        const uint32_t before = place % PACK_BYTES / SIZE<T>;
        const uint32_t after = (0 - (before + count)) % Pack<T>::size;
        if (first < before || first + count + after > len) {
            const int32_t skipped = has_first ? 0 : pitch;
            copy_carefully(place + own + skipped, pitch,
                           first + ((own + skipped) / int32_t{SIZE<T>}), pitch / SIZE<T>,
                           larger(left - skipped + int32_t{pitch} - 1, 0) / pitch);
            return;
        }
        const uintptr_t address = reinterpret_cast<uintptr_t>(data + first) + own;
        UNROLL
        for (uint32_t done = 0; done < MostBytes; done += pitch) {
            if (static_cast<int32_t>(done) < left && (done > 0 || has_first)) {
                stage.start_copy(place + own + done, reinterpret_cast<const void *>(address + done),
                                 caching);
            }
        }
    }

    // `count` packs, each of which holds an element of the array. `first` may be a little below 0.
    DEVICE void copy_packs(uint32_t place, uint32_t pitch, uint64_t first, uint64_t step,
                           uint32_t count) const {
        if (static_cast<int64_t>(first) < 0 || first + ((count - 1) * step) + Pack<T>::size > len) {
            copy_carefully(place, pitch, first, step, count);
            return;
        }
        const T *pack = data + first;
        UNROLL_BY_FOUR
        for (uint32_t k = 0; k < count; k++) {
            stage.start_copy(place + (k * pitch), pack + (k * step), caching);
        }
    }

  private:
    DEVICE void copy_carefully(uint32_t place, uint32_t pitch, uint64_t first, uint64_t step,
                               uint32_t count) const {
        NO_UNROLL
        for (; count > 0; count--, place += pitch, first += step) {
            if (first < len && len - first >= Pack<T>::size) {
                stage.start_copy(place, data + first, caching);
                continue;
            }
            NO_UNROLL
            for (uint32_t i = 0; i < Pack<T>::size; i++) {
                if (first + i < len) {
                    stage.write(place + (i * SIZE<T>), load(data + (first + i)));
                }
            }
        }
    }
};
