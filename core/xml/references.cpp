#include "xml/references.h"

#include "base/text.h"
#include "text/byte_scan.h"
#include "xml/markup.h"

#include <charconv>

namespace sluice {
namespace {

/// U+FDD0 to U+FDEF stand for the 32 control characters. The first, for NUL, marks a real one of them instead.
constexpr char32_t firstStandIn = 0xFDD0;

bool isControl(char32_t character)
{
    return character > 0 && character < 0x20 && !isSpace(static_cast<char>(character));
}

bool isStandIn(char32_t character)
{
    return character >= firstStandIn && character < firstStandIn + 0x20;
}

bool isXmlCharacter(char32_t character)
{
    return (character > 0 && character < 0xD800 && !isControl(character))
           || (character >= 0xE000 && character <= 0xFFFD) || (character >= 0x10000 && character <= 0x10FFFF);
}

/// Notes what the unusual byte that `rest` starts with means for the readers.
void inspectByte(std::string_view rest, Inspection &found)
{
    found.hasControls |= isControl(static_cast<unsigned char>(rest[0]));
    found.plain &= rest[0] != '\0' && !rest.starts_with("\xEF\xBF\xBE") && !rest.starts_with("\xEF\xBF\xBF");
}

/// Notes what the markup at `at` means for the readers, and gives where to go on.
size_t inspectMarkup(std::string_view text, size_t at, Inspection &found)
{
    const Markup markup = at + 1 < text.size() && (text[at + 1] == '!' || text[at + 1] == '?') ? markupAt(text, at)
                                                                                               : Markup{Markup::EndTag};
    if (markup.kind == Markup::EndTag)
        return at + 1;
    const size_t end = markup.terminator().empty() ? npos : text.find(markup.terminator(), markup.end);
    if (end == npos) {
        found.plain = false;
        return at + 1;
    }
    const size_t after = end + markup.terminator().size();
    const std::string_view inside = text.substr(0, end);
    for (size_t byte = markup.end; (byte = scan::unusualByte(inside, byte)) != npos; ++byte)
        inspectByte(text.substr(byte), found);
    found.plain &=
        markup.kind == Markup::CData || (markup.kind == Markup::Comment && text.find("--", markup.end) == end);
    found.splitsText |= markup.kind == Markup::Comment || (at > 0 && isSpace(text[at - 1]))
                        || (after < text.size() && isSpace(text[after]));
    return after;
}

} // namespace

Reference referenceAt(std::string_view text, size_t at)
{
    size_t end = at + 1;
    while (end < text.size() && (isNameByte(text[end]) || (end == at + 1 && text[end] == '#')))
        ++end;
    const std::string_view name = text.substr(at + 1, end - at - 1);
    if (end == text.size() || text[end] != ';' || name.empty())
        return {Reference::Malformed, at + 1};
    if (name[0] != '#') {
        const bool predefined = name == "quot" || name == "apos" || name == "amp" || name == "lt" || name == "gt";
        return {predefined ? Reference::Predefined : Reference::Entity, end + 1, name};
    }
    const bool hex = name.starts_with("#x");
    quint32 character = 0;
    const char *last = name.data() + name.size();
    const auto parsed = std::from_chars(name.data() + (hex ? 2 : 1), last, character, hex ? 16 : 10);
    if (parsed.ec != std::errc() || parsed.ptr != last)
        return {Reference::Malformed, at + 1};
    return {Reference::Character, end + 1, name, character};
}

size_t nextReference(std::string_view text, size_t at)
{
    Inspection unused;
    while ((at = scan::unusualByte(text, at)) != npos && text[at] != '&')
        at = text[at] == '<' ? inspectMarkup(text, at, unused) : at + 1;
    return at;
}

Inspection inspect(std::string_view text)
{
    Inspection found;
    for (size_t at = 0; (at = scan::unusualByte(text, at)) != npos;) {
        const std::string_view rest = text.substr(at);
        if (rest[0] == '<') {
            at = inspectMarkup(text, at, found);
        } else if (rest[0] == '&') {
            const Reference reference = referenceAt(text, at);
            found.hasOtherReferences |= reference.kind == Reference::Entity || reference.kind == Reference::Malformed;
            if (reference.kind == Reference::Character && !isXmlCharacter(reference.character)) {
                found.plain = false;
                found.hasControls |= isControl(reference.character);
            }
            at = reference.end;
        } else {
            inspectByte(rest, found);
            found.plain &= !rest.starts_with("]]>");
            ++at;
        }
    }
    found.plain &= !found.hasControls && !found.hasOtherReferences;
    return found;
}

std::string escapeControls(std::string_view text)
{
    QString literal;
    size_t copied = 0;
    for (size_t at = 0; (at = nextReference(text, at)) != npos; ++at) {
        const Reference reference = referenceAt(text, at);
        if (isControl(reference.character) || isStandIn(reference.character)) {
            literal += toQString(text.substr(copied, at - copied)) + QChar(static_cast<char16_t>(reference.character));
            copied = reference.end;
        }
    }
    literal += toQString(text.substr(copied));

    QString escaped;
    for (const QChar character : literal) {
        if (isStandIn(character.unicode()))
            escaped += QChar(char16_t{firstStandIn});
        escaped += isControl(character.unicode()) ? QChar(static_cast<char16_t>(firstStandIn + character.unicode()))
                                                  : character;
    }
    return escaped.toStdString();
}

QString unescapeControls(QStringView text)
{
    QString original;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char16_t character = text[at].unicode();
        if (character == firstStandIn && at + 1 < text.size())
            original += text[++at];
        else
            original += QChar(isStandIn(character) ? static_cast<char16_t>(character - firstStandIn) : character);
    }
    return original;
}

} // namespace sluice
