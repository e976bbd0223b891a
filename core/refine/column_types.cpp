#include "refine/column_types.h"

#include "refine/sqlite_functions.h"
#include "store/relation.h"

namespace sluice {
namespace {

constexpr int mostDecimalsFilledIn = 4;

ColumnType typeOnPostgres(const QString &declared)
{
    static const QMap<QString, ColumnType> types{
        {"smallint", ColumnType::Integer}, {"integer", ColumnType::Integer}, {"bigint", ColumnType::Integer},
        {"numeric", ColumnType::Decimal},  {"real", ColumnType::Decimal},    {"double", ColumnType::Decimal},
        {"boolean", ColumnType::Boolean},  {"date", ColumnType::Date},       {"timestamp", ColumnType::Timestamp}};
    return declared.endsWith("[]") ? ColumnType::Text : types.value(declared.section(' ', 0, 0));
}

ColumnType typeOnSqlite(int kind, std::optional<ColumnType> hint)
{
    if (kind == KindOfValue::Null) // It may as well be a number, whose total is then 0.
        return hint.value_or(ColumnType::Decimal);
    if (kind == KindOfValue::ZeroOrOne && hint == ColumnType::Boolean)
        return ColumnType::Boolean;
    if (kind < KindOfValue::Date)
        return kind < KindOfValue::Real && hint != ColumnType::Decimal ? ColumnType::Integer : ColumnType::Decimal;
    const ColumnType moment = kind == KindOfValue::Date ? ColumnType::Date : ColumnType::Timestamp;
    return kind != KindOfValue::Text && hint == moment ? moment : ColumnType::Text;
}

} // namespace

void findTypes(Database &database, RefinedTable &table, const QStringList &open, const std::vector<TypedColumn> &hints)
{
    if (open.isEmpty())
        return;
    const Relation relation =
        database.postgres() ? Relation::find(database, table.name).value_or(Relation()) : Relation();
    QStringList probes;
    for (const QString &name : open) {
        const TableColumn *declared = relation.column(name);
        const QString column = Database::quoted(name);
        probes << (!declared ? "max(sluice_kind(" + column + "))"
                   : declared->type == "numeric"
                       ? "max(min_scale(" + column + ")) + " + QString::number(KindOfValue::Real)
                       : "count(*) * 0");
    }
    const QVariantList kinds =
        database.rows("SELECT " + probes.join(", ") + " FROM " + Database::quoted(table.name)).at(0);
    for (TypedColumn &column : table.columns) {
        if (!open.contains(column.name))
            continue;
        const int kind = kinds[open.indexOf(column.name)].toInt();
        const auto hint =
            std::find_if(hints.begin(), hints.end(), [&](const TypedColumn &one) { return one.name == column.name; });
        const TableColumn *declared = relation.column(column.name);
        column.type = declared ? typeOnPostgres(declared->type)
                               : typeOnSqlite(kind, hint == hints.end() ? std::nullopt : std::optional(hint->type));
        // Amounts in Gold line up, while its quotients keep their own digits.
        const int found = std::min(kind - KindOfValue::Real, digitsInDouble);
        const int scale =
            std::max(hint == hints.end() ? 0 : hint->scale, table.isGold && found > mostDecimalsFilledIn ? 0 : found);
        column.scale = column.type == ColumnType::Decimal ? scale : 0;
    }
}

} // namespace sluice
