// How a profile finds the one way in which all values of a column can be read.

#include "shape/profile.h"

#include <QRegularExpression>

namespace sluice {
namespace {

constexpr std::array numberSpellings{Spelling::DecimalPoint, Spelling::DecimalComma};
constexpr std::array momentSpellings{Spelling::DayFirst, Spelling::MonthFirst};

} // namespace

/// Each spelling has a profile of its own, of the values as it would have them.
Profile::Kind Profile::classifyUnusual(std::string_view value)
{
    if (const qsizetype marker = value.size() > 6 ? -1 : nullMarkers().indexOf(toQString(value).toLower());
        marker >= 0) {
        m_markers |= 1U << static_cast<unsigned>(marker);
        ++m_markerCount;
        return Marker;
    }
    static const QRegularExpression ipAddress(R"(^([012]?\d?\d\.){3}[012]?\d?\d$)");
    if (value.size() > 40 || (!isDigit(value[0]) && value[0] != '-' && !value.starts_with("\u2212"))
        || (std::count(value.begin(), value.end(), '.') == 3 && toQString(value).contains(ipAddress)))
        return Text;
    for (const auto &spellings : {numberSpellings, momentSpellings}) {
        const bool isNumber = spellings == numberSpellings;
        std::array<std::optional<std::string>, 2> plain;
        Kind kind = Text;
        for (const size_t index : {0, 1}) {
            plain[index] = isNumber ? plainNumber(value, spellings[index]) : plainMoment(value, spellings[index]);
            if (!plain[index])
                continue;
            m_respelt.resize(2);
            const Kind found = isNumber ? m_respelt[index].classifyNumber(*plain[index])
                                        : m_respelt[index].classifyMoment(*plain[index]);
            if (found == Text || found == LongInteger)
                plain[index].reset();
            else
                kind = isNumber ? LocalNumber : found == Date ? LocalDate : LocalTimestamp;
        }
        if (kind == Text)
            continue;
        m_ruledOut |= (plain[0] ? 0 : bitOf(spellings[0])) | (plain[1] ? 0 : bitOf(spellings[1]));
        // Where dates have dots, the day comes first.
        m_spellingsDiffer |= plain[0] != plain[1] && (isNumber || value.find('.') > 2);
        return kind;
    }
    return Text;
}

unsigned Profile::kindsThatCount() const
{
    return m_settlement.markersAreNull ? m_kinds & ~Marker : m_kinds;
}

/// None where the values are plain, or text whatever their spelling.
std::vector<Spelling> Profile::spellingsLeft(unsigned kinds) const
{
    const auto areAll = [&](unsigned allowed) { return (kinds & ~allowed) == 0; };
    const bool mayBeGrouped =
        (kinds & Decimal) != 0 && (hasRole(AmongSemicolons) || m_settlement.spelling == Spelling::DecimalComma);
    const bool isNumber = areAll(Integer | Decimal | LocalNumber) && ((kinds & LocalNumber) != 0 || mayBeGrouped);
    const bool isMoment =
        (kinds & (LocalDate | LocalTimestamp)) != 0 && (areAll(Date | LocalDate) || areAll(Timestamp | LocalTimestamp));
    std::vector<Spelling> left;
    for (const Spelling spelling : isNumber ? numberSpellings : momentSpellings) {
        const bool isAllowed = m_settlement.spelling == Spelling::Plain
                                   ? spelling != Spelling::DecimalComma || !hasRole(PlainDecimals)
                                   : m_settlement.spelling == spelling;
        if ((isNumber || isMoment) && isAllowed && (m_ruledOut & bitOf(spelling)) == 0)
            left.push_back(spelling);
    }
    if (left.size() == 2 && !m_spellingsDiffer && (kinds & Decimal) == 0)
        left.pop_back();
    return left;
}

void Profile::holdToPlainDecimals()
{
    if ((m_kinds & Decimal) != 0 && (m_kinds & LocalNumber) == 0 && !hasRole(AmongSemicolons))
        addRole(PlainDecimals);
}

bool Profile::fitsSettlement() const
{
    const unsigned kinds = m_kinds & ~Marker;
    const bool canBeSpelt = !spellingsLeft(kinds).empty();
    if (m_settlement.spelling == Spelling::AsText
        || (m_settlement.spelling == Spelling::DecimalPoint && (kinds & ~(Integer | Decimal)) == 0))
        return true;
    if (m_settlement.spelling != Spelling::Plain)
        return canBeSpelt;
    return !m_settlement.markersAreNull || canBeSpelt || typeOf(kinds) != ColumnType::Text;
}

Spelling Profile::spelling() const
{
    const std::vector<Spelling> left = spellingsLeft(kindsThatCount());
    const bool isPlain = left.size() != 1 || (left[0] == Spelling::DecimalPoint && (m_kinds & LocalNumber) == 0);
    return isPlain ? Spelling::Plain : left[0];
}

ColumnType Profile::type() const
{
    const unsigned kinds = kindsThatCount();
    const std::vector<Spelling> left = spellingsLeft(kinds);
    if (left.size() > 1 || m_settlement.spelling == Spelling::AsText
        || (left.empty() && (kinds & Decimal) != 0 && m_settlement.spelling == Spelling::DecimalComma))
        return ColumnType::Text;
    const Spelling spelt = spelling();
    if (spelt == Spelling::DecimalPoint || spelt == Spelling::DecimalComma)
        return scale() > 0 ? ColumnType::Decimal : ColumnType::Integer;
    return spelt == Spelling::Plain   ? typeOf(kinds)
           : (kinds & LocalDate) != 0 ? ColumnType::Date
                                      : ColumnType::Timestamp;
}

Profile Profile::asSpelt() const
{
    Profile plain = *this;
    const Spelling spelt = spelling();
    if (spelt == Spelling::DecimalComma && m_scale > 0) { // What looked like decimals are thousands.
        plain.m_leastDecimal *= 1000;
        plain.m_greatestDecimal *= 1000;
        plain.m_scale = 0;
    }
    if (spelt != Spelling::Plain && !m_respelt.empty())
        plain.mergeRanges(m_respelt[spelt == Spelling::DecimalComma || spelt == Spelling::MonthFirst ? 1 : 0]);
    return plain;
}

int Profile::scale() const
{
    return spelling() == Spelling::Plain ? m_scale : asSpelt().m_scale;
}

QStringList Profile::markers() const
{
    QStringList found;
    for (unsigned index = 0; index < nullMarkers().size(); ++index) {
        if ((m_markers >> index & 1U) != 0)
            found << nullMarkers()[index];
    }
    return found;
}

std::vector<Settlement> Profile::offers() const
{
    std::vector<Settlement> offers;
    const unsigned kinds = m_kinds & ~Marker;
    const std::vector<Spelling> left = spellingsLeft(kinds);
    if (m_settlement.spelling == Spelling::AsText)
        return offers;
    if (kinds != kindsThatCount() && (!left.empty() || typeOf(kinds) != ColumnType::Text))
        offers.push_back({.markersAreNull = true});
    for (const Spelling spelling : left.size() > 1 ? left : std::vector<Spelling>())
        offers.push_back({spelling});
    return offers;
}

QString Profile::whyOpen() const
{
    const std::vector<Settlement> open = offers();
    if (open.empty())
        return {};
    const auto exampleOf = [&](unsigned kinds) {
        const auto found = std::find_if(m_examples.begin(), m_examples.end(),
                                        [&](const Example &one) { return (one.kind & kinds) != 0; });
        return found == m_examples.end() ? QString() : found->value;
    };
    QStringList reasons;
    if (open.front().markersAreNull)
        reasons << Tr::tr("\"%1\" may stand for a missing value.").arg(exampleOf(Marker));
    if (open.back().spelling == Spelling::DecimalComma)
        reasons << Tr::tr("In \"%1\" the mark may separate thousands or decimals, and no value shows which.")
                       .arg(exampleOf(LocalNumber | Decimal));
    if (open.back().spelling == Spelling::MonthFirst)
        reasons << Tr::tr("In \"%1\" the day or the month may come first, and no value shows which.")
                       .arg(exampleOf(LocalDate | LocalTimestamp));
    return reasons.join(' ');
}

QString Profile::keptTextBy() const
{
    if (type() != ColumnType::Text)
        return {};
    unsigned kinds = 0;
    const Example *unusual = nullptr;
    for (const Example &example : m_examples) {
        const unsigned kind = example.kind & kindsThatCount();
        const unsigned plain = kind == LocalNumber      ? Decimal
                               : kind == LocalDate      ? Date
                               : kind == LocalTimestamp ? Timestamp
                                                        : kind;
        if ((kinds |= plain) != 0 && typeOf(kinds) == ColumnType::Text)
            return example.value;
        unusual = plain != kind || (!unusual && kind == Decimal) ? &example : unusual;
    }
    return unusual ? unusual->value : QString();
}

} // namespace sluice
