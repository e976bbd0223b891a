#pragma once

#include "base/units.h"
#include "output/record_writer.h"
#include "store/appender.h"

namespace sluice {

/// A transfer, as the window and the command line describe it.
struct TransferOptions {
    QString from;
    QString table; ///< Or else `query`.
    QString query;
    QString select; ///< Like `where`, in the SQL of the source.
    QString where;
    QStringList key; ///< In place of the table's own.
    QString watermark;

    QString to;                         ///< A database, an http(s):// URL, or a file that ends like an output format.
    UsersTable into;                    ///< With no name, that of `table`.
    std::optional<OutputFormat> format; ///< Of a file or of requests.
    QString token;
    QString stateFile = "sluice-transfers.sqlite"; ///< For a destination that is not a database.
    bool again = false;

    qint64 blockRows = 50'000;
    qint64 memoryBytes = 24 * megabyte;
    qint64 concurrency = 4;
    qint64 perRequest = 500;
    qint64 mostFailed = 100;
    qint64 retries = 8;

    enum class Destination { Database, File, Http };
    Destination destination() const
    {
        if (to.startsWith("http://", Qt::CaseInsensitive) || to.startsWith("https://", Qt::CaseInsensitive))
            return Destination::Http;
        return !isPostgresAddress(to) && (to == "-" || format || OutputTarget::formatOf(to)) ? Destination::File
                                                                                             : Destination::Database;
    }
};

/// A setting as an option or a field sets it.
struct TransferSetting {
    QString name;
    qint64 TransferOptions::*value;
    qint64 least;
    qint64 most;
    QString title;
};

QList<TransferSetting> transferSettings();

} // namespace sluice
