#include "base/units.h"

#include "base/text.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace sluice {
namespace {

QLocale english()
{
    return {QLocale::English, QLocale::UnitedStates};
}

} // namespace

QString formatBytes(qint64 bytes)
{
    return english().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat).replace(".0 ", " ");
}

QString formatCount(qint64 count)
{
    return english().toString(count);
}

QString formatShare(double share)
{
    if (share > 0 && share < 0.001)
        return QStringLiteral("<0.1%");
    if (share > 0.999 && share < 1)
        return QStringLiteral(">99.9%");
    return QString::number(std::round(share * 1000) / 10) + '%';
}

QString formatDuration(double seconds)
{
    if (seconds < 60)
        return Tr::tr("%1 s").arg(seconds, 0, 'f', seconds < 1 ? 2 : seconds < 10 ? 1 : 0);
    const auto whole = static_cast<qint64>(seconds);
    if (whole < 3600)
        return Tr::tr("%1 min %2 s").arg(whole / 60).arg(whole % 60);
    return Tr::tr("%1 h %2 min").arg(whole / 3600).arg(whole % 3600 / 60);
}

std::optional<qint64> parseBytes(const QString &text)
{
    static const QRegularExpression size(R"(^(\d{1,12}(?:\.\d+)?) ?([KMGT]?)B?$)");
    const auto match = size.match(text.trimmed().toUpper());
    if (!match.hasMatch())
        return std::nullopt;
    const auto power = match.captured(2).isEmpty() ? 0 : QStringLiteral("KMGT").indexOf(match.captured(2)) + 1;
    const double bytes = match.captured(1).toDouble() * std::pow(1000.0, static_cast<double>(power));
    return bytes < 1e18 ? std::optional<qint64>(std::llround(bytes)) : std::nullopt;
}

} // namespace sluice
