// For writing a package of kernels to icffi's contract, in C++17. A package links nothing of icffi.
//
//     ICFFI_KERNEL(clamp_f32)(icffi::LaunchParams p, icffi::In<float> x, icffi::Out<float> y) {
//         clamp<<<p.grid_x, p.block_x, 0, p.stream>>>(x.ptr, y.ptr, x.len);
//         return cudaGetLastError();
//     }
//     ICFFI_MANIFEST(clamp_f32, "x", "y");
#ifndef ICFFI_AUTHOR_CUH
#define ICFFI_AUTHOR_CUH

#include "manifest.h"

#include <cstdlib>
#include <cstring>
#include <type_traits>
#include <utility>

// Begins the definition of icffi_NAME, which is exported whatever the default visibility. It is
// protected, so that the package's own calls never reach another's kernel of that name.
#define ICFFI_KERNEL(name)                                                                         \
    extern "C" __attribute__((visibility("protected"))) cudaError_t icffi_##name

// Lists a kernel, in any one source file that declares it. After its name comes a name for each
// argument but the launch parameters. The functions of icffi::Entry may follow.
#define ICFFI_MANIFEST(name, ...)                                                                  \
    [[maybe_unused]] static const icffi::Entry icffi_entry_of_##name =                             \
        icffi::detail::list<icffi_##name>(icffi_##name, "icffi_" #name, __VA_ARGS__)

// NOLINTBEGIN(bugprone-reserved-identifier): CUDA's names, whose headers not every package needs
struct __half;
struct __nv_bfloat16;
// NOLINTEND(bugprone-reserved-identifier)

// Hidden, or the packages of one process would share one list.
#pragma GCC visibility push(hidden)

namespace icffi {

// For the name of an argument whose type does not tell its role: icffi::InOut{"y"}.
struct InOut {
    const char *name;
};
struct Workspace {
    const char *name;
};

namespace detail {

inline constexpr icffi_layout_info layouts[] = {ICFFI_KERNEL_LAYOUTS};

// The entries grow these while the package loads. A std::vector would export dozens of symbols.
inline icffi_kernel_info *kernels = nullptr;
inline icffi_manifest_info manifest = {
    ICFFI_ABI_VERSION, 0, nullptr, layouts, sizeof layouts / sizeof layouts[0], 0};

inline size_t append(const icffi_kernel_info &kernel) {
    const size_t bytes = (manifest.kernel_count + 1) * sizeof kernel;
    auto *grown = static_cast<icffi_kernel_info *>(std::realloc(kernels, bytes));
    if (grown == nullptr) {
        std::abort();
    }
    manifest.kernels = kernels = grown;
    kernels[manifest.kernel_count] = kernel;
    return manifest.kernel_count++;
}

} // namespace detail

// A kernel's place in the manifest.
struct Entry {
    size_t index;

    // Tells icffi-conform the lengths and scalars of a valid call, such as "sums=n/512".
    [[nodiscard]] Entry sample(const char *words) const noexcept {
        detail::kernels[index].sample = words;
        return *this;
    }

    // For a kernel that takes all zeros as its geometry.
    [[nodiscard]] Entry plans_its_launch() const noexcept {
        detail::kernels[index].geometry = ICFFI_GEOMETRY_NONE;
        return *this;
    }
};

namespace detail {

template <class T, class... Types> constexpr bool is_any = (std::is_same_v<T, Types> || ...);

template <class T> constexpr icffi_type type_of() {
    if constexpr (is_any<T, __half, icffi_f16, __nv_bfloat16, icffi_bf16>) {
        return is_any<T, __half, icffi_f16> ? ICFFI_TYPE_F16 : ICFFI_TYPE_BF16;
    } else if constexpr (is_any<T, float, double>) {
        return is_any<T, float> ? ICFFI_TYPE_F32 : ICFFI_TYPE_F64;
    } else if constexpr (is_any<T, int8_t, uint8_t, char>) {
        return std::is_signed_v<T> ? ICFFI_TYPE_I8 : ICFFI_TYPE_U8;
    } else if constexpr (is_any<T, icffi_stats>) {
        return ICFFI_TYPE_STATS;
    } else if constexpr (is_any<T, int32_t, uint32_t>) {
        return std::is_signed_v<T> ? ICFFI_TYPE_I32 : ICFFI_TYPE_U32;
    } else {
        static_assert(is_any<T, int64_t, uint64_t, long long, unsigned long long>,
                      "a manifest has the types f16 bf16 f32 f64 i8 u8 i32 u32 i64 u64 stats, as "
                      "scalars or in icffi::In and icffi::Out, passed by value");
        return std::is_signed_v<T> ? ICFFI_TYPE_I64 : ICFFI_TYPE_U64;
    }
}

template <class T> struct Argument {
    static constexpr icffi_argument_info named(const char *name) {
        static_assert(type_of<T>() > ICFFI_TYPE_BF16, "a scalar for half data is a float");
        static_assert(type_of<T>() != ICFFI_TYPE_STATS, "icffi_stats is only for buffers");
        return {name, ICFFI_ROLE_SCALAR, type_of<T>(), sizeof(T)};
    }
};

template <class T> struct Argument<In<T>> {
    static constexpr icffi_argument_info named(const char *name) {
        return {name, ICFFI_ROLE_IN, type_of<T>(), sizeof(T)};
    }
};

template <class T> struct Argument<Out<T>> {
    static constexpr icffi_argument_info named(const char *name) {
        return {name, ICFFI_ROLE_OUT, type_of<T>(), sizeof(T)};
    }
    static constexpr icffi_argument_info named(InOut both) {
        return {both.name, ICFFI_ROLE_IN_OUT, type_of<T>(), sizeof(T)};
    }
    static constexpr icffi_argument_info named(Workspace workspace) {
        static_assert(is_any<T, uint8_t>, "a workspace is an icffi::Out<uint8_t>");
        return {workspace.name, ICFFI_ROLE_WORKSPACE, ICFFI_TYPE_U8, 1};
    }
};

template <class T> T unpack(const icffi_value &value) {
    T argument;
    std::memcpy(&argument, &value, sizeof argument);
    return argument;
}

template <class... Types, size_t... Places>
cudaError_t spread(cudaError_t (*kernel)(LaunchParams, Types...), const LaunchParams &p,
                   const icffi_value *values, std::index_sequence<Places...> /*places*/) {
    return kernel(p, unpack<Types>(values[Places])...);
}

// The kernel comes twice: as a constant to call, and as an argument to deduce the types from.
template <auto Kernel, class... Types, class... Names>
Entry list(cudaError_t (*)(LaunchParams, Types...), const char *symbol, Names... names) noexcept {
    static_assert(sizeof...(Names) == sizeof...(Types),
                  "ICFFI_MANIFEST takes a name for each argument after the launch parameters");
    // NOLINTNEXTLINE(bugprone-dynamic-static-initializers): the loader runs one thread
    static const icffi_argument_info arguments[] = {Argument<Types>::named(names)...};
    const char *name = symbol + std::strlen("icffi_");
    const auto invoke = [](const LaunchParams *p, const icffi_value *values) {
        return spread(Kernel, *p, values, std::index_sequence_for<Types...>());
    };
    return Entry{append({name, symbol, name, "", arguments, sizeof...(Types), arguments[0].type,
                         ICFFI_GEOMETRY_GIVEN, 0, "", invoke})};
}

} // namespace detail
} // namespace icffi

#pragma GCC visibility pop

// Not named icffi_manifest, so that a program can link both a package and libicffi.
extern "C" __attribute__((used, visibility("default"))) inline const icffi_manifest_info *
icffi_package_manifest() {
    return &icffi::detail::manifest;
}

#endif
