#pragma once

#include "cut/text_window.h"
#include "xml/markup.h"

namespace sluice {

/// Tells a very long element from one whose end tag is missing, which look alike until an end tag comes or fails to.
/// It keeps what it has learnt, so any number of missing end tags cost one more pass over the text, not one each.
class Lookahead {
public:
    enum class Verdict { Closes, NeverCloses, TooLong };

    /// Starts with the element of that name whose start tag is at `offset`.
    Lookahead(TextWindow &window, std::string name, qint64 offset);
    Q_DISABLE_COPY_MOVE(Lookahead)

    bool hasPassed(qint64 offset) const { return offset < m_judged; }
    /// Offsets must rise from call to call.
    Verdict verdict(qint64 offset, qint64 limitBytes);

private:
    bool advance();

    TextWindow &m_window;
    std::string m_name;
    TagTracker m_tracker;
    ByteBuffer m_text;
    qint64 m_textOffset;
    size_t m_scanned = 0;
    qint64 m_judged = 0;       ///< Stays before a comment or CDATA section until that is known to end.
    std::deque<qint64> m_open; ///< Start tags for which no end tag has come yet.
};

} // namespace sluice
