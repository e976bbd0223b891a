#include "browse/user_sql.h"

#include "base/handle.h"
#include "base/units.h"
#include "browse/exact_sum.h"
#include "browse/postgres_sql.h"
#include "rows/typed_rows.h"

#include <QElapsedTimer>
#include <QRegularExpression>

#include <sqlite3.h>

namespace sluice {
namespace {

constexpr qint64 mostBytesKept = 32 * megabyte;
constexpr int mostDecimalsPadded = 4;

/// Past white space, semicolons and comments.
const char *startOfStatement(const char *sql)
{
    for (;;) {
        const std::string_view rest(sql += std::strspn(sql, " \t\r\n;"));
        if (!rest.starts_with("--") && !rest.starts_with("/*"))
            return sql;
        const std::string_view end = rest.starts_with("--") ? "\n" : "*/";
        sql += std::min(rest.find(end, 2), rest.size() - end.size()) + end.size();
    }
}

bool hasNoStatement(const char *sql)
{
    return *startOfStatement(sql) == '\0';
}

bool startsLike(const char *sql, const QString &pattern)
{
    return QString::fromUtf8(sql, static_cast<qsizetype>(qstrnlen(sql, 100)))
        .contains(QRegularExpression("^(" + pattern + ")\\b", QRegularExpression::CaseInsensitiveOption));
}

/// A connection for one run of a user's SQL.
class Session {
public:
    Session(const UserSql &sql, Progress &progress)
        : m_sql(sql)
        , m_text(sql.text.toUtf8())
    {
        Reader &reader = m_reader.emplace(sql.database, progress);
        if (sql.mayWrite) {
            for (const Layer layer : {Layer::Silver, Layer::Bronze}) {
                for (const TableInfo &table : listTables(reader, layer))
                    m_kept.insert(table.nameInDatabase());
            }
            m_reader.reset();
            m_writer.emplace(databaseAddress(sql.database), Database::Access::Write, progress,
                             Database::untilCancelled);
        }
        m_database = m_writer ? &*m_writer : &reader.database;
        m_native = m_database->requireNative();
        m_sums.emplace(m_native);
        // Otherwise a misspelt name in double quotes is taken for a text.
        sqlite3_db_config(m_native, SQLITE_DBCONFIG_DQS_DML, 0, nullptr);
        sqlite3_db_config(m_native, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
        sqlite3_set_authorizer(
            m_native,
            [](void *self, int action, const char *first, const char *second, const char *, const char *) {
                return static_cast<Session *>(self)->allows(action, first, second) ? SQLITE_OK : SQLITE_DENY;
            },
            this);
    }

    ~Session() { sqlite3_set_authorizer(m_native, nullptr, nullptr); }
    Q_DISABLE_COPY_MOVE(Session)

    /// `take` gives false to stop.
    void run(const std::function<void(std::vector<ColumnInfo>)> &begin, const std::function<bool(QVariantList)> &take)
    {
        if (hasNoStatement(m_text))
            throw Failure(Tr::tr("There is no statement to run."));
        for (const char *next = m_text.constData(); !hasNoStatement(next);) {
            const Prepared statement = prepare(next);
            const bool givesRows = hasNoStatement(next) && sqlite3_column_count(statement.get()) > 0;
            if (givesRows)
                begin(columnsOf(statement.get()));
            int status = SQLITE_ROW;
            while ((status = sqlite3_step(statement.get())) == SQLITE_ROW) {
                if (givesRows && !take(rowOf(statement.get())))
                    break;
            }
            if (status != SQLITE_DONE && status != SQLITE_ROW)
                fail(status, m_start);
        }
        endTransaction();
        if (m_writer && sqlite3_get_autocommit(m_native) == 0)
            throw Failure(Tr::tr("The transaction has no COMMIT, so it was rolled back."));
    }

    qint64 changedRows() const { return sqlite3_total_changes64(m_native); }

private:
    using Prepared = Handle<sqlite3_stmt, sqlite3_finalize>;

    bool allows(int action, const char *first, const char *second)
    {
        if (!m_sql.mayWrite)
            return action != SQLITE_ATTACH; // It creates the file.
        const bool changesFirst = action == SQLITE_INSERT || action == SQLITE_UPDATE || action == SQLITE_DELETE
                                  || action == SQLITE_DROP_TABLE || action == SQLITE_DROP_VIEW;
        const bool changesSecond =
            action == SQLITE_ALTER_TABLE || action == SQLITE_CREATE_TRIGGER
            || (action == SQLITE_CREATE_INDEX && startsLike(m_start, R"(create\s+unique)")); // It would stop loads.
        m_refused = QString::fromUtf8(changesFirst ? first : changesSecond ? second : "").toLower();
        return m_isRunning || !(m_kept.contains(m_refused) || m_refused.startsWith("sluice_"));
    }

    /// A script changes all or nothing, unless it has statements that cannot stand in a transaction of ours.
    void joinTransaction(bool writes)
    {
        if (startsLike(m_start, "begin|commit|end|rollback|vacuum|pragma|attach|detach"))
            endTransaction();
        else if (writes && sqlite3_get_autocommit(m_native) != 0)
            m_transaction.emplace(*m_database);
    }

    void endTransaction()
    {
        if (m_transaction)
            m_transaction->commit();
        m_transaction.reset();
    }

    Prepared prepare(const char *&next)
    {
        m_start = startOfStatement(next);
        sqlite3_stmt *prepared = nullptr;
        m_isRunning = false;
        const int status = sqlite3_prepare_v2(m_native, m_start, -1, &prepared, &next);
        m_isRunning = true; // VACUUM copies every table with statements of its own.
        Prepared statement(prepared);
        if (status != SQLITE_OK)
            fail(status, m_start + std::max(0, sqlite3_error_offset(m_native)));
        const bool writes = sqlite3_stmt_readonly(prepared) == 0;
        if (m_sql.mayWrite)
            joinTransaction(writes);
        else if (writes)
            fail(SQLITE_AUTH, m_start);
        return statement;
    }

    [[noreturn]] void fail(int status, const char *at) const
    {
        const QString message = QString::fromUtf8(sqlite3_errmsg(m_native));
        if (status != SQLITE_ERROR && status != SQLITE_AUTH && status != SQLITE_CONSTRAINT)
            m_database->fail(status, message);
        const QString cause =
            status != SQLITE_AUTH ? message + '.'
            : m_sql.mayWrite
                ? Tr::tr("Sluice keeps %1, so it cannot be changed. Copy it to a table of your own.").arg(m_refused)
                : Tr::tr("That would change the database, and changes are not allowed.");
        throw Failure(cause, {.line = 1 + std::count(m_text.constData(), at, '\n')});
    }

    static std::vector<ColumnInfo> columnsOf(sqlite3_stmt *statement)
    {
        std::vector<ColumnInfo> columns(static_cast<size_t>(sqlite3_column_count(statement)));
        int index = 0;
        for (ColumnInfo &column : columns)
            column.name = QString::fromUtf8(sqlite3_column_name(statement, index++));
        return columns;
    }

    QVariant valueOf(sqlite3_stmt *statement, int column) const
    {
        const int type = sqlite3_column_type(statement, column);
        if (type == SQLITE_NULL)
            return {};
        if (type == SQLITE_INTEGER)
            return qint64{sqlite3_column_int64(statement, column)};
        if (type == SQLITE_FLOAT) {
            const double number = sqlite3_column_double(statement, column);
            const QString digits = m_sums ? m_sums->digitsOf(number) : QString();
            return digits.isNull() ? QVariant(number) : digits;
        }
        const auto *start = static_cast<const char *>(sqlite3_column_blob(statement, column));
        const std::string_view bytes(start, static_cast<size_t>(sqlite3_column_bytes(statement, column)));
        return type == SQLITE_BLOB ? QVariant(toBytes(bytes)) : toQString(bytes);
    }

    QVariantList rowOf(sqlite3_stmt *statement) const
    {
        QVariantList row;
        for (int column = 0; column < sqlite3_column_count(statement); ++column)
            row << valueOf(statement, column);
        return row;
    }

    const UserSql &m_sql;
    const QByteArray m_text;
    const char *m_start = nullptr; ///< Of the statement in hand.
    std::optional<ExactSums> m_sums;
    std::optional<Reader> m_reader;
    std::optional<Database> m_writer;
    std::optional<Transaction> m_transaction;
    Database *m_database = nullptr;
    sqlite3 *m_native = nullptr;
    QSet<QString> m_kept;
    QString m_refused;
    bool m_isRunning = false;
};

qint64 runStatements(const UserSql &sql, Progress &progress, const std::function<void(std::vector<ColumnInfo>)> &begin,
                     const std::function<bool(QVariantList)> &take)
{
    if (isPostgresAddress(sql.database))
        return runOnPostgres(sql, progress, begin, take);
    Session session(sql, progress);
    session.run(begin, take);
    return session.changedRows();
}

/// A result of SQLite has no types of its own. Amounts get equal numbers of decimals, so that they line up.
void typeByValues(ColumnInfo &column, const Rows &rows, qsizetype index)
{
    bool hasValues = false;
    int scale = 0;
    for (const QVariantList &row : rows) {
        const QVariant &value = row[index];
        if (value.typeId() == QMetaType::Double)
            scale = std::max(scale, static_cast<int>(formatDecimal(value.toDouble(), 0).section('.', 1).size()));
        else if (value.isValid() && value.typeId() != QMetaType::LongLong)
            return;
        hasValues |= value.isValid();
    }
    column.type = hasValues ? ColumnType::Integer : ColumnType::Text; // Which shows each number with its own digits.
    column.scale = scale <= mostDecimalsPadded ? scale : 0;
}

} // namespace

UserSql::Result UserSql::run(qint64 mostRows, Progress &progress) const
{
    QElapsedTimer clock;
    clock.start();
    Result result;
    qint64 bytes = 0;
    result.changedRows = runStatements(
        *this, progress,
        [&](std::vector<ColumnInfo> columns) {
            result = {std::move(columns), {}};
        },
        [&](QVariantList row) {
            result.isCut = result.rows.size() == mostRows || bytes > mostBytesKept;
            if (result.isCut)
                return false;
            for (const QVariant &cell : std::as_const(row))
                bytes += qint64{sizeof cell} + 2 * cell.toString().size();
            result.rows << std::move(row);
            return true;
        });
    result.seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;
    for (size_t index = 0; index < result.columns.size() && !isPostgresAddress(database); ++index)
        typeByValues(result.columns[index], result.rows, static_cast<qsizetype>(index));
    return result;
}

QString UserSql::asTyped(const QString &name)
{
    static const QRegularExpression plain(R"(\A[a-z_][a-z0-9_]*\z)");
    const bool isKeyword = sqlite3_keyword_check(name.toLatin1().constData(), static_cast<int>(name.size())) != 0;
    return plain.match(name).hasMatch() && !isKeyword ? name : Database::quoted(name);
}

qint64 UserSql::exportTo(const OutputTarget &target, Progress &progress) const
{
    requireOtherThan(target.path, {database});
    const std::unique_ptr<RecordWriter> writer = RecordWriter::create(target, "rows");
    std::optional<RowExporter> exporter;
    qint64 rows = 0;
    const auto begin = [&](std::vector<ColumnInfo> columns) {
        if (exporter)
            throw Failure(Tr::tr("Only one of the statements can give rows for a file."));
        exporter.emplace(*writer, "row", std::move(columns)).writeHeader();
    };
    runStatements(*this, progress, begin, [&](const QVariantList &row) {
        exporter->writeRow(row);
        return ++rows > 0;
    });
    writer->commit();
    return rows;
}

} // namespace sluice
