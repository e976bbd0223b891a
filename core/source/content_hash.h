#pragma once

#include "base/byte_stream.h"
#include "base/progress.h"

#include <QString>

struct XXH3_state_s;

namespace sluice {

/// What content is known by: 128 bits of XXH3, in hex.
class ContentHash {
public:
    ContentHash();

    void add(std::string_view bytes);
    void addAll(ByteStream &stream, const Progress &progress);
    void reset();

    struct Digest {
        quint64 high = 0;
        quint64 low = 0;

        QString hex() const;
    };
    Digest digest() const;
    QString hex() const { return digest().hex(); }
    quint64 brief() const { return digest().low; }

private:
    std::shared_ptr<XXH3_state_s> m_state;
};

} // namespace sluice
