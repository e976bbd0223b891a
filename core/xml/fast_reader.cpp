#include "xml/fast_reader.h"

#include "text/xml_name.h"
#include "xml/markup.h"
#include "xml/reference_reader.h"

#include <QRegularExpression>

#include <bit>
#include <cstring>

namespace sluice {
namespace {

constexpr std::string_view xmlNamespace = "http://www.w3.org/XML/1998/namespace";
constexpr std::string_view xmlnsNamespace = "http://www.w3.org/2000/xmlns/";
constexpr size_t headBytes = 16;

/// pugixml's own test is a call into the library, which shows at several for each element.
template <typename NodeOrAttribute>
bool isThere(NodeOrAttribute handle)
{
    return std::bit_cast<const void *>(handle) != nullptr;
}

bool isSimpleName(std::string_view name)
{
    if (name.empty() || name.find(':') != npos || name == "xmlns" || (name[0] >= '-' && name[0] <= '9'))
        return false;
    return std::all_of(name.begin(), name.end(), [](char byte) { return static_cast<uchar>(byte) < 0x80; })
           || isXmlName(name);
}

/// Which a type other than CDATA would take out.
bool hasSpareSpace(std::string_view value)
{
    return value.starts_with(' ') || value.ends_with(' ') || value.find("  ") != npos
           || value.find_first_of("\t\r\n") != npos;
}

std::optional<Step> resolve(std::string_view spelling, const Scope &scope, PathKind kind)
{
    const size_t colon = spelling.find(':');
    const std::string_view prefix = colon == npos ? "" : spelling.substr(0, colon);
    Step step{kind, {}, std::string(localName(spelling))};
    if (!isSimpleName(step.name) || (colon != npos && !isSimpleName(prefix)))
        return std::nullopt;
    const auto bound = scope.find(prefix);
    if (prefix == "xml")
        step.uri = xmlNamespace;
    else if (bound != scope.end() && (colon != npos || kind == PathKind::Element))
        step.uri = bound->second;
    else if (colon != npos)
        return std::nullopt;
    return step;
}

} // namespace

FastReader::FastReader(PathTable &paths, Scopes &scopes, Shredder &shredder)
    : m_paths(paths)
    , m_scopes(scopes)
    , m_shredder(shredder)
{
}

void FastReader::setAttributeRules(const std::string &rules)
{
    if (rules == m_rules)
        return;
    m_rules = rules;
    m_knowsRules = !toQString(rules).contains(QRegularExpression(R"(\sxmlns[:\s])"));
    forgetNames();
}

bool FastReader::parse(std::string_view text, bool splitsText, const Parent &parent)
{
    m_original = text;
    m_parent = parent;
    m_topGuess = {};
    m_scratch.resize(0);
    m_scratch.append(text);
    std::memset(m_scratch.room(headBytes), 0, headBytes); // Names are compared a whole head at a time.
    // A node for each run of indentation would double the tree, and only split or mixed text needs them.
    m_keepsSpace = splitsText || m_metMixedContent;
    const unsigned options = pugi::parse_default | pugi::parse_fragment | pugi::parse_embed_pcdata
                             | (m_keepsSpace ? pugi::parse_ws_pcdata : pugi::parse_ws_pcdata_single);
    const bool parsed = m_document.load_buffer_inplace(m_scratch.data(), text.size(), options, pugi::encoding_utf8);
    m_next = m_document.first_child();
    return parsed;
}

bool FastReader::isFinished()
{
    while (m_next.type() == pugi::node_pcdata && isBlank(m_next.value()))
        m_next = m_next.next_sibling();
    return m_next.empty();
}

Parent FastReader::shredNext(size_t offset)
{
    if ((m_keepsSpace && isFinished()) || m_next.name() != m_scratch.data() + offset + 1)
        return {};
    const Name *name = shred(m_next, m_topGuess, m_parent.path->id, *m_parent.scope);
    m_next = m_next.next_sibling();
    return name ? Parent{name->path, name->scope} : Parent();
}

FastReader::Name &FastReader::lookUp(std::string_view spelling, PathId parent, const Scope &scope, PathKind kind)
{
    const std::array<quint64, 2> place{reinterpret_cast<quintptr>(&scope), quint64{parent} << 8U | quint8(kind)};
    m_key.assign(reinterpret_cast<const char *>(place.data()), sizeof place).append(spelling);
    Name &name = m_names[m_key];
    if (!name.scope) {
        name.spelling = spelling;
        name.scope = &scope;
        const size_t compared = std::min(spelling.size() + 1, headBytes);
        std::memcpy(name.head.data(), name.spelling.c_str(), compared);
        std::memset(name.mask.data(), 0xFF, compared);
        if (const std::optional<Step> step = resolve(spelling, scope, kind))
            name.path = &m_paths.child(parent, *step);
        if (name.path && name.path->id >= m_lastElementOfAttribute.size())
            m_lastElementOfAttribute.resize(name.path->id + 1);
        name.hasRules = name.path && kind == PathKind::Element && !m_rules.empty()
                        && toQString(m_rules).simplified().contains("<!ATTLIST " + toQString(spelling) + ' ');
        if (name.hasRules)
            learnDefaults(name);
    }
    return name;
}

void FastReader::learnDefaults(Name &element)
{
    for (auto &[spelling, value] : ReferenceReader::defaultsOf(element.spelling, m_rules)) {
        const Name &attribute = lookUp(spelling, element.path->id, *element.scope, PathKind::Attribute);
        if (!attribute.path) {
            element.path = nullptr;
            return;
        }
        element.defaults.emplace_back(&attribute, std::move(value));
    }
}

inline FastReader::Name &FastReader::nameOf(const char *spelling, Guess &guess, PathId parent, const Scope &scope,
                                            PathKind kind)
{
    std::array<quint64, 2> head; // NOLINT(*-member-init)
    std::memcpy(head.data(), spelling, headBytes);
    for (Name *name : guess) {
        if (name && (head[0] & name->mask[0]) == name->head[0] && (head[1] & name->mask[1]) == name->head[1]
            && name->scope == &scope && (name->spelling.size() < headBytes || name->spelling == spelling))
            return *name;
    }
    guess = {&lookUp(spelling, parent, scope, kind), guess[0]};
    return *guess[0];
}

/// pugixml lets a `<` pass in a value. After parsing it looks like a `&lt;`, so the original text decides.
inline std::optional<std::string_view> FastReader::checkedValue(const char *value) const
{
    const std::string_view parsed = value;
    const std::string_view original = m_original.substr(static_cast<size_t>(value - m_scratch.data()) - 1);
    if (parsed.find('<') != npos && original.substr(0, original.find(original[0], 1)).find('<') != npos)
        return std::nullopt;
    return parsed;
}

const Scope *FastReader::gatherAttributes(pugi::xml_attribute first, const Scope &outer)
{
    m_attributes.clear();
    m_declarations.clear();
    for (pugi::xml_attribute attribute = first; isThere(attribute); attribute = attribute.next_attribute()) {
        const char *name = attribute.name();
        if (name[0] != 'x' || std::strncmp(name, "xmlns", 5) != 0 || (name[5] != ':' && name[5] != '\0')) {
            m_attributes.push_back({name, attribute.value()});
            continue;
        }
        const std::string_view prefix = name[5] == ':' ? name + 6 : "";
        const std::optional<std::string_view> uri = checkedValue(attribute.value());
        const bool isTwice = std::any_of(m_declarations.begin(), m_declarations.end(),
                                         [&](const auto &declared) { return declared.first == prefix; });
        if (!uri || isTwice || uri == xmlNamespace || uri == xmlnsNamespace
            || (name[5] == ':' && (uri->empty() || prefix == "xml" || !isSimpleName(prefix))))
            return nullptr;
        m_declarations.emplace_back(prefix, *uri);
    }
    return &m_scopes.extend(outer, m_declarations);
}

bool FastReader::shredAttributes(Name &element)
{
    ++m_elementCount;
    Guess *guess = &element.firstAttribute;
    for (const Attribute &attribute : m_attributes) {
        Name &name = nameOf(attribute.name, *guess, element.path->id, *element.scope, PathKind::Attribute);
        const std::optional<std::string_view> value = checkedValue(attribute.value);
        if (!name.path || !value || (element.hasRules && hasSpareSpace(*value))
            || std::exchange(m_lastElementOfAttribute[name.path->id], m_elementCount) == m_elementCount)
            return false;
        m_shredder.attribute(*name.path, *value);
        guess = &name.next;
    }
    for (const auto &[name, value] : element.defaults) {
        if (std::exchange(m_lastElementOfAttribute[name->path->id], m_elementCount) != m_elementCount)
            m_shredder.attribute(*name->path, value);
        else if (name->spelling.find(':') != npos && !name->spelling.starts_with("xml:"))
            return false; // It may have been given with another prefix.
    }
    return true;
}

FastReader::Name *FastReader::shred(pugi::xml_node element, Guess &guess, PathId parent, const Scope &outer)
{
    const pugi::xml_attribute firstAttribute = element.first_attribute();
    bool hasAttributes = isThere(firstAttribute);
    const Scope *scope = hasAttributes ? gatherAttributes(firstAttribute, outer) : &outer;
    if (!scope)
        return nullptr;
    Name &name = nameOf(element.name(), guess, parent, *scope, PathKind::Element);
    if (!name.path)
        return nullptr;
    if (name.hasRules && !std::exchange(hasAttributes, true)) [[unlikely]]
        m_attributes.clear();
    pugi::xml_node child = element.first_child();
    const char *firstText = element.value();
    if (!hasAttributes && !isThere(child)) {
        m_shredder.leaf(*name.path, firstText);
        return &name;
    }

    m_shredder.open(*name.path);
    if (hasAttributes && !shredAttributes(name))
        return nullptr;
    bool hasText = *firstText != '\0';
    if (hasText)
        m_shredder.text(firstText);
    Guess *childGuess = &name.firstChild;
    for (; isThere(child); child = child.next_sibling()) {
        if (child.type() != pugi::node_element) {
            hasText = true;
            m_shredder.text(child.value());
        } else if (Name *childName = shred(child, *childGuess, name.path->id, *scope)) {
            childGuess = &childName->next;
        } else {
            return nullptr;
        }
    }
    if (hasText && childGuess != &name.firstChild && !m_keepsSpace) {
        m_metMixedContent = m_wantsRetry = true;
        return nullptr;
    }
    m_shredder.close();
    return &name;
}

} // namespace sluice
