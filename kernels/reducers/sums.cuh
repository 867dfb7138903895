// Sums and inner products.
#pragma once

#include "reducer.cuh"

// An f32 chain drifts with its length. With that one level in f64 it does not, and slow f64
// hardware sees one addition in 32.
template <class T> struct Adding : Reducer<T, Real<T>> {
    using Carry = double;
    static DEVICE Real<T> identity() { return 0; }
    template <class G> static DEVICE auto merge(const G &group) { return group.sum(Itself{}); }
    static DEVICE Real<T> finish(Real<T> value) { return value; }
};

template <class T> struct FloatSum : Adding<T> {
    template <class B> static DEVICE Real<T> fold(const B &batch) {
        return batch.template add_up<Real<T>>(
            [](Real<T> sum, Real<T> x, uint32_t, uint32_t i) { return i == 0 ? x : sum + x; });
    }
};

template <class T> struct Dot : Adding<T> {
    static constexpr uint32_t loads = 4;

    template <class B> static DEVICE Real<T> fold(const B &a, const B &b) {
        return a.template add_up<Real<T>>([&](Real<T> sum, Real<T> x, uint32_t k, uint32_t i) {
            return std::fma(x, widen(b.packs[k][i]), sum);
        });
    }
};

template <class T> struct IntegerSum : Reducer<T, uint64_t> {
    static DEVICE uint64_t identity() { return 0; }

    [[nodiscard]] DEVICE T bias() const {
        return sizeof(T) == 8 ? 0 : static_cast<T>(bias_of<T>(this->variant));
    }
    [[nodiscard]] DEVICE T filler() const { return bias(); }

    template <class B> DEVICE uint64_t fold(const B &batch) const {
        const Bits<T> added = bias();
        std::conditional_t<sizeof(T) == 1, uint32_t, uint64_t> sum = 0;
        if constexpr (sizeof(T) == 1) {
            batch.for_each_pack([&](const typename B::Packed &pack, uint32_t) {
                UNROLL
                for (const uint32_t word : pack.words) {
                    sum = add_byte_products(word ^ (added * USED_BYTES<typename B::Packed>),
                                            EACH_BYTE, sum);
                }
            });
        } else {
            batch.for_each([&](T element) { sum += element ^ added; });
        }
        return sum - (uint64_t{added} * batch.elements());
    }

    template <class G> static DEVICE uint64_t merge(const G &group) { return group.sum(Itself{}); }
    static DEVICE uint64_t finish(uint64_t value) { return value; }
};

template <class T> using Sum = std::conditional_t<is_float<T>, FloatSum<T>, IntegerSum<T>>;
