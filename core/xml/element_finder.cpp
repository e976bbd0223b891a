#include "xml/element_finder.h"

#include "xml/survey.h"

#include <vector>

namespace sluice {
namespace {

constexpr size_t mostLookaheads = 16;
constexpr size_t mostOpenNames = 64;

} // namespace

ElementFinder::ElementFinder(TextWindow &window, qint64 limitBytes)
    : m_window(window)
    , m_limitBytes(limitBytes)
{
}

Markup ElementFinder::markup(qint64 offset)
{
    const size_t within = std::max(static_cast<size_t>(m_limitBytes), surveyBytes);
    while (true) {
        const std::string_view text = m_window.from(offset);
        const Markup found = markupAt(text, 0);
        if (found.kind != Markup::Incomplete
            || (text.size() > surveyBytes && lengthThrough(offset, text.size() - 1, ">", within) == npos))
            return found;
        if (!m_window.fill())
            return markupAt(m_window.from(offset), 0);
    }
}

size_t ElementFinder::lengthThrough(qint64 offset, size_t from, std::string_view terminator, size_t within)
{
    const size_t overlap = terminator.size() - 1;
    while (true) {
        const std::string_view text = m_window.from(offset).substr(0, within);
        if (const size_t found = text.find(terminator, from); found != npos)
            return found + terminator.size();
        from = std::max(from, text.size() - std::min(text.size(), overlap));
        if (text.size() > surveyBytes)
            break;
        if (text.size() == within || !m_window.fill())
            return npos;
    }
    // Text this long comes into memory only once it is known to end.
    std::string chunk;
    for (size_t count = 1; count > 0 && from + chunk.size() < within;) {
        const size_t kept = std::min(chunk.size(), overlap);
        from += chunk.size() - kept;
        chunk.erase(0, chunk.size() - kept).resize(kept + nearbyBytes);
        count = m_window.readAhead(offset + static_cast<qint64>(from + kept), chunk.data() + kept,
                                   std::min(nearbyBytes, within - from - kept));
        chunk.resize(kept + count);
        if (const size_t found = chunk.find(terminator); found != npos)
            return m_window.require(offset, from + found + terminator.size()).size();
    }
    return npos;
}

size_t ElementFinder::lengthOfSection(qint64 offset, const Markup &opening, size_t within)
{
    const size_t length = lengthThrough(offset, opening.end, opening.terminator(), within);
    const bool runsIntoAnother = length != npos && opening.kind == Markup::Comment
                                 && m_window.from(offset).substr(0, length).find("<!--", opening.end) != npos;
    return runsIntoAnother ? npos : length;
}

ElementFinder::Extent::Kind ElementFinder::lookAhead(qint64 offset, const std::string &name)
{
    std::erase_if(m_lookaheads, [&](const auto &entry) { return !entry.second.hasPassed(offset); });
    if (m_lookaheads.size() >= mostLookaheads && !m_lookaheads.contains(name))
        m_lookaheads.erase(m_lookaheads.begin());
    const auto verdict =
        m_lookaheads.try_emplace(name, m_window, name, offset).first->second.verdict(offset, m_limitBytes);
    return verdict == Lookahead::Verdict::Closes    ? Extent::Closed
           : verdict == Lookahead::Verdict::TooLong ? Extent::TooLong
                                                    : Extent::NeverCloses;
}

ElementFinder::Extent ElementFinder::extent(qint64 offset, size_t tagSize, const std::string &name, Survey survey)
{
    TagTracker tracker(name);
    Extent extent{.size = tagSize};
    bool knownToClose = false;
    const auto isDoomed = [&] {
        if (!std::exchange(knownToClose, true))
            extent.kind = lookAhead(offset, name);
        return extent.kind != Extent::Closed;
    };
    for (qint64 depth = 1; depth > 0;) {
        const TagTracker::Event event = tracker.next(m_window.from(offset), extent.size);
        const size_t seen = event == TagTracker::NeedsMore ? m_window.from(offset).size() : extent.size;
        if (seen > surveyBytes
            && (survey == Survey::Always || (survey == Survey::UnlessItNests && !extent.holdsSameName)))
            return {Extent::WorthSurveying};
        if (static_cast<qint64>(seen) > m_limitBytes)
            return {event == TagTracker::Closed && depth == 1 ? Extent::TooLong
                    : isDoomed()                              ? extent.kind
                                                              : Extent::TooLong};
        if (event == TagTracker::Lost)
            return {Extent::SectionNeverEnds};
        if (event == TagTracker::Closed) {
            --depth;
        } else if (event == TagTracker::Opened) {
            ++depth;
            extent.holdsSameName = true;
            const auto ahead = m_lookaheads.find(name);
            if (survey != Survey::Always && ahead != m_lookaheads.end() && ahead->second.hasPassed(offset)
                && isDoomed())
                return extent;
        } else if (seen > surveyBytes && isDoomed()) {
            return extent;
        } else if (!m_window.fill()) {
            lookAhead(offset, name); // Spares each later element without an end tag the same search.
            return {Extent::NeverCloses};
        }
    }
    return extent;
}

bool ElementFinder::closesSoon(qint64 offset, std::string_view name)
{
    TagTracker tracker(name);
    const std::string_view text = m_window.require(offset, nearbyBytes);
    size_t at = 0;
    for (int depth = 1; depth > 0;) {
        const TagTracker::Event event = tracker.next(text, at);
        if (event == TagTracker::NeedsMore || event == TagTracker::Lost)
            return false;
        depth += event == TagTracker::Opened ? 1 : -1;
    }
    return true;
}

void ElementFinder::passBroken(qint64 offset, const Boundaries &boundaries,
                               const std::function<void(std::string_view)> &consume)
{
    const qint64 start = offset;
    const auto pass = [&](size_t count) {
        consume(m_window.from(offset).substr(0, count));
        offset += static_cast<qint64>(count);
    };
    std::vector<std::string> open;
    while (!m_window.require(offset, 1).empty()) {
        if (const size_t words = m_window.from(offset).find('<'); words > 0) {
            pass(std::min(words, m_window.from(offset).size()));
            continue;
        }
        const bool isFirst = offset == start;
        if (!isFirst && isXmlDeclaration(m_window.require(offset, 6)))
            return;
        const Markup found = markup(offset);
        const std::string name(found.name);
        size_t size = std::max<size_t>(found.end, 1);
        if (found.opensElement()) {
            // Where records hold their own kind, one inside a child that does close is not the next record.
            if (!isFirst && boundaries.startsRecord(name)
                && !(boundaries.recordsNest && open.size() > 1 && closesSoon(offset, open.back())))
                return;
            if (found.kind != Markup::EmptyTag && open.size() < mostOpenNames)
                open.push_back(name);
        } else if (found.kind == Markup::EndTag) {
            const auto match = std::find(open.rbegin(), open.rend(), name);
            if (match == open.rend() && !isFirst && boundaries.endsEnclosing(name))
                return;
            if (match != open.rend())
                open.erase(std::prev(match.base()), open.end());
            if (match != open.rend() && open.empty())
                return pass(size);
        } else if (!found.terminator().empty()) {
            const size_t through = lengthOfSection(offset, found, surveyBytes);
            size = through == npos ? size : through;
        }
        pass(size);
    }
}

} // namespace sluice
