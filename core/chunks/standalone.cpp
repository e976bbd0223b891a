#include "chunks/standalone.h"

#include "base/failure.h"
#include "base/text.h"
#include "text/xml_name.h"
#include "xml/dtd.h"
#include "xml/markup.h"
#include "xml/references.h"

#include <QXmlStreamReader>

namespace sluice {

Standalone::Standalone(const std::vector<std::string> &openTags, std::shared_ptr<const Dtd> dtd, qint64 entityBytes)
    : m_dtd(std::move(dtd))
    , m_entityBytes(entityBytes)
{
    for (const std::string &tag : openTags) {
        if (m_dtd->attributeRules().find("xmlns") != npos) { // A DTD can declare a namespace as a default.
            QXmlStreamReader reader(
                toBytes(m_dtd->attributeRules() + '<' + std::string(markupAt(tag + '<', 0).name) + "/>"));
            reader.readNextStartElement();
            for (const QXmlStreamNamespaceDeclaration &declared : reader.namespaceDeclarations()) {
                const QString name = declared.prefix().isEmpty() ? "xmlns" : "xmlns:" + declared.prefix().toString();
                m_declarations[name.toStdString()] =
                    (' ' + name + "=\"" + declared.namespaceUri().toString().toHtmlEscaped() + '"').toStdString();
            }
        }
        for (const TagAttribute &attribute : attributesIn(tag)) {
            if (!attribute.declaresNamespace())
                continue;
            try {
                std::string declaration = " ";
                appendResolved(declaration,
                               std::string_view(tag).substr(attribute.begin, attribute.end - attribute.begin));
                m_declarations[std::string(attribute.name)] = declaration;
            } catch (const BadRecord &) { // A bare & in a URI has made that tag a reject, but its records are sound.
                m_declarations[std::string(attribute.name)] = ' ' + std::string(attribute.name) + "=\""
                                                              + toQString(attribute.value).toHtmlEscaped().toStdString()
                                                              + '"';
            }
        }
    }
    std::string parent = openTags.empty() ? "" : std::string(markupAt(openTags.back() + '<', 0).name);
    if (const size_t colon = parent.find(':');
        colon != npos && !m_declarations.contains("xmlns:" + parent.substr(0, colon)))
        parent.clear();
    if (parent.empty() || !isXmlName(localName(parent)))
        parent = "records";
    m_groupStart = prologFor(parent) + '<' + parent;
    for (const auto &entry : m_declarations)
        m_groupStart += entry.second;
    m_groupStart += ">\n";
    m_groupEnd = "</" + parent + ">\n";
}

/// Default values of attributes are left to the DTD that gave them.
std::string Standalone::prologFor(std::string_view root) const
{
    std::string prolog = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    if (const std::string &rules = m_dtd->attributeRules(); !rules.empty())
        prolog += "<!DOCTYPE " + std::string(root) + ' ' + rules.substr(rules.find('[')) + '\n';
    return prolog;
}

void Standalone::appendResolved(std::string &into, std::string_view text) const
{
    if (text.find('&') != npos && inspect(text).hasOtherReferences)
        into += m_dtd->expand(text, m_entityBytes);
    else
        into += text;
}

void Standalone::appendMember(std::string &into, std::string_view record) const
{
    appendResolved(into, record);
    into += '\n';
}

void Standalone::appendDocument(std::string &into, std::string_view record) const
{
    const Markup tag = markupAt(record, 0);
    into += prologFor(tag.name);
    const size_t afterName = into.size() + 1 + tag.name.size();
    appendMember(into, record);
    if (m_declarations.empty())
        return;
    const std::vector<TagAttribute> own = attributesIn(record.substr(0, tag.end));
    std::string inherited;
    for (const auto &entry : m_declarations) {
        if (std::none_of(own.begin(), own.end(), [&](const TagAttribute &one) { return one.name == entry.first; }))
            inherited += entry.second;
    }
    into.insert(afterName, inherited);
}

} // namespace sluice
