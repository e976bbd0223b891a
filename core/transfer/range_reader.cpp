#include "transfer/range_reader.h"

#include "base/text.h"

namespace sluice {
namespace {

/// Being read, waiting and being written, each with room to grow and perhaps a copy on its way out.
constexpr qint64 blocksInBudget = 12;
/// A range costs its database a new plan and a new descent of the index.
constexpr qint64 blocksInRange = 8;

const SourceColumn *named(const std::vector<SourceColumn> &columns, const QString &name)
{
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const SourceColumn &column : columns) {
            if (column.name.compare(name, sensitivity) == 0)
                return &column;
        }
    }
    return nullptr;
}

} // namespace

RangeReader::RangeReader(const TransferOptions &options, Progress &progress)
    : m_options(options)
    , m_source(RowSource::open(options.from, progress))
    , m_selected(options.select.trimmed().isEmpty() ? "s.*" : options.select + '\n')
{
    QString typed = options.query.trimmed();
    while (typed.endsWith(';'))
        typed.chop(1);
    const RowSource::Table table =
        typed.isEmpty() ? m_source->table(options.table) : RowSource::Table{'(' + typed + "\n)"};
    m_from = table.sql + " s";
    m_identity = table.identity;
    m_available = m_source->describe(query("s.*", {"1 = 0"}));
    const bool isWhole = m_selected == "s.*";
    for (const QString &name : options.key.isEmpty() ? table.key : options.key) {
        m_key << (options.key.isEmpty() ? "s." + m_source->quoted(name) : field(name));
        const SourceColumn *selected = isWhole ? named(m_available, name) : nullptr;
        if (!selected)
            m_keysAdded += ", " + m_key.last() + " AS sluice_key_" + QString::number(m_key.size());
        m_keyPlaces.push_back(selected ? static_cast<size_t>(selected - m_available.data()) : std::string::npos);
    }
    m_columns = m_source->describe(query(m_selected + m_keysAdded, {"1 = 0"}));
    for (const SourceColumn &column : m_columns)
        m_kinds.push_back({column.kind});
    m_columns.resize(m_columns.size()
                     - static_cast<size_t>(std::count(m_keyPlaces.begin(), m_keyPlaces.end(), std::string::npos)));
    for (size_t added = m_columns.size(); size_t & place : m_keyPlaces)
        place = place == std::string::npos ? added++ : place;

    for (size_t index = 0; index < options.knownColumns.size() && m_columns[index].postgresType.isEmpty(); ++index) {
        const ColumnType type = options.knownColumns[index].type;
        m_columns[index].kind = type == ColumnType::Boolean ? ValueKind::Boolean : m_columns[index].kind;
        m_columns[index].postgresType = postgresTypeName(type);
    }

    const std::vector<SourceColumn> unmapped = m_columns;
    const auto mapped = [&](const QString &name) {
        return &m_columns[static_cast<size_t>(named(unmapped, name) - unmapped.data())];
    };
    for (auto pair = options.into.fieldsByColumn.begin(); pair != options.into.fieldsByColumn.end(); ++pair) {
        if (!named(unmapped, pair.value()))
            throw Failure(Tr::tr("The source has no column \"%1\".").arg(pair.value()));
        mapped(pair.value())->name = pair.key();
    }
    for (const SourceColumn &column : m_columns) {
        if (named(m_columns, column.name) != &column)
            throw Failure(Tr::tr("Two columns are named \"%1\". Give one another name with AS.").arg(column.name));
    }
    const QStringList key = options.key.isEmpty() ? table.primaryKey : options.key;
    if (std::all_of(key.begin(), key.end(), [&](const QString &name) { return named(unmapped, name); })) {
        for (const QString &name : key)
            m_primaryKey << mapped(name)->name;
    }
}

QString RangeReader::field(const QString &name) const
{
    const SourceColumn *column = named(m_available, name);
    if (!column)
        throw Failure(Tr::tr("The source has no column \"%1\".").arg(name));
    return "s." + m_source->quoted(column->name);
}

QString RangeReader::query(const QString &selected, const QStringList &conditions) const
{
    const QStringList all =
        (m_options.where.trimmed().isEmpty() ? QStringList() : QStringList{m_options.where + '\n'}) + conditions;
    return "SELECT " + selected + " FROM " + m_from
           + (all.isEmpty() ? QString() : " WHERE (" + all.join(") AND (") + ')');
}

void RangeReader::typeByValues()
{
    m_source->typeByValues(query(m_selected), m_columns);
}

std::vector<RowValue> RangeReader::firstRow(const QString &query, std::vector<RowValue> kinds)
{
    m_source->read(query, {[&](std::string_view line) { RowBlock::split(line, kinds); },
                           [&](std::span<const RowValue> row) { return kinds.assign(row.begin(), row.end()), false; }});
    return kinds;
}

void RangeReader::requireSoundKey()
{
    if (m_options.key.isEmpty())
        return;
    const QString faults = query("1 AS one") + " GROUP BY " + m_key.join(", ") + " HAVING count(*) > 1 OR "
                           + m_key.join(" IS NULL OR ") + " IS NULL";
    if (firstRow("SELECT count(*) FROM (" + faults + ") faults", {{ValueKind::Integer}}).at(0).text != "0")
        throw Failure(
            Tr::tr("%1 cannot be the key: some rows share its value, or have none.").arg(m_options.key.join(", ")));
}

std::vector<RowValue> RangeReader::greatestWatermark()
{
    if (m_options.watermark.isEmpty())
        return {};
    const QString greatest = query("max(" + field(m_options.watermark) + ')');
    return firstRow(greatest, {{named(m_available, m_options.watermark)->kind}});
}

QString RangeReader::isAfter(const std::vector<RowValue> &key)
{
    QStringList parts;
    if (m_source->comparesRows()) {
        for (const RowValue &value : key)
            parts << m_source->placeholder(value);
        return '(' + m_key.join(", ") + ") > (" + parts.join(", ") + ')';
    }
    for (qsizetype last = 0; last < m_key.size(); ++last) {
        QStringList all;
        for (qsizetype part = 0; part <= last; ++part)
            all << m_key[part] + (part < last ? " = " : " > ")
                       + m_source->placeholder(key.at(static_cast<size_t>(part)));
        parts << all.join(" AND ");
    }
    return parts.join(" OR ");
}

void RangeReader::read(TransferPosition position, const std::function<void(RowBlock)> &take)
{
    const bool stopsAtEachBlock = hasKey() && m_source->readersBlockWriters();
    const qint64 rangeRows = m_options.blockRows * (stopsAtEachBlock ? 1 : blocksInRange);
    RowBlock block;
    std::vector<RowValue> lastRow;
    std::string lastLine;
    qint64 rowsInRange = 0;
    const auto isFull = [&] {
        return std::ssize(block) >= m_options.blockRows
               || static_cast<qint64>(block.bytes()) >= m_options.memoryBytes / blocksInBudget;
    };
    const auto handOver = [&] {
        if (block.size() == 0)
            return;
        if (!lastLine.empty())
            RowBlock::split(lastLine, lastRow = m_kinds);
        for (const size_t place : m_keyPlaces)
            block.key.push_back(lastRow.at(place));
        position.afterKey = block.key;
        take(std::exchange(block, {}));
    };
    const RowSource::Taker taker{[&](std::string_view line) {
                                     ++rowsInRange;
                                     if (hasKey())
                                         lastLine = line;
                                     for (size_t added = m_columns.size(); added < m_kinds.size(); ++added)
                                         line = line.substr(0, line.rfind('\t'));
                                     block.addLine(line);
                                     if (isFull())
                                         handOver();
                                 },
                                 [&](std::span<const RowValue> row) {
                                     ++rowsInRange;
                                     block.addRow(row.first(m_columns.size()));
                                     lastRow.resize(row.size());
                                     for (const size_t place : m_keyPlaces)
                                         lastRow[place] = row[place];
                                     if (isFull() && !stopsAtEachBlock)
                                         handOver();
                                     return !isFull();
                                 }};

    for (bool hasMore = true; hasMore;) {
        QStringList conditions;
        // A row with no watermark goes with the first run.
        for (const RowValue &above : position.aboveWatermark)
            conditions << field(m_options.watermark)
                              + (above.kind == ValueKind::Null ? " IS NOT NULL" : " > " + m_source->placeholder(above));
        for (const RowValue &upTo : position.upToWatermark)
            conditions << (upTo.kind == ValueKind::Null
                               ? QString()
                               : field(m_options.watermark) + " <= " + m_source->placeholder(upTo) + " OR ")
                              + field(m_options.watermark) + " IS NULL";
        if (!position.afterKey.empty())
            conditions << isAfter(position.afterKey);
        rowsInRange = 0;
        m_source->read(query(m_selected + m_keysAdded, conditions)
                           + (hasKey() ? " ORDER BY " + m_key.join(", ") + m_source->firstRows(rangeRows) : QString()),
                       taker);
        hasMore = hasKey() && (rowsInRange >= rangeRows || isFull());
        handOver();
    }
}

} // namespace sluice
