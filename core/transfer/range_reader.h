#pragma once

#include "transfer/row_source.h"
#include "transfer/transfer_options.h"

namespace sluice {

/// Where a run stands. Each is empty where it does not apply.
struct TransferPosition {
    std::vector<RowValue> afterKey{};
    std::vector<RowValue> aboveWatermark{}; ///< Where the last run ended.
    std::vector<RowValue> upToWatermark{};  ///< Where this one will.
};

/// Reads a source in blocks: by ranges of its key, or where it has none, in one pass. For the thread that made it.
class RangeReader {
public:
    RangeReader(const TransferOptions &options, Progress &progress);

    /// Under the names that they get.
    const std::vector<SourceColumn> &columns() const { return m_columns; }
    /// Those of them that are the source's primary key, if all of it is among them.
    const QStringList &primaryKey() const { return m_primaryKey; }
    /// As Relation has it. Empty for a query.
    const QString &identity() const { return m_identity; }
    bool hasKey() const { return !m_key.isEmpty(); }

    void typeByValues();
    /// Rows would be lost between two ranges otherwise.
    void requireSoundKey();
    /// One value, which is NULL where no row has any. None where there is no watermark.
    std::vector<RowValue> greatestWatermark();
    void read(TransferPosition position, const std::function<void(RowBlock)> &take);

private:
    QString field(const QString &name) const;
    QString query(const QString &selected, const QStringList &conditions = {}) const;
    QString isAfter(const std::vector<RowValue> &key);
    std::vector<RowValue> firstRow(const QString &query, std::vector<RowValue> kinds);

    const TransferOptions &m_options;
    std::unique_ptr<RowSource> m_source;
    QString m_from;
    QString m_identity;
    std::vector<SourceColumn> m_available;
    QString m_selected;
    std::vector<SourceColumn> m_columns;
    QStringList m_key; ///< As SQL.
    QStringList m_primaryKey;
    QString m_keysAdded; ///< To what is selected, where they are not in it.
    std::vector<size_t> m_keyPlaces;
    std::vector<RowValue> m_kinds; ///< Of all that a query gives.
};

} // namespace sluice
