#include "refine/nested_output.h"

#include "base/sorter.h"
#include "base/units.h"
#include "refine/sqlite_functions.h"
#include "rows/packed_row.h"
#include "rows/typed_rows.h"
#include "shape/exact_total.h"
#include "store/bronze.h"

#include <QThread>

#include <deque>
#include <future>

namespace sluice {
namespace {

// A packed row is the keys of its later passes, its values, and what earlier passes have added: for each list its
// members and an end, and then the totals.
constexpr char memberFollows = 1;
constexpr char listEnds = 0;

constexpr size_t sortingBytes = 48 * megabyte;
constexpr size_t mergingBytes = 8 * megabyte;
constexpr qint64 leastRowsInPart = 20'000;

void writeAdded(RecordWriter &writer, const NestPlan &plan, size_t passes, const char *&from);

/// Leaves the row open.
void writeStart(RecordWriter &writer, const NestPlan &plan, size_t passes, const char *&from)
{
    writer.open(plan.rowLabel);
    for (const Label &label : plan.labels)
        writer.put(label, packed::take(from));
    for (size_t hidden = plan.labels.size(); hidden < plan.columnsCarried; ++hidden)
        packed::take(from);
    if (passes > 0)
        writeAdded(writer, plan, passes, from);
}

void writeAdded(RecordWriter &writer, const NestPlan &plan, size_t passes, const char *&from)
{
    for (const NestPlan::Pass &pass : std::span(plan.passes).first(passes)) {
        for (const size_t index : pass.lists) {
            const NestPlan &list = plan.lists[index];
            for (writer.openList(list.listLabel); *from++ == memberFollows; writer.close())
                writeStart(writer, list, list.passes.size(), from);
            writer.close();
        }
        for (const NestPlan::Total &total : pass.totals)
            writer.put(total.label, packed::take(from));
    }
}

class RunningTotal {
public:
    explicit RunningTotal(const NestPlan::Total &total)
        : plan(total)
    {
    }

    const NestPlan::Total &plan;

    void add(const char *member)
    {
        Datum value{Datum::Number};
        for (size_t column = 0; plan.column && column <= *plan.column; ++column)
            value = packed::take(member);
        if (value.kind == Datum::Null
            || (value.text.empty() && (plan.function == Aggregate::Total || plan.function == Aggregate::Average)))
            return;
        ++m_total.count;
        if (plan.function >= Aggregate::Minimum && (m_total.count == 1 || isBetter(value))) {
            m_text = value.text;
            m_kind = value.kind;
        } else if (plan.function != Aggregate::Count && plan.function < Aggregate::Minimum
                   && !m_total.addText(value.text, 1)) {
            throw Failure(Tr::tr("%1 has more digits than can be added exactly.").arg(plan.result.name));
        }
    }

    /// It starts anew. The result stays valid until the next value is added.
    Datum take()
    {
        ExactTotal total = std::exchange(m_total, {});
        if (plan.function >= Aggregate::Average && total.count == 0)
            return {};
        if (plan.function >= Aggregate::Minimum)
            return {m_kind, m_text};
        if (plan.function == Aggregate::Total)
            total.addDecimal(0, plan.result.scale);
        m_text = plan.function == Aggregate::Count   ? std::to_string(total.count)
                 : plan.function == Aggregate::Total ? total.digits()
                                                     : total.mean(plan.result.scale).digits();
        return {Datum::Number, m_text};
    }

private:
    bool isBetter(Datum value) const
    {
        ExactTotal difference{};
        const bool isNumber =
            value.kind == Datum::Number && difference.addText(value.text, 1) && difference.addText(m_text, -1);
        const bool isLess = isNumber                      ? difference.units < 0
                            : value.kind == Datum::Moment ? instantOf(value.text) < instantOf(m_text)
                                                          : value.text < m_text;
        return isLess == (plan.function == Aggregate::Minimum);
    }

    ExactTotal m_total{};
    Datum::Kind m_kind = Datum::Null;
    std::string m_text;
};

/// The last pass over the top table goes to the writer.
class WritingSink {
public:
    WritingSink(RecordWriter &writer, const NestPlan &plan)
        : m_writer(writer)
        , m_plan(plan)
    {
    }

    void begin(std::string_view row)
    {
        const char *from = row.data();
        writeStart(m_writer, m_plan, m_plan.passes.size() - 1, from);
    }
    void beginList(const NestPlan &list) { m_writer.openList(list.listLabel); }
    void addMember(const NestPlan &list, std::string_view row)
    {
        const char *from = row.data();
        writeStart(m_writer, list, list.passes.size(), from);
        m_writer.close();
    }
    void endList() { m_writer.close(); }
    void addTotal(const Label &label, Datum total) { m_writer.put(label, total); }
    void end() { m_writer.close(); }

private:
    RecordWriter &m_writer;
    const NestPlan &m_plan;
};

/// Any other has to be sorted by the next key.
class SortingSink : public Sorter::Feeder {
public:
    using Feeder::Feeder;

    void begin(std::string_view row)
    {
        const char *from = row.data();
        m_key = packed::take(from).text;
        m_row.resize(0);
        m_row.append({from, row.data() + row.size()});
    }
    void beginList(const NestPlan & /*list*/) { }
    void addMember(const NestPlan & /*list*/, std::string_view row)
    {
        m_row.append({&memberFollows, 1});
        m_row.append(row);
    }
    void endList() { m_row.append({&listEnds, 1}); }
    void addTotal(const Label & /*label*/, Datum total) { packed::put(m_row, total); }
    void end() { add(m_key, m_row.view()); }

private:
    std::string m_key;
    ByteBuffer m_row;
};

class Nester {
public:
    Nester(const QString &database, Progress &progress)
        : m_database(database)
        , m_progress(progress)
        , m_threads(std::clamp(QThread::idealThreadCount(), 2, 4))
    {
    }

    WrittenRows write(const NestPlan &plan, RecordWriter &writer)
    {
        sortTables(plan);
        prepare(plan, plan.passes.size() - 1);
        WritingSink sink(writer, plan);
        m_written.rows = merge(plan, plan.passes.back(), sink);
        return m_written;
    }

private:
    struct Part {
        const NestPlan *plan;
        Sorter *sorter;
        qint64 number;
        QString range;
    };

    void divide(Database &database, const NestPlan &plan, std::vector<Part> &parts)
    {
        Sorter *sorter = (m_sorters[&plan] = std::make_unique<Sorter>()).get();
        const qint64 count = plan.isAbsent ? 0
                             : plan.hasIds ? std::clamp<qint64>(plan.rows / leastRowsInPart, 1, m_threads)
                                           : 1;
        const Bronze::Ids ids = plan.hasIds ? Bronze::idsIn(database, Bronze::tableName(plan.table)) : Bronze::Ids();
        const auto start = [&](qint64 part) { return ids.first + (ids.last + 1 - ids.first) * part / count; };
        for (qint64 part = 0; part < count; ++part)
            parts.push_back(
                {&plan, sorter, part,
                 plan.hasIds
                     ? QStringLiteral("WHERE _id >= %1 AND _id < %2 ORDER BY _id").arg(start(part)).arg(start(part + 1))
                     : QString()});
        for (const NestPlan &list : plan.lists)
            divide(database, list, parts);
    }

    void sortPart(Database &database, const Part &part) const
    {
        const NestPlan &plan = *part.plan;
        std::vector<const NestPlan::Key *> keys;
        keys.reserve(plan.passes.size() + 1);
        for (const NestPlan::Pass &pass : plan.passes)
            keys.push_back(&pass.key);
        if (!plan.link.empty())
            keys.push_back(&plan.link);
        Sorter::Feeder feeder(*part.sorter, part.number, sortingBytes / static_cast<size_t>(m_threads));
        ByteBuffer key;
        ByteBuffer packedRow;
        readTypedRows(database, plan.table, plan.columns, part.range, [&](std::span<const Datum> row) {
            packedRow.resize(0);
            for (const NestPlan::Key *later : std::span(keys).subspan(1))
                packed::put(packedRow, {Datum::Text, packed::keyOf(row, *later, key)});
            for (const Datum &value : row.first(plan.columnsCarried))
                packed::put(packedRow, value);
            feeder.add(packed::keyOf(row, *keys[0], key), packedRow.view());
        });
        feeder.spill();
    }

    void sortTables(const NestPlan &top)
    {
        const auto connect = [this] {
            return std::make_unique<Database>(m_database, Database::Access::Read, m_progress,
                                              Database::usualWaitSeconds);
        };
        std::vector<Part> parts;
        divide(*connect(), top, parts);
        std::stable_sort(parts.begin(), parts.end(),
                         [](const Part &a, const Part &b) { return a.plan->rows > b.plan->rows; });
        std::atomic<size_t> next = 0;
        std::vector<std::future<void>> workers(static_cast<size_t>(m_threads));
        for (std::future<void> &worker : workers) {
            worker = std::async(std::launch::async, [&] {
                const std::unique_ptr<Database> database = connect();
                for (size_t part = 0; (part = next++) < parts.size();)
                    sortPart(*database, parts[part]);
            });
        }
        for (std::future<void> &worker : workers)
            worker.get();
    }

    /// Completes its lists, and runs its first passes.
    void prepare(const NestPlan &plan, size_t passes)
    {
        for (const NestPlan &list : plan.lists)
            prepare(list, list.passes.size());
        for (const NestPlan::Pass &pass : std::span(plan.passes).first(passes)) {
            auto sorted = std::make_unique<Sorter>();
            SortingSink sink(*sorted, 0, sortingBytes / 2);
            merge(plan, pass, sink);
            sink.spill();
            m_sorters[&plan] = std::move(sorted);
        }
    }

    struct List {
        const NestPlan &plan;
        Sorter::Cursor members;
        std::vector<RunningTotal *> totals{};
        Sorter::Cursor::Mark start{};
        qint64 withoutParent = 0;
    };

    template <typename Sink>
    static void fill(List &list, std::string_view key, bool keyRepeats, Sink &sink)
    {
        Sorter::Cursor &members = list.members;
        for (; !members.isAtEnd() && (members.key() < key || members.key().empty()); members.next())
            ++list.withoutParent;
        if (keyRepeats)
            list.start = members.mark();
        sink.beginList(list.plan);
        for (; !members.isAtEnd() && members.key() == key; members.next()) {
            sink.addMember(list.plan, members.value());
            for (RunningTotal *total : list.totals)
                total->add(members.value().data());
        }
        sink.endList();
        if (keyRepeats)
            members.goTo(list.start);
    }

    template <typename Sink>
    qint64 merge(const NestPlan &plan, const NestPlan::Pass &pass, Sink &sink)
    {
        const size_t bytesEach = mergingBytes / (pass.lists.size() + 1);
        std::vector<RunningTotal> totals(pass.totals.begin(), pass.totals.end());
        std::deque<List> lists;
        for (const size_t index : pass.lists) {
            lists.push_back({plan.lists[index], {*m_sorters.at(&plan.lists[index]), bytesEach}});
            for (RunningTotal &total : totals) {
                if (total.plan.list == index)
                    lists.back().totals.push_back(&total);
            }
        }
        qint64 rows = 0;
        std::string key;
        for (Sorter::Cursor parents(*m_sorters.at(&plan), bytesEach); !parents.isAtEnd(); sink.end()) {
            key = parents.key();
            sink.begin(parents.value());
            parents.next();
            for (List &list : lists)
                fill(list, key, !key.empty() && !parents.isAtEnd() && parents.key() == key, sink);
            for (RunningTotal &total : totals)
                sink.addTotal(total.plan.label, total.take());
            m_progress.records.store(++rows, std::memory_order_relaxed);
            m_progress.throwIfCancelled();
        }
        for (List &list : lists) {
            for (; !list.members.isAtEnd(); list.members.next())
                ++list.withoutParent;
            if (list.withoutParent > 0)
                m_written.withoutParent[toQString(list.plan.listLabel.name)] += list.withoutParent;
        }
        return rows;
    }

    const QString &m_database;
    Progress &m_progress;
    int m_threads;
    std::map<const NestPlan *, std::unique_ptr<Sorter>> m_sorters;
    WrittenRows m_written;
};

} // namespace

WrittenRows writeNested(const QString &database, const NestPlan &plan, RecordWriter &writer, Progress &progress)
{
    if (!plan.passes.empty())
        return Nester(database, progress).write(plan, writer);
    std::vector<const Label *> labels;
    labels.reserve(plan.labels.size());
    for (const Label &label : plan.labels)
        labels.push_back(&label);
    writer.setColumns(labels);
    WrittenRows written;
    if (plan.isAbsent)
        return written;
    Database reading(database, Database::Access::Read, progress, Database::usualWaitSeconds);
    readTypedRows(reading, plan.table, plan.columns, plan.hasIds ? "ORDER BY _id" : "",
                  [&](std::span<const Datum> row) {
                      writer.open(plan.rowLabel);
                      for (size_t column = 0; column < labels.size(); ++column)
                          writer.put(*labels[column], row[column]);
                      writer.close();
                      progress.records.store(++written.rows, std::memory_order_relaxed);
                  });
    return written;
}

std::optional<qint64> exportIfGold(Reader &reader, const QString &table, const RowQuery &query,
                                   const OutputTarget &target)
{
    const RefinedTable gold =
        reader.catalog.exists() ? RefinedTable::all(reader.database).value(table.toLower()) : RefinedTable();
    if (!gold.isGold)
        return std::nullopt;
    if (!query.filters.isEmpty() || !query.sortColumn.isEmpty())
        throw Failure(Tr::tr("%1 is a table of Gold. Filter or sort it with SQL.").arg(gold.name));
    reader.release();
    requireOtherThan(target.path, {reader.database.address()});
    NestPlan plan{.table = gold.name, .rowLabel = {gold.name.toStdString()}, .columns = gold.columns};
    for (const TypedColumn &column : gold.columns)
        plan.labels.push_back({column.name.toStdString()});
    const std::unique_ptr<RecordWriter> writer = RecordWriter::create(target, target.canNest() ? "rows" : gold.name);
    const qint64 rows = writeNested(reader.database.address(), plan, *writer, reader.progress).rows;
    writer->commit();
    return rows;
}

} // namespace sluice
