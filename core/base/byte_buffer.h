#pragma once

#include <algorithm>
#include <cstring>
#include <memory>
#include <string_view>
#include <utility>

namespace sluice {

/// Bytes that grow without being zeroed first, and whose append is inlined: std::string offers neither.
class ByteBuffer {
public:
    char *data() { return m_data.get(); }
    const char *data() const { return m_data.get(); }
    size_t size() const { return m_size; }
    size_t capacity() const { return m_capacity; }
    std::string_view view() const { return {m_data.get(), m_size}; }

    /// Room for `count` more bytes, which resize() then claims.
    char *room(size_t count)
    {
        if (m_size + count >= m_capacity) [[unlikely]]
            grow(m_size + count + 1);
        return m_data.get() + m_size;
    }

    void resize(size_t size) { m_size = size; }

    void append(std::string_view bytes)
    {
        std::copy_n(bytes.data(), bytes.size(), room(bytes.size()));
        m_size += bytes.size();
    }

    void dropFront(size_t count)
    {
        m_size -= count;
        if (count > 0)
            std::memmove(m_data.get(), m_data.get() + count, m_size);
    }

private:
    void grow(size_t needed)
    {
        m_capacity = std::max(needed, m_capacity * 2);
        const auto old = std::exchange(m_data, std::make_unique_for_overwrite<char[]>(m_capacity));
        std::copy_n(old.get(), m_size, m_data.get());
    }

    std::unique_ptr<char[]> m_data;
    size_t m_size = 0;
    size_t m_capacity = 0;
};

} // namespace sluice
