#pragma once

#include "raw/source_text.h"
#include "shape/shape.h"
#include "store/reader.h"

namespace sluice {

/// Where a row came from, as far as the database can tell. Only records know their offset, so any other row is the
/// n-th of its kind in the element above it.
struct RowOrigin {
    struct Step {
        const ShapeNode *element;
        qint64 ordinal; ///< From 0.
    };

    LoadRecord load;
    QString entry;
    QJsonObject layout; ///< Of the entry, if it is CSV or JSON.
    qint64 entryNumber = 0;
    QString fileHash;        ///< Of the file that the entry is in, where the source is a folder.
    qint64 offset = 0;       ///< Where the first step is counted from.
    std::vector<Step> steps; ///< From a record, or else the root, down to the row.
    bool startsAtRecord = false;
    QByteArray correction;              ///< The text itself, for the row of a corrected reject.
    std::map<qint64, qint64> rejects;   ///< The size of each that could be taken for a row, by offset.
    std::map<QString, QVariant> values; ///< As Bronze has them.

    /// Those of the row that are not NULL, by their element or attribute.
    std::map<const ShapeNode *, QString> filledColumns() const;
    static RowOrigin of(Reader &reader, const QString &table, qint64 id);

    /// `source` is where the load's file or folder is now.
    SourceText::Address addressIn(Reader &reader, const QString &source) const;
};

} // namespace sluice
