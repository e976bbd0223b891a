#include "cli/console.h"

#include "base/platform.h"
#include "base/text.h"

#include <cstdio>

namespace sluice::cli {
namespace {

constexpr int barWidth = 20;

QString printable(QString text)
{
    for (QChar &character : text) {
        if (character.category() == QChar::Other_Control && character != '\n')
            character = character == '\t' || character == '\r' ? QChar(' ') : QChar(QChar::ReplacementCharacter);
    }
    return text;
}

void write(std::FILE *stream, const QByteArray &bytes)
{
    std::fwrite(bytes.constData(), 1, static_cast<size_t>(bytes.size()), stream);
    std::fflush(stream);
}

} // namespace

void print(const QString &text)
{
    write(stdout, printable(text).toLocal8Bit() + '\n');
}

void printJson(const QJsonDocument &json)
{
    write(stdout, json.toJson());
}

void say(const QString &message)
{
    write(stderr, printable(message).toLocal8Bit() + '\n');
}

std::optional<QString> askPassword(bool lastWasWrong)
{
    const Wording wording(Wording::User); // A load asks from its own thread.
    return platform::askSecret(lastWasWrong ? Tr::tr("That password is wrong. Password: ")
                                            : Tr::tr("Password of the archive: "));
}

QString alignedTable(const QList<QStringList> &rows, const QList<int> &rightAligned)
{
    QList<qsizetype> widths;
    for (const QStringList &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (int column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    QStringList lines;
    for (const QStringList &row : rows) {
        QString line;
        for (int column = 0; column < row.size(); ++column) {
            const QString cell = QString(row[column]).replace('\n', ' ');
            line += "  "
                    + (rightAligned.contains(column) ? cell.rightJustified(widths[column])
                                                     : cell.leftJustified(widths[column]));
        }
        while (line.endsWith(' '))
            line.chop(1);
        lines << line;
    }
    return lines.join('\n');
}

void ProgressLine::show(std::optional<double> fraction, const QString &text)
{
    const int width = platform::terminalWidth();
    if (width == 0)
        return;
    QString line;
    if (fraction) {
        const int filled = qRound(*fraction * barWidth);
        line = QString(filled, u'█') + QString(barWidth - filled, u'░')
               + QStringLiteral(" %1%  ").arg(int(*fraction * 100), 3);
    }
    write(stderr, '\r' + printable(line + text.simplified()).left(width - 1).toLocal8Bit() + "\33[K");
    m_isShown = true;
}

void ProgressLine::clear()
{
    if (std::exchange(m_isShown, false))
        write(stderr, "\r\33[K");
}

} // namespace sluice::cli
