#pragma once

#include <string_view>

/// The searches that every byte of a document goes through, in the widest vector instructions that the processor has.
/// Each gives the offset of its first hit at or after `from`, or npos.
namespace sluice::scan {

/// A `<` that may begin a tag of `name`, a comment, CDATA or an instruction. Near the end of `text`, any `<`.
size_t markupOf(std::string_view text, size_t from, std::string_view name);

/// A `<` or a `>`.
size_t angleBracket(std::string_view text, size_t from);

/// A byte that may begin something other than tags, plain text and the commonest entities.
size_t unusualByte(std::string_view text, size_t from);

/// In JSON: a quote, a backslash or a line break.
size_t endOfPlainString(std::string_view text, size_t from);

size_t countLineBreaks(std::string_view text, char lineEnd = '\n');

} // namespace sluice::scan
