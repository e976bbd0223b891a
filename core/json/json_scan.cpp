#include "json/json_scan.h"

#include "base/text.h"
#include "text/byte_scan.h"
#include "text/utf8.h"
#include "json/rapid.h"

namespace sluice::json {
namespace {

constexpr size_t none = std::string_view::npos;

size_t skipSpace(std::string_view text, size_t at)
{
    while (at < text.size() && isSpace(text[at]))
        ++at;
    return at;
}

/// After its closing quote. So that one stray quote does not turn all that follows inside out, a quote closes only
/// where a string can end, and a line end closes it too.
size_t endOfString(std::string_view text, size_t at)
{
    for (++at; (at = scan::endOfPlainString(text, at)) != none; ++at) {
        if (text[at] == '\\') {
            ++at;
        } else if (text[at] == '\n') {
            return at;
        } else if (const size_t next = skipSpace(text, at + 1);
                   next == text.size() || text[next] == ',' || text[next] == ':' || text[next] == '}'
                   || text[next] == ']' || (next > at + 1 && text[next] == '"')) {
            return at + 1;
        }
    }
    return none;
}

bool startsWithKey(std::string_view text)
{
    return !Member::keyed(text).key.empty();
}

} // namespace

Extent extentOfMember(std::string_view text, char closer)
{
    std::string open;
    size_t lastComma = none; // While nothing but white space has followed it.
    size_t end = 0;
    bool hasClosed = false;
    for (size_t at = 0; at < text.size();) {
        const char byte = text[at];
        if (isSpace(byte)) {
            ++at;
            continue;
        }
        if (open.empty() && at > 0) {
            if (byte == ',' && closer == ']' && text[0] == '{') {
                // A key here shows that a brace too many has ended the member early.
                const std::string_view next = text.substr(skipSpace(text, at + 1));
                if (next.empty()
                    || (next[0] == '"'
                        && (endOfString(next, 0) == none || skipSpace(next, endOfString(next, 0)) == next.size())))
                    return {Extent::Closed, end};
                if (!startsWithKey(next))
                    return {Extent::Ended, end};
            } else if (byte == ',' || byte == closer || (hasClosed && byte != '}' && byte != ']')) {
                return {Extent::Ended, end};
            }
        }
        const size_t comma = std::exchange(lastComma, byte == ',' ? at : none);
        hasClosed = false;
        if (byte == '"') {
            if ((at = endOfString(text, at)) == none)
                return {Extent::Open, text.size()};
            end = at;
            continue;
        }
        if (byte == '{' || byte == '[') {
            // A key was due, so the object before it lacks its brace.
            if (comma != none && open.ends_with('{')) {
                const size_t array = open.find_last_not_of('{');
                if (array == none && closer != '}')
                    return {Extent::Ended, comma};
                open.resize(array == none ? open.size() : array + 1);
            }
            open += byte;
        } else if (byte == '}' || byte == ']') {
            const size_t opening = open.rfind(byte == '}' ? '{' : '[');
            if (opening == none && byte == closer && at > 0)
                return {Extent::Ended, end};
            open.resize(std::min(opening, open.size()));
            hasClosed = open.empty();
        }
        end = ++at;
    }
    return hasClosed ? Extent{Extent::Closed, end} : Extent{Extent::Open, text.size()};
}

Member Member::keyed(std::string_view text)
{
    const size_t keyEnd = text.starts_with('"') ? endOfString(text, 0) : none;
    const size_t colon = keyEnd == none ? text.size() : skipSpace(text, keyEnd);
    if (colon == text.size() || text[colon] != ':')
        return {text, {}, {}};
    return {text, text.substr(0, keyEnd), text.substr(skipSpace(text, colon + 1))};
}

void forEachMember(std::string_view container, const std::function<bool(const Member &)> &visit)
{
    const char closer = container.starts_with('{') ? '}' : ']';
    for (size_t at = 1; (at = container.find_first_not_of(", \t\r\n", at)) != none && container[at] != closer;) {
        const Extent extent = extentOfMember(container.substr(at), closer);
        const std::string_view text = container.substr(at, extent.size);
        Member member = closer == '}' ? Member::keyed(text) : Member{text};
        member.isCutOff = extent.status == Extent::Open;
        if (!visit(member))
            return;
        at += extent.size;
    }
}

std::optional<std::string> textOf(std::string_view scalar)
{
    if (!scalar.starts_with('"'))
        return std::string(scalar);
    struct Taker : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Taker> {
        std::string text;
        bool String(const char *start, rapidjson::SizeType size, bool /*copy*/) // NOLINT(*-identifier-naming)
        {
            text.assign(start, size);
            return true;
        }
    } taker;
    rapidjson::MemoryStream stream(scalar.data(), scalar.size());
    const bool isValid =
        rapidjson::Reader().Parse(stream, taker) && isUtf8(taker.text) && taker.text.find('\0') == none;
    return isValid ? std::optional(taker.text) : std::nullopt;
}

} // namespace sluice::json
