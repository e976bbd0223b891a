#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sluice {

inline constexpr size_t npos = std::string_view::npos;

inline constexpr std::array<bool, 256> nameBytes = [] {
    std::array<bool, 256> table{};
    for (size_t byte = 0; byte < table.size(); ++byte) {
        table[byte] = byte >= 0x80 || ((byte | 0x20U) >= 'a' && (byte | 0x20U) <= 'z') || (byte >= '0' && byte <= ':')
                      || byte == '_' || byte == '-' || byte == '.';
    }
    return table;
}();

constexpr bool isNameByte(char byte)
{
    return nameBytes[static_cast<unsigned char>(byte)];
}

/// The extent of whatever begins at a `<`. This finds boundaries only; the readers judge what is between them.
struct Markup {
    enum Kind {
        StartTag,
        EmptyTag,
        EndTag,
        UnendedTag, ///< A start tag that meets the next `<` before its `>`.
        Comment,    ///< Like CData and Instruction: `end` is after the opening, and terminator() is still to be found.
        CData,
        Instruction,
        Doctype,
        Stray,     ///< A `<` that begins nothing.
        Incomplete ///< The text ends too early to tell.
    };

    Kind kind = Incomplete;
    size_t end = 0;
    std::string_view name{};

    bool opensElement() const { return kind == StartTag || kind == EmptyTag || kind == UnendedTag; }

    std::string_view terminator() const
    {
        return kind == Comment ? "-->" : kind == CData ? "]]>" : kind == Instruction ? "?>" : "";
    }
};

Markup markupAt(std::string_view text, size_t at);
/// The next tag at or after `at`, past comments, CDATA and instructions. `at` is left at its `<`.
Markup nextTag(std::string_view text, size_t &at);
bool isXmlDeclaration(std::string_view text);
/// Whether the tags in `text` all pair up.
bool isBalanced(std::string_view text);
struct TagAttribute {
    std::string_view name;
    std::string_view value;   ///< As written.
    std::ptrdiff_t begin = 0; ///< In the tag, from its name to its closing quote.
    std::ptrdiff_t end = 0;

    bool declaresNamespace() const { return name == "xmlns" || name.starts_with("xmlns:"); }
};

/// Those that can be made out, in a start tag that may be broken.
std::vector<TagAttribute> attributesIn(std::string_view tag);

/// `<a x="1">` gives `<a x="1"/>`.
std::string selfClosed(std::string_view tag);

constexpr std::string_view localName(std::string_view name)
{
    return name.substr(name.find(':') + 1);
}

/// Follows the tags of one name through text that arrives in parts.
class TagTracker {
public:
    /// Lost: a comment or CDATA section runs into another, so it lacks its end. Nothing can be followed past that.
    enum Event { Opened, Closed, NeedsMore, Lost };

    explicit TagTracker(std::string_view name)
        : m_name(name)
    {
    }

    /// Goes on from `at`, which ends up after the tag that was found, or where to go on with more text.
    Event next(std::string_view text, size_t &at);
    bool isInSection() const { return m_section.kind != Markup::Incomplete; }
    /// Where the tag that was found begins.
    size_t tagStart() const { return m_tagStart; }

private:
    std::optional<Event> leaveSection(std::string_view text, size_t &at);

    std::string_view m_name;
    Markup m_section;
    size_t m_sectionBytes = 0;
    size_t m_tagStart = 0;
};

} // namespace sluice
