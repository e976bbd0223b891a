#pragma once

#include <QString>

#include <optional>
#include <string>
#include <string_view>

namespace sluice {

/// What follows an `&`.
struct Reference {
    enum Kind { Malformed, Predefined, Character, Entity };

    Kind kind = Malformed;
    size_t end = 0;
    std::string_view name{};
    char32_t character = 0;
};

Reference referenceAt(std::string_view text, size_t at);
/// The next `&` outside CDATA, comments and instructions, or npos. It may pass over predefined entities.
size_t nextReference(std::string_view text, size_t at);

/// What UTF-8 text holds besides tags and ordinary characters.
struct Inspection {
    /// None of what pugixml would let pass, or read otherwise than QXmlStreamReader, is outside its tags.
    bool plain = true;
    bool hasOtherReferences = false; ///< Neither predefined nor a character.
    bool hasControls = false;
    /// A comment or CDATA may leave white space standing alone within a text.
    bool splitsText = false;
};

Inspection inspect(std::string_view text);

/// QXmlStreamReader refuses control characters, so they pass through it as Unicode non-characters.
std::string escapeControls(std::string_view text);
QString unescapeControls(QStringView text);

} // namespace sluice
