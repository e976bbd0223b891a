#include "browse/postgres_sql.h"

#include "store/postgres.h"

#include <QRegularExpression>

#include <libpq-fe.h>

namespace sluice {
namespace {

using PostgresResult = Handle<PGresult, PQclear>;

ColumnType typeOfOid(Oid type)
{
    enum : Oid {
        Bool = 16,
        Int8 = 20,
        Int2 = 21,
        Int4 = 23,
        Float4 = 700,
        Float8 = 701,
        Date = 1082,
        Timestamp = 1114,
        Zoned = 1184,
        Numeric = 1700
    };
    return type == Bool                                          ? ColumnType::Boolean
           : type == Int8 || type == Int2 || type == Int4        ? ColumnType::Integer
           : type == Float4 || type == Float8 || type == Numeric ? ColumnType::Decimal
           : type == Date                                        ? ColumnType::Date
           : type == Timestamp || type == Zoned                  ? ColumnType::Timestamp
                                                                 : ColumnType::Text;
}

/// Decimals stay text, with all their digits.
QVariant valueIn(const PGresult *result, int column)
{
    if (PQgetisnull(result, 0, column) != 0)
        return {};
    QString text = toQString(PQgetvalue(result, 0, column));
    switch (typeOfOid(PQftype(result, column))) {
    case ColumnType::Boolean:
        return qint64{text == "t"};
    case ColumnType::Integer:
        return text.toLongLong();
    case ColumnType::Timestamp:
        static const QRegularExpression wholeHours(R"((:\d\d(\.\d+)?[+-]\d\d)$)");
        return text.replace(10, text.indexOf(' ') == 10 ? 1 : 0, text.indexOf(' ') == 10 ? "T" : "")
            .replace(wholeHours, "\\1:00");
    default:
        return text;
    }
}

[[noreturn]] void failAt(const Postgres &server, const PGresult *result, const UserSql &sql)
{
    const QString state = PQresultErrorField(result, PG_DIAG_SQLSTATE);
    if (state.isEmpty() || state.startsWith("57") || state.startsWith("08"))
        server.check(result);
    const qsizetype place = QString(PQresultErrorField(result, PG_DIAG_STATEMENT_POSITION)).toLongLong();
    throw Failure(state == "25006" && !sql.mayWrite
                      ? Tr::tr("That would change the database, and changes are not allowed.")
                      : QString::fromUtf8(PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY)) + '.',
                  {.line = place > 0 ? 1 + sql.text.left(place - 1).count('\n') : 0});
}

/// By the oid of each.
QMap<qint64, QString> keptRelations(Database &database)
{
    QMap<qint64, QString> kept;
    const bool hasViews = Catalog(database).exists();
    for (const QVariantList &row :
         database.rows(QStringLiteral("SELECT CAST(oid AS bigint), relname FROM pg_class WHERE relnamespace = "
                                      "to_regnamespace(quote_ident(?)) AND relkind IN ('r', 'v')"
                                      " AND (relname LIKE 'sluice\\_%' OR relname LIKE 'bronze\\_%'")
                           + (hasViews ? " OR relname IN (SELECT name FROM sluice_views))" : ")"),
                       {database.postgres()->schema()}))
        kept[row[0].toLongLong()] = row[1].toString();
    return kept;
}

/// The locks that a transaction holds say what it has changed.
void requireKeptUnchanged(Database &database, const QMap<qint64, QString> &kept)
{
    for (const QVariantList &row :
         database.rows("SELECT CAST(relation AS bigint) FROM pg_locks WHERE pid = pg_backend_pid()"
                       " AND mode IN ('RowExclusiveLock', 'ShareRowExclusiveLock', 'AccessExclusiveLock')")) {
        if (kept.contains(row[0].toLongLong()))
            throw Failure(Tr::tr("Sluice keeps %1, so it cannot be changed. Copy it to a table of your own.")
                              .arg(kept[row[0].toLongLong()]));
    }
}

} // namespace

qint64 runOnPostgres(const UserSql &sql, Progress &progress, const std::function<void(std::vector<ColumnInfo>)> &begin,
                     const std::function<bool(QVariantList)> &take)
{
    Database database(databaseAddress(sql.database), Database::Access::Write, progress, Database::untilCancelled);
    Postgres &server = *database.postgres();
    const QMap<qint64, QString> kept = sql.mayWrite ? keptRelations(database) : QMap<qint64, QString>();
    static const QRegularExpression ownTransaction(
        R"((^|;)\s*(begin|commit|end|rollback(?!(\s+\w+)?\s+to\b)|abort|(start|prepare)\s+transaction)\b)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression quotedText(R"('[^']*'|(\$\w*\$).*?\1|--[^\n]*|/\*.*?\*/)",
                                               QRegularExpression::DotMatchesEverythingOption);
    if (QString(sql.text).replace(quotedText, " ").contains(ownTransaction))
        throw Failure(
            Tr::tr("On PostgreSQL all the statements are one transaction already. Leave out BEGIN and COMMIT."));
    // After its first query, a transaction can no longer be made writable.
    server.execute(
        QStringLiteral("RESET TimeZone; SET SESSION CHARACTERISTICS AS TRANSACTION READ %1; COMMIT; BEGIN; SELECT 1")
            .arg(sql.mayWrite ? "WRITE" : "ONLY"));
    if (PQsendQuery(server.native(), sql.text.toUtf8()) == 0)
        server.check(nullptr);
    PQsetSingleRowMode(server.native());

    qint64 changed = 0;
    bool hasBegun = false;
    bool wantsMore = true;
    while (const PostgresResult result{PQgetResult(server.native())}) {
        const ExecStatusType status = PQresultStatus(result.get());
        if (status == PGRES_EMPTY_QUERY)
            throw Failure(Tr::tr("There is no statement to run."));
        if (status == PGRES_COPY_IN || status == PGRES_COPY_OUT)
            throw Failure(Tr::tr("COPY needs psql. Use a load or an export here."));
        if (status == PGRES_FATAL_ERROR)
            failAt(server, result.get(), sql);
        const int width = PQnfields(result.get());
        if (width > 0 && !std::exchange(hasBegun, true)) {
            std::vector<ColumnInfo> columns;
            columns.reserve(static_cast<size_t>(width));
            for (int column = 0; column < width; ++column)
                columns.push_back(
                    {QString::fromUtf8(PQfname(result.get(), column)), typeOfOid(PQftype(result.get(), column))});
            begin(columns);
            wantsMore = true;
        }
        if (status != PGRES_SINGLE_TUPLE) {
            hasBegun = false;
            changed += QByteArrayView(PQcmdStatus(result.get())).startsWith("SELECT")
                           ? 0
                           : QByteArray(PQcmdTuples(result.get())).toLongLong();
            continue;
        }
        QVariantList row;
        for (int column = 0; wantsMore && column < width; ++column)
            row << valueIn(result.get(), column);
        if (!(wantsMore = wantsMore && take(row)) && !sql.mayWrite)
            return 0;
    }
    requireKeptUnchanged(database, kept);
    server.execute("COMMIT");
    return changed;
}

} // namespace sluice
