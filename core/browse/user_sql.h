#pragma once

#include "browse/export.h"

namespace sluice {

/// SQL that a user has typed: any number of statements, of which the last may give rows. Sums are exact.
struct UserSql {
    QString database;
    QString text;
    /// Even then, the tables and views that Sluice keeps cannot be changed.
    bool mayWrite = false;

    struct Result {
        std::vector<ColumnInfo> columns;
        Rows rows;
        bool isCut = false; ///< There are more rows.
        qint64 changedRows = 0;
        double seconds = 0;
    };

    /// Keeps at most `mostRows`, and fewer where they are large. An error throws Failure with its line.
    Result run(qint64 mostRows, Progress &progress) const;
    /// A name as a person would type it: in quotes only where it needs them.
    static QString asTyped(const QString &name);
    /// All rows, and their number.
    qint64 exportTo(const OutputTarget &target, Progress &progress) const;
};

} // namespace sluice
