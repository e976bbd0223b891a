#include "refine/sqlite_functions.h"

#include "base/text.h"
#include "recipe/value_format.h"
#include "rows/typed_rows.h"
#include "shape/exact_total.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>

#include <sqlite3.h>

namespace sluice {
namespace {

using Arguments = std::span<sqlite3_value *>;

std::string_view bytesIn(sqlite3_value *value)
{
    const auto *start = static_cast<const char *>(sqlite3_value_blob(value));
    return {start, static_cast<size_t>(sqlite3_value_bytes(value))};
}

void giveText(sqlite3_context *context, const QByteArray &text)
{
    sqlite3_result_text64(context, text.constData(), static_cast<size_t>(text.size()), SQLITE_TRANSIENT, SQLITE_UTF8);
}

/// The pattern is the first argument, and is compiled once for each statement.
std::optional<QRegularExpressionMatch> matchIn(sqlite3_context *context, Arguments arguments)
{
    const QString text = toQString(bytesIn(arguments[1]));
    if (const auto *known = static_cast<const QRegularExpression *>(sqlite3_get_auxdata(context, 0)))
        return known->match(text);
    const QRegularExpression pattern(toQString(bytesIn(arguments[0])), QRegularExpression::DotMatchesEverythingOption);
    if (!pattern.isValid())
        return std::nullopt;
    sqlite3_set_auxdata(context, 0, new QRegularExpression(pattern),
                        [](void *kept) { delete static_cast<QRegularExpression *>(kept); });
    return pattern.match(text);
}

void giveMatch(sqlite3_context *context, Arguments arguments)
{
    if (const std::optional<QRegularExpressionMatch> match = matchIn(context, arguments))
        sqlite3_result_int(context, match->hasMatch() ? 1 : 0);
    else
        sqlite3_result_error(context, "the regular expression is malformed", -1);
}

/// (pattern, text, groups, has time) as ValueFormat has them. A time with a zone becomes UTC.
void giveMoment(sqlite3_context *context, Arguments arguments)
{
    const QRegularExpressionMatch match = matchIn(context, arguments).value_or(QRegularExpressionMatch());
    const std::string_view groups = bytesIn(arguments[2]);
    const auto part = [&](char group) {
        return groups.find(group) == std::string_view::npos ? QString()
                                                            : match.captured(static_cast<int>(groups.find(group)) + 1);
    };
    const auto month =
        part('N').isEmpty() ? part('M').toInt() : ValueFormat::monthNames.indexOf(part('N').toLower()) / 4 + 1;
    const QDate date(part('Y').toInt(), static_cast<int>(month), part('D').toInt());
    if (!match.hasMatch() || !date.isValid())
        return;
    if (sqlite3_value_int(arguments[3]) == 0)
        return giveText(context, date.toString(Qt::ISODate).toLatin1());
    const int hour =
        part('p').isEmpty() ? part('h').toInt() : part('h').toInt() % 12 + (part('p').toLower() == "p" ? 12 : 0);
    const int zone = part('z').remove(':').toInt();
    const QDateTime time =
        date.startOfDay(QTimeZone::utc())
            .addSecs(60LL * (60 * (hour - zone / 100) + part('i').toInt() - zone % 100) + part('s').left(2).toInt());
    static const QRegularExpression idleZeros(R"(\.?0*$)");
    giveText(context, (time.toString(Qt::ISODate).left(19) + part('s').mid(2, 7).remove(idleZeros)).toLatin1());
}

/// (number, decimals). Half goes away from zero, of the decimal and not of the binary fraction beside it.
void giveRounded(sqlite3_context *context, Arguments arguments)
{
    ExactTotal number{};
    number.count = 1;
    const bool isExact = (sqlite3_value_type(arguments[0]) == SQLITE_TEXT && number.addText(bytesIn(arguments[0]), 1))
                         || number.addReal(sqlite3_value_double(arguments[0]));
    sqlite3_result_double(context, isExact ? number.mean(sqlite3_value_int(arguments[1])).toDouble()
                                           : sqlite3_value_double(arguments[0]));
}

void giveKind(sqlite3_context *context, Arguments arguments)
{
    int kind = KindOfValue::Text;
    if (const int type = sqlite3_value_type(arguments[0]); type == SQLITE_INTEGER) {
        kind = static_cast<quint64>(sqlite3_value_int64(arguments[0])) <= 1 ? KindOfValue::ZeroOrOne
                                                                            : KindOfValue::Integer;
    } else if (type == SQLITE_FLOAT) {
        ExactTotal number{};
        kind = KindOfValue::Real + (number.addReal(sqlite3_value_double(arguments[0])) ? number.scale : digitsInDouble);
    } else if (const std::string_view text = bytesIn(arguments[0]);
               text.size() >= 10 && text[4] == '-' && text[7] == '-') {
        kind = text.size() == 10 ? KindOfValue::Date : text[10] == 'T' ? KindOfValue::Timestamp : kind;
    }
    sqlite3_result_int(context, kind);
}

/// (pad, bytes), of which HMAC is two rounds.
void giveHash(sqlite3_context *context, Arguments arguments)
{
    const QByteArray hash = QCryptographicHash::hash(toBytes(bytesIn(arguments[0])) + toBytes(bytesIn(arguments[1])),
                                                     QCryptographicHash::Sha256);
    sqlite3_result_blob64(context, hash.constData(), static_cast<size_t>(hash.size()), SQLITE_TRANSIENT);
}

void giveAllDigits(sqlite3_context *context, Arguments arguments)
{
    const QString digits =
        static_cast<ExactSums *>(sqlite3_user_data(context))->digitsOf(sqlite3_value_double(arguments[0]));
    if (!digits.isNull() && sqlite3_value_type(arguments[0]) == SQLITE_FLOAT)
        giveText(context, digits.toLatin1());
}

void giveDecimalText(sqlite3_context *context, Arguments arguments)
{
    giveText(context, formatDecimal(sqlite3_value_double(arguments[0]), sqlite3_value_int(arguments[1])).toLatin1());
}

void giveInstant(sqlite3_context *context, Arguments arguments)
{
    giveText(context, instantOf(bytesIn(arguments[0])));
}

/// Of its arguments, each by its first 15 digits.
void giveExactSum(sqlite3_context *context, Arguments terms)
{
    ExactTotal sum{};
    double rough = 0;
    bool isWhole = true;
    bool isExact = true;
    for (sqlite3_value *term : terms) {
        const bool isInteger = sqlite3_value_type(term) == SQLITE_INTEGER;
        isWhole &= isInteger;
        isExact &= isInteger ? sum.addDecimal(sqlite3_value_int64(term), 0) : sum.addReal(sqlite3_value_double(term));
        rough += sqlite3_value_double(term);
    }
    if (isWhole && sum.units == static_cast<qint64>(sum.units))
        sqlite3_result_int64(context, static_cast<qint64>(sum.units));
    else
        sqlite3_result_double(context, isExact ? sum.toDouble() : rough);
}

template <void (*give)(sqlite3_context *, Arguments)>
void nullForNull(sqlite3_context *context, int count, sqlite3_value **given)
{
    if (const Arguments arguments(given, static_cast<size_t>(count));
        std::none_of(arguments.begin(), arguments.end(),
                     [](sqlite3_value *one) { return sqlite3_value_type(one) == SQLITE_NULL; }))
        give(context, arguments);
}

} // namespace

QByteArray instantOf(std::string_view timestamp)
{
    const size_t zone = std::min(timestamp.find_first_of("Z+-", 10), timestamp.size());
    const size_t point = std::min(timestamp.find('.'), zone);
    const QByteArray seconds = toBytes(timestamp.substr(0, point)).replace(' ', 'T')
                               + QByteArray("T00:00:00").mid(static_cast<qsizetype>(std::max<size_t>(point, 10) - 10));
    const QByteArray utc =
        zone + 1 >= timestamp.size()
            ? seconds
            : QDateTime::fromString(QString::fromLatin1(seconds + toBytes(timestamp.substr(zone))), Qt::ISODate)
                  .toUTC()
                  .toString(Qt::ISODate)
                  .toLatin1()
                  .chopped(1);
    return (utc + toBytes(timestamp.substr(point, zone - point)).mid(1)).leftJustified(instantLength, '0', true);
}

void addRecipeFunctions(sqlite3 *connection, ExactSums &sums)
{
    for (const auto &[name, count, function] : {std::tuple("regexp", 2, &nullForNull<giveMatch>),
                                                {"sluice_moment", 4, &nullForNull<giveMoment>},
                                                {"sluice_round", 2, &nullForNull<giveRounded>},
                                                {"sluice_kind", 1, &nullForNull<giveKind>},
                                                {"sluice_sha256", 2, &nullForNull<giveHash>},
                                                {"sluice_all_digits", 1, &nullForNull<giveAllDigits>},
                                                {"sluice_decimal_text", 2, &nullForNull<giveDecimalText>},
                                                {"sluice_instant", 1, &nullForNull<giveInstant>},
                                                {"sluice_add", -1, &nullForNull<giveExactSum>}})
        sqlite3_create_function(connection, name, count, SQLITE_UTF8 | SQLITE_DETERMINISTIC, &sums, function, nullptr,
                                nullptr);
}

} // namespace sluice
