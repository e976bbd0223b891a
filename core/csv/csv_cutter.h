#pragma once

#include "csv/row_scan.h"
#include "cut/entry_cutter.h"

namespace sluice {

/// Each row that is not empty is a record.
class CsvCutter : public EntryCutter {
public:
    using EntryCutter::EntryCutter;

    void describe(EntryState &entry) const override;

private:
    void startEntry() override;
    void enterContext(const PieceContext &context) override;
    bool step() override;
    QJsonObject state() override;
    void restore(const QJsonObject &state) override;

    void readHeader();
    void adopt(const QJsonObject &layout);
    void cutQuotedRow(size_t firstLineSize);
    bool quoteCloses();

    QJsonObject m_fileLayout;
    Dialect m_dialect;
    QString m_title;
    int m_notesMade = 0;
};

} // namespace sluice
