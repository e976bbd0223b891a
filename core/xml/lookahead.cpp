#include "xml/lookahead.h"

namespace sluice {
namespace {

/// No element nests this deep in itself; the bound keeps memory flat where every end tag is missing.
constexpr size_t mostOpenElements = 250'000;

} // namespace

Lookahead::Lookahead(TextWindow &window, std::string name, qint64 offset)
    : m_window(window)
    , m_name(std::move(name))
    , m_tracker(m_name)
    , m_textOffset(offset)
{
}

bool Lookahead::advance()
{
    const TagTracker::Event event = m_tracker.next(m_text.view(), m_scanned);
    if (!m_tracker.isInSection())
        m_judged = m_textOffset + static_cast<qint64>(m_scanned);
    switch (event) {
    case TagTracker::Opened:
        m_open.push_back(m_textOffset + static_cast<qint64>(m_tracker.tagStart()));
        return true;
    case TagTracker::Closed:
        if (!m_open.empty())
            m_open.pop_back();
        return true;
    case TagTracker::Lost:
        return false;
    case TagTracker::NeedsMore:
        break;
    }
    m_text.dropFront(m_scanned);
    m_textOffset += static_cast<qint64>(std::exchange(m_scanned, 0));
    const size_t wanted = std::max<size_t>(262144, m_text.size());
    const size_t count =
        m_window.readAhead(m_textOffset + static_cast<qint64>(m_text.size()), m_text.room(wanted), wanted);
    m_text.resize(m_text.size() + count);
    return count > 0;
}

Lookahead::Verdict Lookahead::verdict(qint64 offset, qint64 limitBytes)
{
    while (!m_open.empty() && m_open.front() < offset)
        m_open.pop_front();
    while (!hasPassed(offset) || (!m_open.empty() && m_open.front() == offset)) {
        if (m_textOffset + static_cast<qint64>(m_scanned) > offset + limitBytes
            || static_cast<qint64>(m_text.size()) > 2 * limitBytes + 1'000'000)
            return Verdict::TooLong;
        if (m_open.size() > mostOpenElements || !advance())
            return Verdict::NeverCloses;
    }
    return Verdict::Closes;
}

} // namespace sluice
