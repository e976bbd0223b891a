// How a load finds that its content has been loaded before, wholly or in part.

#include "job/load.h"

#include "job/load_summary.h"

namespace sluice {

bool Load::reportIfLoaded(const std::vector<LoadRecord> &sameContent)
{
    const auto done = std::find_if(sameContent.begin(), sameContent.end(),
                                   [](const LoadRecord &load) { return load.status == LoadStatus::Done; });
    if (done == sameContent.end())
        return false;
    if (done->options != m_load.options)
        throw BadInput(
            Tr::tr("Load %1 has the same content, with other options. Use --again to replace it.").arg(done->id));
    const QString source = m_load.source;
    m_load = *done;
    m_load.source = source;
    m_report.alreadyLoaded = true;
    m_report.earlierSource = done->source;
    m_report.notes =
        QStringList{Tr::tr("Already loaded, as load %1 from %2. Nothing was added; --again replaces that load.")
                        .arg(QString::number(done->id), done->source)};
    summarise(m_store->catalog, m_store->shape, m_report, m_store->catalog.profiles(m_load.id));
    if (m_load.rejected + m_report.entriesFailed > 0)
        m_report.notes << Tr::tr("The problems are those of that load. A new password, limit or schema needs --again.");
    return true;
}

bool Load::reportIfInFolder()
{
    const std::vector<LoadRecord> folders = m_store->catalog.foldersHolding(m_load.hash);
    if (folders.empty())
        return false;
    const QString known =
        Tr::tr("Already loaded, as a part of load %1 from %2.").arg(QString::number(folders[0].id), folders[0].source);
    if (m_options.again)
        throw BadInput(Tr::tr("%1 --again replaces only a whole load: use it on that folder.").arg(known));
    m_load = {.id = folders[0].id, .source = m_load.source, .status = LoadStatus::Done};
    m_report.alreadyLoaded = true;
    m_report.notes = QStringList{Tr::tr("%1 Nothing was added.").arg(known)};
    return true;
}

/// A folder stays the same source while its files come and go, so --again goes by its path.
QString Load::replacedPath() const
{
    return m_options.replacesEarlier || (m_options.again && m_input->isFolder()) ? m_load.source : QString();
}

/// A file that is cut into parts in two ways would have some entries loaded twice.
void Load::requireSameParts()
{
    const QString content = m_load.hash.section('p', 0, 0);
    for (const LoadRecord &other : m_store->catalog.loads(
             "hash BETWEEN ? AND ? AND (status IN ('done', 'running') OR count > 0)", {content, content + 'q'})) {
        if (!content.isEmpty() && other.hash.startsWith(content)
            && other.hash.section("of", 1) != m_load.hash.section("of", 1))
            throw BadInput(
                Tr::tr(
                    "Load %1 has the same content, in another number of parts. Give that number, or remove its loads.")
                    .arg(other.id));
    }
}

bool Load::recognise()
{
    // Each reject can be resolved only once, which is all the guard that corrections need.
    if (m_corrections)
        m_load.hash.clear();
    if (m_load.hash.isEmpty() || !m_store->catalog.exists())
        return false;
    if (const bool isInFolder = reportIfInFolder(); isInFolder || m_options.again)
        return isInFolder;
    const std::vector<LoadRecord> sameContent = m_store->catalog.loads("hash = ?", {m_load.hash});
    if (sameContent.empty())
        return false;
    const LoadRecord &latest = sameContent.back();
    // The source itself makes up for chunks that were missing.
    if (!m_chunks && latest.status == LoadStatus::Done && !latest.error.isEmpty() && latest.options == m_load.options)
        return false;
    // A checkpoint among chunks means nothing in their source, or in the chunks of another split.
    const QString split = m_store->catalog.checkpoint(latest.id)["reading"].toObject()["split"].toString();
    if (latest.hasCheckpoint && split != (m_chunks ? m_chunks->manifest().id : QString())) {
        m_startsOver = true;
        return reportIfLoaded(sameContent);
    }
    if (latest.hasCheckpoint && latest.options == m_load.options) {
        m_load.loaded = latest.loaded;
        m_load.rejected = latest.rejected;
        m_report.resumedAfter = latest.loaded + latest.rejected;
        m_report.run.isResumed = true;
    } else if (reportIfLoaded(sameContent)) {
        return true;
    } else if (latest.hasCheckpoint) {
        throw BadInput(Tr::tr("Load %1 began on the same content with other options. Give those to resume it, "
                              "or use --again to start over.")
                           .arg(latest.id));
    }
    m_load.id = latest.id;
    return false;
}

} // namespace sluice
