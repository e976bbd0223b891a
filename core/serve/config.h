#pragma once

#include "job/load_options.h"

namespace sluice {

/// All that a server needs to know.
struct ServerConfig {
    LoadOptions load;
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
    QString processedFolder;
    QString failedFolder;

    /// With its folders in sluice-work, and the token of SLUICE_TOKEN.
    ServerConfig();
    void putFoldersIn(const QString &workFolder);
    /// Takes what a YAML file sets. A mistake throws Failure with its line.
    void read(const QString &path);
};

} // namespace sluice
