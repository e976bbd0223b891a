#pragma once

#include <QMap>
#include <QStringList>

#include <numeric>

namespace sluice {

/// One box of a recipe's flow: what it will do, and once it has run, what it did.
struct StepReport {
    enum class Kind { Source, Silver, Gold, Output };
    enum class State { Waiting, Running, Done };

    Kind kind = Kind::Source;
    QString name;
    QStringList reads{}; ///< Tables of Silver or Gold. Those that a source fills.
    QString how{};
    State state = State::Waiting;
    qint64 rows = 0;
    double seconds = 0;

    // The rest is of Silver, but for the rejects of a source or output.
    bool hasRules = false;
    bool holdsRecords = false;
    bool isRebuilt = false;
    qint64 bronzeRows = 0;
    qint64 handledRows = 0; ///< In this run.
    qint64 duplicates = 0;
    qint64 rejected = 0;
    QMap<QString, qint64> quarantinedByRule{};

    QString layerName() const;
    QString layerTitle() const;
    /// A file without its folder.
    QString title() const;
    /// What is worth saying beside its rows, if anything.
    QString remark() const;
    /// "12 in Bronze = 9 in Silver + 2 duplicates + 1 quarantined".
    QString sum() const;
    qint64 quarantined() const
    {
        return std::accumulate(quarantinedByRule.begin(), quarantinedByRule.end(), qint64{0});
    }
};

} // namespace sluice
