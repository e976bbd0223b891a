#pragma once

#include "source/format.h"

#include <QJsonObject>

namespace sluice {

/// What a user can say of CSV and JSON, which say little of themselves. All is found out where it is not given.
struct TextOptions {
    static constexpr qint64 noHeader = -1;

    std::optional<Format> format{}; ///< Of a source that is one file.
    QString encoding{};             ///< A byte order mark overrules it.
    QString separator{};
    qint64 headerLine = 0;
    QString table{}; ///< In place of the file's name.
    bool hasQuotes = true;
    QString impliedTable{}; ///< Like `table`, but a load with it is the same as one without.

    const QString &givenTable() const { return table.isEmpty() ? impliedTable : table; }

    bool operator==(const TextOptions &) const = default;

    /// Takes the word tab for that character. Throws Failure for what cannot be.
    void settle();
    /// Only what is given.
    void addTo(QJsonObject &stored) const;
    static TextOptions from(const QJsonObject &stored);
};

/// For a CSV or JSON file or record with bytes that are not UTF-8.
QString notUtf8Reason();

} // namespace sluice
