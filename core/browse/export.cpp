#include "browse/export.h"

#include "base/failure.h"
#include "shape/naming.h"

namespace sluice {
namespace {

/// Reads grow while rows prove small, so that long texts never fill the memory.
qint64 nextReadSize(qint64 count, const Rows &rows)
{
    constexpr qint64 charactersPerRead = 500'000;
    qint64 characters = 1;
    for (const QVariantList &row : rows) {
        for (const QVariant &cell : row)
            characters += 16 + (cell.typeId() == QMetaType::QString ? cell.toString().size() : 0);
    }
    return std::clamp<qint64>(rows.size() * charactersPerRead / characters, 1, count * 2);
}

Rows requireAll(Rows rows)
{
    if (rows.contains(QVariantList()))
        throw Failure(Tr::tr("Rows were removed during the export. Nothing was written."));
    return rows;
}

QString elementOf(const TableInfo &table)
{
    return table.name.endsWith("__fields") ? QStringLiteral("fields") : table.path.section('/', -1);
}

/// A table with all those below it. However many children a row has, only a page of them is held.
class Branch {
public:
    Branch(Reader &reader, RecordWriter &writer, const std::vector<TableInfo> &all, const TableInfo &table)
        : m_reader(reader)
        , m_writer(writer)
        , m_table(table)
        , m_id(table.indexOf("_id"))
        , m_rows(writer, elementOf(table), table.columns)
    {
        for (const ColumnInfo &column : table.columns) {
            if (!column.isOwn())
                m_values.push_back(static_cast<size_t>(&column - table.columns.data()));
        }
        // A table that has come between two others adds a second link, which is the nearer.
        for (const TableInfo &other : all) {
            const auto link = std::find_if(other.columns.rbegin(), other.columns.rend(),
                                           [](const ColumnInfo &one) { return !one.linksTo.isEmpty(); });
            if (link == other.columns.rend() || link->linksTo != table.name)
                continue;
            m_children.push_back(std::make_unique<Branch>(reader, writer, all, other));
            m_children.back()->linkBy(link->name, m_rows.addLabel(elementOf(other)));
        }
    }

    void write(const QVariantList &row)
    {
        if (m_list && m_children.empty() && m_values.size() == 1 && m_table.columns[m_values[0]].path == m_table.path)
            return m_rows.put(m_rows.label(), row, m_values[0]);
        m_writer.open(m_rows.label());
        for (const size_t column : m_values)
            m_rows.put(m_rows.labelOf(column), row, column);
        for (const std::unique_ptr<Branch> &child : m_children)
            child->writeChildrenOf(row[m_id].toLongLong());
        m_writer.close();
    }

private:
    using Place = std::pair<qint64, qint64>; ///< A parent, and a child of it.

    void linkBy(const QString &link, const Label &list)
    {
        m_list = &list;
        m_link = m_table.indexOf(link);
        Database &database = m_reader.database;
        m_links = Database::quoted("sluice_links_" + m_table.name);
        database.run("CREATE TEMP TABLE " + m_links + " (parent BIGINT, id BIGINT, PRIMARY KEY (parent, id))"
                     + database.either(" WITHOUT ROWID", ""));
        const Reader::Ids ids = m_table.ids(m_reader);
        m_reader.inSlices(ids.first, ids.last, [&](qint64 first, qint64 last) {
            database.run(
                QStringLiteral("INSERT INTO %1 SELECT %2, _id FROM %3 WHERE _id BETWEEN ? AND ? AND %2 NOTNULL")
                    .arg(m_links, Database::quoted(link), Database::quoted(m_table.nameInDatabase())),
                {first, last});
        });
    }

    Rows readPage(const Place &after)
    {
        std::vector<qint64> ids;
        for (const QVariantList &row : m_reader.database.rows(
                 "SELECT id FROM " + m_links + " WHERE (parent, id) > (?, ?) ORDER BY parent, id LIMIT ?",
                 {after.first, after.second, m_pageSize}))
            ids.push_back(row[0].toLongLong());
        return requireAll(readRows(m_reader, m_table, ids));
    }

    Place placeOf(const QVariantList &row) const { return {row[m_link].toLongLong(), row[m_id].toLongLong()}; }

    /// Parents mostly come in order, so a page serves many of them.
    const QVariantList *rowAfter(const Place &place)
    {
        if (place < m_pageAfter || (!m_isLastPage && (m_page.isEmpty() || place >= placeOf(m_page.last())))) {
            const bool goesOn = !m_page.isEmpty() && place == placeOf(m_page.last());
            m_pageSize = goesOn ? nextReadSize(m_pageSize, m_page) : std::max<qint64>(4, m_pageSize / 2);
            m_reader.yield();
            m_page = readPage(place);
            m_pageAfter = place;
            m_isLastPage = m_page.size() < m_pageSize;
        }
        const auto next = std::partition_point(m_page.cbegin(), m_page.cend(),
                                               [&](const QVariantList &row) { return placeOf(row) <= place; });
        return next == m_page.cend() ? nullptr : &*next;
    }

    void writeChildrenOf(qint64 parent)
    {
        m_writer.openList(*m_list);
        Place place{parent, 0};
        for (const QVariantList *row = nullptr; (row = rowAfter(place)) && (place = placeOf(*row)).first == parent;)
            write(*row);
        m_writer.close();
    }

    Reader &m_reader;
    RecordWriter &m_writer;
    const TableInfo &m_table;
    int m_id;
    RowExporter m_rows;
    std::vector<size_t> m_values;
    std::vector<std::unique_ptr<Branch>> m_children;

    const Label *m_list = nullptr;
    int m_link = 0;
    QString m_links;
    Rows m_page;
    Place m_pageAfter{0, 0};
    qint64 m_pageSize = 0;
    bool m_isLastPage = false;
};

} // namespace

RowExporter::RowExporter(RecordWriter &writer, const QString &rowName, std::vector<ColumnInfo> columns)
    : m_writer(writer)
    , m_row{rowName.toStdString()}
    , m_columns(std::move(columns))
{
    for (const ColumnInfo &column : m_columns)
        addLabel(column.name);
}

const Label &RowExporter::addLabel(const QString &name)
{
    const QString key = freeName(name, 1'000'000, [this](const QString &one) { return m_keys.contains(one); });
    m_keys << key;
    return m_labels.emplace_back(Label{key.toStdString()});
}

void RowExporter::writeHeader() const
{
    std::vector<const Label *> labels;
    for (const Label &label : m_labels)
        labels.push_back(&label);
    m_writer.setColumns(labels);
}

void RowExporter::put(const Label &label, const QVariantList &row, size_t column) const
{
    const ColumnInfo &info = m_columns[column];
    const QVariant &value = row[static_cast<qsizetype>(column)];
    const bool isNumber = value.typeId() == QMetaType::LongLong
                          || (value.typeId() == QMetaType::Double && std::isfinite(value.toDouble()));
    const QByteArray text = info.display(value).toUtf8();
    const bool hasAllDigits =
        info.type == ColumnType::Decimal && !text.isEmpty() && isDigit(text.back()); // Unlike NaN.
    const Datum::Kind kind = !value.isValid()                                                      ? Datum::Null
                             : info.type == ColumnType::Boolean                                    ? Datum::Boolean
                             : isNumber || hasAllDigits                                            ? Datum::Number
                             : info.type == ColumnType::Date || info.type == ColumnType::Timestamp ? Datum::Moment
                                                                                                   : Datum::Text;
    m_writer.put(label, {kind, toView(text)});
}

void RowExporter::writeRow(const QVariantList &row) const
{
    m_writer.open(m_row);
    for (size_t column = 0; column < m_columns.size(); ++column)
        put(m_labels[column], row, column);
    m_writer.close();
}

qint64 exportSelection(Reader &reader, const Selection &selection, const OutputTarget &target, Nesting nesting)
{
    const TableInfo &table = selection.table();
    requireOtherThan(target.path, {reader.database.address()});
    const std::unique_ptr<RecordWriter> writer = RecordWriter::create(target, target.canNest() ? "rows" : table.name);
    const RowExporter flat(*writer, table.name, table.columns);
    flat.writeHeader();
    const std::vector<TableInfo> all = listTables(reader, table.layer);
    std::optional<Branch> tree;
    if (nesting == Nesting::WithChildren) {
        reader.allowTemporaryTables();
        tree.emplace(reader, *writer, all, table);
    }
    for (qint64 first = 0, count = 1; first < selection.size();) {
        const Rows rows = requireAll(selection.read(reader, first, count));
        for (const QVariantList &row : rows) {
            tree ? tree->write(row) : flat.writeRow(row);
        }
        first += count;
        count = nextReadSize(count, rows);
        reader.progress.fraction = static_cast<double>(first) / static_cast<double>(selection.size());
        reader.yield();
    }
    if (tree)
        reader.dropTemporaryTables();
    writer->commit();
    return selection.size();
}

} // namespace sluice
