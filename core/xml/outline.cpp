#include "xml/outline.h"

#include "base/text.h"
#include "xml/markup.h"

#include <vector>

namespace sluice {
namespace {

/// Deeper elements count only as bytes of those above them.
constexpr size_t deepestLevel = 32;

void noteAttributes(Outline &element, std::string_view attributes)
{
    for (size_t equals = attributes.find('='); equals != npos; equals = attributes.find('=')) {
        const std::string_view name = trimmed(attributes.substr(0, equals));
        if (!name.starts_with("xml") && !name.starts_with("xsi:")) {
            const QByteArray lower = toBytes(name).toLower();
            element.hasAttributes = true;
            element.hasIdentity |= lower == "id" || lower == "key" || lower == "no" || lower == "number";
        }
        const size_t opening = attributes.find_first_of("\"'", equals);
        const size_t closing = opening == npos ? npos : attributes.find(attributes[opening], opening + 1);
        attributes = closing == npos ? "" : attributes.substr(closing + 1);
    }
}

struct OpenElement {
    Outline *outline;
    std::string_view name;
    size_t start;
    size_t contentStart;
};

} // namespace

Outline Outline::of(std::string_view parentName, std::string_view text)
{
    Outline parent;
    parent.name = localName(parentName);
    parent.instances = 1;
    std::vector<OpenElement> open{{&parent, parentName, 0, 0}};
    const auto closeInnermost = [&](size_t end, bool Outline::*how) {
        if (Outline *outline = open.back().outline) {
            outline->bytes += end - open.back().start;
            outline->*how = true;
        }
        open.pop_back();
    };

    size_t at = 0;
    for (Markup tag = nextTag(text, at); tag.kind != Markup::Incomplete; at = tag.end, tag = nextTag(text, at)) {
        if (tag.kind == Markup::EndTag) {
            const auto nearest = open.rbegin() + static_cast<ptrdiff_t>(std::min(open.size(), 2 * deepestLevel));
            const auto match = std::find_if(open.rbegin(), nearest, [&](const auto &e) { return e.name == tag.name; });
            if (match == nearest)
                continue;
            for (auto inside = match - open.rbegin(); inside > 0; --inside)
                closeInnermost(at, &Outline::unclosed);
            if (Outline *outline = open.back().outline) {
                outline->bytes += tag.end - open.back().start;
                outline->hasContent |= !isBlank(text.substr(open.back().contentStart, at - open.back().contentStart));
            }
            open.pop_back();
            if (open.empty())
                return parent;
            continue;
        }
        Outline *above = open.back().outline;
        Outline *element = above && open.size() <= deepestLevel ? &above->children[localName(tag.name)] : nullptr;
        if (element) {
            if (element->instances++ == 0)
                element->firstOffset = at;
            element->name = localName(tag.name);
            element->lastOffset = at;
            element->repeats |= std::exchange(element->lastParentInstance, above->instances) == above->instances;
            if (const size_t afterName = at + 1 + tag.name.size(); element->instances <= 16 || !element->hasAttributes)
                noteAttributes(*element, text.substr(afterName, tag.end - afterName));
        }
        if (tag.kind == Markup::StartTag)
            open.push_back({element, tag.name, at, tag.end});
        else if (element)
            element->bytes += tag.end - at;
    }
    while (!open.empty())
        closeInnermost(text.size(), &Outline::cutOff);
    return parent;
}

} // namespace sluice
