// SQLite and PostgreSQL as sources of rows.

#include "base/text.h"
#include "rows/sqlite_values.h"
#include "store/postgres.h"
#include "store/relation.h"
#include "transfer/row_source.h"

#include <libpq-fe.h>

namespace sluice {
namespace {

class DatabaseSource : public RowSource {
public:
    DatabaseSource(const QString &address, Progress &progress)
        : m_database(address, Database::Access::Read, progress, Database::untilCancelled)
    {
    }

    Table table(const QString &name) override
    {
        const std::optional<Relation> found = Relation::find(m_database, name);
        if (!found)
            throw Failure(Tr::tr("There is no table or view \"%1\".").arg(name), {.file = m_database.address()});
        if (found->isView && found->column("_load") && found->column("_id")) // A table of Silver.
            return {found->sql, {"_id"}};
        // A primary key of SQLite may be NULL.
        const bool hasRowid = !m_database.postgres() && !found->isView && !found->column("rowid")
                              && m_database.value("SELECT wr FROM pragma_table_list(?)", {name}).toInt() == 0;
        const bool needsRowid = hasRowid
                                && (found->primaryKey.isEmpty()
                                    || m_database
                                           .value("SELECT 1 FROM " + found->sql + " WHERE "
                                                  + Database::quoted(found->primaryKey).join(" ISNULL OR ") + " ISNULL")
                                           .isValid());
        return {found->sql, needsRowid ? QStringList{"rowid"} : found->primaryKey, found->primaryKey, found->identity};
    }

protected:
    Database m_database;
};

class SqliteSource : public DatabaseSource {
public:
    SqliteSource(const QString &address, Progress &progress)
        : DatabaseSource(address, progress)
    {
        m_database.requireNative();
    }

    bool readersBlockWriters() const override { return true; }

    std::vector<SourceColumn> describe(const QString &query) override
    {
        const SqliteStatement statement(m_database, query);
        std::vector<SourceColumn> columns(static_cast<size_t>(sqlite3_column_count(statement.handle())));
        int index = 0;
        for (SourceColumn &column : columns) {
            column.name = QString::fromUtf8(sqlite3_column_name(statement.handle(), index));
            const QString declared = QString::fromUtf8(sqlite3_column_decltype(statement.handle(), index++));
            column.sqliteType = declared.isEmpty() ? QString() : Database::quoted(declared);
        }
        return columns;
    }

    /// Any column of SQLite can hold any value.
    void typeByValues(const QString &query, std::vector<SourceColumn> &columns) override
    {
        std::vector<unsigned> types(columns.size());
        for (SqliteStatement all(m_database, query); all.step();) {
            for (size_t column = 0; column < types.size(); ++column)
                types[column] |=
                    1U << static_cast<unsigned>(sqlite3_column_type(all.handle(), static_cast<int>(column)));
        }
        for (size_t column = 0; column < types.size(); ++column) {
            const QString declared = columns[column].sqliteType.toLower();
            const unsigned found = types[column] & ~(1U << SQLITE_NULL);
            const bool isFloating = declared.contains("real") || declared.contains("floa") || declared.contains("doub");
            const bool isNumber = found == 0 ? isFloating || declared.contains("int")
                                             : (found & (1U << SQLITE_TEXT | 1U << SQLITE_BLOB)) == 0;
            columns[column].postgresType =
                found == 1U << SQLITE_BLOB || (found == 0 && declared.contains("blob")) ? "bytea"
                : !isNumber                                                             ? "text"
                : isFloating                                                            ? "double precision"
                : (found & 1U << SQLITE_FLOAT) != 0 || declared.contains("dec") || declared.contains("num") ? "numeric"
                                                                                                            : "bigint";
        }
    }

    void read(const QString &query, const Taker &take) override
    {
        const std::vector<RowValue> bound = std::exchange(m_bound, {});
        SqliteStatement statement(m_database, query);
        statement.bind(bound);
        for (std::vector<RowValue> row; statement.step();) {
            statement.readRow(row);
            if (!take.values(row))
                return;
        }
    }
};

class PostgresSource : public DatabaseSource {
public:
    PostgresSource(const QString &address, Progress &progress)
        : DatabaseSource(address, progress)
    {
        m_database.postgres()->execute("SET default_transaction_read_only = on");
    }

    /// COPY takes no parameters.
    QString placeholder(const RowValue &value) override { return Database::literal(toQString(value.text)); }

    std::vector<SourceColumn> describe(const QString &query) override
    {
        static const QMap<QString, std::pair<ValueKind, const char *>> kinds{
            {"smallint", {ValueKind::Integer, "INTEGER"}}, {"integer", {ValueKind::Integer, "INTEGER"}},
            {"bigint", {ValueKind::Integer, "INTEGER"}},   {"real", {ValueKind::Real, "REAL"}},
            {"double", {ValueKind::Real, "REAL"}},         {"numeric", {ValueKind::Decimal, "TEXT"}},
            {"boolean", {ValueKind::Boolean, "INTEGER"}},  {"date", {ValueKind::Date, "TEXT"}},
            {"timestamp", {ValueKind::Timestamp, "TEXT"}}, {"bytea", {ValueKind::Binary, "BLOB"}}};
        const Handle<PGresult, PQclear> result(
            PQexecParams(m_database.postgres()->native(), query.toUtf8(), 0, nullptr, nullptr, nullptr, nullptr, 0));
        m_database.postgres()->check(result.get());
        std::vector<SourceColumn> columns;
        for (int column = 0; column < PQnfields(result.get()); ++column) {
            // A type of the user's own may not be there in the other database.
            const QString type = m_database
                                     .value("SELECT CASE WHEN typnamespace = 'pg_catalog'::regnamespace THEN "
                                            "format_type(oid, ?) ELSE 'text' END"
                                            " FROM pg_type WHERE oid = ?",
                                            {PQfmod(result.get(), column), PQftype(result.get(), column)})
                                     .toString();
            const auto [kind, inSqlite] = kinds.value(
                type.endsWith("[]") ? type : type.section(' ', 0, 0).section('(', 0, 0), {ValueKind::Text, "TEXT"});
            columns.push_back({QString::fromUtf8(PQfname(result.get(), column)), kind, type, inSqlite});
        }
        return columns;
    }

    void read(const QString &query, const Taker &take) override
    {
        m_database.postgres()->copyOut("COPY (" + query + "\n) TO STDOUT",
                                       [&](std::string_view line) { take.line(line.substr(0, line.size() - 1)); });
    }
};

} // namespace

std::unique_ptr<RowSource> openSqliteSource(const QString &address, Progress &progress)
{
    return std::make_unique<SqliteSource>(address, progress);
}

std::unique_ptr<RowSource> openPostgresSource(const QString &address, Progress &progress)
{
    return std::make_unique<PostgresSource>(address, progress);
}

} // namespace sluice
