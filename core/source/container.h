#pragma once

#include "source/passwords.h"
#include "source/random_file.h"

#include <QString>

#include <optional>

namespace sluice {

struct Content {
    StreamPtr stream;
    std::shared_ptr<RandomFile> file{}; ///< The same bytes, where they can be read at any offset as they are.

    static Content ofFile(const std::shared_ptr<RandomFile> &file)
    {
        return {std::make_unique<RangeStream>(file, 0, file->size()), file};
    }
};

/// An archive or a folder: named members, each of which is opened or passed over before the next.
class Container {
public:
    virtual ~Container() = default;

    /// Moves to the next file, and gives its name.
    virtual std::optional<QString> next() = 0;
    virtual Content open() = 0;
    /// Whether the next member is reached without unpacking this one.
    virtual bool skipsAtOnce() const { return true; }
};

} // namespace sluice
