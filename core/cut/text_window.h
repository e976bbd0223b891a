#pragma once

#include "base/byte_buffer.h"
#include "base/byte_stream.h"
#include "base/progress.h"
#include "base/spill_file.h"

#include <deque>
#include <functional>

namespace sluice {

/// The part of an entry's text that is in memory. Offsets count from the entry's first byte.
class TextWindow {
public:
    TextWindow(size_t usualBytes, Progress &progress);

    void open(StreamPtr stream);

    qint64 end() const { return m_begin + static_cast<qint64>(m_buffer.size()); }
    bool isExhausted() const { return m_ended && m_spill.empty(); }
    /// Valid until the next fill.
    std::string_view from(qint64 offset) const { return m_buffer.view().substr(static_cast<size_t>(offset - m_begin)); }

    /// Reads more; false at the end of the entry.
    bool fill();
    /// Reads until `count` bytes from `offset` are in memory or the entry ends, and gives no more than those.
    std::string_view require(qint64 offset, size_t count);
    /// The same for a look ahead, which makes do with less from a stalled pipe once `isEnough` holds of it.
    std::string_view glance(qint64 offset, size_t count, const std::function<bool(std::string_view)> &isEnough = {});
    bool isStalled() const { return m_isStalled; }
    /// The text before `offset` is no longer needed.
    void release(qint64 offset) { m_released = offset; }

    /// Reads at any later offset without holding the text between in memory: it waits on disk for its turn.
    size_t readAhead(qint64 offset, char *into, size_t capacity);

private:
    struct SpillPart {
        qint64 begin = 0;
        std::unique_ptr<SpillFile> file;
        qint64 end() const { return begin + file->size(); }
    };

    size_t readStream(char *into, size_t capacity);
    size_t readSpill(qint64 offset, char *into, size_t capacity);

    size_t m_usualBytes;
    Progress &m_progress;
    StreamPtr m_stream;
    bool m_ended = false;
    bool m_isStalled = false;
    ByteBuffer m_buffer;
    qint64 m_begin = 0;
    qint64 m_released = 0;
    std::deque<SpillPart> m_spill;
};

} // namespace sluice
