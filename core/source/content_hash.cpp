#include "source/content_hash.h"

#include <xxhash.h>
#if __has_include(<xxh_x86dispatch.h>) && defined(Q_PROCESSOR_X86)
#include <xxh_x86dispatch.h>
#endif

namespace sluice {

ContentHash::ContentHash()
    : m_state(XXH3_createState(), XXH3_freeState)
{
    reset();
}

void ContentHash::reset()
{
    XXH3_128bits_reset(m_state.get());
}

void ContentHash::add(std::string_view bytes)
{
    XXH3_128bits_update(m_state.get(), bytes.data(), bytes.size());
}

void ContentHash::addAll(ByteStream &stream, const Progress &progress)
{
    constexpr size_t chunkBytes = 120'000;
    const auto chunk = std::make_unique_for_overwrite<char[]>(chunkBytes);
    while (const size_t count = stream.read(chunk.get(), chunkBytes)) {
        progress.throwIfCancelled();
        add({chunk.get(), count});
    }
}

ContentHash::Digest ContentHash::digest() const
{
    const XXH128_hash_t hash = XXH3_128bits_digest(m_state.get());
    return {hash.high64, hash.low64};
}

QString ContentHash::Digest::hex() const
{
    return QString::number(high, 16).rightJustified(16, '0') + QString::number(low, 16).rightJustified(16, '0');
}

} // namespace sluice
