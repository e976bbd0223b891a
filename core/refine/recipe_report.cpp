#include "refine/recipe_report.h"

#include "base/exit_status.h"
#include "base/units.h"

namespace sluice {

QString StepReport::layerName() const
{
    return QStringList{"bronze", "silver", "gold", "output"}.at(static_cast<int>(kind));
}

QString StepReport::layerTitle() const
{
    return QStringList{Tr::tr("Bronze"), Tr::tr("Silver"), Tr::tr("Gold"), Tr::tr("Output")}.at(static_cast<int>(kind));
}

QString StepReport::title() const
{
    return name.contains("://") ? name : name.section('/', -1);
}

QString StepReport::remark() const
{
    if (hasRules)
        return sum();
    return rejected > 0                                           ? Tr::tr("%1 rejected").arg(formatCount(rejected))
           : kind == Kind::Source && handledRows == 0 && rows > 0 ? Tr::tr("loaded already")
                                                                  : QString();
}

QStringList RecipeReport::allNotes() const
{
    QStringList all;
    for (const LoadReport &load : loads.loads)
        all += load.alreadyLoaded ? QStringList() : load.notes;
    return all + notes;
}

QString StepReport::sum() const
{
    return Tr::tr("%1 in Bronze = %2 in Silver + %3 duplicates + %4 quarantined")
        .arg(formatCount(bronzeRows), formatCount(rows), formatCount(duplicates), formatCount(quarantined()));
}

int RecipeReport::exitStatus() const
{
    const bool hasLeftOut = std::any_of(steps.begin(), steps.end(),
                                        [](const StepReport &step) { return step.rejected + step.quarantined() > 0; });
    return failure || isCancelled ? Failed : hasLeftOut || loads.failedEntries() > 0 ? DoneWithRejects : Success;
}

QString RecipeReport::whatStands() const
{
    const bool hasLoaded = std::any_of(loads.loads.begin(), loads.loads.end(), [](const LoadReport &load) {
        return load.load.status == LoadStatus::Done && !load.alreadyLoaded;
    });
    return isCommitted ? Tr::tr("Silver and Gold are up to date, but not every output was written.")
           : hasLoaded ? Tr::tr("What was loaded stays loaded. The recipe's tables and outputs are as they were.")
                       : Tr::tr("The recipe's tables and outputs are as they were.");
}

QJsonObject RecipeReport::toJson() const
{
    QJsonObject json = loads.toJson();
    QJsonArray all;
    for (const StepReport &step : steps) {
        QJsonObject one{{"layer", step.layerName()},
                        {"name", step.name},
                        {"how", step.how},
                        {"done", step.state == StepReport::State::Done}};
        if (step.state == StepReport::State::Done) {
            one["rows"] = step.rows;
            one["seconds"] = step.seconds;
        }
        if (step.state == StepReport::State::Done && step.kind == StepReport::Kind::Silver) {
            QJsonObject rules;
            for (auto rule = step.quarantinedByRule.begin(); rule != step.quarantinedByRule.end(); ++rule)
                rules[rule.key()] = rule.value();
            for (const auto &[name, value] : {std::pair<const char *, QJsonValue>("bronze_rows", step.bronzeRows),
                                              {"duplicates", step.duplicates},
                                              {"quarantined", step.quarantined()},
                                              {"quarantined_by_rule", rules},
                                              {"handled_rows", step.handledRows},
                                              {"rebuilt", step.isRebuilt}})
                one[name] = value;
        }
        all << one;
    }
    json["recipe"] = recipe;
    json["steps"] = all;
    json["notes"] = QJsonArray::fromStringList(allNotes());
    json["status"] = failure ? "failed" : isCancelled ? "cancelled" : "done";
    if (failure) {
        json["error"] = problemJson(failure->cause(), failure->place());
    }
    return json;
}

} // namespace sluice
