#include "cut/text_window.h"

#include "base/units.h"

namespace sluice {
namespace {

/// The spill is kept in parts, so that what has been read is given back while more is still being added.
constexpr qint64 spillPartBytes = 32 * megabyte;

} // namespace

TextWindow::TextWindow(size_t usualBytes, Progress &progress)
    : m_usualBytes(usualBytes)
    , m_progress(progress)
{
}

void TextWindow::open(StreamPtr stream)
{
    m_stream = std::move(stream);
    m_ended = m_isStalled = false;
    m_buffer.resize(0);
    m_begin = m_released = 0;
    m_spill.clear();
}

size_t TextWindow::readStream(char *into, size_t capacity)
{
    m_progress.throwIfCancelled();
    const StageTimer timer(m_progress, Stage::Source);
    const size_t count = m_ended ? 0 : m_stream->read(into, capacity);
    m_ended = count == 0;
    m_isStalled = !m_ended && m_stream->isStalled();
    return count;
}

size_t TextWindow::readSpill(qint64 offset, char *into, size_t capacity)
{
    for (const SpillPart &part : m_spill) {
        if (offset < part.end())
            return part.file->readAt(offset - part.begin, into, capacity);
    }
    return 0;
}

bool TextWindow::fill()
{
    m_buffer.dropFront(static_cast<size_t>(m_released - m_begin));
    m_begin = m_released;
    // A little over a block leaves little to move next time. Beyond that, growth keeps rescanning linear.
    const size_t held = m_buffer.size();
    const size_t wanted = std::max(m_usualBytes - std::min(held, m_usualBytes), held / 4) + m_usualBytes / 32 + 1;
    char *room = m_buffer.room(wanted);
    size_t count = 0;
    while (count < wanted) {
        const qint64 offset = end() + static_cast<qint64>(count);
        while (!m_spill.empty() && m_spill.front().end() <= offset)
            m_spill.pop_front();
        const size_t part = m_spill.empty() ? readStream(room + count, wanted - count)
                                            : readSpill(offset, room + count, wanted - count);
        count += part;
        if (part == 0 || m_isStalled)
            break;
    }
    m_buffer.resize(held + count);
    return count > 0;
}

std::string_view TextWindow::require(qint64 offset, size_t count)
{
    while (end() < offset + static_cast<qint64>(count) && fill()) { }
    return from(offset).substr(0, count);
}

std::string_view TextWindow::glance(qint64 offset, size_t count, const std::function<bool(std::string_view)> &isEnough)
{
    while (end() < offset + static_cast<qint64>(count) && !(m_isStalled && (!isEnough || isEnough(from(offset))))
           && fill()) { }
    return from(offset).substr(0, count);
}

size_t TextWindow::readAhead(qint64 offset, char *into, size_t capacity)
{
    if (offset < end())
        return from(offset).copy(into, capacity);
    if (!m_spill.empty() && offset < m_spill.back().end())
        return readSpill(offset, into, capacity);
    const size_t count = readStream(into, capacity);
    if (count == 0)
        return 0;
    if (m_spill.empty() || m_spill.back().file->size() >= spillPartBytes)
        m_spill.push_back({offset, std::make_unique<SpillFile>()});
    m_spill.back().file->append({into, count});
    return count;
}

} // namespace sluice
