#include "preview/text_options_row.h"

#include "widgets/parts.h"

#include <QComboBox>

namespace sluice::ui {
namespace {

void choose(QComboBox &box, const QString &value)
{
    if (box.findData(value, Qt::UserRole, Qt::MatchFixedString) < 0)
        box.addItem(value, value);
    box.setCurrentIndex(box.findData(value, Qt::UserRole, Qt::MatchFixedString));
}

} // namespace

TextOptionsRow::TextOptionsRow()
    : m_encoding(new QComboBox)
    , m_separator(new QComboBox)
    , m_headerLine(new QComboBox)
{
    m_encoding->addItem(tr("UTF-8, or by its byte order mark"), "");
    const QList<std::pair<QString, QString>> encodings{{"windows-1252", tr("Western European")},
                                                       {"windows-1250", tr("Central European")},
                                                       {"windows-1251", tr("Cyrillic")},
                                                       {"windows-1253", tr("Greek")},
                                                       {"windows-1254", tr("Turkish")},
                                                       {"windows-1255", tr("Hebrew")},
                                                       {"windows-1256", tr("Arabic")},
                                                       {"windows-1257", tr("Baltic")},
                                                       {"windows-1258", tr("Vietnamese")},
                                                       {"windows-874", tr("Thai")},
                                                       {"cp932", tr("Japanese")},
                                                       {"gb18030", tr("Simplified Chinese")},
                                                       {"big5", tr("Traditional Chinese")},
                                                       {"cp949", tr("Korean")},
                                                       {"macintosh", tr("Old Mac")},
                                                       {"cp850", tr("DOS")}};
    for (const auto &[name, region] : encodings)
        m_encoding->addItem(tr("%1 (%2)").arg(region, name), name);
    const QList<std::pair<QString, QString>> separators{{"", tr("Found automatically")},
                                                        {",", tr("Comma")},
                                                        {";", tr("Semicolon")},
                                                        {"\t", tr("Tab")},
                                                        {"|", tr("Bar")}};
    for (const auto &[separator, name] : separators)
        m_separator->addItem(name, separator);
    m_headerLine->addItem(tr("Found automatically"), "0");
    m_headerLine->addItem(tr("There is none"), QString::number(TextOptions::noHeader));
    for (int line = 1; line <= 50; ++line)
        m_headerLine->addItem(tr("Line %1").arg(line), QString::number(line));

    setLayout(row(labelled(tr("&Encoding"), m_encoding, "encoding")
                      + labelled(tr("Sep&arator"), m_separator, "separator")
                      + labelled(tr("&Header"), m_headerLine, "headerLine"),
                  10));
    layout()->setContentsMargins({});
    for (QComboBox *box : {m_encoding, m_separator, m_headerLine})
        connect(box, &QComboBox::currentIndexChanged, this, &TextOptionsRow::edited);
}

void TextOptionsRow::setOptions(const TextOptions &options)
{
    const QSignalBlocker quiet(this);
    m_given = options;
    choose(*m_encoding, options.encoding);
    choose(*m_separator, options.separator);
    choose(*m_headerLine, QString::number(options.headerLine));
}

TextOptions TextOptionsRow::options() const
{
    return {m_given.format,
            m_encoding->currentData().toString(),
            m_separator->currentData().toString(),
            m_headerLine->currentData().toLongLong(),
            m_given.table,
            m_given.hasQuotes};
}

} // namespace sluice::ui
