#include "convert/record_query.h"

#include "rows/typed_rows.h"
#include "shape/naming.h"
#include "text/utf8.h"

#include <QRegularExpression>

#include <sqlite3.h>

namespace sluice {
namespace {

QStringList splitAtCommas(const QString &list)
{
    static const QRegularExpression token(R"('[^']*'|"[^"]*"|`[^`]*`|\[[^\]]*\]|[(),])");
    QStringList items;
    qsizetype start = 0;
    int depth = 0;
    for (const QRegularExpressionMatch &match : token.globalMatch(list)) {
        depth += match.capturedView() == u"(" ? 1 : match.capturedView() == u")" ? -1 : 0;
        if (match.capturedView() == u"," && depth == 0) {
            items << list.sliced(start, match.capturedStart() - start).trimmed();
            start = match.capturedEnd();
        }
    }
    if (const QString last = list.mid(start).trimmed(); !last.isEmpty())
        items << last;
    return items;
}

/// Then 10.00 must not become 10.0 on its way in. SQLite does not tell a table what a value is wanted for.
bool isUsedAsText(const QString &field, const QString &sql)
{
    const QString name = "[\"`[]?" + QRegularExpression::escape(field) + "[\"`\\]]?";
    const QString before =
        R"(\|\||(trim|substr|substring|length|lower|upper|replace|instr|group_concat|quote|unicode)\s*\((distinct)?)";
    const QString after = R"(\|\||(not\s+)?(like|glob)\b|(=+|<>|!=|is|is\s+not|(not\s+)?in\s*\(([^)]*,)?)\s*''(?!'))";
    return sql.contains(
        QRegularExpression('(' + before + ")\\s*" + name + "(?!\\w)|(?<!\\w)" + name + "\\s*(" + after + ')',
                           QRegularExpression::CaseInsensitiveOption));
}

QString unquoted(const QString &name)
{
    return name.size() > 1 && QStringLiteral("\"`[").contains(name[0]) ? name.sliced(1, name.size() - 2) : name;
}

} // namespace

struct RecordQuery::Prepared : Handle<sqlite3_stmt, sqlite3_finalize> { };

/// SQLite itself says which names are fields: each that it misses is declared.
RecordQuery::Prepared RecordQuery::prepare(const QString &sql)
{
    for (const QByteArray text = sql.toUtf8();;) {
        sqlite3_stmt *prepared = nullptr;
        const char *rest = nullptr;
        const int status = sqlite3_prepare_v2(m_native, text, -1, &prepared, &rest);
        Prepared statement;
        statement.reset(prepared);
        if (status == SQLITE_OK && *rest == '\0')
            return statement;
        const QString message =
            status == SQLITE_OK ? Tr::tr("a semicolon is out of place") : QString::fromUtf8(sqlite3_errmsg(m_native));
        static const QRegularExpression missing("^no such column: (?|\"(.*)\" - should.*|(.*))$",
                                                QRegularExpression::DotMatchesEverythingOption);
        const QString field = missing.match(message).captured(1);
        if (field.isEmpty() || m_table.isDeclared(field)) {
            throw Failure(
                field.contains('.')
                    ? Tr::tr("A field inside another is written %1.").arg(QString(field).replace('.', '_'))
                    : Tr::tr("The SQL is wrong: %1. A name with spaces, or one such as \"order\", needs double quotes.")
                          .arg(message));
        }
        m_table.declare(field, isUsedAsText(field, m_clauses.select + ' ' + m_clauses.where + ' ' + m_clauses.groupBy
                                                       + ' ' + m_clauses.orderBy));
    }
}

/// The field that a term of GROUP BY or ORDER BY stands for, if it is no more than that.
QString RecordQuery::fieldOf(const QString &term, const QStringList &fields, const QStringList &names)
{
    const QString name = unquoted(term);
    const auto named = std::find_if(names.begin(), names.end(),
                                    [&](const QString &one) { return one.compare(name, Qt::CaseInsensitive) == 0; });
    if (const qsizetype place = term.toInt() > 0 ? term.toInt() - 1 : named - names.begin(); place < names.size())
        return fields[place];
    return m_table.isDeclared(name) ? name : QString();
}

RecordQuery::RecordQuery(const Clauses &clauses, std::optional<qint64> limit, RecordStream &records,
                         Flattener &flattener, Progress &progress)
    : m_clauses(clauses)
    , m_database({}, Database::Access::Create, progress, 0)
    , m_native(m_database.requireNative())
    , m_sums(m_native)
    , m_table(m_native, records, flattener)
{
    for (const char *pragma : {"page_size = 4096", "temp_store = FILE", "cache_size = -6000", "threads = 1"})
        m_database.run(QStringLiteral("PRAGMA ") + pragma);
    // Otherwise a name in double quotes that is not yet declared is taken for a text.
    sqlite3_db_config(m_native, SQLITE_DBCONFIG_DQS_DML, 0, nullptr);

    QStringList groups = splitAtCommas(clauses.groupBy);
    QStringList orders = splitAtCommas(clauses.orderBy);
    QStringList items = splitAtCommas(clauses.select);
    if (items.isEmpty() && !groups.isEmpty())
        items = groups + QStringList{"count(*) AS count"};
    m_givesRecords = items.isEmpty() || items.removeAll("*") + items.removeAll("records.*") > 0;
    if (m_givesRecords && !(groups + orders).filter(QRegularExpression(R"(^\d+(\s+[A-Za-z]|$))")).isEmpty())
        throw Failure(Tr::tr("Whole records have no numbered columns. Name the field to sort or group by."));
    const qsizetype itemCount = items.size();
    if (m_givesRecords)
        items << RecordTable::wholeRecord;
    // Each part has a line of its own, so that a comment ends with it.
    const auto sql = [&] {
        const auto clause = [](const QString &word, const QString &text) {
            return text.trimmed().isEmpty() ? QString() : "\n" + word + ' ' + text;
        };
        return (clauses.isDistinct ? "SELECT DISTINCT " : "SELECT ") + items.join("\n,") + "\nFROM records"
               + clause("WHERE", clauses.where) + clause("GROUP BY", groups.join("\n,"))
               + clause("ORDER BY", orders.join("\n,")) + (limit ? "\nLIMIT " + QString::number(*limit) : "");
    };

    const Prepared asTyped = prepare(sql());
    QStringList names;
    QStringList fields;
    for (int column = 0; column < itemCount; ++column) {
        fields << QString::fromUtf8(sqlite3_column_origin_name(asTyped.get(), column));
        names << freeName(QString::fromUtf8(sqlite3_column_name(asTyped.get(), column)), 1'000'000,
                          [&](const QString &name) { return names.contains(name); });
        m_columns.push_back({names.last().toStdString()});
        const bool isField = m_table.isDeclared(fields.last());
        m_items.push_back({isField ? static_cast<int>(items.size()) : column, isField});
        if (isField)
            items << RecordTable::verbatim(fields.last());
    }
    // 1.1 and 1.10 are the same number, but may not be the same value.
    for (const QString &group : QStringList(groups)) {
        if (const QString field = fieldOf(group, fields, names); m_table.isDeclared(field))
            groups << RecordTable::verbatim(field);
    }
    static const QRegularExpression direction(R"((\s+(asc|desc))?(\s+nulls\s+\w+)?$)",
                                              QRegularExpression::CaseInsensitiveOption);
    for (QString &order : orders) {
        const qsizetype end = order.indexOf(direction);
        if (const QString field = fieldOf(order.left(end), fields, names); m_table.isDeclared(field))
            order = "sluice_sort_key(records." + Database::quoted(field) + ')' + order.mid(end);
    }

    m_statement = std::make_unique<Prepared>(prepare(sql()));
    for (const Prepared plan = prepare("EXPLAIN " + sql()); sqlite3_step(plan.get()) == SQLITE_ROW;)
        m_aggregates |= QByteArrayView(sqlite3_column_text(plan.get(), 1)).startsWith("Agg");
    if (records.headings())
        m_table.requireFieldsFound();
    m_row.resize(m_items.size());
    m_computed.resize(m_items.size());
}

RecordQuery::~RecordQuery() = default;

Datum RecordQuery::datumAt(size_t index)
{
    sqlite3_stmt *statement = m_statement->get();
    const int column = m_items[index].column;
    const int type = sqlite3_column_type(statement, column);
    if (type == SQLITE_FLOAT) {
        const double number = sqlite3_column_double(statement, column);
        const QString digits = m_sums.digitsOf(number);
        m_computed[index] = (digits.isNull() ? formatDecimal(number, 0) : digits).toLatin1();
        return {std::isfinite(number) ? Datum::Number : Datum::Text, toView(m_computed[index])};
    }
    const auto *start = static_cast<const char *>(type == SQLITE_BLOB ? sqlite3_column_blob(statement, column)
                                                                      : sqlite3_column_text(statement, column));
    const std::string_view bytes(start, static_cast<size_t>(sqlite3_column_bytes(statement, column)));
    if (m_items[index].isVerbatim)
        return RecordTable::fromVerbatim(bytes);
    if (type == SQLITE_BLOB || !isUtf8(bytes))
        return {Datum::Text, toView(m_computed[index] = "x'" + toBytes(bytes).toHex() + '\'')};
    return {type == SQLITE_NULL ? Datum::Null : type == SQLITE_INTEGER ? Datum::Number : Datum::Text, bytes};
}

bool RecordQuery::next()
{
    sqlite3_stmt *statement = m_statement->get();
    const int status = sqlite3_step(statement);
    m_table.rethrow();
    if (status == SQLITE_DONE)
        return false;
    if (status == SQLITE_ERROR)
        throw Failure(QString::fromUtf8(sqlite3_errmsg(m_native)) + '.');
    if (status != SQLITE_ROW)
        m_database.fail(status, QString::fromUtf8(sqlite3_errmsg(m_native)));
    for (size_t index = 0; index < m_items.size(); ++index)
        m_row[index] = datumAt(index);
    if (m_givesRecords) {
        const auto column = static_cast<int>(m_items.size());
        const auto *packed = static_cast<const char *>(sqlite3_column_blob(statement, column));
        if (!packed) // An aggregate over no records.
            return next();
        m_record = Record::unpack({packed, static_cast<size_t>(sqlite3_column_bytes(statement, column))}, m_cells);
    }
    return true;
}

QStringList RecordQuery::notes() const
{
    static const QRegularExpression ordering("<(?!>)|(?<!<)>|between", QRegularExpression::CaseInsensitiveOption);
    if (!m_table.hasComparedUnlike() || !m_clauses.where.contains(ordering))
        return m_table.notes();
    return m_table.notes()
           + QStringList{Tr::tr(
               "Some values that were compared with a number are not plain numbers, such as n/a or 1,5. They count "
               "as greater than any.")};
}

} // namespace sluice
