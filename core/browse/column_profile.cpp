#include "browse/column_profile.h"

#include "base/units.h"
#include "browse/exact_sum.h"
#include "rows/typed_rows.h"
#include "store/bronze.h"

#include <QDate>

#include <cmath>

namespace sluice {
namespace {

constexpr qint64 rowsSampled = 50'000;
constexpr qint64 stretchesSampled = 500;
constexpr int commonValues = 8;
constexpr int mostBins = 20;
constexpr int longestLabel = 200;

QString whyItsType(const TableInfo &table, const ColumnInfo &column)
{
    const Profile &profile = column.profile;
    if (column.isOwn())
        return column.linksTo.isEmpty() ? Tr::tr("Sluice adds this column.")
                                        : Tr::tr("The _id of the row in %1.").arg(column.linksTo);
    if (column.isRefined)
        return Tr::tr("A recipe has made this table.");
    if (table.layer == Layer::Bronze || column.path.isEmpty())
        return Tr::tr("Here every value is kept as it was written.");
    if (profile.settlement().spelling == Spelling::AsText)
        return Tr::tr("You have said that it is text.");
    if (!profile.offers().empty())
        return profile.whyOpen();
    if (profile.spelling() != Spelling::Plain)
        return Tr::tr("Every value can be read as: %1.").arg(Settlement{profile.spelling()}.title());
    switch (column.type) {
    case ColumnType::Text:
        return profile.keptTextBy().isEmpty()
                   ? Tr::tr("It has only empty values.")
                   : Tr::tr("It was kept as text by the value \"%1\".").arg(profile.keptTextBy());
    case ColumnType::Integer:
        return Tr::tr("Every value is a whole number.");
    case ColumnType::Decimal:
        return Tr::tr("Every value is a number. Most decimal places: %1.").arg(column.scale);
    case ColumnType::Boolean:
        return Tr::tr("Every value is true or false.");
    case ColumnType::Date:
        return Tr::tr("Every value is a date.");
    case ColumnType::Timestamp:
        break;
    }
    return Tr::tr("Every value is a date with a time.");
}

/// Copies the values, of a large table from stretches that are spread evenly over it.
void collect(Reader &reader, const TableInfo &table, const ColumnInfo &column, ColumnValues::Scope scope,
             ColumnValues &found)
{
    Database &database = reader.database;
    reader.allowTemporaryTables();
    const QString values =
        "SELECT " + column.cell() + " AS value FROM " + Database::quoted(table.nameInDatabase()) + " t";
    database.run("CREATE TEMP TABLE sluice_values AS " + values + " LIMIT 0");
    Statement copy = database.prepare("INSERT INTO sluice_values " + values + " WHERE t._id BETWEEN ? AND ?");
    const auto take = [&](qint64 first, qint64 last) {
        database.run(copy, {first, last});
        found.rowsSeen += copy.numRowsAffected();
    };
    const auto [first, last] = table.ids(reader);
    found.isSample = scope == ColumnValues::Scope::SampleOfLargeTable && table.rows > 2 * rowsSampled;
    if (!found.isSample)
        reader.inSlices(first, last, take);
    for (qint64 stretch = 0; found.isSample && stretch < stretchesSampled; ++stretch) {
        const qint64 from = first + (last - first) * stretch / stretchesSampled;
        take(from, from + rowsSampled / stretchesSampled - 1);
        reader.yield();
    }
    reader.release();
    reader.progress.fraction = -1;
    database.run("CREATE TEMP TABLE sluice_counts AS SELECT value, count(*) AS n FROM sluice_values"
                 " WHERE "
                 + database.trimmed("CAST(value AS text)") + " <> '' GROUP BY value");
}

void makeHistogram(Database &database, const ColumnInfo &column, ColumnValues &found)
{
    const bool isMoment = column.type == ColumnType::Date || column.type == ColumnType::Timestamp;
    const QString measure = isMoment
                                ? database.either("julianday(substr(value, 1, 10)) + 0.5",
                                                  "CAST(to_char(CAST(substr(value, 1, 10) AS date), 'J') AS integer)")
                            : column.isNumber() ? "value"
                                                : "length(value)";
    found.histogramTitle = isMoment || column.isNumber() ? Tr::tr("Values") : Tr::tr("Length in characters");
    const QVariantList ends =
        database.rows(QStringLiteral("SELECT min(%1), max(%1) FROM sluice_counts").arg(measure)).at(0);
    // Each bin spans equally many possible values, or some would be higher for no reason in the data.
    const int scale = column.type == ColumnType::Decimal ? column.scale : 0;
    const double unit = std::pow(10.0, -scale);
    const double least = ends[0].toDouble();
    const double possible = std::round((ends[1].toDouble() - least) / unit) + 1;
    const double perBin = std::ceil(possible / mostBins);
    const auto label = [&](double units) {
        const double value = least + std::min(units, possible - 1) * unit;
        return isMoment ? QDate::fromJulianDay(std::llround(value)).toString(Qt::ISODate)
                        : QString::number(value, 'f', scale);
    };
    found.histogramEnds = {label(0), label(possible)};
    for (int bin = 0; bin * perBin < possible; ++bin) {
        const QString from = label(bin * perBin);
        const QString to = label((bin + 1) * perBin - 1);
        found.histogram.push_back({from == to ? from : Tr::tr("%1 to %2").arg(from, to)});
    }
    for (const QVariantList &bin :
         database.rows(QStringLiteral("SELECT %2(round((%1 - ?) / ?) / ?%3), sum(n) FROM sluice_counts GROUP BY 1")
                           .arg(database.either(measure, "CAST(" + measure + " AS float8)"),
                                database.either("CAST", "floor"), database.either(" AS INTEGER", "")),
                       {least, unit, perBin}))
        found.histogram[std::min<size_t>(static_cast<size_t>(bin[0].toDouble()), found.histogram.size() - 1)].count +=
            bin[1].toLongLong();
}

} // namespace

ColumnFacts ColumnFacts::of(const TableInfo &table, const ColumnInfo &column)
{
    ColumnFacts facts{typeName(column.type), whyItsType(table, column), 0, {}, {}};
    if (column.path.isEmpty() || column.isRefined)
        return facts;
    const Profile &profile = column.profile;
    const qint64 empties = std::max<qint64>(0, table.rows - profile.count() + profile.empties());
    facts.emptyShare = static_cast<double>(empties) / static_cast<double>(std::max<qint64>(1, table.rows));
    facts.empties = empties == 0 ? Tr::tr("None")
                                 : Tr::tr("%1 of rows (%2)").arg(formatShare(facts.emptyShare), formatCount(empties));
    if (const auto [least, greatest] = profile.range(); !least.isEmpty() && column.type != ColumnType::Text) {
        const auto shown = [&](const QString &end) {
            return column.type == ColumnType::Decimal ? formatDecimal(end.toDouble(), column.scale) : end;
        };
        facts.range = Tr::tr("%1 to %2").arg(shown(least), shown(greatest));
    }
    return facts;
}

QString ColumnValues::scopeText() const
{
    const QString rows =
        (isSample ? Tr::tr("In a sample of %1 rows") : Tr::tr("In all %1 row(s)", nullptr, plural(rowsSeen)))
            .arg(formatCount(rowsSeen));
    if (distinct == values && values > 1)
        return Tr::tr("%1, no value repeats.").arg(rows);
    return Tr::tr("%1, there are %2 different value(s).", nullptr, plural(distinct)).arg(rows, formatCount(distinct));
}

ColumnValues ColumnValues::of(Reader &reader, const TableInfo &table, const ColumnInfo &column, Scope scope)
{
    Database &database = reader.database;
    ColumnValues found;
    collect(reader, table, column, scope, found);
    const QVariantList totals = database.rows("SELECT sum(n), count(*) FROM sluice_counts").at(0);
    found.values = totals[0].toLongLong();
    found.distinct = totals[1].toLongLong();
    for (const QVariantList &row :
         database.rows("SELECT value, n FROM sluice_counts WHERE n > 1 OR ? ORDER BY n DESC, value LIMIT ?",
                       {found.distinct <= commonValues, commonValues}))
        found.common.push_back({column.display(row[0]).left(longestLabel), row[1].toLongLong()});
    if (found.values > 0 && column.type != ColumnType::Boolean)
        makeHistogram(database, column, found);
    const bool hasSum = found.values > 0 && column.isNumber() && !column.isOwn() && !found.isSample;
    if (hasSum && database.postgres()) {
        found.sum = database.value("SELECT round(sum(CAST(value AS numeric)), ?) FROM sluice_values", {column.scale})
                        .toString();
    } else if (hasSum) {
        const ExactSums sums(database.requireNative());
        const QVariant sum = database.value("SELECT sum(value) FROM sluice_values");
        const QString digits = sum.typeId() == QMetaType::Double ? sums.digitsOf(sum.toDouble()) : QString();
        found.sum = digits.isNull() ? column.display(sum) : digits;
    }
    reader.dropTemporaryTables();
    return found;
}

} // namespace sluice
