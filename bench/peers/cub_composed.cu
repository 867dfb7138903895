// Reductions that CUB leaves to its user's functors. These are the cheapest that are right on tame
// data: the norm may overflow, and the variance cancel.
#include "cub.cuh"

#include <cub/device/device_reduce.cuh>
#include <cub/iterator/cache_modified_input_iterator.cuh>
#include <cuda/iterator>

namespace {

template <class T> using Limits = cuda::std::numeric_limits<T>;

template <class In, class Out, class Combine, class Load, class Partial>
int reduce(const Work *work, In in, Out out, Load load, Combine combine, Partial identity) {
    size_t bytes = work->scratch.len;
    return cub::DeviceReduce::TransformReduce(work->scratch.ptr, bytes, in, out, length(work),
                                              combine, load, identity, work->p.stream);
}

struct Magnitude {
    template <class T> __device__ T operator()(T x) const {
        if constexpr (is_half<T>) {
            return __habs(x);
        } else {
            return fabs(x);
        }
    }
};

struct Square {
    template <class T> __device__ Widened<T> operator()(T x) const {
        const Widened<T> wide = x;
        return wide * wide;
    }
};

template <class T> struct Root {
    __host__ __device__ T operator()(T x) const { return sqrt(x); }
};

// Loads as an index, since CUB takes one input.
template <class T> struct Product {
    const T *a, *b;
    __device__ Widened<T> operator()(int i) const {
        return static_cast<Widened<T>>(a[i]) * static_cast<Widened<T>>(b[i]);
    }
};

// Stands for sum * exp(largest).
template <class T> struct Exponentials {
    T largest, sum;

    struct Load {
        __device__ Exponentials operator()(T x) const { return {x, 1}; }
    };

    struct Finish {
        __host__ __device__ T operator()(Exponentials all) const {
            return all.largest + log(all.sum);
        }
    };

    __device__ Exponentials operator+(Exponentials other) const {
        const T gap = -fabs(largest - other.largest);
        const T scale = std::is_same_v<T, float> ? __expf(gap) : exp(gap);
        return largest > other.largest ? Exponentials{largest, sum + (other.sum * scale)}
                                       : Exponentials{other.largest, other.sum + (sum * scale)};
    }
};

template <class T> struct Moments {
    // The squares of 32-bit integers would overflow an integer sum.
    using Sum = std::conditional_t<std::is_integral_v<T> && sizeof(T) == 4, double, SumOf<T>>;
    Sum sum, squares;
    uint32_t count;
    T min, max;

    __host__ __device__ static Moments none() {
        return {0, 0, 0, Limits<T>::max(), Limits<T>::lowest()};
    }

    struct Load {
        __device__ Moments operator()(T x) const {
            // NOLINTNEXTLINE(bugprone-signed-char-misuse): an int8_t is a number
            const auto wide = static_cast<Sum>(x);
            return cuda::std::isnan(x) ? none() : Moments{wide, wide * wide, 1, x, x};
        }
    };

    struct Finish {
        __host__ __device__ icffi_stats operator()(Moments all) const {
            const auto total = static_cast<double>(all.sum);
            const double mean = total / all.count;
            const double variance = (static_cast<double>(all.squares) / all.count) - (mean * mean);
            return {all.count,
                    total,
                    mean,
                    variance,
                    static_cast<double>(all.min),
                    static_cast<double>(all.max)};
        }
    };

    __device__ Moments operator+(Moments other) const {
        return {sum + other.sum, squares + other.squares, count + other.count,
                cuda::minimum<T>{}(min, other.min), cuda::maximum<T>{}(max, other.max)};
    }
};

// Not cuda::std::plus, which CUB takes for a sum of numbers.
struct Merge {
    template <class Partial> __device__ Partial operator()(Partial a, Partial b) const {
        return a + b;
    }
};

template <class In, class Result, class Partial>
int merge_all(const Work *work, In in, Result *out, Partial identity) {
    return reduce(work, in, cuda::transform_output_iterator{out, typename Partial::Finish{}},
                  typename Partial::Load{}, Merge{}, identity);
}

} // namespace

int cub_absmax(const Work *work) {
    return for_floats(work, [work](auto *in) {
        using T = ElementOf<decltype(in)>;
        return reduce(work, in, buffer<T>(work, 1), Magnitude{}, cuda::maximum<>{}, T{});
    });
}

int cub_norm2(const Work *work) {
    return for_floats(work, [work](auto *in) {
        using Sum = SumOf<ElementOf<decltype(in)>>;
        return reduce(work, in, cuda::transform_output_iterator{buffer<Sum>(work, 1), Root<Sum>{}},
                      Square{}, cuda::std::plus<>{}, Sum{});
    });
}

int cub_logsumexp(const Work *work) {
    return for_floats(work, [work](auto *in) {
        using Sum = SumOf<ElementOf<decltype(in)>>;
        return merge_all(work, in, buffer<Sum>(work, 1),
                         Exponentials<Sum>{Limits<Sum>::lowest(), 0});
    });
}

int cub_stats(const Work *work) {
    return for_floats_and_short_integers(work, [work](auto *in) {
        using T = ElementOf<decltype(in)>;
        // With a plain pointer and a partial of 17 to 32 bytes, CUB's vector loads are misaligned.
        return merge_all(work, cub::CacheModifiedInputIterator<cub::LOAD_LDG, T>(in),
                         buffer<icffi_stats>(work, 1), Moments<Widened<T>>::none());
    });
}

int cub_dot(const Work *work) {
    return for_floats(work, [work](auto *a) {
        using T = ElementOf<decltype(a)>;
        return reduce(work, cuda::counting_iterator{0}, buffer<SumOf<T>>(work, 2),
                      Product<T>{a, buffer<T>(work, 1)}, cuda::std::plus<>{}, SumOf<T>{});
    });
}
