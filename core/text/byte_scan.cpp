#include "text/byte_scan.h"

#include <algorithm>
#include <cstdint>

// Highway compiles the first part of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "text/byte_scan.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sluice::scan::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::ScalableTag<uint8_t> bytes;
constexpr size_t npos = std::string_view::npos;

HWY_INLINE auto load(std::string_view text, size_t at)
{
    return hn::LoadU(bytes, reinterpret_cast<const uint8_t *>(text.data()) + at);
}

HWY_INLINE auto is(hn::Vec<decltype(bytes)> vector, char byte)
{
    return hn::Eq(vector, hn::Set(bytes, static_cast<uint8_t>(byte)));
}

size_t markupOf(std::string_view text, size_t at, std::string_view name)
{
    const size_t length = name.size();
    for (; at + hn::Lanes(bytes) + length + 1 <= text.size(); at += hn::Lanes(bytes)) {
        const auto second = load(text, at + 1);
        const auto start = hn::And(is(second, name.front()), is(load(text, at + length), name.back()));
        const auto end = hn::And(hn::And(is(second, '/'), is(load(text, at + 2), name.front())),
                                 is(load(text, at + length + 1), name.back()));
        const auto other = hn::Or(is(second, '!'), is(second, '?'));
        const auto hits = hn::And(is(load(text, at), '<'), hn::Or(hn::Or(start, end), other));
        if (const intptr_t lane = hn::FindFirstTrue(bytes, hits); lane >= 0)
            return at + static_cast<size_t>(lane);
    }
    return text.find('<', at);
}

size_t angleBracket(std::string_view text, size_t at)
{
    for (; at + hn::Lanes(bytes) <= text.size(); at += hn::Lanes(bytes)) {
        const auto first = load(text, at);
        if (const intptr_t lane = hn::FindFirstTrue(bytes, hn::Or(is(first, '<'), is(first, '>'))); lane >= 0)
            return at + static_cast<size_t>(lane);
    }
    return text.find_first_of("<>", at);
}

size_t endOfPlainString(std::string_view text, size_t at)
{
    for (; at + hn::Lanes(bytes) <= text.size(); at += hn::Lanes(bytes)) {
        const auto first = load(text, at);
        const auto hits = hn::Or(hn::Or(is(first, '"'), is(first, '\\')), is(first, '\n'));
        if (const intptr_t lane = hn::FindFirstTrue(bytes, hits); lane >= 0)
            return at + static_cast<size_t>(lane);
    }
    return text.find_first_of("\"\\\n", at);
}

/// Which bytes are among those of `set`, which has each at the place of its low four bits.
HWY_INLINE auto isAmong(hn::Vec<decltype(bytes)> vector, const char (&set)[17])
{
    const auto table = hn::LoadDup128(bytes, reinterpret_cast<const uint8_t *>(set));
    return hn::Eq(vector, hn::TableLookupBytes(table, hn::And(vector, hn::Set(bytes, 0x0F))));
}

size_t unusualByte(std::string_view text, size_t at)
{
    HWY_ALIGN static constexpr char spaces[] = " ........\t\n..\r..";
    for (; at + hn::Lanes(bytes) + 4 <= text.size(); at += hn::Lanes(bytes)) {
        const auto first = load(text, at);
        const auto second = load(text, at + 1);
        const auto control = hn::AndNot(isAmong(first, spaces), hn::Lt(first, hn::Set(bytes, 0x20)));
        const auto markup = hn::And(is(first, '<'), hn::Or(is(second, '!'), is(second, '?')));
        const auto angle = hn::And(hn::Or(is(second, 'l'), is(second, 'g')),
                                   hn::And(is(load(text, at + 2), 't'), is(load(text, at + 3), ';')));
        const auto reference = hn::AndNot(angle, is(first, '&'));
        const auto rare = hn::Or(is(first, ']'), is(first, '\xEF'));
        const auto hits = hn::Or(hn::Or(control, reference), hn::Or(markup, rare));
        if (const intptr_t lane = hn::FindFirstTrue(bytes, hits); lane >= 0)
            return at + static_cast<size_t>(lane);
    }
    for (; at < text.size(); ++at) {
        const char byte = text[at];
        if (static_cast<uint8_t>(byte) < 0x20 || byte == '&' || byte == '<' || byte == ']' || byte == '\xEF')
            return at;
    }
    return npos;
}

size_t countLineBreaks(std::string_view text, char lineEnd)
{
    size_t count = 0;
    size_t at = 0;
    for (; at + hn::Lanes(bytes) <= text.size(); at += hn::Lanes(bytes))
        count += hn::CountTrue(bytes, is(load(text, at), lineEnd));
    return count + static_cast<size_t>(std::count(text.begin() + at, text.end(), lineEnd));
}

} // namespace sluice::scan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sluice::scan {

HWY_EXPORT(markupOf);
HWY_EXPORT(angleBracket);
HWY_EXPORT(unusualByte);
HWY_EXPORT(endOfPlainString);
HWY_EXPORT(countLineBreaks);

size_t markupOf(std::string_view text, size_t from, std::string_view name)
{
    return HWY_DYNAMIC_DISPATCH(markupOf)(text, from, name);
}

size_t angleBracket(std::string_view text, size_t from)
{
    return HWY_DYNAMIC_DISPATCH(angleBracket)(text, from);
}

size_t endOfPlainString(std::string_view text, size_t from)
{
    return HWY_DYNAMIC_DISPATCH(endOfPlainString)(text, from);
}

size_t unusualByte(std::string_view text, size_t from)
{
    return HWY_DYNAMIC_DISPATCH(unusualByte)(text, from);
}

size_t countLineBreaks(std::string_view text, char lineEnd)
{
    return HWY_DYNAMIC_DISPATCH(countLineBreaks)(text, lineEnd);
}

} // namespace sluice::scan
#endif
