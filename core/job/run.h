#pragma once

#include "base/progress.h"
#include "job/history.h"

#include <QJsonObject>

namespace sluice {

/// What was measured while one source was read. A resumed load keeps only its latest run.
struct Run {
    qint64 sourceBytes = 0;
    qint64 textBytes = 0;
    qint64 readRecords = 0;
    qint64 fastRecords = 0; ///< Of those, by the fast reader.
    bool isResumed = false;
    double seconds = 0; ///< Without pauses.
    std::array<double, stageNames.size()> stageSeconds{};
    History memory{}; ///< The resident bytes of the whole process.
    History textRead{};
    History records{};
    History recordsPerSecond{};

    QJsonObject toJson() const;
    static Run fromJson(const QJsonObject &json);
};

/// What a stage does, in a user's words.
QString stageTitle(Stage stage);

} // namespace sluice
