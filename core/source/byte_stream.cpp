#include "source/byte_stream.h"

#include <array>

namespace sluice {

std::string readUpTo(ByteStream &stream, size_t limit)
{
    std::string bytes;
    std::array<char, 16384> chunk; // NOLINT(*-member-init): only what was read is used.
    while (bytes.size() < limit) {
        const size_t count = stream.read(chunk.data(), std::min(chunk.size(), limit - bytes.size()));
        if (count == 0)
            break;
        bytes.append(chunk.data(), count);
    }
    return bytes;
}

MemoryStream::MemoryStream(std::string bytes)
    : m_bytes(std::move(bytes))
{
}

size_t MemoryStream::read(char *into, size_t capacity)
{
    const size_t count = m_bytes.copy(into, capacity, m_position);
    m_position += count;
    return count;
}

PeekStream::PeekStream(StreamPtr stream)
    : m_rest(std::move(stream))
    , m_head(readUpTo(*m_rest, 4096))
{
}

size_t PeekStream::read(char *into, size_t capacity)
{
    const size_t count = m_head.read(into, capacity);
    return count > 0 ? count : m_rest->read(into, capacity);
}

} // namespace sluice
