#pragma once

#include "job/load_options.h"

namespace sluice {

/// All that a server needs to know.
struct ServerConfig {
    LoadOptions load;
    QString recipeFile; ///< It is run after each load, without its own sources.
    QMap<QString, QString> recipeSettings;
    bool isStaged = false; ///< Each file is unpacked and split into chunk files on its way.

    bool takesUploads = true;
    QString address = "127.0.0.1";
    qint64 port = 8081; ///< 0: any that is free.
    QString token;
    QStringList hosts; ///< Names by which it may be reached, beside localhost and the machine's own.
    QString certificateFile;
    QString keyFile;
    qint64 timeoutSeconds = 30;
    qint64 uploadBytes = 10'000 * megabyte;
    qint64 queueLength = 64;
    QString compressedFolder;
    QString uncompressedFolder;
    QString chunksFolder;
    QString processedFolder;
    QString failedFolder;
    QString watchedFolder;    ///< Empty: none.
    qint64 settleSeconds = 5; ///< How long a file that may be incomplete must have been left alone.

    std::chrono::seconds settle() const { return std::chrono::seconds(settleSeconds); }

    /// Those that Sluice fills, with this configuration.
    QStringList foldersInUse() const;

    /// With its folders in sluice-work, and the token of SLUICE_TOKEN.
    ServerConfig();
    void putFoldersIn(const QString &workFolder);
    /// Takes what a YAML file sets. A mistake throws Failure with its line.
    void read(const QString &path);
};

} // namespace sluice
