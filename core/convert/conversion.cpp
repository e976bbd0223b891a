#include "convert/conversion.h"

#include <QDir>

namespace sluice {
namespace {

/// The records of a source, through the query if there is one.
class Selected {
public:
    Selected(const Conversion &conversion, LoadReport &report, Progress &progress)
        : m_limit(conversion.limit)
        , m_stream(conversion.reading, report, progress)
    {
        m_stream.start();
        if (!conversion.clauses.areEmpty())
            m_query.emplace(conversion.clauses, m_limit, m_stream,
                            m_queryFields.emplace(m_stream.paths(), m_stream.headings()), progress);
    }

    RecordStream &stream() { return m_stream; }
    const RecordQuery *query() const { return m_query ? &*m_query : nullptr; }
    bool hasRecords() const { return !m_query || m_query->givesRecords(); }
    bool mayHaveLateColumns() const { return hasRecords() && !m_stream.headings(); }
    const std::deque<Label> &columns() const { return m_query ? m_query->columns() : m_noColumns; }
    qint64 count() const { return m_count; }

    bool next()
    {
        const bool hasNext = m_query ? m_query->next() : m_count != m_limit && (m_record = m_stream.next()) != nullptr;
        m_count += hasNext ? 1 : 0;
        return hasNext;
    }
    const Record &record() const { return m_query ? m_query->record() : *m_record; }
    std::span<const Datum> values() const { return m_query ? std::span(m_query->row()) : std::span<const Datum>(); }

private:
    std::optional<qint64> m_limit;
    RecordStream m_stream;
    std::optional<Flattener> m_queryFields;
    std::optional<RecordQuery> m_query;
    const std::deque<Label> m_noColumns;
    const Record *m_record = nullptr;
    qint64 m_count = 0;
};

void requireNewName(const std::deque<Label> &computed, const Label &field)
{
    if (std::any_of(computed.begin(), computed.end(), [&](const Label &column) { return column.key == field.key; }))
        throw Failure(Tr::tr("The records have a field \"%1\" already. Give the new one another name with AS.")
                          .arg(toQString(field.key)));
}

void writeTrees(Selected &selected, RecordWriter &writer, bool keepsOrder)
{
    const Paths &paths = selected.stream().paths();
    Nester nester(paths, writer, keepsOrder);
    const Label row{"row"};
    while (selected.next()) {
        if (selected.values().empty()) {
            nester.write(selected.record(), 0);
            continue;
        }
        writer.open(selected.hasRecords() ? paths[selected.record().cells[0].path].label : row);
        if (selected.hasRecords()) {
            const Record &record = selected.record();
            nester.writeContent(record, 0, record.cells.size());
            for (const Cell &cell : record.cells) {
                if (paths[cell.path].parent == record.cells[0].path)
                    requireNewName(selected.columns(), paths[cell.path].label);
            }
        }
        for (size_t column = 0; column < selected.values().size(); ++column)
            writer.put(selected.columns()[column], selected.values()[column]);
        writer.close();
    }
}

void writeRows(Selected &selected, RecordWriter &writer, Progress &progress)
{
    Flattener flattener(selected.stream().paths(), selected.hasRecords() ? selected.stream().headings() : std::nullopt);
    std::vector<const Label *> columns;
    const auto writeHeader = [&] {
        for (const std::deque<Label> *labels : {&flattener.columns(), &selected.columns()}) {
            for (const Label &label : *labels)
                columns.push_back(&label);
        }
        for (const Label &field : flattener.columns())
            requireNewName(selected.columns(), field);
        writer.setColumns(columns);
    };
    const Label row{"row"};
    const auto writeRow = [&](std::span<const Datum> fields, std::span<const Datum> computed) {
        writer.open(row);
        size_t column = 0;
        for (const std::span<const Datum> part : {fields, computed}) {
            for (const Datum &datum : part)
                writer.put(*columns[column++], datum);
        }
        writer.close();
    };
    if (!selected.mayHaveLateColumns()) {
        writeHeader();
        while (selected.next())
            writeRow(selected.hasRecords() ? std::span(flattener.flatten(selected.record())) : std::span<const Datum>(),
                     selected.values());
        return;
    }

    // What is computed waits in front, where late fields cannot move it.
    const size_t computed = selected.columns().size();
    RowSpool spool;
    for (std::vector<Datum> all; selected.next();) {
        const std::vector<Datum> &fields = flattener.flatten(selected.record());
        all.assign(selected.values().begin(), selected.values().end());
        all.insert(all.end(), fields.begin(), fields.end());
        spool.add(all);
    }
    writeHeader();
    spool.replay(columns.size(), [&](std::span<const Datum> all) {
        progress.throwIfCancelled();
        writeRow(all.subspan(computed), all.first(computed));
    });
}

} // namespace

Conversion::Result Conversion::run(Progress &progress) const
try {
    requireOtherThan(target.path, reading.sources);
    if (const QFileInfo source(reading.sources.value(0));
        source.isDir() && target.path != "-"
        && (QFileInfo(target.path).absoluteDir().canonicalPath() + '/').startsWith(source.canonicalFilePath() + '/'))
        throw Failure(Tr::tr("The output cannot go into the folder that is being read."), {.file = target.path});
    Result result;
    Selected selected(*this, result.report, progress);
    const std::unique_ptr<RecordWriter> writer =
        RecordWriter::create(target, target.canNest() ? "rows" : stemOf(result.report.load.source));
    selected.stream().setBeforeWaiting([&] { writer->flush(); });
    if (target.canNest())
        writeTrees(selected, *writer, target.format == OutputFormat::Xml);
    else
        writeRows(selected, *writer, progress);
    writer->commit();
    result.rows = selected.count();
    result.report.load.status = LoadStatus::Done;
    result.report.notes += (selected.hasRecords() ? selected.stream().notes() : QStringList())
                           + (selected.query() ? selected.query()->notes() : QStringList());
    return result;
} catch (BadInput &failure) {
    failure.placeIn(reading.sources.value(0));
    throw;
}

std::vector<Conversion::Step> Conversion::explain(Progress &progress) const
{
    const QString streams = Tr::tr("streams");
    const QString spills = Tr::tr("spills");
    LoadReport report;
    const Selected selected(*this, report, progress);
    const bool aggregates = selected.query() && selected.query()->aggregates();
    std::vector<Step> steps{{Tr::tr("Read"), streams, Tr::tr("Only a few blocks of whole records are held.")}};
    const auto addIf = [&](bool isThere, const Step &step) {
        if (isThere)
            steps.push_back(step);
    };
    addIf(!clauses.where.isEmpty(),
          {"--where", streams, Tr::tr("SQLite tests each record as it passes, and stores none.")});
    addIf(!clauses.groupBy.isEmpty(),
          {"--group-by", spills, Tr::tr("The last record may belong to any group, so SQLite sorts the keys on disk.")});
    addIf(aggregates, {"--select", Tr::tr("runs in the database"),
                       Tr::tr("SQLite's aggregates must see all records of a group before they give its row.")});
    addIf(!aggregates && !clauses.select.isEmpty(),
          {"--select", streams, Tr::tr("SQLite computes each row from one record.")});
    addIf(clauses.isDistinct,
          {"--distinct", spills, Tr::tr("A new row passes at once, and is remembered in an index on disk.")});
    addIf(!clauses.orderBy.isEmpty(),
          {"--order-by", spills,
           Tr::tr("The last record may sort first, so SQLite sorts runs on disk and merges them.")});
    const bool readsAll = aggregates || !(clauses.groupBy + clauses.orderBy).isEmpty();
    addIf(limit.has_value(), {"--limit", streams,
                              readsAll ? Tr::tr("The step before it still has to read everything.")
                                       : Tr::tr("Reading stops once there are enough rows.")});
    const bool spools = !target.canNest() && selected.mayHaveLateColumns();
    addIf(spools, {Tr::tr("Find the columns"), spills,
                   Tr::tr("The last record may have a new field, so rows wait on disk for the header. With --select "
                          "they need not.")});
    const bool isExcel = target.format == OutputFormat::Excel;
    steps.push_back({Tr::tr("Write %1").arg(outputFormatNames[static_cast<int>(target.format)]),
                     isExcel ? spills : streams,
                     isExcel ? Tr::tr("A workbook is a ZIP, which is packed from disk at the end.")
                             : Tr::tr("Each row goes out as it comes.")});
    return steps;
}

} // namespace sluice
