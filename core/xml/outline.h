#pragma once

#include <map>
#include <string>
#include <string_view>

namespace sluice {

/// The elements at one path, in a stretch of text that may be broken or cut off anywhere.
struct Outline {
    std::string_view name;
    std::map<std::string_view, Outline> children;
    size_t instances = 0;
    size_t bytes = 0;
    size_t firstOffset = 0;
    size_t lastOffset = 0;
    bool repeats = false; ///< Within one parent.
    bool hasAttributes = false;
    bool hasIdentity = false; ///< An attribute such as `id`, which a mere list seldom has.
    bool hasContent = false;
    bool cutOff = false;   ///< One was still open at the end of the text.
    bool unclosed = false; ///< One was ended by the end tag of an element around it.
    size_t lastParentInstance = 0;

    bool structured() const { return hasAttributes || !children.empty(); }

    /// The outline of a parent of that name, from `text` that starts among its children. It refers to `text`.
    static Outline of(std::string_view parentName, std::string_view text);
};

} // namespace sluice
