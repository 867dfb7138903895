// One result for each 512 elements. A warp takes a whole tile, so each thread has four packs in
// flight, and there is no shared memory and no barrier.
#include "fold.cuh"
#include "reducers.cuh"

namespace {

constexpr uint32_t TILES_PER_BLOCK = TILE_BLOCK_THREADS / WARP_THREADS;

template <class R>
DEVICE void reduce_tiles(const TileArguments &arguments, typename R::Result past_the_data) {
    using Element = typename R::Element;
    constexpr uint32_t loads = TILE_ELEMENTS / Pack<Element>::size / WARP_THREADS;
    const auto *in = static_cast<const Element *>(arguments.in);
    auto *out = static_cast<typename R::Result *>(arguments.out);
    const uint32_t lane = thread_index() % WARP_THREADS;
    const uint64_t first_tile = grid_thread_index() / WARP_THREADS;

    if (lane == 0 && block_index() < arguments.prefetch_blocks) {
        prefetch_elements(in, arguments.len, first_tile * TILE_ELEMENTS, TILE_ELEMENTS);
    }
    wait_for_previous_launch();

    for (uint64_t tile = first_tile; tile < arguments.tiles;
         tile += uint64_t{grid_blocks()} * TILES_PER_BLOCK) {
        const uint64_t start = tile * TILE_ELEMENTS;
        typename R::Result result = past_the_data;
        if (start < arguments.len) {
            const Span<Element> span(in + start,
                                     smaller<uint64_t>(arguments.len - start, TILE_ELEMENTS));
            result = R::finish(fold_warp<R>(fold_share<R, loads>(span, lane, WARP_THREADS)));
        }
        if (lane == 0) {
            store(out + tile, result);
        }
    }
}

} // namespace

KERNEL(reduce_sum_f32, TileArguments, TILE_BLOCK_THREADS, 4) {
    reduce_tiles<ShortSum>(arguments, 0);
}

KERNEL(reduce_max_f32, TileArguments, TILE_BLOCK_THREADS, 4) {
    reduce_tiles<MaxIgnoringNan>(arguments, -INFINITY);
}
