#include "cut/table_namer.h"

#include "cut/text_options.h"

#include <QRegularExpression>

namespace sluice {
namespace {

QString keyOf(const QString &name)
{
    // Signs such as % and # may be all that tells two headings apart.
    static const QRegularExpression between(R"([\s_\-.]+)");
    return name.toLower().remove(between);
}

QSet<QString> keysOf(const QStringList &names)
{
    QSet<QString> keys;
    for (const QString &name : names)
        keys << keyOf(name);
    return keys;
}

} // namespace

const TableNamer::Known *TableNamer::find(Format format, const QString &wanted, const QSet<QString> &keys) const
{
    // Documents are numbered, and each may lack some fields.
    static const QRegularExpression digits(R"(\d+)");
    const auto stem = [&](const QString &name) {
        return format == Format::Json ? keyOf(name).remove(digits) : keyOf(name);
    };
    const bool hasNames =
        std::any_of(keys.begin(), keys.end(), [](QString key) { return key.remove(digits) != "column"; });
    const Known *best = nullptr;
    int bestRank = 0;
    for (const Known &known : m_known) {
        if (known.format != format)
            continue;
        const qsizetype shared =
            std::count_if(keys.begin(), keys.end(), [&](const QString &key) { return known.keys.contains(key); });
        const qsizetype all = keys.size() + known.keys.size() - shared;
        const bool isAlike = hasNames && (format == Format::Json ? shared * 4 >= all * 3 : shared == all);
        const bool isNamesake =
            stem(known.named.table) == stem(wanted) && shared * 2 >= std::min(keys.size(), known.keys.size());
        if (const int rank = (isNamesake ? 2 : 0) + (isAlike ? 1 : 0); rank > bestRank) {
            best = &known;
            bestRank = rank;
        }
    }
    return best;
}

TableNamer::Named TableNamer::name(Format format, const QString &wanted, bool isGiven, const QStringList &fields)
{
    const auto namesake = std::find_if(m_known.begin(), m_known.end(),
                                       [&](const Known &one) { return keyOf(one.named.table) == keyOf(wanted); });
    const Known *known = !isGiven                    ? find(format, wanted, keysOf(fields))
                         : namesake == m_known.end() ? nullptr
                                                     : &*namesake;
    if (known && format == Format::Json)
        return known->named;
    Named named{known ? known->named.table : wanted, fields};
    const auto isTaken = [&](const Known &other) { return keyOf(other.named.table) == keyOf(named.table); };
    for (int number = 2; !known && std::any_of(m_known.begin(), m_known.end(), isTaken); ++number)
        named.table = wanted + '_' + QString::number(number);

    QMultiHash<QString, QString> spellings;
    for (const Known &other : m_known) {
        for (const QString &field : other.named.table == named.table ? other.named.fields : QStringList())
            spellings.insert(keyOf(field), field);
    }
    QSet<QString> used(fields.begin(), fields.end());
    for (QString &field : named.fields) {
        const QStringList earlier = spellings.values(keyOf(field));
        if (!earlier.isEmpty() && !earlier.contains(field) && !used.contains(earlier.last()))
            used << (field = earlier.last());
    }
    add(format, named);
    return named;
}

void TableNamer::add(Format format, const Named &named)
{
    const auto isSame = [&](const Known &known) {
        return known.named.table == named.table && known.named.fields == named.fields;
    };
    if (std::none_of(m_known.begin(), m_known.end(), isSame))
        m_known.push_back({format, named, keysOf(named.fields)});
}

void TableNamer::learn(const QJsonObject &layout)
{
    if (const std::optional<Format> format = TextOptions::from(layout).format; format && layout.contains("fields"))
        add(*format, {layout["table"].toString(), layout["fields"].toVariant().toStringList()});
}

QJsonObject TableNamer::layoutOf(Format format, const Named &named)
{
    return {{"format", formatNames[static_cast<int>(format)]},
            {"table", named.table},
            {"fields", QJsonArray::fromStringList(named.fields)}};
}

QJsonArray TableNamer::toJson() const
{
    QJsonArray layouts;
    for (const Known &known : m_known)
        layouts << layoutOf(known.format, known.named);
    return layouts;
}

} // namespace sluice
