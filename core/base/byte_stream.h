#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace sluice {

/// Bytes read once, front to back. Damaged data throws BadInput, and an unreadable device throws Failure.
class ByteStream {
public:
    virtual ~ByteStream() = default;

    /// Reads at least one byte, or none at the end.
    virtual size_t read(char *into, size_t capacity) = 0;
    /// Whether a pipe has nothing just now, and someone is waiting for what it has given so far.
    virtual bool isStalled() { return false; }
};

using StreamPtr = std::unique_ptr<ByteStream>;

/// Reads until `limit` bytes are there or the stream ends.
std::string readUpTo(ByteStream &stream, size_t limit);

class MemoryStream : public ByteStream {
public:
    explicit MemoryStream(std::string bytes);
    size_t read(char *into, size_t capacity) override;
    bool isAtEnd() const { return m_position == m_bytes.size(); }
    std::string_view bytes() const { return m_bytes; }

private:
    std::string m_bytes;
    size_t m_position = 0;
};

/// Shows the first bytes of a stream without consuming them.
class PeekStream : public ByteStream {
public:
    explicit PeekStream(StreamPtr stream);
    size_t read(char *into, size_t capacity) override;
    bool isStalled() override { return m_head.isAtEnd() && m_rest->isStalled(); }
    std::string_view head() const { return m_head.bytes(); }

private:
    StreamPtr m_rest;
    MemoryStream m_head;
};

} // namespace sluice
