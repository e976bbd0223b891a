#pragma once

#include "base/limits.h"
#include "source/container.h"

#include <vector>

namespace sluice {

/// One file of a source, unpacked.
struct Entry {
    enum class Kind { Xml, Dtd, Skipped, Failed };

    qint64 number = 0; ///< From 1, and the same on every pass over a source.
    QString name;      ///< With the names of the archives around it, but for the outermost.
    Kind kind = Kind::Xml;
    QString reason{};
    std::unique_ptr<PeekStream> stream{}; ///< Valid until the source moves on.
    QString fileHash{};                   ///< In a folder: of the file that it is, or is packed in.
};

/// Walks a file, stream or folder, and the archives inside it. Formats are known by their bytes, not their names.
class Source {
public:
    struct Recognition {
        QString hash;
        bool isLoaded = false;
    };

    struct Options {
        Limits limits;
        PasswordSource password;
        /// Asked of each file of a folder, in turn.
        std::function<Recognition()> recognise{};
        QString fileName{}; ///< In place of the name that it has on disk.
    };

    Source(QString name, Content content, Options options);
    Source(std::unique_ptr<Container> folder, Options options);

    std::optional<Entry> next();
    bool skipsAtOnce() const { return m_levels.empty() || m_levels.back().container->skipsAtOnce(); }

private:
    struct Level {
        std::unique_ptr<Container> container;
        QString name;
        qint64 archiveDepth = 0;
    };

    std::optional<Entry> nextMember();
    /// Nothing where the content is an archive, whose members come next.
    std::optional<Entry> unpack(const QString &name, Content content, qint64 depth);

    Options m_options;
    QString m_name;
    Content m_unopened;
    std::vector<Level> m_levels;
    QString m_fileHash;
    qint64 m_entryCount = 0;
};

} // namespace sluice
