#include "browse/export.h"

#include "base/failure.h"
#include "rows/packed_row.h"
#include "rows/typed_rows.h"
#include "shape/naming.h"

#include <future>

namespace sluice {
namespace {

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
        , m_rows(writer, elementOf(table), table.columns)
        , m_values(static_cast<size_t>(std::count_if(table.columns.begin(), table.columns.end(),
                                                     [](const ColumnInfo &one) { return !one.isOwn(); })))
    {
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

    void write(const char *row, qint64 id)
    {
        // Sluice's own columns come first.
        const size_t firstValue = m_table.columns.size() - m_values;
        for (size_t column = 0; column < firstValue; ++column)
            packed::take(row);
        if (m_list && m_children.empty() && m_values == 1 && m_table.columns.back().path == m_table.path)
            return m_writer.put(m_rows.label(), packed::take(row));
        m_writer.open(m_rows.label());
        for (size_t column = firstValue; column < m_table.columns.size(); ++column)
            m_writer.put(m_rows.labelOf(column), packed::take(row));
        for (const std::unique_ptr<Branch> &child : m_children)
            child->writeChildrenOf(id);
        m_writer.close();
    }

private:
    using Place = std::pair<qint64, qint64>; ///< A parent, and a child of it.

    void linkBy(const QString &link, const Label &list)
    {
        m_list = &list;
        Database &database = m_reader.database;
        m_links = "sluice_links_" + m_table.name;
        database.run("CREATE TEMP TABLE " + Database::quoted(m_links)
                     + " (parent BIGINT, id BIGINT, PRIMARY KEY (parent, id))" + database.either(" WITHOUT ROWID", ""));
        const Reader::Ids ids = m_table.ids(m_reader);
        m_reader.inSlices(ids.first, ids.last, [&](qint64 first, qint64 last) {
            database.run(
                QStringLiteral("INSERT INTO %1 SELECT %2, _id FROM %3 WHERE _id BETWEEN ? AND ? AND %2 NOTNULL")
                    .arg(Database::quoted(m_links), Database::quoted(link), Database::quoted(m_table.nameInDatabase())),
                {first, last});
        });
    }

    void readPage(const Place &after)
    {
        const bool goesOn = !m_places.empty() && after == m_places.back();
        const qint64 wanted = goesOn ? m_page.nextSize() : std::max<qint64>(4, std::ssize(m_places) / 2);
        m_reader.yield();
        m_places.clear();
        std::vector<qint64> ids;
        const auto number = [](Datum value) { return QByteArrayView(value.text).toLongLong(); };
        readTypedRows(m_reader.database, m_links, {{"parent", ColumnType::Integer}, {"id", ColumnType::Integer}},
                      QStringLiteral("WHERE (parent, id) > (%1, %2) ORDER BY parent, id LIMIT %3")
                          .arg(after.first)
                          .arg(after.second)
                          .arg(wanted),
                      [&](std::span<const Datum> link) {
                          m_places.emplace_back(number(link[0]), ids.emplace_back(number(link[1])));
                      });
        m_page = ExportPage(m_reader, m_table, ids);
        m_pageAfter = after;
        m_isLastPage = std::ssize(ids) < wanted;
    }

    /// Its index in the page, which is the page's size where there is none. Parents mostly come in order, so a page
    /// serves many of them.
    size_t rowAfter(const Place &place)
    {
        if (place < m_pageAfter || (!m_isLastPage && (m_places.empty() || place >= m_places.back())))
            readPage(place);
        return static_cast<size_t>(std::upper_bound(m_places.begin(), m_places.end(), place) - m_places.begin());
    }

    void writeChildrenOf(qint64 parent)
    {
        m_writer.openList(*m_list);
        Place place{parent, 0};
        for (size_t row = 0; (row = rowAfter(place)) < m_page.size() && (place = m_places[row]).first == parent;)
            write(m_page.row(row), place.second);
        m_writer.close();
    }

    Reader &m_reader;
    RecordWriter &m_writer;
    const TableInfo &m_table;
    RowExporter m_rows;
    size_t m_values;
    std::vector<std::unique_ptr<Branch>> m_children;

    const Label *m_list = nullptr;
    QString m_links;
    ExportPage m_page;
    std::vector<Place> m_places; ///< Of the rows in the page.
    Place m_pageAfter{0, 0};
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

void RowExporter::put(const QVariantList &row, size_t column) const
{
    const ColumnInfo &info = m_columns[column];
    const QVariant &value = row[static_cast<qsizetype>(column)];
    const bool isNumber = value.typeId() == QMetaType::LongLong
                          || (value.typeId() == QMetaType::Double && std::isfinite(value.toDouble()));
    const QByteArray text =
        value.typeId() == QMetaType::QByteArray ? value.toByteArray().toBase64() : info.display(value).toUtf8();
    const bool hasAllDigits =
        info.type == ColumnType::Decimal && !text.isEmpty() && isDigit(text.back()); // Unlike NaN.
    const Datum::Kind kind = !value.isValid()                                                      ? Datum::Null
                             : info.type == ColumnType::Boolean                                    ? Datum::Boolean
                             : isNumber || hasAllDigits                                            ? Datum::Number
                             : info.type == ColumnType::Date || info.type == ColumnType::Timestamp ? Datum::Moment
                                                                                                   : Datum::Text;
    m_writer.put(m_labels[column], {kind, toView(text)});
}

void RowExporter::writeRow(const QVariantList &row) const
{
    m_writer.open(m_row);
    for (size_t column = 0; column < m_columns.size(); ++column)
        put(row, column);
    m_writer.close();
}

void RowExporter::writePage(const ExportPage &page) const
{
    for (size_t index = 0; index < page.size(); ++index) {
        m_writer.open(m_row);
        const char *row = page.row(index);
        for (size_t column = 0; column < m_columns.size(); ++column)
            m_writer.put(m_labels[column], packed::take(row));
        m_writer.close();
    }
}

qint64 exportSelection(Reader &reader, const Selection &selection, const OutputTarget &target, Nesting nesting)
{
    const TableInfo &table = selection.table();
    requireOtherThan(target.path, {reader.database.address()});
    const std::unique_ptr<RecordWriter> writer = RecordWriter::create(target, target.canNest() ? "rows" : table.name);
    const RowExporter flat(*writer, table.name, table.columns);
    flat.writeHeader();
    std::vector<TableInfo> all;
    std::optional<Branch> tree;
    if (nesting == Nesting::WithChildren) {
        all = listTables(reader, table.layer);
        reader.allowTemporaryTables();
        tree.emplace(reader, *writer, all, table);
    }
    std::future<void> written = std::async(std::launch::deferred, [] {});
    for (qint64 first = 0, count = 1; first < selection.size();) {
        const std::vector<qint64> ids = selection.idsAt(first, count);
        ExportPage page(reader, table, ids);
        first += count;
        count = page.nextSize();
        if (tree) {
            for (size_t row = 0; row < page.size(); ++row)
                tree->write(page.row(row), ids[row]);
        } else { // While the next page is read.
            written.get();
            written = std::async(std::launch::async, [&flat, full = std::move(page)] { flat.writePage(full); });
        }
        reader.progress.fraction = static_cast<double>(first) / static_cast<double>(selection.size());
        reader.yield();
    }
    written.get();
    if (tree)
        reader.dropTemporaryTables();
    writer->commit();
    return selection.size();
}

} // namespace sluice
