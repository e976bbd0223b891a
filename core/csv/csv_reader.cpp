#include "csv/csv_reader.h"

#include "base/failure.h"

#include <QJsonArray>

namespace sluice {

void CsvReader::enterSection()
{
    if (std::exchange(m_layout, m_section->layout) == m_section->layout)
        return;
    const auto child = [&](PathId parent, const QJsonValue &name) {
        return &m_paths.child(parent, {PathKind::Element, {}, name.toString().toStdString()});
    };
    m_dialect = Dialect::of(m_layout);
    m_lineEnd = m_dialect.lineEnd;
    m_row = child(PathTable::document, m_section->layout["table"]);
    m_headings.clear();
    for (const QJsonValue heading : m_section->layout["fields"].toArray())
        m_headings.push_back({child(m_row->id, heading), false});
    for (const QJsonValue index : m_section->layout["blank"].toArray())
        m_headings.at(static_cast<size_t>(index.toInt())).isBlank = true;
}

const PathTable::Path &CsvReader::shred(const Piece & /*piece*/, std::string_view text)
{
    const Cell::Flags flags = m_dialect.separator == ';' ? Cell::AmongSemicolons : Cell::NoFlags;
    size_t count = 0;
    const char *firstExtra = nullptr;
    m_shredder.open(*m_row);
    scanRow(text, m_dialect, [&](const CsvField &field) {
        if (count >= m_headings.size()) [[unlikely]]
            firstExtra = firstExtra || isBlank(field.text) ? firstExtra : field.text.data();
        else if (const Heading &heading = m_headings[count]; !heading.isBlank || !field.text.empty())
            m_shredder.leaf(*heading.path, field.value(m_scratch), flags);
        ++count;
    });
    if (firstExtra) [[unlikely]] {
        throw BadRecord::at(
            text, static_cast<size_t>(firstExtra - text.data()),
            Tr::tr("The row has more fields than the %1 of its header. A value with the separator in it needs quotes.")
                .arg(m_headings.size()));
    }
    m_shredder.closeWithoutText();
    return *m_row;
}

} // namespace sluice
