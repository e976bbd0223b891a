#include "store/row_builder.h"

#include "store/postgres.h"

namespace sluice {

/// The rows of one table that have not been written yet. The last of them is still being filled.
class RowBuilder::Rows {
public:
    Rows(RowBuilder &builder, const QString &silverName, QStringList columns, qint64 &openId)
        : m_builder(builder)
        , m_target{Bronze::tableName(silverName), std::move(columns), builder.m_load}
        , m_silverName(silverName)
        , m_width(static_cast<size_t>(m_target.columns.size()))
        , m_openId(openId)
    {
    }

    struct Link {
        size_t column;
        const qint64 *id;
        qint64 latest = 0;
    };

    std::vector<Link> links;
    bool isOutOfOrder = false;
    Table *table = nullptr; ///< Nothing for a table of names and values.
    std::optional<size_t> entryColumn;
    std::optional<size_t> offsetColumn;
    std::unique_ptr<Rows> overflow;

    qint64 idsWanted = 0;

    /// Under a lock of a moment, since a sequence cannot hand out several numbers at once.
    void reserveIds(const QString &sequence)
    {
        if (idsWanted == 0)
            return;
        const qint64 key = m_builder.m_database.postgres()->keyOf(sequence);
        const QVariant last =
            m_builder.m_database.value("SELECT last, pg_advisory_unlock(?) FROM (SELECT setval(?, nextval(?) + ? - 1) "
                                       "AS last FROM (SELECT pg_advisory_lock(?) OFFSET 0) l OFFSET 0) r",
                                       {key, sequence, sequence, idsWanted, key});
        m_nextId = last.toLongLong() - std::exchange(idsWanted, 0) + 1;
    }

    void send()
    {
        flush();
        for (const Rows *rows : {this, overflow.get()}) {
            if (rows && rows->m_writer)
                rows->m_writer->send();
        }
    }

    qint64 &openId() { return m_openId; }

    void open(qint64 entry, qint64 offset)
    {
        if (m_used == m_values.size() || m_isUpdating) [[unlikely]]
            makeRoom();
        m_row = m_values.data() + m_used;
        m_used += m_width;
        std::fill_n(m_row, m_width, Value());
        m_openId = m_nextId++;
        for (Link &link : links) {
            m_row[link.column].sizeOrNumber = *link.id;
            isOutOfOrder |= std::exchange(link.latest, *link.id) > *link.id;
        }
        if (entryColumn)
            m_row[*entryColumn].sizeOrNumber = entry;
        if (offsetColumn)
            m_row[*offsetColumn].sizeOrNumber = offset;
    }

    Value &operator[](size_t column)
    {
        if (!m_row) [[unlikely]] {
            m_update.assign(m_width, Value());
            m_row = m_update.data();
            m_isUpdating = true;
        }
        return m_row[column];
    }

    void flush()
    {
        if (std::exchange(m_isUpdating, false))
            update();
        if (m_used > 0)
            m_writer->insert({m_values.data(), m_used}, m_nextId - static_cast<qint64>(m_used / m_width));
        m_used = 0;
        m_row = nullptr;
        if (table && isOutOfOrder)
            table->isOutOfOrder = true;
        if (overflow)
            overflow->flush();
    }

private:
    void makeRoom()
    {
        flush();
        if (!m_writer) {
            m_writer = RowWriter::create(m_builder.m_database, m_target, m_builder.m_writer);
            m_values.resize(m_writer->bestRowCount() * m_width);
            const qint64 lastId = m_builder.m_bronze.lastId(m_silverName);
            m_nextId = m_builder.m_database.postgres() ? m_nextId : lastId + 1;
            readLatestLinks(lastId);
        }
    }

    void readLatestLinks(qint64 lastId)
    {
        QStringList names{"_load"};
        for (const Link &link : links)
            names << Database::quoted(m_target.columns[static_cast<qsizetype>(link.column)]);
        const QString sql =
            QStringLiteral("SELECT %1 FROM %2 WHERE _id = ?").arg(names.join(", "), Database::quoted(m_target.table));
        QVariantList last = m_builder.m_database.rows(sql, {lastId}).value(0, QVariantList(names.size()));
        isOutOfOrder |= last.takeFirst().toLongLong() > m_target.load;
        for (Link &link : links)
            link.latest = last.takeFirst().toLongLong();
    }

    /// An enclosing element's row went out with an earlier batch, and more of its values have come since.
    void update()
    {
        QStringList assignments;
        QVariantList values;
        for (size_t column = 0; column < m_width; ++column) {
            if (m_update[column].isNull())
                continue;
            assignments << QStringLiteral("%1 = coalesce(%1, ?)")
                               .arg(Database::quoted(m_target.columns[static_cast<qsizetype>(column)]));
            values << m_update[column].toVariant();
        }
        values << m_openId;
        m_builder.m_database.run(QStringLiteral("UPDATE %1 SET %2 WHERE _id = ?")
                                     .arg(Database::quoted(m_target.table), assignments.join(", ")),
                                 values);
    }

    RowBuilder &m_builder;
    RowWriter::Target m_target;
    QString m_silverName;
    size_t m_width;
    qint64 &m_openId;
    qint64 m_nextId = 0;
    std::unique_ptr<RowWriter> m_writer;
    std::vector<Value> m_values;
    size_t m_used = 0;
    Value *m_row = nullptr;
    std::vector<Value> m_update;
    bool m_isUpdating = false;
};

RowBuilder::RowBuilder(Database &database, Bronze &bronze, qint64 load, WriterChoice writer)
    : m_database(database)
    , m_bronze(bronze)
    , m_load(load)
    , m_writer(writer)
{
}

RowBuilder::~RowBuilder() = default;

void RowBuilder::route(const Shape &shape, const ShapeFollower &follower)
{
    std::unordered_map<const ShapeNode *, Route *> routes;
    m_routes.assign(follower.pathCount(), {});
    for (PathId path = 0; path < m_routes.size(); ++path)
        routes[follower.knownNodeOf(path)] = &m_routes[path];

    m_tables.clear();
    for (Table *table : shape.tables()) {
        if (!routes.contains(table->element))
            continue;
        QStringList names;
        for (const Column &column : table->columns) {
            if (!column.overflow && (column.role != Column::Role::Value || routes.contains(column.source)))
                names << column.name;
        }
        const qint64 element = table->element->id;
        Rows &rows = *(m_tables[element] = std::make_unique<Rows>(*this, table->name, names, m_openRows[element]));
        rows.table = table;
        routes[table->element]->opens = &rows;
        if (table->overflowStored) {
            rows.overflow = std::make_unique<Rows>(*this, Bronze::overflowName(table->name),
                                                   QStringList{"_parent", "name", "value"}, m_openRows[0]);
            rows.overflow->links.push_back({0, &rows.openId()});
        }

        size_t index = 0;
        for (const Column &column : table->columns) {
            const auto found = routes.find(column.source);
            if (column.role == Column::Role::Link) {
                rows.links.push_back({index++, &m_openRows[column.source->id]});
            } else if (column.role != Column::Role::Value) {
                (column.role == Column::Role::Entry ? rows.entryColumn : rows.offsetColumn) = index++;
            } else if (found != routes.end()) {
                Route &route = *found->second;
                const bool isFirstValue = table->holdsFirstValue(column);
                route.isUnusual |= isFirstValue || column.overflow;
                if (!column.overflow) {
                    (isFirstValue ? route.firstValueSlots.emplace_back() : route.slot) = {&rows, index++};
                } else if (!isFirstValue) {
                    route.overflowOf = &rows;
                    route.overflowName = column.name.toStdString();
                }
            }
        }
    }
}

inline void RowBuilder::put(const Route &route, std::string_view value, bool isImplied)
{
    const Value text{value.data(), static_cast<qint64>(value.size())};
    if (route.slot.rows)
        (*route.slot.rows)[route.slot.column] = text;
    if (!route.isUnusual) [[likely]]
        return;
    for (const Slot &slot : route.firstValueSlots) {
        if (Value &first = (*slot.rows)[slot.column]; first.isNull())
            first = text;
    }
    if (route.overflowOf && !isImplied) {
        Rows &overflow = *route.overflowOf->overflow;
        overflow.open(0, 0);
        overflow[1] = {route.overflowName.data(), std::ssize(route.overflowName)};
        overflow[2] = text;
    }
}

void RowBuilder::reserveIds(std::span<const Cell> cells)
{
    for (const Cell &cell : cells) {
        if (cell.kind > Cell::Attribute)
            continue;
        if (Rows *opened = m_routes[cell.path].opens)
            ++opened->idsWanted;
        if (cell.kind == Cell::Element || cell.kind == Cell::EmptyElement)
            continue;
        if (const Rows *wide =
                m_routes[cell.kind == Cell::Attribute ? cell.path : PathTable::textOf(cell.path)].overflowOf)
            ++wide->overflow->idsWanted;
    }
    for (const auto &[element, rows] : m_tables) {
        rows->reserveIds(Bronze::sequenceOf(*rows->table, false));
        if (rows->overflow)
            rows->overflow->reserveIds(Bronze::sequenceOf(*rows->table, true));
    }
}

void RowBuilder::write(Batch &batch, std::span<const Cell> cells)
{
    if (m_database.postgres())
        reserveIds(cells);
    qint64 recordOffset = -1;
    for (const Cell &cell : cells) {
        const Route &route = m_routes[cell.path];
        switch (cell.kind) {
        case Cell::Element:
        case Cell::TextElement:
        case Cell::EmptyElement:
            if (route.opens)
                route.opens->open(m_entry, std::exchange(recordOffset, -1));
            if (cell.kind != Cell::Element)
                put(m_routes[PathTable::textOf(cell.path)], batch.valueOf(cell), cell.kind == Cell::EmptyElement);
            break;
        case Cell::Attribute:
            put(route, batch.valueOf(cell), false);
            break;
        case Cell::Record:
            recordOffset = cell.number();
            break;
        case Cell::Entry:
            m_entry = cell.number();
            break;
        case Cell::Reject:
            batch.rejects[static_cast<size_t>(cell.number())].parentRow = route.opens ? route.opens->openId() : 0;
            break;
        case Cell::StoredRow:
            if (route.opens) {
                route.opens->flush();
                route.opens->openId() = cell.number();
            }
            break;
        default:
            break;
        }
    }
    for (const auto &table : m_tables)
        table.second->send();
}

QJsonObject RowBuilder::position() const
{
    QJsonObject position;
    for (const auto &[element, id] : m_openRows)
        position[QString::number(element)] = id;
    return position;
}

void RowBuilder::resume(const QJsonObject &position)
{
    for (auto &entry : m_openRows)
        entry.second = 0;
    for (auto row = position.begin(); row != position.end(); ++row)
        m_openRows[row.key().toLongLong()] = row.value().toInteger();
}

} // namespace sluice
