#include "shape/profile.h"

#include "base/text.h"

#include <QDate>
#include <QJsonArray>

#include <array>
#include <charconv>

namespace sluice {
namespace {

constexpr size_t exampleBytes = 120;
constexpr std::array powersOfTen{1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
                                 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

/// The two digits at `at`, or a number that fails every range check.
int twoDigits(std::string_view text, size_t at)
{
    if (at + 2 > text.size() || !isDigit(text[at]) || !isDigit(text[at + 1]))
        return 100'000;
    return (text[at] - '0') * 10 + (text[at + 1] - '0');
}

bool startsWithDate(std::string_view text)
{
    static constexpr std::array daysInMonth{0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const int year = twoDigits(text, 0) * 100 + twoDigits(text, 2);
    const int month = twoDigits(text, 5);
    const int day = twoDigits(text, 8);
    if (text[7] != '-' || year < 1 || year > 9999 || month > 12 || day < 1)
        return false;
    return day <= daysInMonth[month]
           || (month == 2 && day == 29 && year % 4 == 0 && (year % 100 != 0 || year % 400 == 0));
}

/// The length of the hh:mm, hh:mm:ss or hh:mm:ss.f that `text` starts with, or 0.
size_t timeLength(std::string_view text)
{
    if (twoDigits(text, 3) > 59 || twoDigits(text, 0) > 23 || text[2] != ':')
        return 0;
    if (twoDigits(text, 6) > 59 || text[5] != ':')
        return 5;
    size_t end = 9;
    while (end < text.size() && isDigit(text[end]))
        ++end;
    return end > 9 && text[8] == '.' ? end : 8;
}

/// How many minutes a timestamp is ahead of UTC.
int zoneOffset(std::string_view moment)
{
    for (const size_t length : {5, 6}) {
        if (const size_t at = moment.size() - length;
            moment.size() >= 16 + length && (moment[at] == '+' || moment[at] == '-'))
            return (moment[at] == '-' ? -1 : 1)
                   * (twoDigits(moment, at + 1) * 60 + twoDigits(moment, moment.size() - 2));
    }
    return 0;
}

bool isEarlier(std::string_view a, std::string_view b)
{
    if (a.size() < 16 || b.size() < 16 || (zoneOffset(a) == zoneOffset(b) && a[10] == b[10]))
        return a < b;
    const auto instant = [](std::string_view moment) {
        const QDate date(twoDigits(moment, 0) * 100 + twoDigits(moment, 2), twoDigits(moment, 5), twoDigits(moment, 8));
        const qint64 minute =
            (date.toJulianDay() * 24 + twoDigits(moment, 11)) * 60 + twoDigits(moment, 14) - zoneOffset(moment);
        return std::tuple(minute, moment.substr(16), moment);
    };
    return instant(a) < instant(b);
}

bool isWord(std::string_view text, std::string_view word)
{
    return std::equal(text.begin(), text.end(), word.begin(), word.end(),
                      [](char given, char lower) { return (given | 0x20) == lower; });
}

} // namespace

QStringList typeNames()
{
    return {"text", "integer", "decimal", "boolean", "date", "timestamp"};
}

QString typeName(ColumnType type)
{
    return typeNames().at(static_cast<int>(type));
}

ColumnType Profile::typeOf(unsigned kinds)
{
    switch (kinds) {
    case Integer:
    case LongInteger:
    case Integer | LongInteger:
        return ColumnType::Integer;
    case Decimal:
    case Decimal | Integer:
        return ColumnType::Decimal;
    case Boolean:
        return ColumnType::Boolean;
    case Date:
        return ColumnType::Date;
    case Timestamp:
    case ZonedTimestamp:
        return ColumnType::Timestamp;
    default:
        return ColumnType::Text;
    }
}

void Profile::examine(std::string_view value)
{
    const std::string_view core = trimmed(value);
    m_padded |= core.size() != value.size();
    if (core.empty()) {
        ++m_empties;
    } else {
        Kind kind = classify(core);
        if (kind == Text) [[unlikely]]
            kind = core.find_first_of("eE") < core.size() && isDigit(core.back()) ? classifyWithExponent(core)
                                                                                  : classifyUnusual(core);
        if ((m_kinds & kind) == 0) [[unlikely]]
            addKind(kind, toQString(core.substr(0, exampleBytes)));
    }
}

void Profile::addKind(unsigned kind, const QString &example)
{
    m_kinds |= kind;
    m_examples.push_back({kind, example});
    m_settledAsText |= kind == Text;
}

Profile::Kind Profile::classify(std::string_view value)
{
    if (value.size() >= 10 && value[4] == '-')
        return classifyMoment(value);
    if (isDigit(value[0]) || value[0] == '-' || value[0] == '.')
        return classifyNumber(value);
    return isWord(value, "true") || isWord(value, "false") ? Boolean : Text;
}

Profile::Kind Profile::classifyNumber(std::string_view value)
{
    const bool negative = value[0] == '-';
    const std::string_view digits = value.substr(negative ? 1 : 0);
    quint64 mantissa = 0;
    size_t whole = 0;
    for (; whole < digits.size() && isDigit(digits[whole]); ++whole)
        mantissa = mantissa * 10 + static_cast<unsigned>(digits[whole] - '0');
    if (digits.empty() || (whole > 1 && digits[0] == '0'))
        return Text;

    if (whole == digits.size()) {
        auto number = static_cast<qint64>(negative ? 0 - mantissa : mantissa);
        if (whole > 18 && std::from_chars(value.data(), value.data() + value.size(), number).ec != std::errc())
            return Text;
        m_leastInteger = std::min(m_leastInteger, number);
        m_greatestInteger = std::max(m_greatestInteger, number);
        return negative && number == 0 ? Decimal : whole > digitsInDouble ? LongInteger : Integer;
    }

    std::string_view fraction = digits.substr(whole + 1);
    const size_t scale = fraction.size();
    if (digits[whole] != '.' || scale == 0 || scale >= powersOfTen.size() || whole > digitsInDouble)
        return Text;
    while (fraction.ends_with('0'))
        fraction.remove_suffix(1);
    for (const char digit : fraction) {
        mantissa = mantissa * 10 + static_cast<unsigned>(digit - '0');
        if (!isDigit(digit) || mantissa >= static_cast<quint64>(powersOfTen[digitsInDouble]))
            return Text;
    }
    const double number = (negative ? -1 : 1) * static_cast<double>(mantissa) / powersOfTen[fraction.size()];
    m_leastDecimal = std::min(m_leastDecimal, number);
    m_greatestDecimal = std::max(m_greatestDecimal, number);
    m_scale = std::max(m_scale, static_cast<int>(scale));
    // Only 1.234 could also be thousands.
    if (scale != 3 || whole == 0 || whole > 3 || digits[0] == '0')
        m_ruledOut |= bitOf(Spelling::DecimalComma);
    return Decimal;
}

/// With a point or a sign, since 1E5 may as well be a code.
Profile::Kind Profile::classifyWithExponent(std::string_view value)
{
    const size_t mark = value.find_first_of("eE");
    Profile mantissa;
    const Kind kind = mark > 0 ? mantissa.classifyNumber(value.substr(0, mark)) : Text;
    double number = 0;
    const std::from_chars_result read = std::from_chars(value.begin(), value.end(), number);
    if ((kind != Integer && kind != Decimal) || read.ptr != value.end() || read.ec != std::errc()
        || (kind == Integer && isDigit(value[mark + 1])))
        return Text;
    const int scale = mantissa.m_scale - toBytes(value.substr(mark + 1)).toInt();
    if (std::abs(number) >= powersOfTen[digitsInDouble] || scale >= std::ssize(powersOfTen))
        return Text;
    m_leastDecimal = std::min(m_leastDecimal, number);
    m_greatestDecimal = std::max(m_greatestDecimal, number);
    m_scale = std::max(m_scale, scale);
    m_ruledOut |= bitOf(Spelling::DecimalComma);
    return Decimal;
}

Profile::Kind Profile::classifyMoment(std::string_view value)
{
    if (!startsWithDate(value))
        return Text;
    widenMoments(value);
    if (value.size() == 10)
        return Date;
    const size_t time = timeLength(value.substr(11));
    if (time == 0 || (value[10] != 'T' && value[10] != ' '))
        return Text;
    if (time > 15 && m_finestTime.empty() && value.substr(26, time - 15).find_first_not_of('0') != std::string::npos)
        m_finestTime = value;
    m_needsRespelling |= value[10] == ' ';
    std::string_view zone = value.substr(11 + time);
    if (zone.empty())
        return Timestamp;
    if (zone == "Z")
        return ZonedTimestamp;
    m_needsRespelling |= zone.size() != 6 || zone[0] == ' ';
    if (zone[0] == ' ')
        zone.remove_prefix(1);
    const bool isOffset = (zone.size() == 5 || (zone.size() == 6 && zone[3] == ':'))
                          && (zone[0] == '+' || zone[0] == '-') && twoDigits(zone, 1) <= 14
                          && twoDigits(zone, zone.size() - 2) <= 59;
    return isOffset ? ZonedTimestamp : Text;
}

void Profile::keepFineTimesAsText()
{
    if (!m_finestTime.empty())
        addKind(Text, toQString(m_finestTime));
}

void Profile::conceal()
{
    m_isConcealed = true;
    for (Example &example : m_examples)
        example.value = QStringLiteral("…");
}

void Profile::widenMoments(std::string_view moment)
{
    if (m_earliest.empty() || isEarlier(moment, m_earliest))
        m_earliest = moment;
    if (isEarlier(m_latest, moment))
        m_latest = moment;
}

void Profile::merge(const Profile &later)
{
    m_count += later.m_count;
    m_empties += later.m_empties;
    m_roles |= later.m_roles;
    if (m_settledAsText)
        return;
    m_padded |= later.m_padded;
    for (const Example &example : later.m_examples) {
        if ((m_kinds & example.kind) == 0)
            addKind(example.kind, example.value);
    }
    m_needsRespelling |= later.m_needsRespelling;
    m_finestTime = m_finestTime.empty() ? later.m_finestTime : m_finestTime;
    m_ruledOut |= later.m_ruledOut;
    m_spellingsDiffer |= later.m_spellingsDiffer;
    m_markers |= later.m_markers;
    m_markerCount += later.m_markerCount;
    m_respelt.resize(std::max(m_respelt.size(), later.m_respelt.size()));
    for (size_t index = 0; index < later.m_respelt.size(); ++index)
        m_respelt[index].mergeRanges(later.m_respelt[index]);
    mergeRanges(later);
}

void Profile::mergeRanges(const Profile &later)
{
    m_scale = std::max(m_scale, later.m_scale);
    m_leastInteger = std::min(m_leastInteger, later.m_leastInteger);
    m_greatestInteger = std::max(m_greatestInteger, later.m_greatestInteger);
    m_leastDecimal = std::min(m_leastDecimal, later.m_leastDecimal);
    m_greatestDecimal = std::max(m_greatestDecimal, later.m_greatestDecimal);
    if (!later.m_earliest.empty()) {
        widenMoments(later.m_earliest);
        widenMoments(later.m_latest);
    }
}

std::pair<QString, QString> Profile::range() const
{
    const Profile plain = asSpelt();
    const auto decimal = [&](double number) { return QString::number(number, 'g', digitsInDouble); };
    const ColumnType found = m_isConcealed ? ColumnType::Text : type();
    if (found == ColumnType::Integer && spelling() == Spelling::Plain)
        return {QString::number(m_leastInteger), QString::number(m_greatestInteger)};
    if (found == ColumnType::Integer || found == ColumnType::Decimal)
        return {decimal(std::min(plain.m_leastDecimal, static_cast<double>(plain.m_leastInteger))),
                decimal(std::max(plain.m_greatestDecimal, static_cast<double>(plain.m_greatestInteger)))};
    if (found == ColumnType::Date || found == ColumnType::Timestamp)
        return {toQString(plain.m_earliest), toQString(plain.m_latest)};
    return {};
}

QJsonObject Profile::toJson() const
{
    QJsonObject json{{"count", m_count}, {"empties", m_empties}, {"roles", int(m_roles)}};
    QJsonArray examples;
    for (const Example &example : m_examples)
        examples << QJsonArray{int(example.kind), example.value};
    json["examples"] = examples;
    if (!m_settledAsText) {
        json["padded"] = m_padded;
        json["respell"] = m_needsRespelling;
        json["scale"] = m_scale;
        json["ruled_out"] = int(m_ruledOut);
        if (!m_respelt.empty())
            json["spellings"] = QJsonArray{m_spellingsDiffer, m_respelt[0].toJson(), m_respelt[1].toJson()};
        if (!m_finestTime.empty())
            json["finest_time"] = toQString(m_finestTime);
        if (m_markers != 0)
            json["markers"] = QJsonArray{int(m_markers), m_markerCount};
        json["range"] = QJsonArray{QString::number(m_leastInteger),
                                   QString::number(m_greatestInteger),
                                   m_leastDecimal,
                                   m_greatestDecimal,
                                   toQString(m_earliest),
                                   toQString(m_latest)};
    }
    return json;
}

Profile Profile::fromJson(const QJsonObject &json)
{
    Profile profile;
    profile.m_count = json["count"].toInteger();
    profile.m_empties = json["empties"].toInteger();
    profile.m_roles = json["roles"].toInt();
    profile.m_padded = json["padded"].toBool();
    profile.m_needsRespelling = json["respell"].toBool();
    profile.m_scale = json["scale"].toInt();
    profile.m_finestTime = json["finest_time"].toString().toStdString();
    profile.m_ruledOut = json["ruled_out"].toInt();
    profile.m_markers = json["markers"][0].toInt();
    profile.m_markerCount = json["markers"][1].toInteger();
    if (const QJsonValue spellings = json["spellings"]; spellings.isArray()) {
        profile.m_spellingsDiffer = spellings[0].toBool();
        profile.m_respelt = {fromJson(spellings[1].toObject()), fromJson(spellings[2].toObject())};
    }
    for (const QJsonValue example : json["examples"].toArray())
        profile.addKind(example[0].toInt(), example[1].toString());
    if (const QJsonValue range = json["range"]; range.isArray()) {
        profile.m_leastInteger = range[0].toString().toLongLong();
        profile.m_greatestInteger = range[1].toString().toLongLong();
        profile.m_leastDecimal = range[2].toDouble();
        profile.m_greatestDecimal = range[3].toDouble();
        profile.m_earliest = range[4].toString().toStdString();
        profile.m_latest = range[5].toString().toStdString();
    }
    return profile;
}

void mergeProfiles(Profiles &into, const Profiles &later)
{
    for (const auto &[node, profile] : later)
        into[node].merge(profile);
}

QJsonObject toJson(const Profiles &profiles)
{
    // A QJsonObject inserts in linear time unless its keys come in order.
    QJsonObject json;
    for (const auto &[node, profile] : profiles) {
        if (profile.count() > 0)
            json.insert(QString::number(node).rightJustified(9, '0'), profile.toJson());
    }
    return json;
}

Profiles profilesFromJson(const QJsonObject &json)
{
    Profiles profiles;
    for (auto entry = json.begin(); entry != json.end(); ++entry)
        profiles.emplace(entry.key().toLongLong(), Profile::fromJson(entry.value().toObject()));
    return profiles;
}

} // namespace sluice
