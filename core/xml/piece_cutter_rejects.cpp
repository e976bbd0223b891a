// How the cutter gets past broken text.

#include "xml/piece_cutter.h"

namespace sluice {

void PieceCutter::addBroken(Reject reject)
{
    m_hadContent = true;
    add(Piece::Broken, m_cursor, m_cursor);
    addFlaw(std::move(reject));
}

void PieceCutter::rejectExactly(qint64 begin, qint64 end, const QString &reason)
{
    m_builder.flush(begin);
    Reject reject{.line = m_builder.lineAt(begin), .offset = begin, .bytes = end - begin, .reason = reason};
    reject.raw = m_window.from(begin).substr(0, static_cast<size_t>(end - begin));
    m_cursor = end;
    addBroken(std::move(reject));
}

void PieceCutter::rejectUnclosed(const QString &reason)
{
    const Frame &frame = m_frames.back();
    rejectExactly(m_cursor, m_cursor, reason.arg(toQString(frame.name), QString::number(frame.line)));
}

void PieceCutter::rejectBroken(const QString &reason, const QString &reasonAtEnd, bool mayBeTooLong)
{
    m_builder.flush(m_cursor);
    Reject reject{.line = m_builder.lineAt(m_cursor), .offset = m_cursor, .reason = reason};
    const PlanNode &parent = *m_frames.back().plan;
    const std::string ownName(m_finder.markup(m_cursor).name);
    const ElementFinder::Boundaries boundaries{
        .startsRecord =
            [&](std::string_view name) {
                const auto known = parent.children.find(localName(name));
                const auto role = known == parent.children.end() ? PlanNode::Role::Unknown : known->second.role;
                return name == ownName || role == PlanNode::Role::Record || role == PlanNode::Role::Enclosing
                       || (m_frames.size() == 1 && !m_hadContent);
            },
        .endsEnclosing = [&](std::string_view name) { return isOpen(name); },
        .recordsNest = m_node && m_node->nests};

    // Most of what is oversized is thrown away, so a long stretch waits on disk until its size is known.
    std::optional<SpillFile> overflow;
    const qint64 limit = m_settings.limits.recordBytes;
    m_finder.passBroken(m_cursor, boundaries, [&](std::string_view part) {
        const std::string_view kept = part.substr(0, keptOfOversized - reject.raw.size());
        reject.raw += kept;
        reject.bytes += static_cast<qint64>(part.size());
        if (kept.size() < part.size() && reject.bytes <= limit)
            (overflow ? *overflow : overflow.emplace()).append(part.substr(kept.size()));
        m_cursor += static_cast<qint64>(part.size());
        m_builder.flush(m_cursor);
    });

    m_endedInReject = m_window.require(m_cursor, 1).empty();
    if (mayBeTooLong && static_cast<qint64>(reject.bytes) > limit) {
        reject.reason = tooLarge() + ' ' + Tr::tr("If it is a list, choose its members with --record.");
    } else if (m_endedInReject && !reasonAtEnd.isEmpty()) {
        reject.reason = reasonAtEnd;
    } else if (!reasonAtEnd.isEmpty() && trimmed(reject.raw).ends_with("</" + ownName + '>')) {
        reject.reason = Tr::tr("A tag, comment or CDATA section in <%1> is not closed.").arg(toQString(ownName));
    }
    if (overflow && reject.bytes <= limit) {
        reject.raw.resize(static_cast<size_t>(reject.bytes));
        overflow->readAt(0, reject.raw.data() + keptOfOversized, static_cast<size_t>(overflow->size()));
    }
    addBroken(std::move(reject));
}

/// Without its start tag, the fields of a record would pass for fields of the enclosing element.
bool PieceCutter::rejectIfStartTagIsMissing(qint64 start)
{
    const PlanNode &parent = *m_frames.back().plan;
    if (start < m_soundUntil || m_frames.size() == 1 || !parent.hasRecordChildren())
        return false;
    const std::string_view text = m_window.glance(start, nearbyBytes);
    size_t at = 0;
    m_soundUntil = start + static_cast<qint64>(text.size() / 2);
    for (Markup tag = nextTag(text, at); tag.kind != Markup::Incomplete; at = tag.end, tag = nextTag(text, at)) {
        const bool isRecord = parent.hasRecordChild(localName(tag.name));
        if (isRecord && tag.kind == Markup::EndTag && !isOpen(tag.name)) {
            m_soundUntil = 0;
            rejectExactly(start, start + static_cast<qint64>(tag.end),
                          Tr::tr("The start tag <%1> is missing or misspelt.").arg(toQString(tag.name)));
            return true;
        }
        if (isRecord || (tag.kind == Markup::EndTag && isOpen(tag.name))) {
            m_soundUntil = start + static_cast<qint64>(at);
            break;
        }
    }
    return false;
}

} // namespace sluice
