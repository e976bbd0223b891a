#include "raw/element_walker.h"

namespace sluice {
namespace {

constexpr size_t usualBytes = 65536;

/// Namespaces count only where a local name is not enough, since those declared far above may not be known.
const ShapeNode *childNamed(const ShapeNode *parent, PathKind kind, std::string_view name, const Scope &scope)
{
    if (!parent)
        return nullptr;
    const std::string_view prefix = name.substr(0, name.size() - std::min(name.size(), localName(name).size() + 1));
    const auto bound = prefix.empty() && kind == PathKind::Attribute ? scope.end() : scope.find(prefix);
    const auto fits = [&](const std::string &uri) {
        return bound != scope.end() ? uri == bound->second : uri.empty() == prefix.empty();
    };
    const ShapeNode *found = nullptr;
    for (const ShapeNode *child : parent->children) {
        if (child->step.kind == kind && child->step.name == localName(name) && (!found || fits(child->step.uri)))
            found = child;
    }
    return found;
}

} // namespace

ElementWalker::ElementWalker(Text text, qint64 offset, Element parent)
    : m_text(std::move(text))
    , m_offset(offset)
    , m_bufferedFrom(offset)
    , m_open{std::move(parent)}
    , m_closeDownTo(1)
{
    if (!m_open[0].scope)
        m_open[0].scope = std::make_shared<const Scope>();
}

Markup ElementWalker::readTag(qint64 &begin)
{
    for (size_t wanted = 0;; wanted = std::max(usualBytes, wanted * 4)) {
        if (wanted > 0) {
            m_buffered = m_text(m_offset, wanted);
            m_bufferedFrom = m_offset;
        }
        auto at = static_cast<size_t>(m_offset - m_bufferedFrom);
        const Markup tag = nextTag(m_buffered, at);
        if (tag.kind != Markup::Incomplete) {
            m_tag = m_buffered.substr(at, tag.end - at);
            begin = m_bufferedFrom + static_cast<qint64>(at);
            m_offset = begin + std::ssize(m_tag);
        }
        if (tag.kind != Markup::Incomplete || m_buffered.size() < wanted)
            return tag;
    }
}

void ElementWalker::open(const Markup &tag, qint64 begin)
{
    m_element = {.name = std::string(tag.name), .scope = m_open.back().scope, .tag = {begin, m_offset}};
    if (m_tag.find("xmlns") != npos) {
        Scope scope = *m_element.scope;
        for (const TagAttribute &attribute : attributesIn(m_tag)) {
            if (attribute.declaresNamespace())
                scope[attribute.name == "xmlns" ? "" : std::string(localName(attribute.name))] = attribute.value;
        }
        m_element.scope = std::make_shared<const Scope>(std::move(scope));
    }
    m_element.node = childNamed(m_open.back().node, PathKind::Element, tag.name, *m_element.scope);
    m_open.push_back(m_element);
    m_closeDownTo = m_open.size() - (tag.kind == Markup::EmptyTag ? 1 : 0);
    m_endTag = {m_offset, m_offset};
}

ElementWalker::Event ElementWalker::next()
{
    while (m_open.size() == m_closeDownTo && !m_open.empty()) {
        qint64 begin = 0;
        const Markup tag = readTag(begin);
        if (tag.kind == Markup::Incomplete)
            return Ended;
        if (tag.opensElement()) {
            open(tag, begin);
            return Opened;
        }
        // An end tag closes what was left open inside its element. One that matches nothing is passed over.
        const auto match =
            std::find_if(m_open.rbegin(), m_open.rend(), [&](const Element &e) { return e.name == tag.name; });
        if (match != m_open.rend())
            m_closeDownTo = static_cast<size_t>(m_open.rend() - match - 1);
        m_endTag = {begin, m_offset};
    }
    if (m_open.size() <= 1)
        return Ended;
    m_element = std::move(m_open.back());
    m_open.pop_back();
    m_element.content = {m_element.tag.end, m_endTag.begin};
    m_element.end = m_endTag.end;
    return Closed;
}

void ElementWalker::passOver(qint64 offset)
{
    m_open.pop_back();
    m_closeDownTo = m_open.size();
    m_offset = std::max(m_offset, offset);
}

std::vector<std::pair<const ShapeNode *, Span>> ElementWalker::attributes() const
{
    std::vector<std::pair<const ShapeNode *, Span>> found;
    for (const TagAttribute &attribute : attributesIn(m_tag)) {
        if (!attribute.name.starts_with("xmlns:")) {
            found.emplace_back(childNamed(m_element.node, PathKind::Attribute, attribute.name, *m_element.scope),
                               Span{m_element.tag.begin + attribute.begin, m_element.tag.begin + attribute.end});
        }
    }
    return found;
}

} // namespace sluice
