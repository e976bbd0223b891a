#pragma once

#include "transfer/range_reader.h"

namespace sluice {

struct TransferReject {
    QString reason;
    QString raw; ///< The row, as JSON.
};

/// What a database remembers of one transfer. The caller holds the transaction.
class TransferLog {
public:
    /// Creates its tables where they are missing.
    TransferLog(Database &database, QString id, QString source, QString destination);

    /// Empty before the first. Rows that are sent again within a run are the same requests.
    QString run;
    bool isDone = false;
    QString watermark;
    bool sendsAgain = false; ///< Some rows of this run may be there already.
    TransferPosition position;
    qint64 transferred = 0; ///< In this run.
    qint64 rejected = 0;

    void save(const std::vector<TransferReject> &newRejects = {});

private:
    Database &m_database;
    QString m_id;
    QString m_source;
    QString m_destination;
};

} // namespace sluice
