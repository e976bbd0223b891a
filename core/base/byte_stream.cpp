#include "base/byte_stream.h"

#include <array>

namespace sluice {

namespace {

/// Enough to tell its format by.
std::string readHead(ByteStream &stream)
{
    std::string head(4096, '\0');
    size_t size = 0;
    while (const size_t count = size < head.size() ? stream.read(head.data() + size, head.size() - size) : 0) {
        size += count;
        if (stream.isStalled() && size > 4 && head.find_first_of("\n}>") < size)
            break;
    }
    head.resize(size);
    return head;
}

} // namespace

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
    , m_head(readHead(*m_rest))
{
}

size_t PeekStream::read(char *into, size_t capacity)
{
    const size_t count = m_head.read(into, capacity);
    return count > 0 ? count : m_rest->read(into, capacity);
}

} // namespace sluice
