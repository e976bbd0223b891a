#pragma once

#include "browse/tables.h"

namespace sluice {

/// What the catalog knows of a column, from all its values and without a query.
struct ColumnFacts {
    QString type;
    QString why;
    double emptyShare = 0; ///< Absent, empty or blank, from 0 to 1.
    QString empties;
    QString range;

    static ColumnFacts of(const TableInfo &table, const ColumnInfo &column);
};

/// What only a look at the values can tell. Empty cells are left out.
struct ColumnValues {
    struct Count {
        QString label;
        qint64 count = 0;
    };

    qint64 rowsSeen = 0;
    bool isSample = false;
    qint64 values = 0;
    qint64 distinct = 0;
    QString sum; ///< Of numbers. Exact, and so never of a sample.
    std::vector<Count> common;
    QString histogramTitle;
    std::vector<Count> histogram;
    std::pair<QString, QString> histogramEnds;

    /// How many values are different, and in which rows.
    QString scopeText() const;

    enum class Scope { SampleOfLargeTable, AllRows };
    static ColumnValues of(Reader &reader, const TableInfo &table, const ColumnInfo &column, Scope scope);
};

} // namespace sluice
