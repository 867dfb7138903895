// out[i] = f(inputs[i]). A thread takes one pack of the output, or one of the elements at its ends,
// and the grid strides where it is too small. Each element is read and written by the same thread,
// so the output may be an input.
#include "span.cuh"

#include <cmath>

namespace {

template <class T> DEVICE Pack<T> load_pack(const T *elements) {
    if (distance_to_alignment(elements, PACK_BYTES) == 0) {
        return load(as_packs(elements));
    }
    return load_elements(elements);
}

template <class T, class Function, class... Packs>
DEVICE Pack<T> map_packs(Function function, const Packs &...packs) {
    return Pack<T>::of([&](uint32_t i) { return function(packs[i]...); });
}

template <class T, uint32_t... Inputs, class Function>
DEVICE void map(const ElementwiseArguments &arguments, Function function) {
    const auto input = [&](uint32_t i) { return static_cast<const T *>(arguments.inputs[i]); };
    auto *out = static_cast<T *>(arguments.out);
    const Span<T> span(out, arguments.len, LINE_BYTES);

    if (thread_index() == 0 && block_index() < arguments.prefetch_blocks) {
        (prefetch_elements(input(Inputs), arguments.len, span.start_of_pack(grid_thread_index()),
                           block_threads() * Pack<T>::size),
         ...);
    }
    wait_for_previous_launch();

    for (uint64_t item = grid_thread_index(); item < span.packs + span.head + span.tail;
         item += uint64_t{grid_blocks()} * block_threads()) {
        if (item < span.packs) {
            const uint64_t i = span.start_of_pack(item);
            store(as_packs(out + i), map_packs<T>(function, load_pack(input(Inputs) + i)...));
        } else {
            const uint64_t i = span.index_of_single(item - span.packs);
            store(out + i, function(load(input(Inputs) + i)...));
        }
    }
}

template <class Scalar> DEVICE Scalar scalar(const ElementwiseArguments &arguments) {
    Scalar value;
    memcpy(&value, &arguments.scalar_bits, sizeof value);
    return value;
}

template <class T> DEVICE void axpy(const ElementwiseArguments &arguments) {
    const T alpha = scalar<T>(arguments);
    map<T, 0, 1>(arguments, [=](T x, T y) { return std::fma(alpha, x, y); });
}

} // namespace

#define ELEMENTWISE_KERNEL(name)                                                                   \
    KERNEL(elementwise_##name, ElementwiseArguments, MAX_BLOCK_THREADS, 1)

ELEMENTWISE_KERNEL(vector_add_f32) {
    map<float, 0, 1>(arguments, [](float a, float b) { return a + b; });
}

ELEMENTWISE_KERNEL(scale_f32) {
    const auto alpha = scalar<float>(arguments);
    map<float, 0>(arguments, [=](float x) { return alpha * x; });
}

ELEMENTWISE_KERNEL(saxpy_f32) {
    axpy<float>(arguments);
}

ELEMENTWISE_KERNEL(daxpy_f64) {
    axpy<double>(arguments);
}

ELEMENTWISE_KERNEL(fma_chain_f32) {
    const auto steps = scalar<uint32_t>(arguments);
    map<float, 0, 1>(arguments, [=](float a, float b) {
        float accumulator = a;
        for (uint32_t step = 0; step < steps; step++) {
            accumulator = std::fma(accumulator, b, a);
        }
        return accumulator;
    });
}
