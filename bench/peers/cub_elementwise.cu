// CUB's peers of the tile and element-wise kernels.
#include "cub.cuh"

#include <cub/device/device_segmented_reduce.cuh>
#include <cub/device/device_transform.cuh>

namespace {

// The tile reductions leave out a last, partial tile.
constexpr int TILE = 512;

template <class T> struct Scale {
    T alpha;
    __device__ T operator()(T x) const { return alpha * x; }
};

template <class T> struct Axpy {
    T alpha;
    __device__ T operator()(T x, T y) const { return fma(alpha, x, y); }
};

struct FmaChain {
    uint32_t steps;
    __device__ float operator()(float a, float b) const {
        float result = a;
        for (uint32_t left = steps; left > 0; left--) {
            result = fmaf(result, b, a);
        }
        return result;
    }
};

template <class T, class Function> int cub_combine(const Work *work, int out, Function function) {
    return cub::DeviceTransform::Transform(
        cuda::std::make_tuple(buffer<T>(work, 0), buffer<T>(work, 1)), buffer<T>(work, out),
        length(work), function, work->p.stream);
}

} // namespace

int cub_tile_sum(const Work *work) {
    size_t bytes = work->scratch.len;
    return cub::DeviceSegmentedReduce::Sum(work->scratch.ptr, bytes, buffer(work, 0),
                                           buffer(work, 1), length(work) / TILE, TILE,
                                           work->p.stream);
}

int cub_tile_max(const Work *work) {
    size_t bytes = work->scratch.len;
    return cub::DeviceSegmentedReduce::Max(work->scratch.ptr, bytes, buffer(work, 0),
                                           buffer(work, 1), length(work) / TILE, TILE,
                                           work->p.stream);
}

int cub_add(const Work *work) {
    return cub_combine<float>(work, 2, cuda::std::plus<>{});
}

int cub_scale(const Work *work) {
    return cub::DeviceTransform::Transform(buffer(work, 0), buffer(work, 1), length(work),
                                           Scale<float>{work->values[2].f32}, work->p.stream);
}

int cub_saxpy(const Work *work) {
    return cub_combine<float>(work, 1, Axpy<float>{work->values[2].f32});
}

int cub_daxpy(const Work *work) {
    return cub_combine<double>(work, 1, Axpy<double>{work->values[2].f64});
}

int cub_fma_chain(const Work *work) {
    return cub_combine<float>(work, 2, FmaChain{work->values[3].u32});
}
