#pragma once

#include "cut/plan.h"
#include "job/load_options.h"
#include "job/report.h"

#include <QSet>

namespace sluice {

/// Fills a report from batches, for the jobs that have no database to count in.
class Tally {
public:
    explicit Tally(LoadReport &report)
        : m_report(report)
    {
    }

    void add(const Batch &batch, Progress &progress);
    /// After some of their records had been passed on. Those no longer count.
    const QSet<qint64> &entriesThatFailedLate() const { return m_failedLate; }
    void requireSomething(const PlanNode &plan, const LoadOptions &options) const;

private:
    LoadReport &m_report;
    qint64 m_loadedBeforeEntry = 0;
    qint64 m_rejectedBeforeEntry = 0;
    QSet<qint64> m_failedLate;
};

/// Throws BadInput where no entry could be read, or the records that the user chose are not there.
/// `mayBeEmpty` says that having no entry is no fault.
void requireSomethingRead(const LoadReport &report, const PlanNode &plan, const LoadOptions &options, bool mayBeEmpty);

} // namespace sluice
