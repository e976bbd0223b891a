#include "job/load_job.h"

#include "base/platform.h"
#include "chunks/chunk_sets.h"
#include "job/load.h"

namespace sluice {

QString activityOf(Phase phase)
{
    switch (phase) {
    case Phase::Starting:
        return Tr::tr("Starting");
    case Phase::Hashing:
        return Tr::tr("Checking for an earlier load");
    case Phase::WaitingForLoad:
        return Tr::tr("Waiting for another load into this database");
    case Phase::WaitingForDatabase:
        return Tr::tr("Waiting for another program to release the database");
    case Phase::Reconnecting:
        return Tr::tr("Waiting for the server to come back");
    case Phase::Resuming:
        return Tr::tr("Finding where the load stopped");
    case Phase::Loading:
        return Tr::tr("Loading");
    case Phase::Splitting:
        return Tr::tr("Splitting");
    case Phase::FilingAway:
        return Tr::tr("Moving the files");
    case Phase::Paused:
        return Tr::tr("Paused");
    case Phase::Finishing:
    case Phase::Finished:
        break;
    }
    return Tr::tr("Finishing");
}

LoadJob::LoadJob(LoadOptions options)
    : m_options(std::move(options))
{
    m_report = std::async(std::launch::async, [this] { return run(); });
}

LoadJob::~LoadJob()
{
    cancel();
    m_report.wait();
}

bool LoadJob::waitFor(std::chrono::milliseconds time) const
{
    return m_report.wait_for(time) == std::future_status::ready;
}

Report LoadJob::run()
{
    Report report;
    const PasswordSource passwords = passwordsFrom(m_options.askPassword);
    try {
        report.database = databaseAddress(m_options.database);
        // Reports name their source, and an address may hold a password.
        if (m_options.sources.join('\n').contains("://"))
            throw Failure(Tr::tr("A source is a file or folder. A database is read with transfer."));
        for (const QString &source : m_options.sources) {
            m_sourceIndex = &source - m_options.sources.constData();
            const ChunkSets sets(source, m_options.database);
            LoadOptions options = m_options;
            options.database = report.database;
            options.isInChunkSet = [&sets](const QString &path) { return sets.hold(path); };
            for (const QString &part : sets.sourcesToLoad()) {
                if (report.loads.empty() || report.loads.back().load.status != LoadStatus::Cancelled)
                    report.loads.push_back(Load(part, options, passwords, m_progress, m_recorder).run());
            }
        }
    } catch (const Failure &failure) {
        LoadReport &refused = report.loads.emplace_back();
        refused.load = {.source = m_options.sources.value(0).section("://", 0, 0), .status = LoadStatus::Failed};
        refused.failure = failure;
    }
    report.elapsedSeconds = m_recorder.seconds();
    report.peakMemoryBytes = platform::peakResidentBytes();
    m_progress.phase = Phase::Finished;
    return report;
}

Run LoadJob::runSoFar() const
{
    Run run;
    m_recorder.peek(run);
    return run;
}

Snapshot LoadJob::snapshot() const
{
    const qsizetype source = m_sourceIndex;
    Snapshot now{m_progress.phase,
                 m_options.sources.value(source),
                 m_recorder.seconds(),
                 {},
                 {},
                 m_progress.textBytes,
                 m_progress.records,
                 m_progress.rejects};
    now.fraction = m_progress.shareOfSourceRead();
    if (!now.fraction || now.phase != Phase::Loading)
        return now;
    const double fraction = *now.fraction;
    if (m_start.source != source)
        m_start = {source, now.seconds, fraction};
    if (fraction > m_start.fraction)
        now.secondsLeft = (now.seconds - m_start.seconds) * (1 - fraction) / (fraction - m_start.fraction);
    return now;
}

Report loadWith(const LoadOptions &options, Progress &progress)
{
    LoadJob job(options);
    while (!job.waitFor(std::chrono::milliseconds(20))) {
        const Snapshot now = job.snapshot();
        progress.phase = now.phase;
        progress.records = now.records;
        if (progress.cancelRequested)
            job.cancel();
    }
    return job.report();
}

} // namespace sluice
