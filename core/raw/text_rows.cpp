#include "raw/text_rows.h"

#include "csv/row_scan.h"
#include "json/json_reader.h"
#include "json/json_scan.h"

namespace sluice {
namespace {

constexpr size_t mostRead = 16 * megabyte;

/// Marks the first value that it is given for each column of the row.
class Marker {
public:
    Marker(RawRow &raw, const RowOrigin &origin)
        : m_raw(raw)
        , m_origin(origin)
        , m_wanted(origin.filledColumns())
    {
        raw.values = std::ssize(m_wanted);
    }

    Span spanOf(std::string_view part) const
    {
        return {part.data() - m_raw.text.data(), part.data() - m_raw.text.data() + std::ssize(part)};
    }

    void mark(const ShapeNode *node, std::string_view written, const std::optional<std::string> &value)
    {
        if (const auto column = m_wanted.extract(node); !column.empty()) {
            const bool isSame = value && toQString(*value) == m_origin.values.at(column.mapped()).toString();
            m_raw.cells[column.mapped()] = {spanOf(written), !value   ? RawRow::Cell::Unknown
                                                             : isSame ? RawRow::Cell::Same
                                                                      : RawRow::Cell::Different};
        }
    }

private:
    RawRow &m_raw;
    const RowOrigin &m_origin;
    std::map<const ShapeNode *, QString> m_wanted;
};

const ShapeNode *childOf(const ShapeNode *parent, std::string_view name, PathKind kind = PathKind::Element)
{
    const auto found = std::find_if(parent->children.begin(), parent->children.end(), [&](const ShapeNode *child) {
        return child->step.kind == kind && child->step.name == name;
    });
    return found == parent->children.end() ? nullptr : *found;
}

/// Reads more until `sizeIn` finds the end.
void readWhole(RawRow &raw, const ElementWalker::Text &text, const std::function<size_t(std::string_view)> &sizeIn)
{
    for (size_t wanted = 65536;; wanted *= 16) {
        const std::string_view some = text(raw.offset, wanted);
        const size_t size = sizeIn(some);
        raw.isCut = size >= wanted;
        if (!raw.isCut || wanted >= mostRead) {
            raw.text = some.substr(0, size);
            return;
        }
    }
}

void readCsvRow(RawRow &raw, const RowOrigin &origin, const ElementWalker::Text &text)
{
    const Dialect dialect = Dialect::of(origin.layout);
    readWhole(raw, text, [&](std::string_view some) { return scanRow(some, dialect, [](const CsvField &) {}).size; });
    raw.element = {0, std::ssize(raw.text)};
    Marker marker(raw, origin);
    const QJsonArray headings = origin.layout["fields"].toArray();
    std::string scratch;
    int index = 0;
    scanRow(raw.text, dialect, [&](const CsvField &field) {
        const std::string heading = headings.at(index++).toString().toStdString();
        marker.mark(childOf(origin.steps.front().element, heading), field.text, std::string(field.value(scratch)));
    });
}

using Visit = std::function<void(const ShapeNode *, const json::Member &)>;

/// Each element inside `member`, as the reader makes them, in order.
void forEachInside(const ShapeNode *node, const json::Member &member, const Visit &visit)
{
    if (!member.isObject() && !member.isArray())
        return;
    json::forEachMember(member.value, [&](const json::Member &inner) {
        const ShapeNode *child =
            childOf(node, member.isArray() ? std::string(JsonReader::innerName) : json::textOf(inner.key).value_or(""));
        const auto enter = [&](const json::Member &element) {
            return visit(child, element), forEachInside(child, element, visit), true;
        };
        if (child && inner.isArray() && member.isObject())
            json::forEachMember(inner.value, enter);
        else if (child)
            enter(inner);
        return true;
    });
}

void readJsonRow(RawRow &raw, const RowOrigin &origin, const ElementWalker::Text &text)
{
    if (!origin.startsAtRecord) {
        const std::string_view start = text(0, 4096);
        raw.offset = static_cast<qint64>(std::min(start.find_first_of("{["), start.size()));
    }
    readWhole(raw, text, [](std::string_view some) {
        const json::Extent extent =
            json::extentOfMember(some, some.starts_with('"') && !json::Member::keyed(some).key.empty() ? '}' : ']');
        return some.starts_with('{') || some.starts_with('[') ? json::extentOfMember(some, '\0').size : extent.size;
    });
    const json::Member keyed = json::Member::keyed(raw.text);
    json::Member row = keyed.key.empty() ? json::Member{raw.text} : keyed;
    const ShapeNode *node = origin.steps.front().element;
    Marker marker(raw, origin);
    if (!keyed.key.empty())
        marker.mark(childOf(node, JsonReader::keyName, PathKind::Attribute), keyed.key, json::textOf(keyed.key));
    for (const RowOrigin::Step &step : std::span(origin.steps).subspan(1)) {
        qint64 left = step.ordinal;
        forEachInside(std::exchange(node, step.element), json::Member(row),
                      [&](const ShapeNode *found, const json::Member &member) {
                          if (found == step.element && left-- == 0)
                              row = member;
                      });
        if (left >= 0)
            throw Failure(
                Tr::tr("The row's value is not within the first %1 of what holds it.").arg(formatBytes(mostRead)),
                raw.place);
    }
    raw.element = marker.spanOf(row.text);
    const Visit mark = [&](const ShapeNode *found, const json::Member &member) {
        if (!member.isObject() && !member.isArray() && member.value != "null" && !(member.isCutOff && raw.isCut))
            marker.mark(found, member.value, json::textOf(member.value));
    };
    mark(node, row);
    forEachInside(node, row, mark);
}

} // namespace

void readTextRow(RawRow &raw, const RowOrigin &origin, const ElementWalker::Text &text)
{
    raw.offset = origin.offset;
    raw.format == Format::Csv ? readCsvRow(raw, origin, text) : readJsonRow(raw, origin, text);
}

} // namespace sluice
