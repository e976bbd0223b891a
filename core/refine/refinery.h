#pragma once

#include "refine/recipe_session.h"
#include "refine/step_report.h"

namespace sluice {

/// Takes a recipe's Silver rules and Gold steps through a session, in the order in which they need each other.
class Refinery {
public:
    /// Hears of each step when it begins, and when it has ended.
    using Listener = std::function<void(const StepReport &)>;

    Refinery(RecipeSession &session, Listener listener);

    /// A step for every loaded table and every Gold step. Nothing has run.
    const std::vector<StepReport> &steps() const { return m_steps; }
    void runAll(bool rebuilds);
    /// For a trial: that step on up to `mostRows` of Bronze, and those that it needs on all their rows.
    StepReport runUpTo(const QString &name, qint64 mostRows);
    const QStringList &notes() const { return m_notes; }

private:
    void plan();
    void requireMasksHold() const;
    void run(StepReport &step, bool rebuilds, qint64 mostRows);
    void buildGold(const GoldStep &gold, StepReport &step);
    QString queryOf(const GoldStep &gold, RefinedTable &table);
    void dropWhatIsNoLongerMade();
    void requireSameTypes();

    RecipeSession &m_session;
    Listener m_listener;
    std::vector<StepReport> m_steps;
    QStringList m_rebuilt;
    QStringList m_notes;
};

} // namespace sluice
