#include "job/run.h"

#include "base/text.h"

namespace sluice {

QJsonObject Run::toJson() const
{
    QJsonObject stages;
    for (size_t stage = 0; stage < stageNames.size(); ++stage)
        stages[stageNames[stage]] = stageSeconds[stage];
    return {{"source_bytes", sourceBytes},
            {"text_bytes", textBytes},
            {"read_records", readRecords},
            {"fast_records", fastRecords},
            {"resumed", isResumed},
            {"seconds", seconds},
            {"stage_seconds", stages},
            {"memory", memory.toJson()},
            {"text_read", textRead.toJson()},
            {"records", records.toJson()},
            {"records_per_second", recordsPerSecond.toJson()}};
}

Run Run::fromJson(const QJsonObject &json)
{
    Run run{.sourceBytes = json["source_bytes"].toInteger(),
            .textBytes = json["text_bytes"].toInteger(),
            .readRecords = json["read_records"].toInteger(),
            .fastRecords = json["fast_records"].toInteger(),
            .isResumed = json["resumed"].toBool(),
            .seconds = json["seconds"].toDouble(),
            .memory = History::fromJson(json["memory"].toArray()),
            .textRead = History::fromJson(json["text_read"].toArray()),
            .records = History::fromJson(json["records"].toArray()),
            .recordsPerSecond = History::fromJson(json["records_per_second"].toArray())};
    for (size_t stage = 0; stage < stageNames.size(); ++stage)
        run.stageSeconds[stage] = json["stage_seconds"][stageNames[stage]].toDouble();
    return run;
}

QString stageTitle(Stage stage)
{
    return QStringList{Tr::tr("Fingerprint the file"), Tr::tr("Unpack and decode"), Tr::tr("Find the records"),
                       Tr::tr("Parse and type"),       Tr::tr("Write rows"),        Tr::tr("Commit to disk")}
        .at(static_cast<int>(stage));
}

} // namespace sluice
