#include "json/json_reader.h"

#include "base/failure.h"
#include "text/utf8.h"
#include "json/rapid.h"

#include <QJsonArray>

namespace sluice {
namespace {

QString reasonFor(rapidjson::ParseErrorCode code, bool isAtEnd)
{
    using namespace rapidjson;
    if (isAtEnd)
        return Tr::tr("The JSON ends early: a quote or a bracket is not closed.");
    switch (code) {
    case kParseErrorObjectMissName:
        return Tr::tr("A key in double quotes is expected.");
    case kParseErrorObjectMissColon:
        return Tr::tr("A colon is expected after the key.");
    case kParseErrorObjectMissCommaOrCurlyBracket:
        return Tr::tr("A comma or } is expected. A quote inside a string is written \\\".");
    case kParseErrorArrayMissCommaOrSquareBracket:
        return Tr::tr("A comma or ] is expected. A quote inside a string is written \\\".");
    case kParseErrorStringUnicodeEscapeInvalidHex:
    case kParseErrorStringUnicodeSurrogateInvalid:
    case kParseErrorStringEscapeInvalid:
    case kParseErrorStringMissQuotationMark:
    case kParseErrorStringInvalidEncoding:
        return Tr::tr("A string has a wrong escape, or a line break or control character without one.");
    case kParseErrorNumberTooBig:
        return Tr::tr("A number is larger than 1e308.");
    case kParseErrorDocumentRootNotSingular:
        return Tr::tr("More follows the end of the value. Is there a bracket too many?");
    default:
        return Tr::tr("It is not a JSON value.");
    }
}

QString notText()
{
    return Tr::tr("A string has \\u0000, or half of a surrogate pair, which no text may hold.");
}

/// Byte by byte, since the wide loads of memcmp would wait for the NUL that the parser has just put after the key.
bool isSameKey(std::string_view known, std::string_view key)
{
    return std::equal(known.begin(), known.end(), key.begin(), key.end(), [](char a, char b) { return a == b; });
}

} // namespace

/// Hands RapidJSON's events to the shredder.
// NOLINTBEGIN(*-identifier-naming)
class JsonReader::Events : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Events> {
public:
    enum class Members { Values, Keyed, Fields };

    /// A path, with the keys that followed it the last time. They spare nearly every lookup.
    struct Name {
        const PathTable::Path *path = nullptr;
        Name *firstChild = nullptr;
        Name *next = nullptr;
        std::map<std::string, Name, std::less<>> children{};
    };

    Events(PathTable &paths, Shredder &shredder)
        : document{&paths.at(PathTable::document)}
        , m_paths(paths)
        , m_shredder(shredder)
    {
    }

    Name document;
    Name *place = nullptr; ///< The path of the section.
    Members members = Members::Values;
    bool hasUnicodeEscapes = false;
    rapidjson::Reader parser;

    Name &child(Name &parent, std::string_view name)
    {
        auto found = parent.children.find(name);
        if (found == parent.children.end())
            found =
                parent.children
                    .emplace(name, Name{&m_paths.child(parent.path->id, {PathKind::Element, {}, std::string(name)})})
                    .first;
        return found->second;
    }

    /// A piece with a key is parsed inside braces of ours.
    void begin()
    {
        m_open.clear();
        m_name = m_first = members == Members::Fields ? nullptr : place;
        m_isInBraces = members != Members::Values;
        m_key.reset();
    }
    const PathTable::Path &element() const { return *m_first->path; }

    bool Null() { return scalar({}, Cell::Literal, true); }
    bool Bool(bool value) { return scalar(value ? "true" : "false", Cell::Literal); }
    bool RawNumber(const char *text, rapidjson::SizeType size, bool /*copy*/)
    {
        const std::string_view number(text, size);
        return scalar(number, isDigit(number.back()) ? Cell::Literal : Cell::NoFlags); // NaN and Infinity are words.
    }
    bool String(const char *text, rapidjson::SizeType size, bool /*copy*/)
    {
        return scalar(checked({text, size}), Cell::NoFlags);
    }

    bool Key(const char *text, rapidjson::SizeType size, bool /*copy*/)
    {
        const std::string_view key(text, size);
        if (m_open.empty()) [[unlikely]]
            return outermostKey(checked(key));
        Open &object = m_open.back();
        Name *&guess = object.latest ? object.latest->next : object.name->firstChild;
        if (!guess || !isSameKey(guess->path->step.name, key))
            guess = &child(*object.name, checked(key));
        m_name = object.latest = guess;
        return true;
    }

    bool StartObject()
    {
        if (std::exchange(m_isInBraces, false))
            return true;
        openElement(Cell::NoFlags);
        m_open.push_back({m_name, true});
        return true;
    }

    bool EndObject(rapidjson::SizeType /*count*/) { return m_open.empty() || close(); }

    bool StartArray()
    {
        const bool isElement = isInArray() || (m_open.empty() && members != Members::Fields);
        if (isElement) {
            openElement(Cell::HoldsList);
            m_name = &child(*m_name, innerName);
        }
        m_open.push_back({m_name, isElement, true});
        return true;
    }

    bool EndArray(rapidjson::SizeType count)
    {
        if (count == 0 && !m_name->path->skipped)
            m_shredder.mark(Cell::EmptyList, m_name->path->id);
        return close();
    }

private:
    struct Open {
        Name *name; ///< Of an object itself, and of the members of an array.
        bool isElement;
        bool isArray = false;
        Name *latest = nullptr;
    };

    bool isInArray() const { return !m_open.empty() && m_open.back().isArray; }

    std::string_view checked(std::string_view text) const
    {
        if (hasUnicodeEscapes && (text.find('\0') != std::string_view::npos || !isUtf8(text)))
            throw BadRecord{notText()};
        return text;
    }

    bool outermostKey(std::string_view key)
    {
        if (members == Members::Keyed)
            m_key = key;
        else
            m_name = m_first = &child(*place, key);
        return true;
    }

    void openElement(unsigned flags)
    {
        m_shredder.open(*m_name->path, flags | (isInArray() ? Cell::Listed : Cell::NoFlags));
        if (m_key) [[unlikely]] {
            if (m_keyPath == nullptr || m_keyPath->parent != m_name->path->id)
                m_keyPath = &m_paths.child(m_name->path->id, {PathKind::Attribute, {}, std::string(keyName)});
            m_shredder.attribute(*m_keyPath, *std::exchange(m_key, std::nullopt));
        }
    }

    bool close()
    {
        if (m_open.back().isElement)
            m_shredder.closeWithoutText();
        m_open.pop_back();
        m_name = isInArray() ? m_open.back().name : m_name;
        return true;
    }

    bool scalar(std::string_view text, Cell::Flags flags, bool isNull = false)
    {
        if (!isNull && !m_key) [[likely]] {
            m_shredder.leaf(*m_name->path, text, flags | (isInArray() ? Cell::Listed : Cell::NoFlags));
            return true;
        }
        openElement(flags);
        m_shredder.text(text);
        isNull ? m_shredder.closeWithoutText() : m_shredder.close();
        return true;
    }

    PathTable &m_paths;
    Shredder &m_shredder;
    std::vector<Open> m_open;
    Name *m_name = nullptr; ///< Of the next value.
    Name *m_first = nullptr;
    bool m_isInBraces = false;
    std::optional<std::string_view> m_key;
    const PathTable::Path *m_keyPath = nullptr;
};
// NOLINTEND(*-identifier-naming)

JsonReader::JsonReader(PathTable &paths, Shredder &shredder)
    : SectionReader(paths, shredder)
    , m_events(std::make_unique<Events>(paths, shredder))
{
}

JsonReader::~JsonReader() = default;

void JsonReader::enterSection()
{
    if (std::exchange(m_layout, m_section->layout) == m_section->layout)
        return;
    m_events->place = &m_events->document;
    for (const QJsonValue name : m_section->layout["path"].toArray())
        m_events->place = &m_events->child(*m_events->place, name.toString().toStdString());
    const QString members = m_section->layout["members"].toString();
    m_events->members = members == "fields"  ? Events::Members::Fields
                        : members == "keyed" ? Events::Members::Keyed
                                             : Events::Members::Values;
}

PathId JsonReader::parent() const
{
    const PathTable::Path &place = *m_events->place->path;
    return m_events->members == Events::Members::Fields ? place.id : place.parent;
}

const PathTable::Path &JsonReader::shred(const Piece &piece, std::string_view text)
{
    if (piece.kind == Piece::Open) {
        m_shredder.open(*m_events->place->path);
        m_shredder.closeWithoutText();
        return *m_events->place->path;
    }
    const bool hasKey = m_events->members != Events::Members::Values;
    constexpr size_t padding = 32;
    char *const copy = m_scratch.room(text.size() + 2 * padding);
    copy[0] = '{';
    char *const end = std::copy(text.begin(), text.end(), copy + 1);
    std::fill_n(end, padding, '\0');
    *end = hasKey ? '}' : '\0';

    constexpr unsigned flags = rapidjson::kParseInsituFlag | rapidjson::kParseNumbersAsStringsFlag
                               | rapidjson::kParseNanAndInfFlag | rapidjson::kParseTrailingCommasFlag;
    m_events->hasUnicodeEscapes = text.find("\\u") != std::string_view::npos;
    m_events->begin();
    rapidjson::InsituStringStream stream(hasKey ? copy : copy + 1);
    if (const rapidjson::ParseResult result = m_events->parser.Parse<flags>(stream, *m_events); result.IsError()) {
        const size_t at = result.Offset() - (hasKey && result.Offset() > 0 ? 1 : 0);
        throw BadRecord::at(text, std::min(at, text.size()), reasonFor(result.Code(), at >= text.size()));
    }
    return m_events->element();
}

} // namespace sluice
