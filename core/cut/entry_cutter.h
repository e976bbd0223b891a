#pragma once

#include "base/limits.h"
#include "cut/block_builder.h"
#include "cut/plan.h"
#include "cut/table_namer.h"
#include "cut/text_options.h"

namespace sluice {

/// How much text a survey sees. An element that is not known as a record is surveyed again when it passes this.
inline constexpr size_t surveyBytes = 1'000'000;

struct CutSettings {
    Limits limits;
    size_t blockBytes = 0;
    PlanHints hints{};
    QString schemaFile{};
    /// The text of the DTD file of that name that belongs to an entry.
    std::function<std::optional<std::string>(const QString &entry, const QString &fileName)> dtdFiles{};
    bool holdsRecordsWhole = false; ///< Even one that is mostly a long list.
    TextOptions text{};
};

/// What the cutters of one source have in common.
struct CutContext {
    CutSettings settings;
    Progress &progress;
    PlanNode plan{};
    TableNamer tables{};
};

/// Cuts one entry after another into pieces. Each format has its own.
class EntryCutter {
public:
    explicit EntryCutter(CutContext &context);
    virtual ~EntryCutter() = default;
    Q_DISABLE_COPY_MOVE(EntryCutter)

    void open(const QString &entry, StreamPtr text, std::string encoding);
    /// The entry is not a document, but a corrected piece of one that was loaded before.
    void enter(const PieceContext &context, qint64 parentRow);
    bool fitsInOneBlock();

    /// Adds pieces until the block is full, or else until the entry ends, which gives true.
    bool cutInto(Block &block, bool toTheEnd);
    /// Tells the state of the entry what has been found out about it.
    virtual void describe(EntryState & /*entry*/) const { }

    QJsonObject position();
    void resume(const QJsonObject &position);

protected:
    /// Of a record past the size limit, this much is kept. Its offset and size lead to the rest.
    static constexpr size_t keptOfOversized = 1'000'000;

    virtual void startEntry() = 0;
    virtual void enterContext(const PieceContext &context) = 0;
    /// Cuts about one piece. False at the end of the entry.
    virtual bool step() = 0;
    virtual void finishEntry() { }
    virtual QJsonObject state() = 0;
    virtual void restore(const QJsonObject &state) = 0;

    // For the formats in which a layout is all that a reader needs to know.
    void useLayout(QJsonObject layout);
    void addPiece(Piece::Kind kind, size_t size)
    {
        if (!m_builder.inSection()) [[unlikely]]
            beginSection();
        m_builder.add(kind, m_cursor, m_cursor + static_cast<qint64>(size), false);
        m_cursor += static_cast<qint64>(size);
    }
    void rejectBytes(size_t size, const QString &reason);
    /// The size of the line at the cursor, without its end. One that is past the limit is rejected, and gives nothing.
    std::optional<size_t> lineSize(char lineEnd)
    {
        const size_t size = m_window.from(m_cursor).find(lineEnd);
        return size <= static_cast<size_t>(m_settings.limits.recordBytes) ? size : longLineSize(lineEnd);
    }
    QString tooLarge() const;
    /// Throws BadInput where a sample is plainly in another encoding, which would otherwise cost many rejects.
    void requireLikelyUtf8(std::string_view sample) const;
    QString tableNameWanted() const;

    CutContext &m_context;
    const CutSettings &m_settings;
    TextWindow m_window;
    BlockBuilder m_builder;
    Block *m_block = nullptr;
    QString m_entry;
    std::string m_encoding;
    qint64 m_cursor = 0;
    bool m_isCorrection = false;
    qint64 m_storedParentRow = 0;

private:
    void beginSection();
    std::optional<size_t> longLineSize(char lineEnd);

    QJsonObject m_layout;
};

} // namespace sluice
