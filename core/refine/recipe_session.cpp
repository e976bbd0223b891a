#include "refine/recipe_session.h"

#include "recipe/exact_arithmetic.h"
#include "refine/column_types.h"
#include "refine/sqlite_functions.h"
#include "rows/sqlite_values.h"
#include "shape/naming.h"
#include "store/bronze.h"
#include "store/postgres.h"
#include "store/postgres_views.h"
#include "store/relation.h"

#include <QRegularExpression>

#include <libpq-fe.h>

namespace sluice {
namespace {

constexpr int namesOffered = 30;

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
    static const QRegularExpression query(R"((?is)^(\s|\(|--[^\n]*|/\*.*?\*/)*(select|with|values|table)\b)");
    try {
        const Savepoint attempt(database);
        if (!sql.isEmpty())
            run("EXPLAIN SELECT 1 "
                + (sql.text.contains(query) ? "FROM " + sql.bracketed() + " q" : "WHERE " + sql.bracketed()));
    } catch (const MalformedSql &malformed) {
        throw Failure(malformed.cause(), {.file = recipe.path, .line = sql.line});
    } catch (const Failure &) { // What it names may come later.
    }
}

void RecipeSession::at(qint64 line, const std::function<void()> &work) const
{
    const Place place{.file = recipe.path, .line = line};
    try {
        work();
    } catch (const ConnectionLost &) {
        throw;
    } catch (const Failure &failure) {
        if (failure.place().line > 0)
            throw;
        if (dynamic_cast<const NotForTheseTypes *>(&failure))
            throw NotForTheseTypes(failure.cause(), place);
        if (dynamic_cast<const NotThere *>(&failure))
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
    findTypes(database, table, names, {});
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

void RecipeSession::keepAllDigits(const RefinedTable &table)
{
    for (const TypedColumn &column : m_sums && m_sums->hasLongTotals() ? table.columns : std::vector<TypedColumn>()) {
        if (column.type == ColumnType::Decimal)
            database.run(QStringLiteral("UPDATE %1 SET %2 = sluice_all_digits(%2) WHERE sluice_all_digits(%2) NOTNULL")
                             .arg(Database::quoted(table.name), Database::quoted(column.name)));
    }
}

} // namespace sluice
