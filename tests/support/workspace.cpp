#include "support/workspace.h"

#include "job/rejects.h"
#include "refine/recipe_run.h"
#include "report/reconcile.h"

#include <QDateTime>
#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSqlField>
#include <QSqlRecord>

namespace sluice::test {
namespace {

QString joined(const QVariantList &row)
{
    QStringList cells;
    for (const QVariant &cell : row)
        cells << (!cell.isValid()                          ? "NULL"
                  : cell.typeId() == QMetaType::QByteArray ? "x'" + cell.toByteArray().toHex() + '\''
                                                           : cell.toString());
    return cells.join('|');
}

QVariant asInSqlite(const QVariant &cell, const QSqlField &field)
{
    if (cell.typeId() == QMetaType::Bool)
        return cell.toInt();
    if (cell.typeId() == QMetaType::QDateTime)
        return cell.toDateTime().toString(Qt::ISODate);
    return isOnPostgres() && field.metaType().id() == QMetaType::Double ? cell.toDouble() : cell;
}

QStringList columnsOf(Database &database, const QString &table)
{
    QStringList names;
    const Relation relation = Relation::find(database, table).value_or(Relation());
    for (const TableColumn &column : relation.columns)
        names << column.name;
    return names;
}

struct Connection {
    explicit Connection(const QString &path)
        : database(path, Database::Access::Create, progress, 20)
    {
    }

    Progress progress;
    Database database;
};

} // namespace

bool isOnPostgres()
{
    return qEnvironmentVariableIsSet("SLUICE_TEST_POSTGRES");
}

Workspace::Workspace()
{
    static int count = 0;
    options.database = isOnPostgres()
                           ? qEnvironmentVariable("SLUICE_TEST_POSTGRES") + "?schema=s" + QString::number(++count)
                           : path("out.sqlite");
}

QString Workspace::views() const
{
    return query(isOnPostgres() ? "SELECT viewname FROM pg_views WHERE schemaname = current_schema() ORDER BY 1"
                                : "SELECT name FROM sqlite_master WHERE type = 'view' ORDER BY name");
}

QString Workspace::names() const
{
    return query(isOnPostgres() ? "SELECT relname FROM pg_class WHERE relnamespace = current_schema()::regnamespace "
                                  "AND relname !~ '^sluice' ORDER BY 1"
                                : "SELECT name FROM sqlite_master WHERE name NOT GLOB 's[lq]*' ORDER BY 1");
}

QString Workspace::savedCorrections()
{
    return isOnPostgres() ? QFileInfo("sluice.corrections-1.xml").absoluteFilePath() : "out.sqlite.corrections-1.xml";
}

void Workspace::createTable(const QString &definition) const
{
    if (isOnPostgres())
        query("CREATE SCHEMA IF NOT EXISTS " + options.database.section('=', -1));
    query("CREATE TABLE " + definition);
}

QString Workspace::write(const QString &name, const QByteArray &bytes) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path(name)));
    return path(name);
}

QByteArray Workspace::read(const QString &name) const
{
    QFile file(QDir(m_folder.path()).filePath(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Report Workspace::loadFile(const QString &file) const
{
    LoadOptions job = options;
    job.sources = QStringList{file};
    Report report = LoadJob(job).report();
    report.toJson(); // Holds every report of every test to the schema.
    // And every finished load to the rows that are really there.
    for (const LoadReport &load : report.loads) {
        if (load.load.status != LoadStatus::Done || job.previewOnly)
            continue;
        const QString failed = reading([&](Reader &reader) {
            QString text;
            for (const Check &check : Reconciliation::of(reader, load.load.id).checks)
                text +=
                    check.passed ? QString() : check.subject + ": " + check.found + ", not " + check.expected + ". ";
            return text;
        });
        if (!failed.isEmpty())
            QTest::qFail(qPrintable(failed), __FILE__, __LINE__);
    }
    return report;
}

RecipeReport Workspace::cook(const QByteArray &recipe, const QMap<QString, QString> &set, bool rebuilds) const
{
    RecipeReport report;
    try {
        Progress progress;
        report = RecipeRun(Recipe::read(write("recipe.yaml", recipe), set), {options.database, rebuilds}).run(progress);
    } catch (const Failure &failure) {
        report.failure = failure;
    }
    report.toJson();
    return report;
}

QString outcome(const RecipeReport &report, const QString &table)
{
    if (report.failure)
        return QStringLiteral("%1: %2").arg(QString::number(report.failure->place().line), report.failure->cause());
    for (const StepReport &step : report.steps) {
        if (step.name == table)
            return QStringLiteral("%1+%2+%3").arg(step.rows).arg(step.duplicates).arg(step.quarantined());
    }
    return "done";
}

QString Workspace::haltingArchive()
{
    write("1.xml", notes(numbers(20'000)));
    write("2.xml", notes({"last"}));
    run("sh", {"-ec", "7zz a -tzip in.zip 1.xml; 7zz a -tzip -px in.zip 2.xml"});
    options.blockBytes = 5000;
    options.checkpointBytes = 100'000;
    options.askPassword = [](bool) { return "x"; };
    return path("in.zip");
}

QString Workspace::reading(const std::function<QString(Reader &)> &look) const
{
    try {
        Progress progress;
        Reader reader(options.database, progress);
        return look(reader);
    } catch (const Failure &failure) {
        return failure.describe();
    }
}

qint64 Workspace::exportRejects(qint64 load, const QString &name) const
{
    Progress progress;
    Reader reader(options.database, progress);
    return sluice::exportRejects(reader, load, path(name));
}

Report Workspace::loadInterrupted(const QString &file) const
{
    LoadOptions often = options;
    often.sources = QStringList{file};
    often.checkpointBytes = 1;
    for (const qint64 records : {3, 15}) {
        LoadJob job(often);
        while (job.snapshot().records < records && !job.waitFor(std::chrono::milliseconds(1))) { }
    }
    return loadFile(file);
}

void Workspace::useTinyBlocks()
{
    options.blockBytes = 1;
    options.checkpointBytes = 2000;
}

QString Workspace::query(const QString &sql) const
{
    try {
        QStringList rows;
        Connection connection(options.database);
        for (QSqlQuery result = connection.database.run(sql); connection.database.next(result);) {
            QVariantList row;
            for (int column = 0; column < result.record().count(); ++column)
                row << (result.isNull(column) ? QVariant()
                                              : asInSqlite(result.value(column), result.record().field(column)));
            rows << joined(row);
        }
        return rows.join("; ");
    } catch (const Failure &failure) {
        return failure.cause();
    }
}

QString Workspace::columns(const QString &table) const
{
    Connection connection(options.database);
    return columnsOf(connection.database, table).filter(QRegularExpression("^[^_]")).join("; ");
}

QStringList Workspace::dump(Ids ids) const
{
    Connection connection(options.database);
    Database &database = connection.database;
    QStringList lines;
    const auto add = [&](const QString &label, const QString &sql) {
        for (const QVariantList &row : database.rows(sql))
            lines << label + ": " + joined(row);
    };
    add("check", database.either("PRAGMA integrity_check", "SELECT 1"));
    add("view", database.either("SELECT sql FROM sqlite_master WHERE type = 'view' ORDER BY name",
                                "SELECT creation FROM sluice_views ORDER BY name"));
    add("load", "SELECT id, status, count, loaded, rejected, error FROM sluice_loads ORDER BY id");
    add("entry", "SELECT * FROM sluice_entries ORDER BY load, number");
    add("reject", "SELECT load, entry, line, reason, byte_offset, bytes, parent_row, context, raw FROM sluice_rejects "
                  "ORDER BY id");
    add("table", "SELECT * FROM sluice_tables");
    add("column", "SELECT * FROM sluice_columns");
    for (const QVariantList &table :
         database.rows(database.either("SELECT name FROM sqlite_master WHERE name GLOB 'bronze_*' ORDER BY name",
                                       "SELECT tablename FROM pg_tables WHERE schemaname = current_schema() AND "
                                       "tablename LIKE 'bronze%' ORDER BY 1"))) {
        const QString name = table[0].toString();
        const QString parent =
            database.value("SELECT parent FROM sluice_tables WHERE 'bronze_' || name = ?", {name}).toString();
        const auto rank = [](const QString &in, const QString &id) {
            return QStringLiteral("(SELECT count(*) FROM \"%1\" r WHERE r._id <= t.%2)").arg(in, id);
        };
        QStringList selected;
        QStringList columns = columnsOf(database, name);
        columns.sort();
        for (const QString &column : columns) {
            lines << name + " has " + column;
            selected << (ids == Ids::Ranked && column == "_id"       ? "row_number() OVER (ORDER BY t._id)"
                         : ids == Ids::Ranked && column == "_parent" ? rank("bronze_" + parent, column)
                                                                     : "t." + Database::quoted(column));
        }
        add(name, QStringLiteral("SELECT %1 FROM \"%2\" t ORDER BY t._id").arg(selected.join(", "), name));
    }
    return lines;
}

Workspace::Outcome Workspace::run(const QString &program, const QStringList &arguments, const QByteArray &input) const
{
    QProcess process;
    process.setWorkingDirectory(m_folder.path());
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(240'000) && process.exitStatus() == QProcess::NormalExit;
    const QByteArray out = process.readAllStandardOutput();
    return {ended ? process.exitCode() : -1, out, process.readAllStandardError(),
            QJsonDocument::fromJson(out).object()};
}

Workspace::Outcome Workspace::cli(const QStringList &arguments, const QByteArray &input) const
{
    return run(SLUICE_CLI,
               isOnPostgres()
                   ? QStringList(arguments).replaceInStrings(QRegularExpression("^out\\.sqlite$"), options.database)
                   : arguments,
               input);
}

QByteArray shop(const QByteArrayList &orders)
{
    QByteArray xml = "<shop>\n";
    for (const QByteArray &order : orders)
        xml += "<order>" + order + "</order>\n";
    return xml + "</shop>\n";
}

QByteArray notes(const QByteArrayList &values)
{
    QByteArrayList orders;
    for (const QByteArray &value : values)
        orders << "<note>" + value + "</note>";
    return shop(orders);
}

QByteArrayList numbers(int count, int first)
{
    QByteArrayList values;
    for (int number = first; number < first + count; ++number)
        values << QByteArray::number(number);
    return values;
}

QString outcome(const Report &report)
{
    for (const LoadReport &load : report.loads) {
        if (load.failure)
            return load.failure->describe();
    }
    return QStringLiteral("%1+%2").arg(report.loaded()).arg(report.rejected());
}

QString firstDifference(const QStringList &actual, const QStringList &expected)
{
    for (qsizetype line = 0; line < std::max(actual.size(), expected.size()); ++line) {
        if (actual.value(line, "(end)") != expected.value(line, "(end)"))
            return "got " + actual.value(line, "(end)").left(400) + "\nnot " + expected.value(line, "(end)").left(400);
    }
    return {};
}

int rounds(int usual)
{
    return qEnvironmentVariableIsSet("SLUICE_ROUNDS") ? qEnvironmentVariableIntValue("SLUICE_ROUNDS") : usual;
}

} // namespace sluice::test
