#pragma once

#include "cut/plan.h"
#include "job/load_options.h"
#include "job/report.h"

namespace sluice {

/// Writes the records of a source as standalone XML files, with a manifest beside them. It does all or nothing, and
/// takes the place of an earlier split of the same content in that folder.
struct Split {
    LoadOptions reading; ///< With one source.
    QString folder;
    qint64 perFile = 1;
    /// Where given, each entry is first unpacked to a file there, and the chunks are made to last a power cut.
    QString stagingFolder{};
    std::map<std::string, PlanNode::Role> knownRoles{};
    QJsonArray knownLayouts{};

    struct Result {
        QString manifest;
        qint64 files = 0;
        LoadReport report; ///< As if the records had been loaded.
    };

    /// Throws Failure or Cancelled.
    Result run(Progress &progress) const;
    QString describe(const Result &result) const;
};

} // namespace sluice
