#pragma once

#include "base/units.h"
#include "output/record_writer.h"
#include "store/appender.h"
#include "store/refined.h"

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
    bool guardsFormulas = true;         ///< In a CSV file.
    QString token;
    QString stateFile = "sluice-transfers.sqlite"; ///< For a destination that is not a database.
    bool again = false;
    bool replacesRows = false;             ///< Of the table. Only for a source with no key, which is one transaction.
    std::vector<TypedColumn> knownColumns; ///< Of the query, where SQLite could not tell a date from a text.

    qint64 blockRows = 50'000;
    qint64 memoryBytes = 24 * megabyte;
    qint64 concurrency = 4;
    qint64 perRequest = 500;
    qint64 mostFailed = 100;
    qint64 retries = 8;

    enum class Destination { Database, File, Http };
    Destination destination() const { return destinationOf(to, format); }
    static Destination destinationOf(const QString &to, std::optional<OutputFormat> format);
    /// Without passwords or keys.
    static QString shownDestination(const QString &to, std::optional<OutputFormat> format);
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
