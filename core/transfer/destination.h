#pragma once

#include "transfer/range_reader.h"

namespace sluice {

/// Where the rows of a transfer go.
class Destination {
public:
    /// Takes a row that was refused. It throws once there are too many.
    using Refuse = std::function<void(size_t row, const QString &reason)>;

    virtual ~Destination() = default;

    /// Returns once each row has arrived or been refused. `label` is the same whenever these rows of this run are sent.
    virtual void send(const RowBlock &block, const QString &label, const Refuse &refuse) = 0;
    virtual void finish() { }
};

/// Creates the table where it is missing. The caller holds a transaction, now and for each block.
std::unique_ptr<Destination> openTableDestination(Database &database, const TransferOptions &options,
                                                  RangeReader &source, bool sendsAgain);
std::unique_ptr<Destination> openFileDestination(const TransferOptions &options,
                                                 const std::vector<SourceColumn> &columns);
std::unique_ptr<Destination> openHttpDestination(const TransferOptions &options,
                                                 const std::vector<SourceColumn> &columns, Progress &progress);

} // namespace sluice
