#include "xml/markup.h"

#include "base/text.h"
#include "text/byte_scan.h"

#include <array>
#include <vector>

namespace sluice {
namespace {

size_t nameEnd(std::string_view text, size_t at)
{
    while (at < text.size() && isNameByte(text[at]))
        ++at;
    return at;
}

bool onlySpaceBeforeMarkup(std::string_view text, size_t at)
{
    while (at < text.size() && isSpace(text[at]))
        ++at;
    return at < text.size() && text[at] == '<';
}

Markup startTag(std::string_view text, std::string_view name, size_t afterName)
{
    const auto endingAt = [&](size_t bracket) -> Markup {
        return {text[bracket - 1] == '/' ? Markup::EmptyTag : Markup::StartTag, bracket + 1, name};
    };
    if (text[afterName] == '>')
        return endingAt(afterName);
    // No value holds a `<`, so a `>` just before one ends the tag, and the quotes need not be followed.
    const size_t bracket = scan::angleBracket(text, afterName);
    if (bracket == npos)
        return {};
    if (text[bracket] == '>' && onlySpaceBeforeMarkup(text, bracket + 1))
        return endingAt(bracket);
    char quote = 0;
    for (size_t at = afterName; at < text.size(); ++at) {
        const char byte = text[at];
        if (byte == '<')
            return {Markup::UnendedTag, at, name};
        if (byte == '>' && (quote == 0 || onlySpaceBeforeMarkup(text, at + 1)))
            return endingAt(at);
        if (byte == quote)
            quote = 0;
        else if (quote == 0 && (byte == '"' || byte == '\''))
            quote = byte;
    }
    return {};
}

Markup declaration(std::string_view text, size_t at)
{
    static constexpr std::array<std::pair<std::string_view, Markup::Kind>, 3> openings{
        {{"<!--", Markup::Comment}, {"<![CDATA[", Markup::CData}, {"<!DOCTYPE", Markup::Doctype}}};
    const std::string_view rest = text.substr(at);
    for (const auto &[opening, kind] : openings) {
        if (rest.starts_with(opening))
            return {kind, at + opening.size()};
        if (opening.starts_with(rest))
            return {};
    }
    return {Markup::Stray, at + 1};
}

} // namespace

Markup markupAt(std::string_view text, size_t at)
{
    if (at + 1 >= text.size())
        return {};
    const char second = text[at + 1];
    if (second == '!')
        return declaration(text, at);
    const size_t nameStart = at + (second == '/' || second == '?' ? 2 : 1);
    const size_t afterName = nameEnd(text, nameStart);
    if (afterName >= text.size())
        return {};
    if (afterName == nameStart || (text[nameStart] >= '-' && text[nameStart] <= '9'))
        return {Markup::Stray, at + 1};
    const std::string_view name = text.substr(nameStart, afterName - nameStart);
    if (second == '?')
        return {Markup::Instruction, afterName, name};
    if (second != '/')
        return startTag(text, name, afterName);
    const size_t bracket = text[afterName] == '>' ? afterName : scan::angleBracket(text, afterName);
    if (bracket == npos)
        return {};
    return {Markup::EndTag, text[bracket] == '>' ? bracket + 1 : bracket, name};
}

Markup nextTag(std::string_view text, size_t &at)
{
    while ((at = text.find('<', at)) != npos) {
        const Markup markup = markupAt(text, at);
        if (markup.kind == Markup::Incomplete || markup.kind == Markup::EndTag || markup.opensElement())
            return markup;
        at = text.find(markup.terminator(), markup.end);
    }
    return {};
}

bool isXmlDeclaration(std::string_view text)
{
    return text.size() > 5 && text.starts_with("<?xml") && isSpace(text[5]);
}

bool isBalanced(std::string_view text)
{
    std::vector<std::string_view> open;
    size_t at = 0;
    for (Markup tag = nextTag(text, at); tag.kind != Markup::Incomplete; at = tag.end, tag = nextTag(text, at)) {
        if (tag.kind == Markup::EndTag && !open.empty() && open.back() == tag.name)
            open.pop_back();
        else if (tag.kind == Markup::StartTag)
            open.push_back(tag.name);
        else if (tag.kind != Markup::EmptyTag)
            return false;
    }
    return open.empty();
}

std::string selfClosed(std::string_view tag)
{
    return tag.ends_with("/>") ? std::string(tag) : std::string(tag.substr(0, tag.size() - 1)) + "/>";
}

/// Nothing once the section has ended.
std::optional<TagTracker::Event> TagTracker::leaveSection(std::string_view text, size_t &at)
{
    // CDATA may well quote its own opening, so there it counts only after an unlikely length.
    const bool isComment = m_section.kind == Markup::Comment;
    const std::string_view opening = isComment ? "<!--" : "<![CDATA[";
    const size_t patience = isComment ? 0 : 250'000;
    const size_t end = text.find(m_section.terminator(), at);
    const size_t firstSuspect = at + patience - std::min(patience, m_sectionBytes);
    if (m_section.kind != Markup::Instruction) {
        const size_t another = text.substr(0, end == npos ? npos : end + 2).find(opening, firstSuspect);
        if (another != npos) {
            m_sectionBytes = patience;
            at = another;
            return Lost;
        }
    }
    if (end != npos) {
        at = end + std::exchange(m_section, {}).terminator().size();
        return std::nullopt;
    }
    const size_t searched = std::max(at, text.size() - std::min(text.size(), opening.size() - 1));
    m_sectionBytes += searched - at;
    at = searched;
    return NeedsMore;
}

TagTracker::Event TagTracker::next(std::string_view text, size_t &at)
{
    while (true) {
        if (isInSection()) [[unlikely]] {
            if (const std::optional<Event> event = leaveSection(text, at))
                return *event;
        }
        m_tagStart = scan::markupOf(text, at, m_name);
        const Markup markup = m_tagStart == npos ? Markup() : markupAt(text, m_tagStart);
        if (markup.kind == Markup::Incomplete) {
            at = std::min(m_tagStart, text.size());
            return NeedsMore;
        }
        at = markup.end;
        if (!markup.terminator().empty()) {
            m_section = {markup.kind};
            m_sectionBytes = 0;
        }
        if (markup.name != m_name)
            continue;
        if (markup.kind == Markup::EndTag)
            return Closed;
        // A broken start tag counts as well, or its end tag would close an earlier element.
        if (markup.kind == Markup::StartTag || markup.kind == Markup::UnendedTag)
            return Opened;
    }
}

std::vector<TagAttribute> attributesIn(std::string_view tag)
{
    std::vector<TagAttribute> found;
    for (size_t at = 0, equals = 0; (equals = tag.find('=', at)) != npos;) {
        const std::string_view before = trimmed(tag.substr(at, equals - at));
        const std::string_view name = before.substr(before.find_last_of(xmlSpace) + 1);
        const size_t opening = tag.find_first_not_of(xmlSpace, equals + 1);
        const bool isQuoted = opening != npos && (tag[opening] == '"' || tag[opening] == '\'');
        const size_t closing = isQuoted ? tag.find(tag[opening], opening + 1) : npos;
        at = (closing == npos ? equals : closing) + 1;
        if (closing != npos && !name.empty())
            found.push_back({name, tag.substr(opening + 1, closing - opening - 1), name.data() - tag.data(),
                             static_cast<std::ptrdiff_t>(at)});
    }
    return found;
}

} // namespace sluice
