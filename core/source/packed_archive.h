#pragma once

#include "base/failure.h"
#include "source/container.h"

namespace sluice {

class WrongPassword : public BadInput {
public:
    using BadInput::BadInput;
};

/// What libarchive reads: tar and 7z archives, bzip2, xz and zstd files, and the rarer kinds of ZIP entry.
class PackedArchive : public Container {
public:
    static std::unique_ptr<PackedArchive> openTar(StreamPtr stream);
    static std::unique_ptr<PackedArchive> open7z(std::shared_ptr<RandomFile> file);
    static StreamPtr decompress(StreamPtr stream);
    /// `stream` starts at the entry's local header.
    static StreamPtr openZipEntry(StreamPtr stream, const QString &password);

    class Reader;
    explicit PackedArchive(std::shared_ptr<Reader> reader);

    std::optional<QString> next() override;
    Content open() override;
    bool skipsAtOnce() const override { return false; }

private:
    std::shared_ptr<Reader> m_reader;
};

} // namespace sluice
