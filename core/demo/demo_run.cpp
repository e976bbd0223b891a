#include "demo/demo_run.h"

#include "demo/demo_catalog.h"
#include "job/load_job.h"
#include "job/loads.h"

#include <QDir>
#include <QStorageInfo>

namespace sluice {
namespace {

constexpr double diskPerXmlByte = 0.65; // For the ZIP and the database.

QString catalogStem(const QString &folder, qint64 xmlBytes)
{
    return folder + "/catalog-" + formatBytes(xmlBytes).remove(' ');
}

void removeEarlierRun(const QString &database, const QString &source)
{
    if (!QFileInfo::exists(database))
        return;
    Progress progress;
    Reader reader(database, progress);
    for (const LoadRecord &load : listLoads(reader)) {
        if (load.source != source)
            throw Failure(Tr::tr("The demo's database has other loads too. Move it away first."), {.file = database});
    }
    QFile::remove(database);
}

} // namespace

DemoRun::DemoRun(QString folder, qint64 xmlBytes, qint64 capBytes)
    : m_folder(std::move(folder))
    , m_xmlBytes(xmlBytes)
    , m_capBytes(capBytes)
{
}

QString DemoRun::database() const
{
    return catalogStem(m_folder, m_xmlBytes) + ".sqlite";
}

QString DemoRun::catalogIn(const QString &folder, qint64 xmlBytes, const std::function<void(double)> &onProgress)
{
    QString path = catalogStem(folder, xmlBytes) + ".zip";
    QDir().mkpath(folder);
    if (!QFileInfo::exists(path))
        writeDemoCatalog(path, xmlBytes, 1, onProgress);
    return path;
}

DemoRun::State DemoRun::state() const
{
    const std::lock_guard lock(m_mutex);
    return m_state;
}

void DemoRun::update(const std::function<void(State &)> &change)
{
    const std::lock_guard lock(m_mutex);
    change(m_state);
}

void DemoRun::run(const Progress &progress)
{
    QDir().mkpath(m_folder);
    removeEarlierRun(database(), catalogStem(m_folder, m_xmlBytes) + ".zip");
    const auto needed = static_cast<qint64>(static_cast<double>(m_xmlBytes) * diskPerXmlByte);
    if (const qint64 free = QStorageInfo(m_folder).bytesAvailable(); free >= 0 && free < needed)
        throw Failure(
            Tr::tr("The demo needs %1 of free disk space here. Choose a smaller size.").arg(formatBytes(needed)),
            {.file = m_folder});
    const QString source = catalogIn(m_folder, m_xmlBytes, [&](double fraction) {
        progress.throwIfCancelled();
        update([&](State &state) { state.fraction = fraction; });
    });
    load(source, progress);
    const auto watch = [&](const DomState &dom) {
        update([&](State &state) {
            state.step = dom.status == DomState::Status::Parsing ? Step::Parsing : Step::Done;
            state.fraction = std::max(static_cast<double>(dom.xmlBytes) / static_cast<double>(m_xmlBytes),
                                      static_cast<double>(dom.memoryBytes) / static_cast<double>(m_capBytes));
            state.dom = dom;
            state.domMemory.add(dom.seconds, static_cast<double>(dom.memoryBytes));
        });
    };
    parseAsDomInChild(source, m_capBytes, watch, progress);
}

void DemoRun::load(const QString &source, const Progress &progress)
{
    LoadOptions options;
    options.sources = QStringList{source};
    options.database = database();
    const LoadJob job(options);
    while (!job.waitFor(std::chrono::milliseconds(100))) {
        progress.throwIfCancelled();
        const Snapshot now = job.snapshot();
        const double fraction = now.phase == Phase::Hashing ? 0 : now.fraction.value_or(0);
        update([&](State &state) { state = {Step::Loading, fraction, job.runSoFar()}; });
    }
    const LoadReport &report = job.report().loads.at(0);
    if (report.failure)
        throw Failure(*report.failure);
    update([&](State &state) { state = {Step::Parsing, 0, report.run}; });
}

} // namespace sluice
