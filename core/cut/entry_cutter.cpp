#include "cut/entry_cutter.h"

#include "base/failure.h"
#include "text/byte_scan.h"
#include "text/utf8.h"

namespace sluice {
namespace {

/// While a pipe is silent, a record this near to its last byte does not wait for the next to be whole.
constexpr qint64 lastBytesOfPipe = 16'384;

} // namespace

EntryCutter::EntryCutter(CutContext &context)
    : m_context(context)
    , m_settings(context.settings)
    , m_window(m_settings.blockBytes, context.progress)
    , m_builder(m_window)
{
}

void EntryCutter::open(const QString &entry, StreamPtr text, std::string encoding)
{
    m_window.open(std::move(text));
    m_builder.startEntry(0, 1);
    m_entry = entry;
    m_encoding = std::move(encoding);
    m_cursor = m_storedParentRow = 0;
    m_isCorrection = false;
    startEntry();
}

void EntryCutter::enter(const PieceContext &context, qint64 parentRow)
{
    enterContext(context);
    m_isCorrection = true;
    m_storedParentRow = parentRow;
}

bool EntryCutter::fitsInOneBlock()
{
    return m_window.glance(0, m_settings.blockBytes).size() < m_settings.blockBytes && m_window.isExhausted();
}

bool EntryCutter::cutInto(Block &block, bool toTheEnd)
{
    m_block = &block;
    m_builder.attach(block);
    while (step()) {
        if (!toTheEnd
            && (m_builder.inputBytes(m_cursor) >= static_cast<qint64>(m_settings.blockBytes)
                || (m_window.isStalled() && m_window.end() - m_cursor < lastBytesOfPipe))) {
            m_builder.flush(m_cursor);
            return false;
        }
    }
    finishEntry();
    m_builder.flush(m_cursor);
    return true;
}

QJsonObject EntryCutter::position()
{
    QJsonObject position = state();
    position["offset"] = m_cursor;
    position["line"] = m_builder.lineAt(m_cursor);
    return position;
}

void EntryCutter::resume(const QJsonObject &position)
{
    m_cursor = position["offset"].toInteger();
    while (m_window.end() < m_cursor) {
        m_window.release(m_window.end());
        if (!m_window.fill())
            throw BadInput(Tr::tr("The entry is shorter than when its load began."));
    }
    m_window.release(m_cursor);
    m_builder.startEntry(m_cursor, position["line"].toInteger());
    restore(position);
}

void EntryCutter::useLayout(QJsonObject layout)
{
    if (m_builder.inSection())
        m_builder.flush(m_cursor);
    m_layout = std::move(layout);
}

void EntryCutter::beginSection()
{
    m_builder.flush(m_cursor);
    m_builder.beginSection(
        {.dtd = {}, .openTags = {}, .storedParentRow = std::exchange(m_storedParentRow, 0), .layout = m_layout});
}

void EntryCutter::rejectBytes(size_t size, const QString &reason)
{
    Reject reject{
        .line = m_builder.lineAt(m_cursor), .offset = m_cursor, .bytes = static_cast<qint64>(size), .reason = reason};
    reject.raw = m_window.from(m_cursor).substr(
        0, reject.bytes > m_settings.limits.recordBytes ? std::min(size, keptOfOversized) : size);
    addPiece(Piece::Broken, 0);
    m_builder.addFlaw(std::move(reject));
    m_builder.flush(m_cursor);
    m_cursor += static_cast<qint64>(size);
}

QString EntryCutter::tooLarge() const
{
    return Tr::tr("The record is larger than the limit of %1 (--max-record-size).")
        .arg(formatBytes(m_settings.limits.recordBytes));
}

std::optional<size_t> EntryCutter::longLineSize(char lineEnd)
{
    const auto limit = static_cast<size_t>(m_settings.limits.recordBytes);
    size_t size = 0;
    for (bool hasMore = true; size <= limit; hasMore = m_window.fill()) {
        const std::string_view text = m_window.from(m_cursor);
        size = std::min(text.find(lineEnd, size), text.size());
        if (size <= limit && (size < text.size() || !hasMore))
            return size;
    }
    rejectBytes(size, tooLarge());
    do {
        const std::string_view text = m_window.from(m_cursor);
        const auto more = static_cast<qint64>(std::min(text.find(lineEnd), text.size()));
        m_block->flaws.back().bytes += more;
        m_builder.flush(m_cursor += more);
    } while (m_cursor == m_window.end() && m_window.fill());
    return std::nullopt;
}

void EntryCutter::requireLikelyUtf8(std::string_view sample) const
{
    sample =
        sample.substr(0, sample.size() < surveyBytes / 8 && m_window.isExhausted() ? sample.size()
                                                                                   : sample.find_last_of("\r\n,") + 1);
    if (isUtf8(sample) || m_encoding != "UTF-8")
        return;
    // A file with sound characters of several bytes too is UTF-8 with some damage.
    const QString text = toQString(sample);
    const auto broken = std::count(text.begin(), text.end(), QChar(QChar::ReplacementCharacter));
    if (std::count_if(text.begin(), text.end(), [](QChar c) { return c.unicode() >= 0x80; }) >= 2 * broken)
        return;
    const auto line = static_cast<qint64>(scan::countLineBreaks(sample.substr(0, firstInvalidByte(sample)))) + 1;
    throw BadInput(notUtf8Reason(), {.line = line});
}

QString EntryCutter::tableNameWanted() const
{
    return m_settings.text.givenTable().isEmpty() ? stemOf(m_entry) : m_settings.text.givenTable();
}

} // namespace sluice
