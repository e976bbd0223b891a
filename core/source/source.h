#pragma once

#include "base/limits.h"
#include "source/container.h"
#include "source/format.h"

#include <vector>

namespace sluice {

/// One file of a source, unpacked.
struct Entry {
    enum class Kind { Data, Dtd, Skipped, Failed };

    qint64 number = 0; ///< From 1, and the same on every pass over a source.
    QString name;      ///< With the names of the archives around it, but for the outermost.
    Kind kind = Kind::Data;
    QString reason{};
    std::unique_ptr<PeekStream> stream{}; ///< Valid until the source moves on.
    QString fileHash{};                   ///< In a folder: of the file that it is, or is packed in.
    Format format = Format::Xml;
};

/// Walks a file, stream or folder, and the archives inside it. Archives are known by their bytes, not their names.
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
        QString fileName{};             ///< In place of the name that it has on disk.
        std::optional<Format> format{}; ///< Of a source that is one file, whatever it looks like.
        bool isEager = false;           ///< A pipe says when it stalls. What is found in it may then depend on timing.
    };

    Source(QString name, Content content, Options options);
    Source(std::unique_ptr<Container> folder, Options options);

    std::optional<Entry> next();
    /// Once the first entry has been given.
    bool isOneFile() const { return m_isOneFile; }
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
    bool m_isOneFile = false;
};

} // namespace sluice
