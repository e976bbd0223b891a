#pragma once

#include "transfer/transfer_log.h"

namespace sluice {

struct TransferReport {
    QString source;
    QString destination;
    qint64 transferred = 0;
    qint64 rejected = 0;
    bool wasDoneAlready = false;
    bool wasResumed = false;
    QString rejectsAreIn;
    std::vector<TransferReject> firstRejects;
    double seconds = 0;

    /// A few sentences.
    QString describe() const;
    QJsonObject toJson() const;
};

/// Moves the rows of a table or query, block by block. A slow destination slows the reader. Throws Failure or
/// Cancelled, after which the same options go on from the last block that arrived.
TransferReport transfer(TransferOptions options, Progress &progress);

} // namespace sluice
