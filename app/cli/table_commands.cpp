#include "base/units.h"
#include "browse/column_profile.h"
#include "browse/user_sql.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/output_options.h"
#include "cli/reading.h"
#include "cli/source_options.h"
#include "job/loads.h"
#include "raw/raw_row.h"
#include "refine/nested_output.h"

namespace sluice::cli {
namespace {

constexpr int rowsPrinted = 1000;
constexpr int widestCell = 60;
constexpr int widestBar = 30;

void addTableArgument(CommandLine &line, const QString &name = "TABLE")
{
    line.addArgument(name, Tr::tr("Such as book, or bronze_book for the values as written."));
}

void printResult(const UserSql::Result &result)
{
    QList<QStringList> rows(1);
    QList<int> numbers;
    for (const ColumnInfo &column : result.columns) {
        if (column.isNumber())
            numbers << static_cast<int>(rows[0].size());
        rows[0] << column.name;
    }
    for (const QVariantList &row : result.rows) {
        for (QString &cell : rows.emplace_back(displayRow(result.columns, row)))
            cell = cell.isNull() ? "NULL" : cell.size() > widestCell ? cell.left(widestCell - 1) + "…" : cell;
    }
    print(alignedTable(rows, numbers));
    if (result.isCut)
        say(Tr::tr("These are the first %1 rows. Give OUT to get them all.").arg(formatCount(result.rows.size())));
}

void printBars(const QString &title, const std::vector<ColumnValues::Count> &counts)
{
    qint64 greatest = 1;
    for (const ColumnValues::Count &count : counts)
        greatest = std::max(greatest, count.count);
    QList<QStringList> rows;
    for (const auto &[label, count] : counts)
        rows.append(
            {label.left(widestCell), formatCount(count), QString((count * widestBar + greatest - 1) / greatest, u'█')});
    if (!rows.isEmpty())
        print('\n' + title + '\n' + alignedTable(rows, {1}));
}

void printColumn(Reader &reader, const TableInfo &table, const ColumnInfo &column, ColumnValues::Scope scope)
{
    const ColumnFacts facts = ColumnFacts::of(table, column);
    const ColumnValues values = ColumnValues::of(reader, table, column, scope);
    QList<QStringList> rows{{Tr::tr("Type"), facts.type + ". " + facts.why},
                            {Tr::tr("Path"), column.path},
                            {Tr::tr("Empty"), facts.empties},
                            {Tr::tr("Range"), facts.range},
                            {Tr::tr("Sum"), values.sum}};
    rows.removeIf([](const QStringList &row) { return row[1].isEmpty(); });
    print(table.nameInDatabase() + '.' + column.name + '\n' + alignedTable(rows) + "\n\n" + values.scopeText());
    printBars(Tr::tr("Most common"), values.common);
    printBars(values.histogramTitle, values.histogram);
}

} // namespace

int sql(const QStringList &words)
{
    CommandLine line("sql", words, Tr::tr("Runs SQL. sum(), total() and avg() add decimals exactly."));
    line.addArgument("SQL", Tr::tr("One or more statements. The rows of the last are printed."));
    line.addArgument("[OUT]", Tr::tr("For all rows.") + ' ' + describeOut());
    line.addDatabaseOption();
    line.addOption("write", Tr::tr("Allow changes, other than to the tables that Sluice keeps."));
    addOutputOptions(line);
    const QStringList arguments = line.parse(1, 2);
    const UserSql sql{line.database(), arguments[0], line.isSet("write")};

    Progress progress;
    const platform::InterruptGuard guard(progress.cancelRequested);
    if (arguments.size() > 1) {
        sayWritten(sql.exportTo(outputTarget(line, arguments[1]), progress), arguments[1]);
    } else if (const UserSql::Result result = sql.run(rowsPrinted, progress); !result.columns.empty()) {
        printResult(result);
    } else {
        say(Tr::tr("Done. Rows changed: %1.").arg(formatCount(result.changedRows)));
    }
    return Success;
}

int exportTable(const QStringList &words)
{
    CommandLine line("export", words,
                     Tr::tr("Writes a table as CSV, TSV, JSON, JSON Lines, XML or an Excel workbook."));
    addTableArgument(line);
    line.addArgument("OUT", describeOut());
    line.addDatabaseOption();
    line.addOption(
        "filter", Tr::tr("As under a heading in the window: title:river, 'price:>10' or price:10~20. Can be repeated."),
        "COLUMN:TEXT");
    line.addOption("sort", Tr::tr("Sort by this column."), "COLUMN");
    line.addOption("descending", Tr::tr("Put the greatest first."));
    line.addOption("nest", Tr::tr("In JSON or XML, put the rows of the tables below it inside each row."));
    addOutputOptions(line);
    const QStringList arguments = line.parse(2, 2);
    const OutputTarget target = outputTarget(line, arguments[1]);
    const Nesting nesting = line.isSet("nest") ? Nesting::WithChildren : Nesting::Flat;
    if (nesting == Nesting::WithChildren && !target.canNest())
        throw UsageError{Tr::tr("Only JSON and XML can nest.")};
    RowQuery query{{}, line.text("sort"), line.isSet("descending")};
    for (const QString &filter : line.values("filter")) {
        const QString column = filter.section(':', 0, 0).trimmed().toLower();
        if (!filter.contains(':') || query.filters.contains(column))
            throw UsageError{
                Tr::tr("--filter takes COLUMN:TEXT, once for each column. A range is written price:10~20.")};
        query.filters[column] = filter.section(':', 1);
    }

    Reading reading(line);
    if (const std::optional<qint64> rows = exportIfGold(reading.reader, arguments[0], query, target)) {
        sayWritten(*rows, target.path);
        return Success;
    }
    Selection selection(findTable(reading.reader, arguments[0]), query);
    selection.find(reading.reader);
    sayWritten(exportSelection(reading.reader, selection, target, nesting), target.path);
    if (selection.table().overflows && nesting == Nesting::Flat)
        say(selection.table().noteOnOverflow());
    return Success;
}

int profile(const QStringList &words)
{
    CommandLine line("profile", words,
                     Tr::tr("Lists the tables, or describes the columns of one, or one column in detail."));
    addTableArgument(line, "[TABLE]");
    line.addArgument("[COLUMN]", Tr::tr("Adds its common values and a histogram."));
    line.addDatabaseOption();
    line.addOption("all", Tr::tr("Look at every row of a large table, not at a sample."));
    const QStringList arguments = line.parse(0, 2);

    Reading reading(line);
    if (arguments.isEmpty()) {
        QList<QStringList> rows{{Tr::tr("Table"), Tr::tr("Rows"), Tr::tr("Parent"), Tr::tr("Path")}};
        for (const TableInfo &table : listTables(reading.reader, Layer::Silver))
            rows.append({table.name, formatCount(table.rows), table.parent, table.path});
        print(rows.size() == 1 ? Tr::tr("No load has made a table yet.") : alignedTable(rows, {1}));
        return Success;
    }
    const TableInfo table = findTable(reading.reader, arguments[0]);
    if (arguments.size() > 1) {
        printColumn(reading.reader, table, table.column(arguments[1]),
                    line.isSet("all") ? ColumnValues::Scope::AllRows : ColumnValues::Scope::SampleOfLargeTable);
        return Success;
    }
    QList<QStringList> rows{
        {Tr::tr("Column"), Tr::tr("Type"), Tr::tr("Empty"), Tr::tr("Range"), Tr::tr("Text because of")}};
    for (const ColumnInfo &column : table.columns) {
        if (const ColumnFacts facts = ColumnFacts::of(table, column); !column.isOwn())
            rows.append(
                {column.name, facts.type, facts.empties, facts.range, column.profile.keptTextBy().left(widestCell)});
    }
    print(alignedTable(rows));
    return Success;
}

int settle(const QStringList &words)
{
    CommandLine line(
        "settle", words,
        Tr::tr("Says how to read a column whose values leave it open, such as 03/04/2025. Bronze stays as it is."));
    line.addArgument("TABLE", Tr::tr("Such as book."));
    line.addArgument("COLUMN", Tr::tr("Such as price."));
    line.addArgument(
        "WAY...", Tr::tr("Of these: %1. Or auto, which takes back what was said.").arg(Settlement::names().join(", ")));
    line.addDatabaseOption();
    const QStringList arguments = line.parse(3, 4);
    const std::vector<Settlement> settlements =
        settlementsNamed(arguments.mid(2) == QStringList{"auto"} ? QStringList() : arguments.mid(2));
    Reading reading(line);
    const TableInfo table = findTable(reading.reader, arguments[0]);
    const QString column = table.column(arguments[1]).name;
    reading.reader.release();
    const QStringList notes = settleColumn(line.database(), table.name, column, settlements, reading.progress);
    print(notes.isEmpty() ? Tr::tr("The column's type has not changed.") : notes.join('\n'));
    return Success;
}

int raw(const QStringList &words)
{
    CommandLine line(
        "raw", words,
        Tr::tr("Prints the text that a row came from, read again from its source, and checks the row's values\n"
               "against it. Exit status 1 means that one differs."));
    addTableArgument(line);
    line.addArgument("ID", Tr::tr("The row's _id."));
    line.addDatabaseOption();
    line.addOption("source", Tr::tr("Where the source is now, if it has moved."), "PATH");
    const QStringList arguments = line.parse(2, 2);
    const qint64 id = positiveNumber(arguments[1], "ID");

    Reading reading(line);
    const QString table = findTable(reading.reader, arguments[0]).name;
    reading.reader.release();
    try {
        const RawRow row =
            RawReader(passwordsFrom(askPassword))
                .read(
                    line.database(), table, id,
                    [&](const LoadRecord &load) { return line.text("source", load.source); }, reading.progress);
        print(toQString(std::string_view(row.text).substr(row.element.begin, row.element.end - row.element.begin))
                  .remove('\r'));
        say(row.whereabouts() + '\n' + row.verdict());
        return row.columnsThat(RawRow::Cell::Different).isEmpty() ? Success : Failed;
    } catch (const SourceMissing &missing) {
        throw Failure(missing.cause() + ' ' + Tr::tr("--source says where the loaded one is now."), missing.place());
    }
}

} // namespace sluice::cli
