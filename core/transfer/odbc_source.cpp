// Through the driver manager itself, because QODBC cuts timestamps to milliseconds.

#include "base/failure.h"
#include "base/text.h"
#include "store/postgres.h"
#include "transfer/row_source.h"

#include <QMap>

#include <sql.h>
#include <sqlext.h>

namespace sluice {
namespace {

SQLWCHAR *wide(const QString &text)
{
    return text.isEmpty() ? nullptr : const_cast<SQLWCHAR *>(reinterpret_cast<const SQLWCHAR *>(text.utf16()));
}

class OdbcHandle {
public:
    OdbcHandle(SQLSMALLINT type, SQLHANDLE parent)
        : m_type(type)
    {
        if (!SQL_SUCCEEDED(SQLAllocHandle(type, parent, &m_handle)))
            throw Failure(Tr::tr("The ODBC driver manager cannot be used."));
    }
    ~OdbcHandle()
    {
        if (m_type == SQL_HANDLE_DBC)
            SQLDisconnect(m_handle);
        SQLFreeHandle(m_type, m_handle);
    }
    Q_DISABLE_COPY_MOVE(OdbcHandle)

    operator SQLHANDLE() const { return m_handle; }

    /// False where there is no data.
    bool check(SQLRETURN status) const
    {
        if (SQL_SUCCEEDED(status) || status == SQL_NO_DATA)
            return status != SQL_NO_DATA;
        std::array<SQLCHAR, 6> state{};
        std::array<SQLCHAR, 1000> message{};
        SQLGetDiagRec(m_type, m_handle, 1, state.data(), nullptr, message.data(),
                      static_cast<SQLSMALLINT>(message.size()), nullptr);
        const QString cause = Tr::tr("The ODBC driver reports: %1")
                                  .arg(QString::fromUtf8(reinterpret_cast<char *>(message.data())).section('\n', 0, 0));
        if (state[0] == '0' && state[1] == '8')
            throw ConnectionLost(cause);
        throw Failure(cause);
    }

private:
    SQLSMALLINT m_type;
    SQLHANDLE m_handle = nullptr;
};

SourceColumn columnOf(const QString &name, SQLSMALLINT type, const QString &typeName)
{
    // PostgreSQL's driver calls money a float, and gives it with its currency.
    switch (typeName == "bool" ? SQL_BIT : typeName == "money" && type == SQL_FLOAT ? SQL_VARCHAR : type) {
    case SQL_TINYINT:
    case SQL_SMALLINT:
    case SQL_INTEGER:
    case SQL_BIGINT:
        return {name, ValueKind::Integer, typeName.contains("unsigned") ? "numeric" : "bigint", "INTEGER"};
    case SQL_REAL:
    case SQL_FLOAT:
    case SQL_DOUBLE:
        return {name, ValueKind::Real, "double precision", "REAL"};
    case SQL_NUMERIC:
    case SQL_DECIMAL:
        return {name, ValueKind::Decimal, "numeric", "TEXT"};
    case SQL_BIT:
        return {name, ValueKind::Boolean, "boolean", "INTEGER"};
    case SQL_TYPE_DATE:
        return {name, ValueKind::Date, "date", "TEXT"};
    case SQL_TYPE_TIMESTAMP:
        return {name, ValueKind::Timestamp, typeName == "timestamptz" ? typeName : "timestamp", "TEXT"};
    case SQL_BINARY:
    case SQL_VARBINARY:
    case SQL_LONGVARBINARY:
        return {name, ValueKind::Binary, "bytea", "BLOB"};
    default:
        return {name, ValueKind::Text, "text", "TEXT"};
    }
}

class OdbcSource : public RowSource {
public:
    OdbcSource(const QString &given, Progress &progress)
        : m_progress(progress)
    {
        SQLSetEnvAttr(m_environment, SQL_ATTR_ODBC_VERSION, reinterpret_cast<SQLPOINTER>(SQL_OV_ODBC3),
                      0); // NOLINT(*-int-to-ptr)
        m_connection.emplace(SQL_HANDLE_DBC, m_environment);
        // Without the first two, the drivers of PostgreSQL and MySQL would hold a whole result. Others pass over them.
        QString connection =
            (given.contains('=') ? given : "DSN=" + given) + ";UseDeclareFetch=1;NO_CACHE=1;Fetch=2000";
        if (const QString password = qEnvironmentVariable("SLUICE_ODBC_PASSWORD"); !password.isEmpty())
            connection += ";PWD={" + QString(password).replace("}", "}}") + '}';
        m_connection->check(SQLDriverConnectW(*m_connection, nullptr, wide(connection.replace(";;", ";")), SQL_NTS,
                                              nullptr, 0, nullptr, SQL_DRIVER_NOPROMPT));
        m_quote = info(SQL_IDENTIFIER_QUOTE_CHAR).trimmed();
        m_product = info(SQL_DBMS_NAME).toLower();
        if (m_product == "postgresql") // Its driver leaves the zone out of a timestamp.
            read("SET TimeZone = 'UTC'", {});
    }

    QString quoted(const QString &name) const override
    {
        return m_quote + (m_quote.isEmpty() ? name : QString(name).replace(m_quote, m_quote + m_quote)) + m_quote;
    }
    bool comparesRows() const override { return m_product == "postgresql"; }

    QString firstRows(qint64 count) override
    {
        const bool isStandard =
            m_product.contains("oracle") || m_product.contains("sql server") || m_product.startsWith("db2");
        const bool hasLimit = QStringList{"postgresql", "mysql", "mariadb", "sqlite"}.contains(m_product);
        return isStandard ? QStringLiteral(" OFFSET 0 ROWS FETCH NEXT %1 ROWS ONLY").arg(count)
               : hasLimit ? RowSource::firstRows(count)
                          : QString();
    }

    /// Products differ in the letter case that they give a name without quotes.
    Table table(const QString &name) override
    {
        for (const QString &spelling : {name, name.toUpper(), name.toLower()}) {
            const QString schema = spelling.section('.', 0, -2);
            const QString own = spelling.section('.', -1);
            const OdbcHandle tables(SQL_HANDLE_STMT, m_connection.value());
            tables.check(SQLTablesW(tables, nullptr, 0, wide(schema), SQL_NTS, wide(own), SQL_NTS, nullptr, 0));
            bool isThere = false;
            fetch(tables, [&](std::span<const RowValue> row) { return !(isThere = toQString(row[2].text) == own); });
            if (!isThere)
                continue;
            const OdbcHandle keys(SQL_HANDLE_STMT, m_connection.value());
            QMap<int, QString> key;
            if (SQL_SUCCEEDED(SQLPrimaryKeysW(keys, nullptr, 0, wide(schema), SQL_NTS, wide(own), SQL_NTS)))
                fetch(keys, [&](std::span<const RowValue> row) {
                    return key[toQString(row[4].text).toInt()] = toQString(row[3].text), true;
                });
            return {(schema.isEmpty() ? QString() : quoted(schema) + '.') + quoted(own), key.values()};
        }
        throw Failure(Tr::tr("There is no table or view \"%1\".").arg(name));
    }

    std::vector<SourceColumn> describe(const QString &query) override
    {
        const OdbcHandle statement(SQL_HANDLE_STMT, m_connection.value());
        statement.check(SQLExecDirectW(statement, wide(query), SQL_NTS));
        return columnsOf(statement);
    }

    void read(const QString &query, const Taker &take) override
    {
        const OdbcHandle statement(SQL_HANDLE_STMT, m_connection.value());
        std::vector<QByteArray> bound;
        std::vector<SQLLEN> sizes(m_bound.size());
        for (const RowValue &value : std::exchange(m_bound, {})) {
            const QString text = toQString(value.text);
            const bool isBinary = value.kind == ValueKind::Binary;
            QByteArray &bytes = bound.emplace_back(
                isBinary ? value.bytes() : QByteArray(reinterpret_cast<const char *>(text.utf16()), text.size() * 2));
            const SQLSMALLINT type = isBinary                           ? SQL_VARBINARY
                                     : value.kind == ValueKind::Integer ? SQL_BIGINT
                                     : value.kind == ValueKind::Timestamp && m_product.contains("oracle")
                                         ? SQL_TYPE_TIMESTAMP
                                         : SQL_WVARCHAR;
            statement.check(SQLBindParameter(statement, static_cast<SQLUSMALLINT>(bound.size()), SQL_PARAM_INPUT,
                                             isBinary ? SQL_C_BINARY : SQL_C_WCHAR, type,
                                             static_cast<SQLULEN>(std::max<qsizetype>(1, bytes.size())), 0,
                                             bytes.data(), bytes.size(), &(sizes[bound.size() - 1] = bytes.size())));
        }
        statement.check(SQLExecDirectW(statement, wide(query), SQL_NTS));
        fetch(statement, take.values);
    }

private:
    QString info(SQLUSMALLINT which) const
    {
        std::array<char, 200> text{};
        SQLGetInfo(m_connection.value(), which, text.data(), static_cast<SQLSMALLINT>(text.size()), nullptr);
        return QString::fromUtf8(text.data());
    }

    static std::vector<SourceColumn> columnsOf(const OdbcHandle &statement)
    {
        SQLSMALLINT count = 0;
        statement.check(SQLNumResultCols(statement, &count));
        std::vector<SourceColumn> columns;
        for (SQLUSMALLINT column = 1; column <= count; ++column) {
            std::array<char16_t, 512> name{};
            std::array<char, 200> typeName{};
            SQLSMALLINT type = 0;
            statement.check(SQLDescribeColW(statement, column, reinterpret_cast<SQLWCHAR *>(name.data()),
                                            static_cast<SQLSMALLINT>(name.size()), nullptr, &type, nullptr, nullptr,
                                            nullptr));
            SQLColAttribute(statement, column, SQL_DESC_TYPE_NAME, typeName.data(),
                            static_cast<SQLSMALLINT>(typeName.size()), nullptr, nullptr);
            columns.push_back(
                columnOf(QString::fromUtf16(name.data()), type, QString::fromUtf8(typeName.data()).toLower()));
        }
        return columns;
    }

    /// A long value comes in parts.
    void readValue(const OdbcHandle &statement, SQLUSMALLINT column, ValueKind kind, RowValue &value)
    {
        const SQLSMALLINT as = kind == ValueKind::Binary ? SQL_C_BINARY
                               : kind == ValueKind::Text ? SQL_C_WCHAR
                                                         : SQL_C_CHAR;
        const SQLLEN room = std::ssize(m_part) - (as == SQL_C_BINARY ? 0 : as == SQL_C_WCHAR ? 2 : 1);
        value.text.clear();
        SQLLEN size = SQL_NO_TOTAL;
        while ((size == SQL_NO_TOTAL || size > room)
               && statement.check(SQLGetData(statement, column, as, m_part.data(), std::ssize(m_part), &size))
               && size != SQL_NULL_DATA)
            value.text.append(m_part.data(), static_cast<size_t>(size == SQL_NO_TOTAL ? room : std::min(size, room)));
        value.kind = size == SQL_NULL_DATA ? ValueKind::Null : kind;
        if (value.kind == ValueKind::Text)
            value.text = QStringView(reinterpret_cast<const char16_t *>(value.text.data()), std::ssize(value.text) / 2)
                             .toUtf8()
                             .toStdString();
        else if (value.kind == ValueKind::Binary)
            value.text = "\\x" + toBytes(value.text).toHex().toStdString();
        else if (value.kind == ValueKind::Boolean)
            value.text = value.text == "1" || value.text.starts_with('t') ? "t" : "f";
    }

    void fetch(const OdbcHandle &statement, const std::function<bool(std::span<const RowValue>)> &take)
    {
        const std::vector<SourceColumn> columns = columnsOf(statement);
        for (std::vector<RowValue> row(columns.size()); !columns.empty() && statement.check(SQLFetch(statement));
             m_progress.throwIfCancelled()) {
            for (size_t column = 0; column < columns.size(); ++column) {
                readValue(statement, static_cast<SQLUSMALLINT>(column + 1), columns[column].kind, row[column]);
                if (row[column].kind == ValueKind::Timestamp && columns[column].postgresType == "timestamptz")
                    row[column].text += "+00";
            }
            if (!take(row))
                return;
        }
    }

    Progress &m_progress;
    OdbcHandle m_environment{SQL_HANDLE_ENV, nullptr};
    std::optional<OdbcHandle> m_connection;
    QString m_quote;
    QString m_product;
    std::vector<char> m_part = std::vector<char>(65536);
};

} // namespace

std::unique_ptr<RowSource> openOdbcSource(const QString &connection, Progress &progress)
{
    return std::make_unique<OdbcSource>(connection, progress);
}

} // namespace sluice
