#include "base/units.h"

#include "base/text.h"

#include <QRegularExpression>

#include <cmath>

namespace sluice {

QString formatBytes(qint64 bytes)
{
    const QLocale locale = wordingLocale();
    return locale.formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat).replace(locale.decimalPoint() + "0 ", " ");
}

QString formatCount(qint64 count)
{
    return wordingLocale().toString(count);
}

QString formatNumber(double number, int decimals)
{
    return wordingLocale().toString(number, 'f', decimals);
}

QString formatRows(qint64 count)
{
    return Tr::tr("%1 row(s)", nullptr, plural(count)).arg(formatCount(count));
}

QString formatRecords(qint64 count)
{
    return Tr::tr("%1 record(s)", nullptr, plural(count)).arg(formatCount(count));
}

QString formatShare(double share)
{
    const double shown = share > 0 && share < 1 ? std::clamp(share, 0.001, 0.999) : share;
    const QString percent = Tr::tr("%1%").arg(wordingLocale().toString(std::round(shown * 1000) / 10));
    return share < shown ? '<' + percent : share > shown ? '>' + percent : percent;
}

QString formatDuration(double seconds)
{
    if (seconds < 60)
        return Tr::tr("%1 s").arg(formatNumber(seconds, seconds < 1 ? 2 : seconds < 10 ? 1 : 0));
    const auto whole = static_cast<qint64>(seconds);
    if (whole < 3600)
        return Tr::tr("%1 min %2 s").arg(whole / 60).arg(whole % 60);
    return Tr::tr("%1 h %2 min").arg(whole / 3600).arg(whole % 3600 / 60);
}

std::optional<qint64> parseBytes(const QString &text)
{
    static const QRegularExpression size(R"(^(\d{1,12}(?:\.\d+)?) ?([KMGT]?)[BO]?$)"); // French counts octets.
    const auto match = size.match(text.trimmed().toUpper());
    if (!match.hasMatch())
        return std::nullopt;
    const auto power = match.captured(2).isEmpty() ? 0 : QStringLiteral("KMGT").indexOf(match.captured(2)) + 1;
    const double bytes = match.captured(1).toDouble() * std::pow(1000.0, static_cast<double>(power));
    return bytes < 1e18 ? std::optional<qint64>(std::llround(bytes)) : std::nullopt;
}

} // namespace sluice
