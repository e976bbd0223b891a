#pragma once

#include "xml/lookahead.h"

#include <functional>
#include <map>

namespace sluice {

/// How far a look around a broken place goes.
inline constexpr size_t nearbyBytes = 65536;

/// Finds where an element ends, or, where it is broken, where sound text begins again.
class ElementFinder {
public:
    struct Extent {
        enum Kind { Closed, NeverCloses, SectionNeverEnds, TooLong, WorthSurveying };

        Kind kind = Closed;
        size_t size = 0;
        bool holdsSameName = false;
    };

    /// When an element that passes the size of a survey is given back as WorthSurveying.
    enum class Survey { Never, UnlessItNests, Always };

    /// Which tags end a broken stretch.
    struct Boundaries {
        std::function<bool(std::string_view name)> startsRecord;
        std::function<bool(std::string_view name)> endsEnclosing;
        bool recordsNest = false;
    };

    ElementFinder(TextWindow &window, qint64 limitBytes);

    void forget() { m_lookaheads.clear(); }

    /// The markup at `offset`, with `end` counted from there. Incomplete only at the end of the entry or the limit.
    Markup markup(qint64 offset);
    /// How many bytes from `offset` lead up to the end of `terminator`, searching from `from`; npos where none comes.
    size_t lengthThrough(qint64 offset, size_t from, std::string_view terminator, size_t within);

    /// Of the comment, CDATA or instruction at `offset`; npos where it does not end.
    size_t lengthOfSection(qint64 offset, const Markup &opening, size_t within);

    /// Of the element whose start tag, `tagSize` bytes, is at `offset`.
    Extent extent(qint64 offset, size_t tagSize, const std::string &name, Survey survey);

    /// Passes over the broken text at `offset`, which `consume` is given part by part.
    void passBroken(qint64 offset, const Boundaries &boundaries, const std::function<void(std::string_view)> &consume);

private:
    Extent::Kind lookAhead(qint64 offset, const std::string &name);
    bool closesSoon(qint64 offset, std::string_view name);

    TextWindow &m_window;
    qint64 m_limitBytes;
    std::map<std::string, Lookahead> m_lookaheads;
};

} // namespace sluice
