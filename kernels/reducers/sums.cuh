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
        return batch.template add_up<Real<T>>([&](Real<T> sum, uint32_t k, uint32_t i) {
            return i == 0 ? batch.real(k, i) : sum + batch.real(k, i);
        });
    }
};

template <class T> struct Dot : Adding<T> {
    static constexpr uint32_t loads = 4;

    template <class B> static DEVICE Real<T> fold(const B &a, const B &b) {
        return a.template add_up<Real<T>>([&](Real<T> sum, uint32_t k, uint32_t i) {
            return std::fma(a.real(k, i), b.real(k, i), sum);
        });
    }
};

// Of the elements after each has had `bias` added.
template <class T, class B> DEVICE uint64_t biased_sum(const B &batch, Bits<T> bias) {
    if constexpr (sizeof(T) == 1) {
        uint32_t sum = 0;
        batch.for_each_pack([&](const typename B::Packed &pack, uint32_t) {
            UNROLL
            for (const uint32_t word : pack.words) {
                sum = add_byte_products(word ^ (bias * EACH_BYTE), USED_BYTES<typename B::Packed>,
                                        sum);
            }
        });
        return sum;
    } else {
        uint64_t sum = 0;
        batch.for_each([&](T element) { sum += element ^ bias; });
        return sum;
    }
}

template <class T> struct IntegerSum : Reducer<T, uint64_t> {
    static DEVICE uint64_t identity() { return 0; }

    template <class B> DEVICE uint64_t fold(const B &batch) const {
        const Bits<T> bias = sizeof(T) == 8 ? 0 : bias_of<T>(this->variant);
        return biased_sum<T>(batch, bias) - (uint64_t{bias} * batch.elements());
    }

    template <class G> static DEVICE uint64_t merge(const G &group) { return group.sum(Itself{}); }
    static DEVICE uint64_t finish(uint64_t value) { return value; }
};

template <class T> using Sum = std::conditional_t<is_float<T>, FloatSum<T>, IntegerSum<T>>;
