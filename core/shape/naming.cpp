#include "shape/naming.h"

#include "base/text.h"

#include <QList>

namespace sluice {
namespace {

QString shortened(const QString &name, qsizetype maxBytes)
{
    const QByteArray bytes = name.toUtf8();
    if (bytes.size() <= maxBytes)
        return name;
    // The end of a path says most about its value.
    const auto insideCharacter = [&](qsizetype at) { return (static_cast<uchar>(bytes[at]) & 0xC0U) == 0x80; };
    qsizetype headEnd = maxBytes / 3;
    qsizetype tailStart = bytes.size() - (maxBytes - headEnd - 1);
    while (insideCharacter(headEnd))
        --headEnd;
    while (insideCharacter(tailStart))
        ++tailStart;
    const QString joined = QString::fromUtf8(bytes.left(headEnd) + '_' + bytes.mid(tailStart));
    return joined.split('_', Qt::SkipEmptyParts).join('_');
}

} // namespace

QString snakeCase(std::string_view name)
{
    const QList<uint> letters = toQString(name).toUcs4();
    const auto at = [&](qsizetype index) -> char32_t { return letters.value(index, ' '); };
    QString spaced;
    for (qsizetype index = 0; index < letters.size(); ++index) {
        const char32_t letter = at(index);
        const bool afterWord = QChar::isLower(at(index - 1)) || QChar::isDigit(at(index - 1));
        const bool isPluralOfInitials = at(index + 1) == 's' && !QChar::isLower(at(index + 2));
        const bool afterInitials =
            QChar::isUpper(at(index - 1)) && QChar::isLower(at(index + 1)) && !isPluralOfInitials;
        if (QChar::isUpper(letter) && (afterWord || afterInitials))
            spaced += ' ';
        const char32_t kept = QChar::isLetterOrNumber(letter) || QChar::isMark(letter) ? QChar::toLower(letter) : ' ';
        spaced += QString::fromUcs4(&kept, 1);
    }
    const QString joined = spaced.simplified().replace(' ', '_');
    return joined.isEmpty() ? QStringLiteral("unnamed") : joined;
}

bool isGenericName(std::string_view name)
{
    const QByteArray lower = toBytes(name).toLower();
    return lower == "row" || lower == "item" || lower == "entry" || lower == "record";
}

QString freeName(const QString &wanted, qsizetype maxBytes, const std::function<bool(const QString &)> &isTaken)
{
    QString name = shortened(wanted, maxBytes);
    for (int number = 2; isTaken(name); ++number) {
        const QString suffix = '_' + QString::number(number);
        name = shortened(wanted, maxBytes - suffix.size()) + suffix;
    }
    return name;
}

QString looseName(const QString &name)
{
    return snakeCase(name.toStdString()).remove('_');
}

QString maskName(const QString &table, const QString &column)
{
    return looseName(table) + '.' + looseName(column);
}

} // namespace sluice
