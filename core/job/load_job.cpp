#include "job/load_job.h"

#include "base/platform.h"
#include "job/load.h"
#include "job/loads.h"

namespace sluice {
namespace {

constexpr int mostPasswords = 4;

} // namespace

QString Snapshot::activity() const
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
    case Phase::Resuming:
        return Tr::tr("Finding where the load stopped");
    case Phase::Loading:
        return Tr::tr("Loading");
    case Phase::Finishing:
    case Phase::Finished:
        break;
    }
    return Tr::tr("Finishing");
}

LoadJob::LoadJob(LoadOptions options)
    : m_options(std::move(options))
{
    if (const QString given = qEnvironmentVariable("SLUICE_PASSWORD"); !given.isEmpty())
        m_passwords << given;
    m_clock.start();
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

std::optional<QString> LoadJob::password(int attempt)
{
    const std::lock_guard lock(m_passwordMutex);
    if (attempt == m_passwords.size() && attempt < mostPasswords && m_mayAsk && m_options.askPassword) {
        const std::optional<QString> typed = m_options.askPassword(attempt > 0);
        m_mayAsk = typed && !typed->isEmpty();
        if (m_mayAsk)
            m_passwords << typed.value_or(QString());
    }
    return attempt < m_passwords.size() ? std::optional(m_passwords[attempt]) : std::nullopt;
}

Report LoadJob::run()
{
    Report report;
    try {
        report.database = databasePath(m_options.database);
        for (const QString &source : m_options.sources) {
            m_sourceIndex = std::ssize(report.loads);
            report.loads.push_back(Load(
                                       source, m_options, [this](int attempt) { return password(attempt); }, m_progress)
                                       .run());
            if (report.loads.back().load.status == LoadStatus::Cancelled)
                break;
        }
    } catch (const Failure &failure) {
        LoadReport &refused = report.loads.emplace_back();
        refused.load = {.source = m_options.sources.value(0), .status = LoadStatus::Failed};
        refused.failure = failure;
    }
    report.elapsedSeconds = static_cast<double>(m_clock.nsecsElapsed()) / 1e9;
    report.peakMemoryBytes = platform::peakResidentBytes();
    for (size_t stage = 0; stage < stageNames.size(); ++stage)
        report.stageSeconds[stage] = static_cast<double>(m_progress.stageNanoseconds[stage]) / 1e9;
    m_progress.phase = Phase::Finished;
    return report;
}

Snapshot LoadJob::snapshot() const
{
    const qsizetype source = m_sourceIndex;
    Snapshot now{m_progress.phase,
                 m_options.sources.value(source),
                 static_cast<double>(m_clock.nsecsElapsed()) / 1e9,
                 {},
                 {},
                 m_progress.xmlBytes,
                 m_progress.records,
                 m_progress.rejects,
                 m_progress.recordsRead};
    const qint64 total = m_progress.sourceBytes;
    if (total == 0)
        return now;
    const double fraction = std::min(1.0, static_cast<double>(m_progress.sourceBytesRead) / static_cast<double>(total));
    now.fraction = fraction;
    if (now.phase != Phase::Loading)
        return now;
    if (m_start.source != source)
        m_start = {source, now.seconds, fraction};
    if (fraction > m_start.fraction)
        now.secondsLeft = (now.seconds - m_start.seconds) * (1 - fraction) / (fraction - m_start.fraction);
    return now;
}

} // namespace sluice
