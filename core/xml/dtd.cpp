#include "xml/dtd.h"

#include "base/failure.h"
#include "base/text.h"
#include "base/units.h"
#include "text/byte_scan.h"
#include "xml/markup.h"
#include "xml/references.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <vector>

namespace sluice {
namespace {

constexpr int deepestEntity = 64;

/// The first of `stops` at or after `at` that is not in quotes.
size_t findUnquoted(std::string_view text, size_t at, std::string_view stops)
{
    for (; at < text.size() && stops.find(text[at]) == npos; ++at) {
        if (text[at] == '"' || text[at] == '\'')
            at = std::min(text.find(text[at], at + 1), text.size());
    }
    return at < text.size() ? at : npos;
}

/// Each `<!...>` of a DTD but for comments. One that lacks its `>` ends where the next begins.
/// `at` is left at the `]` that ends an inline DTD, or at npos.
std::vector<std::string_view> declarationsIn(std::string_view text, size_t &at, bool isInline)
{
    std::vector<std::string_view> declarations;
    while ((at = text.find_first_of(isInline ? "<]" : "<", at)) != npos && text[at] == '<') {
        const std::string_view terminator = markupAt(text, at).terminator();
        if (!terminator.empty()) {
            at = text.find(terminator, at);
        } else if (text.substr(at).starts_with("<![")) {
            at = text.find('[', at + 3);
        } else {
            const size_t end = findUnquoted(text, at + 1, "<>]");
            declarations.push_back(text.substr(at, end == npos ? npos : end - at + (text[end] == '>' ? 1 : 0)));
            at = end;
        }
    }
    return declarations;
}

/// Whether an ATTLIST gives a default, or a type whose white space is collapsed.
bool changesAttributes(std::string_view declaration)
{
    static const QRegularExpression inert(R"(^<!ATTLIST\s+\S+(\s+\S+\s+CDATA\s+#(IMPLIED|REQUIRED))*\s*>$)");
    return declaration.starts_with("<!ATTLIST") && !inert.match(toQString(declaration)).hasMatch();
}

} // namespace

size_t doctypeLength(std::string_view text)
{
    const size_t opening = findUnquoted(text, 0, "[>");
    if (opening == npos || text[opening] == '>')
        return opening == npos ? npos : opening + 1;
    for (size_t at = opening + 1; declarationsIn(text, at, true), at != npos; ++at) {
        const size_t next = text.find_first_not_of(xmlSpace, at + 1);
        if (next != npos && text[next] == '>')
            return next + 1;
    }
    return npos;
}

struct Dtd::Expansion {
    qint64 limitBytes = 0;
    qint64 addedBytes = 0;
    int depth = 0;
    std::map<std::string_view, qint64> sizes{};
    std::string text{};
};

bool Dtd::declare(std::string_view subset, Entities &entities)
{
    QXmlStreamReader reader(toBytes("<!DOCTYPE d [" + std::string(subset) + "]><d/>"));
    while (!reader.atEnd() && !reader.isDTD())
        reader.readNext();
    if (reader.hasError())
        return false;
    for (const QXmlStreamEntityDeclaration &entity : reader.entityDeclarations()) {
        const bool namesFile = !entity.systemId().isEmpty() || !entity.publicId().isEmpty();
        entities.emplace(entity.name().toUtf8().toStdString(),
                         namesFile ? std::nullopt : std::optional(entity.value().toUtf8().toStdString()));
    }
    return true;
}

Dtd::Dtd(std::string doctype, FileSource files)
    : m_doctype(std::move(doctype))
    , m_files(std::move(files))
{
    const std::string_view text = m_doctype;
    const size_t opening = findUnquoted(text, 0, "[");
    static const QRegularExpression file(R"(([^/\\"']+\.dtd)["']\s*>?$)", QRegularExpression::CaseInsensitiveOption);
    m_fileName = file.match(toQString(text.substr(0, opening))).captured(1);
    if (opening == npos)
        return;

    const std::string_view subset = text.substr(opening + 1, text.rfind(']') - opening - 1);
    m_faulty = !declare(subset, m_entities);
    size_t at = 0;
    Entities unused;
    for (const std::string_view declaration : declarationsIn(subset, at, false)) {
        if (m_faulty && declaration.starts_with("<!ENTITY"))
            declare(declaration, m_entities);
        if (!changesAttributes(declaration))
            continue;
        try {
            if (const std::string rule = expand(declaration, megabyte); declare(rule, unused))
                m_attributeDeclarations += rule;
        } catch (const BadRecord &) {
            m_faulty = true;
        }
    }
    if (!m_attributeDeclarations.empty())
        m_attributeRules = "<!DOCTYPE d [" + m_attributeDeclarations + "]>";
}

const std::optional<std::string> *Dtd::find(std::string_view name) const
{
    if (const auto inlined = m_entities.find(name); inlined != m_entities.end())
        return &inlined->second;
    std::call_once(m_fileRead, [&] {
        const std::string text = (m_fileName.isEmpty() || !m_files ? std::nullopt : m_files(m_fileName)).value_or("");
        size_t at = 0;
        for (const std::string_view declaration : declarationsIn(text, at, false)) {
            if (declaration.starts_with("<!ENTITY"))
                declare(declaration, m_fileEntities);
        }
    });
    const auto inFile = m_fileEntities.find(name);
    return inFile == m_fileEntities.end() ? nullptr : &inFile->second;
}

/// Sizes are worked out before any text is made, so that a blow-up is refused at once.
qint64 Dtd::measure(std::string_view name, Expansion &expansion) const
{
    if (const auto known = expansion.sizes.find(name); known != expansion.sizes.end())
        return known->second;
    const std::optional<std::string> *replacement = find(name);
    const QString entity = '&' + toQString(name) + ';';
    if (!replacement && m_fileName.isEmpty())
        throw BadRecord{Tr::tr("The entity %1 is not declared.").arg(entity)};
    if (!replacement)
        throw BadRecord{Tr::tr("The entity %1 is not declared. Is %2 beside the file?").arg(entity, m_fileName)};
    if (!*replacement)
        throw BadRecord{Tr::tr("The entity %1 stands for another file, and Sluice opens none.").arg(entity)};
    if (++expansion.depth > deepestEntity)
        throw BadRecord{Tr::tr("The entity %1 refers to itself, or nests past the limit of 64 levels.").arg(entity)};

    const std::string_view text = **replacement;
    qint64 size = static_cast<qint64>(text.size()) + 1;
    for (size_t at = 0; (at = nextReference(text, at)) != npos; ++at) {
        if (const Reference inner = referenceAt(text, at); inner.kind == Reference::Entity)
            size = std::min(size + measure(inner.name, expansion), expansion.limitBytes + 1);
    }
    --expansion.depth;
    return expansion.sizes[name] = size;
}

void Dtd::append(std::string_view text, bool isReplacement, Expansion &expansion) const
{
    // Text without tags may land in an attribute, where a quote would end the value.
    const bool escapesQuotes = isReplacement && text.find('<') == npos;
    const auto copy = [&](std::string_view part) {
        if (!escapesQuotes) {
            expansion.text += part;
            return;
        }
        for (const char &byte : part)
            expansion.text += byte == '"' ? "&quot;" : byte == '\'' ? "&apos;" : std::string_view(&byte, 1);
    };
    size_t copied = 0;
    for (size_t at = 0; (at = nextReference(text, at)) != npos; ++at) {
        const Reference reference = referenceAt(text, at);
        try {
            if (reference.kind == Reference::Malformed)
                throw BadRecord{Tr::tr("An & stands by itself. In XML it is written &amp;.")};
            if (reference.kind != Reference::Entity)
                continue;
            if (!isReplacement && (expansion.addedBytes += measure(reference.name, expansion)) > expansion.limitBytes) {
                throw BadRecord{Tr::tr("Its entities expand past the limit of %1 (--max-entity-size).")
                                    .arg(formatBytes(expansion.limitBytes))};
            }
            copy(text.substr(copied, at - copied));
            append(find(reference.name)->value_or(""), true, expansion);
            copied = reference.end;
        } catch (BadRecord &bad) {
            bad.lineInRecord = static_cast<qint64>(scan::countLineBreaks(text.substr(0, at)));
            bad.byteInRecord = static_cast<qint64>(at);
            throw;
        }
    }
    copy(text.substr(copied));
}

std::string Dtd::expand(std::string_view text, qint64 limitBytes) const
{
    Expansion expansion{limitBytes};
    append(text, false, expansion);
    return std::move(expansion.text);
}

std::string Dtd::excerptFor(std::string_view text) const
{
    std::map<std::string_view, std::string_view> needed;
    for (std::vector<std::string_view> unread{text}; !unread.empty();) {
        const std::string_view part = unread.back();
        unread.pop_back();
        for (size_t at = 0; (at = part.find('&', at)) != npos; ++at) {
            const Reference reference = referenceAt(part, at);
            const auto *replacement = reference.kind == Reference::Entity ? find(reference.name) : nullptr;
            if (replacement && *replacement && needed.emplace(reference.name, **replacement).second)
                unread.push_back(**replacement);
        }
    }
    std::string subset = m_attributeDeclarations;
    for (const auto &[name, replacement] : needed) {
        const QByteArray quoted =
            toBytes(replacement).replace('&', "&#38;").replace('"', "&#34;").replace('%', "&#37;");
        subset += "<!ENTITY " + std::string(name) + " \"" + quoted.toStdString() + "\">";
    }
    return subset.empty() ? "" : "<!DOCTYPE d [" + subset + "]>";
}

} // namespace sluice
