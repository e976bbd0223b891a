#include "cli/report_text.h"

#include "base/units.h"
#include "cli/console.h"

#include <QDir>

namespace sluice::cli {
namespace {

constexpr size_t problemsShown = 5;
constexpr size_t entriesShown = 20;
constexpr qsizetype exampleLength = 40;

QString shortPath(const QString &path)
{
    if (isPostgresAddress(path))
        return path;
    const QString relative = QDir::current().relativeFilePath(path);
    return relative.startsWith("..") ? path : relative;
}

QString shellWord(const QString &path)
{
    const auto isPlain = [](QChar c) { return c.isLetterOrNumber() || QStringLiteral("/._-").contains(c); };
    return std::all_of(path.begin(), path.end(), isPlain) ? path : '\'' + QString(path).replace('\'', "'\\''") + '\'';
}

void printEntries(const LoadReport &load)
{
    const std::vector<EntryState> &entries = load.firstEntries;
    if (entries.empty() || load.load.source.endsWith('/' + entries.front().name))
        return;
    QList<QStringList> rows;
    for (size_t index = 0; index < std::min(entries.size(), entriesShown); ++index) {
        const EntryState &entry = entries[index];
        const QString verdict =
            entry.status == EntryState::Status::Skipped ? Tr::tr("Skipped. %1") : Tr::tr("Fails. %1");
        rows.append({entry.name, entry.status == EntryState::Status::Done
                                     ? entry.layout["format"].toString("xml").toUpper()
                                     : verdict.arg(translated(entry.reason))});
    }
    if (entries.size() > entriesShown)
        rows.append({"..."});
    print('\n' + Tr::tr("Entries") + '\n' + alignedTable(rows));
}

QString exampleOf(const TableReport &report, const QString &column)
{
    const qsizetype index = report.sampleColumns.indexOf(column);
    for (const QVariantList &row : report.sampleRows) {
        if (const QString text = row.value(index).toString().simplified(); !text.isEmpty())
            return text.size() > exampleLength ? text.left(exampleLength - 1) + u'…' : text;
    }
    return {};
}

} // namespace

QString asNotes(QStringList notes)
{
    for (QString &note : notes)
        note = Tr::tr("Note: %1").arg(translated(note));
    return notes.join('\n');
}

void printNotes(const Report &report)
{
    if (!report.notes().isEmpty())
        print('\n' + asNotes(report.notes()));
}

void printSummary(const Report &report)
{
    const std::vector<TableReport> tables = report.tables();
    if (tables.empty() && report.status() != LoadStatus::Done)
        return;
    qint64 added = 0;
    for (const LoadReport &load : report.loads)
        added += load.alreadyLoaded || load.load.status != LoadStatus::Done ? 0 : load.load.loaded;
    const QString headline = Tr::tr("Loaded %1 record(s) into %2 in %3.", nullptr, plural(added));
    print(headline.arg(formatCount(added), shortPath(report.database), formatDuration(report.elapsedSeconds)));

    QList<QStringList> rows{{Tr::tr("Table"), Tr::tr("Rows"), Tr::tr("Columns"), Tr::tr("From")}};
    for (const TableReport &entry : tables) {
        const SilverTable &table = entry.table;
        rows.append({table.name, formatCount(table.rows), QString::number(table.columns.size()),
                     table.role == SilverTable::Role::Record ? Tr::tr("%1 (record)").arg(table.path) : table.path});
    }
    if (!tables.empty())
        print('\n' + alignedTable(rows, {1, 2}));
    print('\n'
          + Tr::tr("Found %1 = %2 loaded + %3 rejected. Read %4 in %5 of memory.")
                .arg(formatCount(report.loaded() + report.rejected()), formatCount(report.loaded()),
                     formatCount(report.rejected()), formatBytes(report.textBytes()),
                     formatBytes(report.peakMemoryBytes)));
    printNotes(report);
}

void printPreview(const Report &report)
{
    const LoadReport &load = report.loads.front();
    if (report.status() != LoadStatus::Done)
        return printEntries(load);
    const qint64 records = load.load.loaded + load.load.rejected;
    const QString scope =
        load.isPartial
            ? Tr::tr("%1: the first %2 hold %3 record(s). Types may widen, and columns and tables may be added.",
                     nullptr, plural(records))
            : Tr::tr("%1: %2, %3 record(s).", nullptr, plural(records));
    print(scope.arg(shortPath(load.load.source), formatBytes(load.run.textBytes), formatCount(records)));
    printEntries(load);

    for (const TableReport &entry : load.tables) {
        const SilverTable &table = entry.table;
        const QString role = table.role == SilverTable::Role::Record      ? Tr::tr("the record")
                             : table.role == SilverTable::Role::Enclosing ? Tr::tr("encloses records")
                                                                          : Tr::tr("inside %1").arg(table.parent);
        print('\n' + Tr::tr("%1  %2, %3; rows: %4").arg(table.name, table.path, role, formatCount(table.rows)));
        QList<QStringList> rows;
        for (const SilverColumn &column : table.columns) {
            const QString below = column.path.mid(table.path.size() + 1);
            rows.append({column.name, typeName(column.profile.type()), below.isEmpty() ? "." : below,
                         exampleOf(entry, column.name)});
        }
        if (!rows.isEmpty())
            print(alignedTable(rows));
    }
    printNotes(report);
}

void sayProblems(const Report &report, bool withAdvice)
{
    for (const LoadReport &load : report.loads) {
        const QString file = shortPath(load.load.source);
        const auto sayFirst = [&](const auto &problems, qint64 total, const QString &kind, auto name) {
            for (size_t index = 0; index < std::min(problems.size(), problemsShown); ++index) {
                const auto &problem = problems[index];
                say(kind.arg(Failure(problem.reason, {file, problem.*name, problem.line}).describe()));
            }
            if (total > qint64{problemsShown})
                say(kind.arg(Tr::tr("%1 more.").arg(formatCount(total - qint64{problemsShown}))));
        };
        if (load.failure) {
            Place place = load.failure->place();
            place.file = place.file.isEmpty() ? place.file : shortPath(place.file);
            say(Tr::tr("Error: %1").arg(Failure(load.failure->cause(), place).describe()));
        } else if (load.load.status == LoadStatus::Cancelled) {
            say(Tr::tr("Cancelled: %1").arg(file));
        }
        if (load.canResume)
            say(Tr::tr("%1 record(s) kept. Run the same command again to resume.", nullptr,
                       plural(load.load.loaded + load.load.rejected))
                    .arg(formatCount(load.load.loaded + load.load.rejected)));
        if (!load.failure || load.entriesFailed > 1)
            sayFirst(load.firstFailedEntries, load.entriesFailed, Tr::tr("Failed: %1"), &EntryState::name);
        if (load.load.status != LoadStatus::Done)
            continue;
        sayFirst(load.firstRejects, load.load.rejected, Tr::tr("Rejected: %1"), &RejectRecord::entry);
        if (withAdvice && load.load.rejected > 0) {
            say(Tr::tr("To correct the rejects: sluice-cli rejects rejects.xml --load %1 --from %2")
                    .arg(QString::number(load.load.id), shellWord(shortPath(report.database))));
        }
    }
}

} // namespace sluice::cli
