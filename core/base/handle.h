#pragma once

#include <memory>

namespace sluice {

template <auto release>
struct ReleaseWith {
    template <typename T>
    void operator()(T *handle) const noexcept
    {
        release(handle);
    }
};

/// Owns a C library's handle: `Handle<sqlite3_stmt, sqlite3_finalize>`.
template <typename T, auto release>
using Handle = std::unique_ptr<T, ReleaseWith<release>>;

} // namespace sluice
