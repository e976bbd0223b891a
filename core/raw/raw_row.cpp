#include "raw/raw_row.h"

#include "cut/text_options.h"
#include "raw/row_origin.h"
#include "raw/text_rows.h"

#include <QXmlStreamReader>

namespace sluice {
namespace {

using Element = ElementWalker::Element;

constexpr size_t largestWholeRecord = 64 * kilobyte;
constexpr size_t largestElement = megabyte;

ElementWalker::Text textOf(std::string_view text)
{
    return [text](qint64 offset, size_t count) { return text.substr(std::min<size_t>(offset, text.size()), count); };
}

/// The element above, with the namespaces that it has at the start of the document.
Element parentOf(const ShapeNode &element, std::string_view head)
{
    const ShapeNode *document = &element;
    while (document->parent)
        document = document->parent;
    Element parent{element.parent};
    ElementWalker walker(textOf(head), 0, {document});
    for (ElementWalker::Event event{}; element.parent != document && (event = walker.next()) != ElementWalker::Ended;) {
        if (event == ElementWalker::Opened && walker.element().node && element.parent->isWithin(*walker.element().node))
            parent.scope = walker.element().scope;
        if (walker.element().node == element.parent)
            break;
    }
    return parent;
}

std::optional<Element> findStep(ElementWalker walker, const RowOrigin::Step &step, const RowOrigin &origin)
{
    qint64 left = step.ordinal;
    for (ElementWalker::Event event{}; (event = walker.next()) != ElementWalker::Ended;) {
        if (event != ElementWalker::Opened)
            continue;
        const Element &element = walker.element();
        // A broken start tag is a reject too, but its element has a row.
        const auto reject = origin.rejects.find(element.tag.begin);
        if (reject != origin.rejects.end()
            && (walker.isEmptyElement() || element.tag.begin + reject->second > element.tag.end))
            walker.passOver(element.tag.begin + reject->second);
        else if (element.node == step.element && left-- == 0)
            return element;
    }
    return std::nullopt;
}

/// The size of the element that `text` starts with, if it ends there.
std::optional<size_t> sizeOfElement(std::string_view text)
{
    ElementWalker walker(textOf(text), 0, {});
    for (ElementWalker::Event event{}; (event = walker.next()) != ElementWalker::Ended;) {
        if (event == ElementWalker::Closed && walker.element().tag.begin == 0)
            return walker.element().end;
    }
    return std::nullopt;
}

RawRow::Cell::Verdict compare(const QByteArray &xml, bool isAttribute, const QVariant &stored, const Dtd &dtd)
{
    QXmlStreamReader reader;
    try {
        reader.addData(toBytes(dtd.expand(toView(xml), Limits().entityBytes)));
    } catch (const BadRecord &) {
        return RawRow::Cell::Unknown;
    }
    reader.setNamespaceProcessing(false);
    reader.readNextStartElement();
    const QString value = isAttribute
                              ? static_cast<QList<QXmlStreamAttribute>>(reader.attributes()).value(0).value().toString()
                              : reader.readElementText(QXmlStreamReader::IncludeChildElements);
    if (reader.hasError())
        return RawRow::Cell::Unknown;
    if (value == stored.toString())
        return RawRow::Cell::Same;
    // A DTD can have the white space of an attribute collapsed.
    return isAttribute && value.simplified() == stored.toString() ? RawRow::Cell::Unknown : RawRow::Cell::Different;
}

/// Marks the first element or attribute at the path of each column that has a value.
void markCells(RawRow &raw, const Element &row, const RowOrigin &origin, const Dtd &dtd)
{
    std::map<const ShapeNode *, QString> wanted = origin.filledColumns();
    raw.values = std::ssize(wanted);
    const auto mark = [&](const ShapeNode *node, Span marked, Span parsed) {
        const auto column = wanted.extract(node);
        if (column.empty())
            return;
        const bool isAttribute = node->step.kind == PathKind::Attribute;
        const QByteArray text = toBytes(std::string_view(raw.text).substr(parsed.begin, parsed.end - parsed.begin));
        raw.cells[column.mapped()] = {marked, compare(isAttribute ? "<a " + text + "/>" : text, isAttribute,
                                                      origin.values.at(column.mapped()), dtd)};
    };

    raw.element = {row.tag.begin - raw.offset, std::ssize(raw.text)};
    ElementWalker walker(textOf(raw.text), raw.element.begin, {.node = row.node->parent, .scope = row.scope});
    for (ElementWalker::Event event{}; (event = walker.next()) != ElementWalker::Ended;) {
        const Element &element = walker.element();
        const Span whole{element.tag.begin, element.end};
        if (event == ElementWalker::Opened) {
            for (const auto &[node, span] : walker.attributes())
                mark(node, span, span);
            continue;
        }
        mark(element.node, element.content.isEmpty() ? whole : element.content, whole);
        if (element.tag.begin == raw.element.begin) {
            raw.element = whole;
            return;
        }
    }
}

} // namespace

QStringList RawRow::columnsThat(Cell::Verdict verdict) const
{
    QStringList columns;
    for (const auto &[column, cell] : cells) {
        if (cell.verdict == verdict)
            columns << column;
    }
    return columns;
}

QString RawRow::whereabouts() const
{
    return Tr::tr("%1, byte %2")
        .arg(Place{place.file.section('/', -1), place.entry}.describe(), formatCount(offset + element.begin));
}

QString RawRow::verdict() const
{
    if (const QStringList different = columnsThat(Cell::Different); !different.isEmpty())
        return Tr::tr("✗ The database differs from the source in: %1.").arg(different.join(", "));
    const qsizetype same = columnsThat(Cell::Same).size();
    if (values == 0)
        return Tr::tr("The row has no values of its own.");
    return same == values ? Tr::tr("✓ Every value matches the source.")
                          : Tr::tr("%1 of %2 values match the source. The others could not be checked in this text.")
                                .arg(same)
                                .arg(values);
}

RawRow RawReader::read(const QString &database, const QString &table, qint64 id, const Locator &locate,
                       Progress &progress)
{
    const std::lock_guard lock(m_mutex);
    Reader reader(database, progress);
    const RowOrigin origin = RowOrigin::of(reader, table, id);
    RawRow raw{{origin.load.source, origin.entry}};
    if (origin.load.corrects > 0) {
        m_text.open(origin.correction);
    } else {
        raw.place.file = locate(origin.load);
        const SourceText::Address address = origin.addressIn(reader, raw.place.file);
        reader.release();
        m_text.open(address, progress);
    }

    const auto text = [&](qint64 offset, size_t count) { return m_text.read(offset, count, progress); };
    raw.format = TextOptions::from(origin.layout).format.value_or(Format::Xml);
    if (raw.format != Format::Xml) {
        readTextRow(raw, origin, text);
        return raw;
    }
    std::optional<Element> row = parentOf(*origin.steps.front().element, m_text.head());
    qint64 from = origin.offset;
    for (const RowOrigin::Step &step : origin.steps) {
        if (step.element->step.name == "text()")
            throw Failure(Tr::tr("These are words between the elements of their parent. Its row shows them."));
        row = findStep({text, from, *row}, step, origin);
        if (!row)
            throw Failure(Tr::tr("The row's element cannot be found. An entity of the DTD may have brought it."),
                          raw.place);
        from = row->tag.end;
    }

    const bool isNearRecord = origin.startsAtRecord && row->tag.begin - origin.offset < qint64{largestWholeRecord};
    std::optional<size_t> size = isNearRecord ? sizeOfElement(text(origin.offset, largestWholeRecord)) : std::nullopt;
    raw.offset = size ? origin.offset : row->tag.begin;
    if (!size)
        size = sizeOfElement(text(raw.offset, largestElement));
    raw.isCut = !size;
    raw.text = text(raw.offset, size.value_or(largestElement));
    markCells(raw, *row, origin, m_text.dtd());
    return raw;
}

Span faultIn(const Reject &reject)
{
    const std::string_view raw = reject.raw;
    if (reject.faultByte >= 0 && !raw.empty()) {
        const auto isContinuation = [&](qint64 at) { return at < std::ssize(raw) && (raw[at] & 0xC0) == 0x80; };
        Span span{std::min<qint64>(reject.faultByte, std::ssize(raw) - 1), 0};
        for (span.end = span.begin + 1; isContinuation(span.end);)
            ++span.end;
        // A parser notices a wrong tag only at its end.
        if (const size_t tag = raw.find_last_of("<>", span.begin - 1);
            raw[span.begin] == '>' && tag != npos && raw[tag] == '<')
            span.begin = static_cast<qint64>(tag);
        return span;
    }
    size_t begin = 0;
    for (qint64 line = 0; line < reject.faultLine && raw.find('\n', begin) != npos; ++line)
        begin = raw.find('\n', begin) + 1;
    begin = std::min(raw.find_first_not_of(" \t", begin), raw.size());
    return {static_cast<qint64>(begin), static_cast<qint64>(std::min(raw.find_first_of("\r\n", begin), raw.size()))};
}

} // namespace sluice
