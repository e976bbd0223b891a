#pragma once

#include "base/limits.h"
#include "base/platform_files.h"
#include "chunks/manifest.h"
#include "cut/block_source.h"
#include "xml/element_finder.h"

namespace sluice {

/// Puts the blocks of a source together again, from a manifest and its chunk files as they are now.
class ChunkReader : public BlockSource {
public:
    ChunkReader(const QString &manifestPath, const Limits &limits, Progress &progress);

    const Manifest &manifest() const { return m_manifest.manifest(); }

    bool hadGaps() const { return m_hadGaps; }

    bool next(Block &block) override;
    QJsonObject resumePoint() override;
    void resume(const QJsonObject &resumePoint) override;

private:
    void requireSomeFile();
    void addSection(Block &block, ListedSection &listed);
    void openFile(const QByteArray &name, qint64 offset);
    Markup findTag();
    std::optional<std::string_view> nextElement();

    ManifestReader m_manifest;
    platform::OpenFolder m_folder;
    Limits m_limits;
    Progress &m_progress;
    TextWindow m_window;
    ElementFinder m_finder;
    QByteArray m_fileName;
    qint64 m_fileOffset = 0; ///< Of the window's first byte.
    qint64 m_cursor = 0;
    qint64 m_recordsRead = 0;
    bool m_hadGaps = false;
    bool m_hasBegun = false;
    std::shared_ptr<const Dtd> m_dtd;
};

} // namespace sluice
