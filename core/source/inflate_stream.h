#pragma once

#include "base/byte_stream.h"

struct inflate_state;

namespace sluice {

/// Inflates with ISA-L, which is about three times as fast as zlib.
class InflateStream : public ByteStream {
public:
    enum class Format { Deflate, Gzip };

    InflateStream(StreamPtr packed, Format format);
    ~InflateStream() override;
    size_t read(char *into, size_t capacity) override;

private:
    void start();
    bool refill();
    bool startNextMember();

    StreamPtr m_packed;
    Format m_format;
    std::unique_ptr<inflate_state> m_state;
    std::unique_ptr<char[]> m_input;
};

} // namespace sluice
