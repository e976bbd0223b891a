#pragma once

#include "base/progress.h"
#include "source/byte_stream.h"

#include <QString>

struct XXH3_state_s;

namespace sluice {

/// What content is known by: 128 bits of XXH3, in hex.
class ContentHash {
public:
    ContentHash();

    void add(std::string_view bytes);
    void addAll(ByteStream &stream, const Progress &progress);
    QString hex() const;

private:
    std::shared_ptr<XXH3_state_s> m_state;
};

/// The hashes of files that need not be loaded, at eight bytes each.
class KnownFiles {
public:
    void add(const QString &hash) { m_hashes.push_back(shortened(hash)); }
    /// Call it between add() and contains().
    void sort() { std::sort(m_hashes.begin(), m_hashes.end()); }
    bool contains(const QString &hash) const
    {
        return std::binary_search(m_hashes.begin(), m_hashes.end(), shortened(hash));
    }

private:
    static quint64 shortened(const QString &hash) { return QStringView(hash).left(16).toULongLong(nullptr, 16); }

    std::vector<quint64> m_hashes;
};

} // namespace sluice
