// One result for each 512 elements. A warp takes a whole tile, so each thread has four packs in
// flight, and there is no shared memory and no barrier.
#include "fold.cuh"
#include "reducers/extremes.cuh"
#include "reducers/sums.cuh"
#include "tuning.h"

namespace {

constexpr uint32_t TILES_PER_BLOCK = TILE_BLOCK_THREADS / WARP_THREADS;

template <class R>
DEVICE typename R::Result reduce_tile(const typename R::Element *tile, uint32_t len,
                                      uint32_t lane) {
    using Element = typename R::Element;
    constexpr uint32_t loads = TILE_ELEMENTS / Pack<Element>::size / WARP_THREADS;
    static_assert((LINE_BYTES + PACK_BYTES) / sizeof(Element) <= 2UL * WARP_THREADS);
    const Span<Element> span(tile, len, LINE_BYTES);
    const auto single = load_single(tile, span, lane);
    const auto further_single = load_single(tile, span, WARP_THREADS + lane);
    const R reducer = {};
    Chain<R> chain = {reducer};
    chain.add(load_batch<loads, WARP_THREADS>(tile, span.start_of_pack(lane),
                                              static_cast<int32_t>(span.packs - lane)));
    if (span.head + span.tail > 0) {
        chain.add(single.afresh());
        chain.add(further_single.afresh());
    }
    return R::finish(fold_warp<R>(chain.value()));
}

template <class R>
DEVICE void reduce_tiles(const TileArguments &arguments, typename R::Result past_the_data) {
    const auto *in = static_cast<const typename R::Element *>(arguments.in);
    auto *out = static_cast<typename R::Result *>(arguments.out);
    const uint32_t lane = thread_index() % WARP_THREADS;
    const uint64_t first_tile = grid_thread_index() / WARP_THREADS;

    if (lane == 0 && block_index() < arguments.prefetch_blocks) {
        prefetch_elements(in, arguments.len, first_tile * TILE_ELEMENTS, TILE_ELEMENTS);
    }
    wait_for_previous_launch();

    for (uint64_t tile = first_tile; tile < arguments.tiles;
         tile += uint64_t{grid_blocks()} * TILES_PER_BLOCK) {
        const uint64_t start = opaque(tile) * TILE_ELEMENTS;
        typename R::Result result = past_the_data;
        if (start < arguments.len) {
            result =
                reduce_tile<R>(in + start, at_most(arguments.len - start, TILE_ELEMENTS), lane);
        }
        if (lane == 0) {
            store(out + tile, result);
        }
    }
}

} // namespace

KERNEL(tile_sum_f32, TileArguments, TILE_BLOCK_THREADS, TILE_BLOCKS_PER_MULTIPROCESSOR) {
    reduce_tiles<Sum<float>>(arguments, 0);
}

KERNEL(tile_max_f32, TileArguments, TILE_BLOCK_THREADS, TILE_BLOCKS_PER_MULTIPROCESSOR) {
    reduce_tiles<MaxIgnoringNan>(arguments, -INFINITY);
}
