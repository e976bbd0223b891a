#include "store/row_writer.h"

#include "base/byte_buffer.h"
#include "base/handle.h"
#include "base/text.h"
#include "store/postgres.h"

#include <QtEndian>

#include <sqlite3.h>

#include <map>

namespace sluice {
namespace {

QString withColumns(const RowWriter::Target &target, const QString &ownColumns)
{
    QString sql = Database::quoted(target.table) + " (" + ownColumns;
    for (const QString &column : target.columns)
        sql += ", " + Database::quoted(column);
    return sql + ')';
}

QString insertInto(const RowWriter::Target &target, const QString &ownColumns)
{
    return "INSERT INTO " + withColumns(target, ownColumns) + " VALUES ";
}

/// Works with any Qt driver, and is the plain twin that the native writer is tested against.
class QtRowWriter : public RowWriter {
public:
    QtRowWriter(Database &database, const Target &target)
        : m_database(database)
        , m_target(target)
        , m_insert(database.prepare(insertInto(target, "_load, _id") + "(?, ?"
                                    + QString(", ?").repeated(target.columns.size()) + ')'))
    {
    }

    size_t bestRowCount() const override { return 1; }

    void insert(std::span<const Value> values, qint64 firstId) override
    {
        const auto width = static_cast<size_t>(m_target.columns.size());
        for (qint64 id = firstId; !values.empty(); values = values.subspan(width), ++id) {
            QVariantList row{m_target.load, id};
            for (const Value &value : values.first(width))
                row << value.toVariant();
            m_database.run(m_insert, row);
        }
    }

private:
    Database &m_database;
    Target m_target;
    Statement m_insert;
};

/// One COPY for each batch, in the binary format, which the server need not search for the ends of values.
class PostgresRowWriter : public RowWriter {
public:
    PostgresRowWriter(Postgres &server, const Target &target)
        : m_server(server)
        , m_copy("COPY " + withColumns(target, "_load, _id") + " FROM STDIN (FORMAT binary)")
        , m_load(target.load)
        , m_width(static_cast<size_t>(target.columns.size()))
    {
    }

    size_t bestRowCount() const override { return std::clamp<size_t>(512 / m_width, 1, 64); }

    void insert(std::span<const Value> values, qint64 firstId) override
    {
        using namespace std::literals;
        if (m_data.size() == 0)
            m_data.append("PGCOPY\n\xFF\r\n\0\0\0\0\0\0\0\0\0"sv);
        for (qint64 id = firstId; !values.empty(); values = values.subspan(m_width), ++id) {
            append(static_cast<qint16>(m_width + 2));
            appendNumber(m_load);
            appendNumber(id);
            for (const Value &value : values.first(m_width)) {
                if (value.text || value.isNull())
                    append(static_cast<qint32>(value.sizeOrNumber));
                if (value.text)
                    m_data.append({value.text, static_cast<size_t>(value.sizeOrNumber)});
                else if (!value.isNull())
                    appendNumber(value.sizeOrNumber);
            }
        }
    }

    void send() override
    {
        if (m_data.size() == 0)
            return;
        append(qint16{-1});
        const std::string_view data = m_data.view();
        m_data.resize(0);
        m_server.copyIn(m_copy, data);
    }

private:
    template <typename Number>
    void append(Number number)
    {
        qToBigEndian(number, m_data.room(sizeof number));
        m_data.resize(m_data.size() + sizeof number);
    }
    void appendNumber(qint64 number)
    {
        append(qint32{sizeof number});
        append(number);
    }

    Postgres &m_server;
    QString m_copy;
    qint64 m_load;
    size_t m_width;
    ByteBuffer m_data;
};

/// Many rows to a statement, bound without copying.
class SqliteRowWriter : public RowWriter {
public:
    SqliteRowWriter(Database &database, Target target)
        : m_database(database)
        , m_target(std::move(target))
        , m_width(static_cast<size_t>(m_target.columns.size()))
    {
    }

    size_t bestRowCount() const override { return std::clamp<size_t>(512 / m_width, 1, 64); }

    void insert(std::span<const Value> values, qint64 firstId) override
    {
        const qint64 lastId = firstId + static_cast<qint64>(values.size() / m_width) - 1;
        for (const size_t rows : {bestRowCount(), std::min<size_t>(bestRowCount(), 8), size_t{1}}) {
            for (; values.size() >= rows * m_width; values = values.subspan(rows * m_width))
                run(statementFor(rows), values.first(rows * m_width));
        }
        // SQLite appends faster when it picks the ids itself. Child rows rely on their being the expected ones.
        if (sqlite3_last_insert_rowid(m_database.native()) != lastId)
            throw Failure(Tr::tr("Another program changed the table %1 during the load.").arg(m_target.table));
    }

private:
    struct Prepared {
        Handle<sqlite3_stmt, sqlite3_finalize> handle;
        std::vector<char> isBound; ///< A parameter that is NULL already is left alone: wide tables are mostly NULL.
    };

    Prepared &statementFor(size_t rows)
    {
        Prepared &statement = m_statements[rows];
        if (!statement.handle) {
            const QString row =
                '(' + QString::number(m_target.load) + QString(",?").repeated(m_target.columns.size()) + ')';
            const QByteArray sql =
                (insertInto(m_target, "_load") + QStringList(static_cast<qsizetype>(rows), row).join(',')).toUtf8();
            sqlite3_stmt *raw = nullptr;
            const int status = sqlite3_prepare_v2(m_database.native(), sql.constData(), -1, &raw, nullptr);
            statement.handle.reset(raw);
            statement.isBound.resize(rows * m_width);
            check(status);
        }
        return statement;
    }

    void run(Prepared &prepared, std::span<const Value> values)
    {
        sqlite3_stmt *statement = prepared.handle.get();
        char *isBound = prepared.isBound.data();
        int index = 0;
        for (const Value &value : values) {
            const bool wasBound = std::exchange(isBound[index++], !value.isNull());
            if (value.text)
                check(sqlite3_bind_text(statement, index, value.text, static_cast<int>(value.sizeOrNumber),
                                        SQLITE_STATIC));
            else if (!value.isNull())
                sqlite3_bind_int64(statement, index, value.sizeOrNumber);
            else if (wasBound)
                sqlite3_bind_null(statement, index);
        }
        sqlite3_step(statement);
        check(sqlite3_reset(statement));
    }

    void check(int status) const
    {
        if (status != SQLITE_OK) [[unlikely]]
            m_database.fail(status, QString::fromUtf8(sqlite3_errmsg(m_database.native())));
    }

    Database &m_database;
    Target m_target;
    size_t m_width;
    std::map<size_t, Prepared> m_statements;
};

} // namespace

QVariant Value::toVariant() const
{
    if (!text)
        return isNull() ? QVariant() : sizeOrNumber;
    return sizeOrNumber == 0 ? QString("") : toQString({text, static_cast<size_t>(sizeOrNumber)});
}

std::unique_ptr<RowWriter> RowWriter::create(Database &database, Target target, WriterChoice choice)
{
    if (choice == WriterChoice::Native && database.postgres())
        return std::make_unique<PostgresRowWriter>(*database.postgres(), target);
    if (choice == WriterChoice::Native && database.native())
        return std::make_unique<SqliteRowWriter>(database, std::move(target));
    return std::make_unique<QtRowWriter>(database, target);
}

} // namespace sluice
