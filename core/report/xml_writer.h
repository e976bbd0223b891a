#pragma once

#include "base/text.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace sluice {

/// Writes markup that reads the same as XML and as HTML. All text is escaped.
class XmlWriter {
public:
    using Attributes = QList<std::pair<QString, QString>>;

    void open(const QString &name, const Attributes &attributes = {})
    {
        m_writer.writeStartElement(name);
        for (const auto &[attribute, value] : attributes)
            m_writer.writeAttribute(attribute, value);
        m_writer.writeCharacters({}); // HTML takes <td/> for a start tag.
    }

    void close() { m_writer.writeEndElement(); }

    void element(const QString &name, QString text, const Attributes &attributes = {})
    {
        static const QRegularExpression notXml(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])");
        open(name, attributes);
        m_writer.writeCharacters(text.replace(notXml, QChar(QChar::ReplacementCharacter)));
        close();
    }

    /// For markup that is sound already.
    void insert(const QByteArray &markup) { m_text += QString::fromUtf8(markup); }

    QByteArray finish()
    {
        m_writer.writeEndDocument();
        return m_text.toUtf8();
    }

private:
    QString m_text;
    QXmlStreamWriter m_writer{&m_text};
};

} // namespace sluice
