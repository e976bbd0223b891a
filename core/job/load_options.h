#pragma once

#include "base/limits.h"
#include "cut/text_options.h"
#include "source/passwords.h"
#include "store/appender.h"
#include "store/row_writer.h"
#include "xml/xml_reader.h"

namespace sluice {

inline constexpr QLatin1StringView defaultDatabase("sluice.sqlite");

/// Every `of`th entry of a source, so that several machines can share it.
struct SourcePart {
    qint64 number = 1;
    qint64 of = 1;

    bool takes(qint64 entry) const { return (entry - 1) % of == number - 1; }
    /// What follows the hash of the source in that of its load. Nothing for the whole.
    QString suffix() const { return of == 1 ? QString() : QStringLiteral("p%1of%2").arg(number).arg(of); }
};

/// A job, as the window and the command line describe it.
struct LoadOptions {
    QStringList sources;
    /// What the catalog calls the source, where its path is that of a temporary file.
    QString sourceName;
    /// The same for its entry, where it is not an archive.
    QString fileName;
    /// Where to look for a DTD, if not beside the source.
    QString dtdFolder;
    /// The source is a folder of files with one record each. They are read oldest first, and known by name and content.
    bool areChunks = false;
    /// Of the files of a folder, those that are loaded through a manifest.
    std::function<bool(const QString &path)> isInChunkSet;
    QString database = defaultDatabase;
    QStringList records;
    QStringList skips;
    QString schemaFile;
    TextOptions text;
    UsersTable into;
    SourcePart part;
    /// For the columns whose values leave that open. Unlike the others, these can be given again for what is loaded.
    std::vector<Settlement> settlements;
    bool again = false;
    /// New content takes the place of what was loaded from the same path.
    bool replacesEarlier = false;
    /// Reads only the start of each source, into a database in memory that is named as the real one would be.
    bool previewOnly = false;
    /// How many of each table's first rows the report of a preview carries.
    int sampleRows = 0;
    PasswordAsker askPassword;

    ReaderChoice reader = ReaderChoice::Fast;
    WriterChoice writer = WriterChoice::Native;
    Limits limits;
    int waitSeconds = Database::usualWaitSeconds;
    int threads = 0; ///< 0: by the number of cores.
    qint64 blockBytes = 512 * kilobyte;
    qint64 checkpointBytes = 64 * megabyte;

    /// The options that change what the tables hold, as a load stores them.
    QJsonObject thatShapeResult() const;
    void adopt(const QJsonObject &stored);
};

} // namespace sluice
