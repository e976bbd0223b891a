#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

/// Finds where JSON values begin and end, in text that may be broken or cut off. It judges nothing: the reader does.
namespace sluice::json {

struct Extent {
    enum Status {
        Ended,  ///< What comes after it has been seen.
        Closed, ///< Its brackets pair up, but the text ends before that.
        Open
    };

    Status status = Open;
    size_t size = 0;
};

/// Of the member that `text` starts with: a value, or a key and a value. `closer` is the bracket that ends its
/// container, or NUL. After a bracket too many or too few, it ends where the next member most likely begins.
Extent extentOfMember(std::string_view text, char closer);

struct Member {
    std::string_view text;  ///< Key and value.
    std::string_view key{}; ///< With its quotes. Empty in an array, or where it is broken.
    std::string_view value = text;
    bool isCutOff = false;

    /// `text` may go on past the member.
    static Member keyed(std::string_view text);
    bool isObject() const { return value.starts_with('{'); }
    bool isArray() const { return value.starts_with('['); }
};

/// `container` starts with its bracket. `visit` gives false to stop.
void forEachMember(std::string_view container, const std::function<bool(const Member &)> &visit);

/// The text of a quoted string, and any other scalar as it stands. Nothing for a string that is not valid.
std::optional<std::string> textOf(std::string_view scalar);

} // namespace sluice::json
