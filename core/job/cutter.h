#pragma once

#include "csv/csv_cutter.h"
#include "cut/block_source.h"
#include "source/source.h"
#include "xml/piece_cutter.h"
#include "json/json_cutter.h"

namespace sluice {

/// An entry to cut. A corrected reject also says where it belongs.
struct CutterEntry {
    Entry entry;
    qint64 corrects = 0;
    PieceContext context{};
    qint64 parentRow = 0;
    QByteArray correction{};
};

/// Turns the entries of a source into blocks: many small entries to a block, or many blocks to a large entry.
class Cutter : public BlockSource {
public:
    using Entries = std::function<std::optional<CutterEntry>()>;

    /// `knownLayouts` are those of the entries of earlier loads.
    Cutter(Entries entries, CutSettings settings, const QJsonArray &knownLayouts, Progress &progress);

    void resume(const QJsonObject &resumePoint) override;
    QJsonObject resumePoint() override;
    bool next(Block &block) override;
    /// Passes over the rest of an entry that has begun, as a preview does.
    void leaveEntry();
    /// The name of an entry that has been opened, and is in no block yet.
    std::optional<QString> entryInWaiting() const
    {
        return m_entry && !m_entry->continued ? std::optional(m_entry->name) : std::nullopt;
    }
    const PlanNode &plan() const { return m_context.plan; }

private:
    bool openNextEntry();
    void startCutting(CutterEntry next);
    void cutEntry(Block &block);
    void fail(const BadInput &failure);

    Entries m_entries;
    Progress &m_progress;
    CutContext m_context;
    PieceCutter m_xml{m_context};
    CsvCutter m_csv{m_context};
    JsonCutter m_json{m_context};
    EntryCutter *m_pieces = &m_xml;

    std::optional<EntryState> m_entry; ///< Opened, and not yet cut to its end.
    bool m_entryIsSmall = true;
    qint64 m_entriesDone = 0;
    QString m_lastEntryDone;
};

} // namespace sluice
