#include "xml/reference_reader.h"

#include "base/failure.h"
#include "text/byte_scan.h"
#include "xml/references.h"

#include <QXmlStreamReader>

namespace sluice {
namespace {

QString reasonFor(const QXmlStreamReader &reader, const std::vector<const PathTable::Path *> &open)
{
    const QString cause = reader.error() == QXmlStreamReader::PrematureEndOfDocumentError
                              ? Tr::tr("A tag, quote, comment or CDATA section is not closed.")
                              : reader.errorString();
    if (open.empty())
        return Tr::tr("The XML is not well-formed in or around its first tag. %1").arg(cause);
    return Tr::tr("The XML is not well-formed inside <%1>. %2").arg(toQString(open.back()->step.name), cause);
}

} // namespace

ReferenceReader::ReferenceReader(PathTable &paths, Scopes &scopes, Shredder &shredder)
    : m_paths(paths)
    , m_scopes(scopes)
    , m_shredder(shredder)
{
}

std::vector<std::pair<std::string, std::string>> ReferenceReader::defaultsOf(const std::string &element,
                                                                             const std::string &rules)
{
    QXmlStreamReader reader(toBytes(rules + '<' + element + "/>"));
    reader.setNamespaceProcessing(false);
    reader.readNextStartElement();
    std::vector<std::pair<std::string, std::string>> defaults;
    for (const QXmlStreamAttribute &attribute : reader.attributes())
        defaults.emplace_back(attribute.qualifiedName().toUtf8().toStdString(),
                              attribute.value().toUtf8().toStdString());
    return defaults;
}

std::string ReferenceReader::utf8(QStringView text) const
{
    return (m_unescapes ? unescapeControls(text).toUtf8() : text.toUtf8()).toStdString();
}

const PathTable::Path &ReferenceReader::openElement(const QXmlStreamReader &reader, PathId parent,
                                                    const PathTable::Path *readAs)
{
    const PathTable::Path &path =
        readAs ? *readAs : m_paths.child(parent, {PathKind::Element, utf8(reader.namespaceUri()), utf8(reader.name())});
    m_shredder.open(path);
    for (const QXmlStreamAttribute &attribute : reader.attributes()) {
        const Step step{PathKind::Attribute, utf8(attribute.namespaceUri()), utf8(attribute.name())};
        m_shredder.attribute(m_paths.child(path.id, step), utf8(attribute.value()));
    }
    return path;
}

const Scope &ReferenceReader::scopeOf(const QXmlStreamReader &reader, const Scope &outer) const
{
    const Scope *scope = &outer;
    for (const QXmlStreamNamespaceDeclaration &declared : reader.namespaceDeclarations())
        scope = &m_scopes.extend(*scope, {{utf8(declared.prefix()), utf8(declared.namespaceUri())}});
    return *scope;
}

Parent ReferenceReader::read(const Element &element, const Parent &parent)
{
    m_unescapes = element.hasControls;
    const auto escaped = [&](std::string_view text) { return m_unescapes ? escapeControls(text) : std::string(text); };
    QXmlStreamReader reader(toBytes(element.attributeRules) + toBytes(escaped(element.text)));
    for (const auto &[prefix, uri] : *parent.scope)
        reader.addExtraNamespaceDeclaration({toQString(prefix), toQString(escaped(uri))});

    Parent self;
    std::vector<const PathTable::Path *> open;
    try {
        while (!reader.atEnd()) {
            switch (reader.readNext()) {
            case QXmlStreamReader::StartElement:
                open.push_back(open.empty() ? &openElement(reader, parent.path->id, element.readAs)
                                            : &openElement(reader, open.back()->id, nullptr));
                if (!self.path)
                    self = {open.back(), &scopeOf(reader, *parent.scope)};
                break;
            case QXmlStreamReader::EndElement:
                m_shredder.close();
                open.pop_back();
                break;
            case QXmlStreamReader::Characters:
                if (!open.empty())
                    m_shredder.text(utf8(reader.text()));
                break;
            case QXmlStreamReader::EntityReference:
                throw BadRecord{Tr::tr("The entity &%1; is not declared.").arg(reader.name())};
            default:
                break;
            }
        }
        if (reader.hasError())
            throw BadRecord{reasonFor(reader, open)};
    } catch (BadRecord &bad) {
        bad.lineInRecord = reader.lineNumber() - 1 - static_cast<qint64>(scan::countLineBreaks(element.attributeRules));
        if (!element.wasExpanded && !element.hasControls) {
            const qint64 read = reader.characterOffset() - toQString(element.attributeRules).size();
            bad.byteInRecord = toQString(element.text).left(std::max<qint64>(0, read - 1)).toUtf8().size();
        }
        throw;
    }
    return self;
}

} // namespace sluice
