#include "refine/recipe_session.h"

#include "recipe/exact_arithmetic.h"
#include "refine/sqlite_functions.h"
#include "shape/naming.h"
#include "source/content_hash.h"
#include "store/bronze.h"
#include "store/postgres.h"
#include "store/postgres_views.h"
#include "store/relation.h"
#include "transfer/sqlite_values.h"

#include <QRegularExpression>

#include <libpq-fe.h>

namespace sluice {
namespace {

constexpr int namesOffered = 30;
constexpr int mostDecimalsFilledIn = 4;

ColumnType typeOnPostgres(const QString &declared)
{
    static const QMap<QString, ColumnType> types{
        {"smallint", ColumnType::Integer}, {"integer", ColumnType::Integer}, {"bigint", ColumnType::Integer},
        {"numeric", ColumnType::Decimal},  {"real", ColumnType::Decimal},    {"double", ColumnType::Decimal},
        {"boolean", ColumnType::Boolean},  {"date", ColumnType::Date},       {"timestamp", ColumnType::Timestamp}};
    return declared.endsWith("[]") ? ColumnType::Text : types.value(declared.section(' ', 0, 0));
}

/// A text has no type, so that it can stand for a date too.
Oid oidOf(ValueKind kind)
{
    static const QMap<ValueKind, Oid> oids{
        {ValueKind::Integer, 20}, {ValueKind::Real, 1700}, {ValueKind::Boolean, 16}, {ValueKind::Binary, 17}};
    return oids.value(kind);
}

RowValue valueOf(const Parameter &parameter)
{
    const std::array kinds{ValueKind::Text, ValueKind::Integer, ValueKind::Real, ValueKind::Boolean};
    const QString text =
        parameter.kind == Parameter::Kind::Boolean ? parameter.value.left(1).toLower() : parameter.value;
    return {kinds.at(static_cast<size_t>(parameter.kind)), text.toStdString()};
}

qint64 runBound(Postgres &server, const QString &sql, const std::vector<RowValue> &values)
{
    std::vector<Oid> types;
    std::vector<const char *> texts;
    for (const RowValue &value : values) {
        types.push_back(oidOf(value.kind));
        texts.push_back(value.text.c_str());
    }
    const Handle<PGresult, PQclear> result(PQexecParams(server.native(), sql.toUtf8(), static_cast<int>(values.size()),
                                                        types.data(), texts.data(), nullptr, nullptr, 0));
    server.check(result.get());
    return QByteArray(PQcmdTuples(result.get())).toLongLong();
}

QString indexing(const QString &table, const QString &indexed)
{
    ContentHash hash;
    hash.add((table + ' ' + indexed).toStdString());
    return QStringLiteral("CREATE INDEX IF NOT EXISTS sluice_index_%1 ON %2 (%3)")
        .arg(hash.hex().left(16), Database::quoted(table), indexed);
}

bool hasDefault(const TableRules *rules, const QString &column)
{
    return rules && std::any_of(rules->columns.begin(), rules->columns.end(), [&](const ColumnRules &one) {
               return one.defaultValue && looseName(one.column) == looseName(column);
           });
}

} // namespace

bool isOwnColumn(const QString &name)
{
    static const QRegularExpression own("^_(load|id|entry|offset|parent.*)$");
    return name.contains(own);
}

const TypedColumn &requireColumn(const QString &table, const std::vector<TypedColumn> &columns, const QString &name)
{
    QStringList names;
    const TypedColumn *similar = nullptr;
    for (const TypedColumn &column : columns) {
        if (column.name == name)
            return column;
        if (!similar && column.name.startsWith('_') == name.startsWith('_')
            && looseName(column.name) == looseName(name))
            similar = &column;
        if (!column.name.startsWith('_'))
            names << column.name;
    }
    if (!similar)
        throw NotThere(
            Tr::tr("%1 has no column \"%2\". It has %3.").arg(table, name, names.mid(0, namesOffered).join(", ")));
    return *similar;
}

std::vector<SilverTable> tablesForRecipes(const Shape &shape, Catalog &catalog)
{
    std::vector<SilverTable> tables = describeSilver(shape, catalog.profiles(Catalog::finishedLoads));
    addHeadingsOnly(tables, catalog.layouts());
    return tables;
}

RecipeSession::RecipeSession(Database &database, const Recipe &recipe, std::vector<SilverTable> tables, Mode mode)
    : database(database)
    , recipe(recipe)
    , mode(mode)
    , loaded(std::move(tables))
{
    if (database.postgres()) {
        database.run("SET LOCAL work_mem = '64MB'");
    } else {
        m_sums.emplace(database.requireNative());
        addRecipeFunctions(database.native(), *m_sums);
        sqlite3_db_config(database.native(), SQLITE_DBCONFIG_DQS_DML, 0, nullptr);
        sqlite3_db_config(database.native(), SQLITE_DBCONFIG_DQS_DDL, 0, nullptr);
    }
    if (Catalog(database).exists())
        refined = RefinedTable::all(database);
    if (mode == Mode::Run)
        return;
    refined.removeIf([&](const QMap<QString, RefinedTable>::iterator &table) { return table->recipe == recipe.path; });
    database.run("CREATE TEMP TABLE sluice_set_aside (table_name TEXT, row_id BIGINT, load BIGINT, rule TEXT, "
                 "with_parent BIGINT, PRIMARY KEY (table_name, row_id))");
}

QString RecipeSession::bound(const QByteArray &bytes)
{
    const QString name = m_bound.key(bytes, "_own" + QString::number(m_bound.size()));
    m_bound[name] = bytes;
    return ':' + name;
}

qint64 RecipeSession::run(const QString &sql)
{
    QStringList names;
    std::vector<RowValue> values;
    const QString numbered = withPlaceholders(sql, [&](const QString &name) {
        if (!recipe.parameters.contains(name) && !m_bound.contains(name))
            return QString();
        if (!names.contains(name)) {
            names << name;
            values.push_back(m_bound.contains(name)
                                 ? RowValue{ValueKind::Binary, "\\x" + m_bound[name].toHex().toStdString()}
                                 : valueOf(recipe.parameters[name]));
        }
        return database.either("?", "$") + QString::number(names.indexOf(name) + 1);
    });
    if (database.postgres())
        return runBound(*database.postgres(), numbered, values);
    SqliteStatement statement(database, numbered);
    statement.bind(values);
    while (statement.step()) { }
    return sqlite3_changes64(database.native());
}

QString RecipeSession::valuesIn(const QString &sql) const
{
    return withPlaceholders(sql, [this](const QString &name) {
        const Parameter parameter = recipe.parameters.value(name);
        return QString::number(static_cast<int>(parameter.kind)) + Database::literal(parameter.value)
               + m_bound.value(name).toHex();
    });
}

void RecipeSession::requireSyntax(const SqlText &sql)
{
    static const QRegularExpression malformed("syntax error|incomplete input|unrecognized token");
    static const QRegularExpression query(R"((?is)^(\s|\(|--[^\n]*|/\*.*?\*/)*(select|with|values|table)\b)");
    try {
        const Savepoint attempt(database);
        if (!sql.isEmpty())
            run("EXPLAIN SELECT 1 "
                + (sql.text.contains(query) ? "FROM " + sql.bracketed() + " q" : "WHERE " + sql.bracketed()));
    } catch (const Failure &failure) {
        if (failure.cause().contains(malformed))
            throw Failure(failure.cause(), {.file = recipe.path, .line = sql.line});
    }
}

void RecipeSession::at(qint64 line, const std::function<void()> &work) const
{
    static const QRegularExpression missing("no such (column|table)|does not exist|column not present");
    const Place place{.file = recipe.path, .line = line};
    try {
        work();
    } catch (const ConnectionLost &) {
        throw;
    } catch (const Failure &failure) {
        if (failure.place().line > 0)
            throw;
        if (dynamic_cast<const NotThere *>(&failure) || failure.cause().contains(missing))
            throw NotThere(failure.cause(), place);
        // The database quotes the value that it stumbles over.
        const bool mayShowMasked =
            mode != Mode::Check && !failure.place().file.isEmpty() && !recipe.maskedColumns().isEmpty();
        throw Failure(mayShowMasked ? withoutQuotedValues(failure.cause()) : failure.cause(), place);
    }
}

const SilverTable *RecipeSession::findLoaded(const QString &name) const
{
    auto found =
        std::find_if(loaded.begin(), loaded.end(), [&](const SilverTable &table) { return table.name == name; });
    if (found == loaded.end())
        found = std::find_if(loaded.begin(), loaded.end(),
                             [&](const SilverTable &table) { return table.name == snakeCase(name.toStdString()); });
    return found == loaded.end() ? nullptr : &*found;
}

const SilverTable &RecipeSession::requireLoaded(const QString &name) const
{
    if (const SilverTable *table = findLoaded(name))
        return *table;
    QStringList names;
    for (const SilverTable &table : loaded)
        names << table.name;
    throw NotThere(names.isEmpty() ? Tr::tr("No load has made a table yet.")
                                   : Tr::tr("No load has made a table \"%1\". There are %2.")
                                         .arg(name, names.mid(0, namesOffered).join(", ")));
}

RefinedTable RecipeSession::describe(const QString &name)
{
    const SilverTable *silver = refined.contains(name) && refined[name].isGold ? nullptr : findLoaded(name);
    RefinedTable table = refined.value(silver ? silver->name : name);
    if (silver && table.name.isEmpty()) {
        table = {.name = silver->name, .rows = silver->rows};
        for (const SilverColumn &column : silver->columns) {
            if (!column.overflow)
                table.columns.push_back({column.name, column.profile.type(), column.profile.scale(), column.path});
        }
    }
    for (TypedColumn &column : table.columns) {
        column.isBlank =
            silver && column.type == ColumnType::Text
            && std::any_of(silver->columns.begin(), silver->columns.end(), [&](const SilverColumn &source) {
                   return source.path == column.path && source.profile.count() == source.profile.empties()
                          && !hasDefault(recipe.rulesOf(table.name), source.name);
               });
    }
    for (const QString &own : silver ? silver->ownColumns : QStringList())
        table.columns.push_back({own, ColumnType::Integer});
    if (!table.name.isEmpty())
        return table;
    prepareFor({name}, {}, false);
    const std::optional<Relation> relation = Relation::find(database, name);
    if (!relation)
        requireLoaded(name);
    table.name = name;
    QStringList names;
    for (const TableColumn &column : relation.value_or(Relation()).columns)
        names << table.columns.emplace_back(TypedColumn{column.name}).name;
    findTypes(table, names, {});
    return table;
}

bool RecipeSession::isLasting(const QString &name) const
{
    return mode == Mode::Run && !(findLoaded(name) && findLoaded(name)->isOnlyHeadings());
}

QString RecipeSession::embedded(const SqlText &sql) const
{
    return database.postgres() ? sql.bracketed() : withExactArithmetic(sql.bracketed());
}

QString RecipeSession::bronzeOf(const SilverTable &table) const
{
    if (mode != Mode::Check && !table.isOnlyHeadings())
        return Database::quoted(Bronze::tableName(table.name));
    QStringList columns;
    for (const QString &own : table.ownColumns)
        columns << "CAST(NULL AS BIGINT) AS " + own;
    for (const SilverColumn &column : table.columns) {
        if (!column.overflow)
            columns << "CAST(NULL AS TEXT) AS " + Database::quoted(column.name);
    }
    return "(SELECT " + columns.join(", ") + " LIMIT 0)";
}

void RecipeSession::replace(const QString &name, const std::function<void()> &create)
{
    const std::optional<Relation> old = Relation::find(
        database,
        database.postgres() ? Database::quoted(database.postgres()->schema()) + '.' + Database::quoted(name) : name);
    const bool wasMade = Catalog(database).exists() && RefinedTable::all(database).contains(name);
    if (old && !wasMade && !(old->isView && findLoaded(name)))
        throw Failure(
            Tr::tr("The database has a table or view %1 that Sluice did not make. Choose another name.").arg(name));
    if (!isLasting(name))
        return create();
    if (database.postgres())
        return replacePostgresRelation(database, name, create);
    if (old)
        database.run((old->isView ? "DROP VIEW " : "DROP TABLE ") + old->sql);
    create();
}

void RecipeSession::dropTemporaryTables()
{
    for (const QString &name : std::exchange(m_temporary, {}))
        database.run("DROP TABLE " + database.either("temp.", "pg_temp.") + Database::quoted(name));
}

QString RecipeSession::createTable(const QString &name)
{
    if (!isLasting(name))
        m_temporary << name;
    return (isLasting(name) ? "CREATE TABLE " : "CREATE TEMP TABLE ") + Database::quoted(name);
}

void RecipeSession::createIndex(const QString &table, const QStringList &columns)
{
    database.run(indexing(table, Database::quoted(columns).join(", ")));
}

/// SQLite has no hash join, and makes no index of its own for an expression.
bool RecipeSession::indexExpression(const QString &table, const QString &expression)
{
    try {
        database.run(indexing(table, expression));
        return true;
    } catch (const Failure &) { // It is about another table of the query.
        return false;
    }
}

/// A view types each value anew whenever it is read, so no index can serve it.
void RecipeSession::copyToTemporary(const SilverTable &table)
{
    QSet<QString> wanted;
    bool wantsAll = mode != Mode::Run;
    for (const SqlText *sql : recipe.allSql()) {
        wanted += sql->names;
        wantsAll |= sql->takesAllColumns && sql->tables.contains(table.name);
    }
    for (const GoldStep &step : recipe.gold)
        wantsAll |= step.from == table.name;
    QStringList columns = table.ownColumns;
    for (const SilverColumn &column : table.columns) {
        if (!column.overflow && (wantsAll || wanted.contains(column.name)))
            columns << typedValue(database, column) + " AS " + Database::quoted(column.name);
    }
    database.run(QStringLiteral("CREATE TEMP TABLE %1 AS SELECT %2 FROM %3 b %4")
                     .arg(Database::quoted(table.name), columns.join(", "), bronzeOf(table),
                          mode == Mode::Check ? QString() : "WHERE " + QString(isOfFinishedLoad)));
}

QStringList RecipeSession::prepareFor(const QStringList &tables, const SqlText &sql, bool joins)
{
    QStringList indexes;
    for (const QString &name : QSet<QString>(tables.begin(), tables.end())) {
        const bool isBronze = name.startsWith(Bronze::tableName({}));
        const SilverTable *silver =
            refined.contains(name) ? nullptr : findLoaded(isBronze ? name.mid(Bronze::tableName({}).size()) : name);
        if (silver && !m_temporary.contains(name)
            && (isBronze ? mode == Mode::Check : silver->name == name && (joins || !isLasting(name)))) {
            if (isBronze)
                database.run(createTable(name) + " AS SELECT * FROM " + bronzeOf(*silver) + " b");
            else
                copyToTemporary(*silver);
            m_temporary << name;
        }
        if (isBronze || !joins || !(m_temporary.contains(name) || (refined.contains(name) && mode == Mode::Run)))
            continue;
        for (const TypedColumn &column : describe(name).columns) {
            if (!sql.joinColumns.contains(column.name)
                || (column.name == "_id" && !silver && !refined.value(name).isGold))
                continue;
            createIndex(name, {column.name});
            indexes << name + '.' + column.name;
        }
        for (const QString &expression : database.postgres() ? QStringList() : sql.joinExpressions) {
            if (indexExpression(name, expression))
                indexes << name + '.' + expression;
        }
        if (database.postgres())
            database.run("ANALYZE " + Database::quoted(name));
    }
    indexes.sort();
    return indexes;
}

void RecipeSession::findTypes(RefinedTable &table, const QStringList &open, const std::vector<TypedColumn> &hints)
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
        const auto found =
            std::find_if(hints.begin(), hints.end(), [&](const TypedColumn &one) { return one.name == column.name; });
        const TypedColumn hint = found == hints.end() ? TypedColumn() : *found;
        // With no values it may as well be a number, whose total is then 0.
        const bool fitsHint = (kind == KindOfValue::Null && found != hints.end())
                              || (kind == KindOfValue::ZeroOrOne && hint.type == ColumnType::Boolean)
                              || (kind < KindOfValue::Date && hint.type == ColumnType::Decimal)
                              || (kind == KindOfValue::Date && hint.type == ColumnType::Date)
                              || (kind == KindOfValue::Timestamp && hint.type == ColumnType::Timestamp);
        const TableColumn *declared = relation.column(column.name);
        column.type = declared                                                ? typeOnPostgres(declared->type)
                      : fitsHint                                              ? hint.type
                      : kind < KindOfValue::Real && kind != KindOfValue::Null ? ColumnType::Integer
                      : kind < KindOfValue::Date                              ? ColumnType::Decimal
                                                                              : ColumnType::Text;
        const int scale = kind - KindOfValue::Real;
        column.scale = column.type == ColumnType::Decimal
                           ? std::max(hint.scale, !table.isGold                   ? std::min(scale, digitsInDouble)
                                                  : scale <= mostDecimalsFilledIn ? scale
                                                                                  : 0)
                           : 0;
    }
}

void RecipeSession::keepAllDigits(const RefinedTable &table)
{
    for (const TypedColumn &column : m_sums && m_sums->hasLongTotals() ? table.columns : std::vector<TypedColumn>()) {
        if (column.type == ColumnType::Decimal)
            database.run(QStringLiteral("UPDATE %1 SET %2 = sluice_all_digits(%2) WHERE sluice_all_digits(%2) NOTNULL")
                             .arg(Database::quoted(table.name), Database::quoted(column.name)));
    }
}

} // namespace sluice
