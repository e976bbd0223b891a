#pragma once

#include "chunks/chunk_reader.h"
#include "job/corrections.h"
#include "job/load_options.h"
#include "job/recorder.h"
#include "job/report.h"
#include "source/input.h"
#include "store/load_writer.h"

namespace sluice {

/// The life of one source in one database: it is recognised, begun or resumed, read, and then finished or set aside.
class Load {
public:
    Load(QString source, LoadOptions options, PasswordSource password, Progress &progress, Recorder &recorder);

    /// Whatever goes wrong is in the report.
    LoadReport run();

private:
    void attemptUntilConnected();
    void attempt();
    void openStore();
    void openPreview();
    /// True where the content has been loaded before, and so nothing is left to do.
    bool recognise();
    bool reportIfLoaded(const std::vector<LoadRecord> &sameContent);
    bool reportIfInFolder();
    void requireSameParts();
    QString replacedPath() const;
    void settleLoaded();
    void begin();
    void read();
    void pauseWhileAsked();
    void storeRun();
    void saveCorrectionsOf(const LoadRecord &replaced);
    void finish(LoadWriter &writer);
    void setAside(LoadStatus status, std::optional<Failure> failure, bool canResume);

    QString m_source;
    LoadOptions m_options;
    PasswordSource m_password;
    Progress &m_progress;
    Recorder &m_recorder;
    std::unique_ptr<Input> m_input;
    std::optional<ChunkReader> m_chunks;
    std::optional<Store> m_store;
    std::optional<Corrections> m_corrections;
    QJsonArray m_knownLayouts;
    LoadReport m_report;
    LoadRecord &m_load = m_report.load;
    qint64 m_recordsBefore = 0; ///< Of the job's earlier sources.
    qint64 m_rejectsBefore = 0;
    bool m_startsOver = false;
    qint64 m_begunId = 0; ///< Of the load that this run writes to. The report may come to speak of an earlier one.
};

} // namespace sluice
