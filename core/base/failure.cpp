#include "base/failure.h"

#include "base/text.h"

#include <QJsonObject>
#include <QRegularExpression>
#include <QStringList>

namespace sluice {

QString Place::describe() const
{
    QStringList parts;
    if (!file.isEmpty())
        parts << file;
    if (!entry.isEmpty() && file != entry && !file.endsWith('/' + entry))
        parts << (file.isEmpty() ? entry : Tr::tr("entry %1").arg(entry));
    if (line > 0)
        parts << Tr::tr("line %1").arg(line);
    return parts.join(", ");
}

QString Failure::describe() const
{
    const QString where = m_place.describe();
    return where.isEmpty() ? translated(m_cause) : Tr::tr("%1: %2").arg(where, translated(m_cause));
}

QJsonObject Failure::toJson() const
{
    QJsonObject json{{"cause", m_cause}};
    if (!m_place.entry.isEmpty())
        json["entry"] = m_place.entry;
    if (m_place.line > 0)
        json["line"] = m_place.line;
    return json;
}

QString withoutQuotedValues(QString message)
{
    // From the first quote to the last, since a value may hold quotes itself.
    static const QRegularExpression quoted(R"(".*"|(?<!\w)'.*')", QRegularExpression::DotMatchesEverythingOption);
    return message.replace(quoted, QStringLiteral("…"));
}

} // namespace sluice
