#include "csv/csv_cutter.h"

#include "base/failure.h"
#include "csv/csv_survey.h"

namespace sluice {
namespace {

constexpr qsizetype longestTitle = 2000;
constexpr int mostNotes = 5;

size_t withoutCarriageReturn(std::string_view text, size_t size)
{
    return size > 0 && text[size - 1] == '\r' ? size - 1 : size;
}

} // namespace

void CsvCutter::startEntry()
{
    m_fileLayout = {};
    m_title.clear();
    m_builder.setLineEnd('\n');
}

void CsvCutter::adopt(const QJsonObject &layout)
{
    useLayout(m_fileLayout = layout);
    m_dialect = Dialect::of(layout);
    m_builder.setLineEnd(m_dialect.lineEnd);
}

void CsvCutter::enterContext(const PieceContext &context)
{
    QJsonObject layout = context.layout;
    const Dialect written = Dialect::of(layout);
    Dialect{written.separator == written.lineEnd ? '\n' : written.separator, '\n', written.hasQuotes}.addTo(layout);
    adopt(layout);
}

void CsvCutter::readHeader()
{
    const std::string_view sample = m_window.glance(
        0, surveyBytes, [](std::string_view text) { return std::count(text.begin(), text.end(), '\n') > 1; });
    requireLikelyUtf8(sample);
    const CsvSurvey survey =
        CsvSurvey::of(sample, sample.size() < surveyBytes && m_window.isExhausted(), m_settings.text);
    const TableNamer::Named named =
        m_context.tables.name(Format::Csv, tableNameWanted(), !m_settings.text.givenTable().isEmpty(), survey.headings);
    QJsonObject layout = TableNamer::layoutOf(Format::Csv, named);
    survey.dialect.addTo(layout);
    layout["encoding"] = toQString(m_encoding);
    layout["blank"] = QJsonArray::fromVariantList(QVariant::fromValue(survey.blankHeadings).value<QVariantList>());
    adopt(layout);
    m_cursor = static_cast<qint64>(survey.firstRow);
    m_context.plan.child(named.table.toStdString()).role = PlanNode::Role::Record;
    m_title = survey.title.left(longestTitle);
    const bool skipsTitle = !m_title.isEmpty() && m_settings.text.headerLine == 0;
    if ((skipsTitle || survey.isHeaderInDoubt) && ++m_notesMade <= mostNotes) {
        const QString line = formatCount(m_builder.lineAt(m_cursor));
        m_builder.note((skipsTitle
                            ? Tr::tr("In %1, line %2 was taken for the header, and this for a title: \"%3\".")
                                  .arg(m_entry, line, m_title.left(80))
                            : Tr::tr("In %1, line %2 was taken for the header, though it does not look like one.")
                                  .arg(m_entry, line))
                       + ' ' + Tr::tr("--header-line or --no-header says otherwise."));
    }
}

void CsvCutter::describe(EntryState &entry) const
{
    entry.layout = m_fileLayout;
    if (!m_title.isEmpty() && entry.status != EntryState::Status::Failed)
        entry.reason = Tr::tr("Above its header: %1").arg(m_title);
}

bool CsvCutter::step()
{
    if (m_fileLayout.isEmpty()) [[unlikely]]
        readHeader();
    if (m_cursor == m_window.end() && !m_window.fill())
        return false;
    if (const std::optional<size_t> size = lineSize(m_dialect.lineEnd)) {
        const std::string_view line = m_window.from(m_cursor).substr(0, *size);
        if (line.find('"') != std::string_view::npos) {
            cutQuotedRow(*size);
            return true;
        }
        const qint64 next = std::min(m_cursor + static_cast<qint64>(*size) + 1, m_window.end());
        if (!isEmptyRow(line, m_dialect))
            addPiece(Piece::Record, withoutCarriageReturn(line, *size));
        m_cursor = next;
    }
    return true;
}

/// Looks past the window, without holding what it sees, for a quote that ends the open field.
bool CsvCutter::quoteCloses()
{
    std::array<char, 16384> chunk; // NOLINT(*-member-init): only what was read is used.
    bool isAfterQuote = false;
    for (qint64 offset = m_window.end(); offset - m_cursor <= m_settings.limits.recordBytes;) {
        const size_t count = m_window.readAhead(offset, chunk.data(), chunk.size());
        if (count == 0)
            return isAfterQuote;
        for (const char byte : std::string_view(chunk.data(), count)) {
            if (isAfterQuote && byte != '"')
                return byte == m_dialect.separator || isSpace(byte);
            isAfterQuote = byte == '"' && !isAfterQuote;
        }
        offset += static_cast<qint64>(count);
    }
    return false;
}

void CsvCutter::cutQuotedRow(size_t firstLineSize)
{
    const auto limit = static_cast<size_t>(m_settings.limits.recordBytes);
    CsvRow row;
    bool isEmpty = true;
    for (bool hasMore = true;; hasMore = m_window.fill()) {
        const std::string_view text = m_window.from(m_cursor);
        isEmpty = m_dialect.separator != m_dialect.lineEnd;
        row = scanRow(text, m_dialect, [&](const CsvField &field) { isEmpty &= field.text.empty(); });
        if (row.size < text.size() || !hasMore || text.size() > limit
            || (row.status == CsvRow::QuoteIsOpen && text.size() > surveyBytes && !quoteCloses()))
            break;
    }
    // Where a quote lacks its end, the lines after it are most likely rows of their own.
    const size_t size = row.status == CsvRow::Whole ? row.size : firstLineSize;
    const qint64 next = std::min(m_cursor + static_cast<qint64>(size) + 1, m_window.end());
    if (row.status != CsvRow::Whole)
        rejectBytes(withoutCarriageReturn(m_window.from(m_cursor), size),
                    Tr::tr("A quote opens a field, and none closes it. A quote inside a field is written twice."));
    else if (size > limit)
        rejectBytes(size, tooLarge());
    else if (!isEmpty)
        addPiece(Piece::Record, withoutCarriageReturn(m_window.from(m_cursor), size));
    m_cursor = next;
}

QJsonObject CsvCutter::state()
{
    return {{"layout", m_fileLayout}, {"title", m_title}};
}

void CsvCutter::restore(const QJsonObject &state)
{
    adopt(state["layout"].toObject());
    m_title = state["title"].toString();
}

} // namespace sluice
