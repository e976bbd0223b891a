#pragma once

#include "base/limits.h"
#include "cut/block_builder.h"
#include "cut/plan.h"
#include "xml/dtd.h"
#include "xml/element_finder.h"

#include <set>

namespace sluice {

class Validator;

struct CutSettings {
    Limits limits;
    size_t blockBytes = 0;
    PlanHints hints;
    QString schemaFile;
    /// The text of the DTD file of that name that belongs to an entry.
    std::function<std::optional<std::string>(const QString &entry, const QString &fileName)> dtdFiles;
    bool holdsRecordsWhole = false; ///< Even one that is mostly a long list.
};

/// Cuts the documents of one entry after another into pieces, as the plan says, and extends the plan where it is
/// silent.
class PieceCutter {
public:
    PieceCutter(const CutSettings &settings, Progress &progress);
    ~PieceCutter();
    Q_DISABLE_COPY_MOVE(PieceCutter)

    void open(const QString &entry, StreamPtr text, std::string encoding);
    /// The entry is not a document, but a corrected piece of one that was loaded before.
    void enter(const PieceContext &context, qint64 parentRow);
    bool fitsInOneBlock();

    /// Adds pieces until the block is full, or else until the entry ends, which gives true.
    bool cutInto(Block &block, bool toTheEnd);

    const PlanNode &plan() const { return m_plan; }
    PlanNode &plan() { return m_plan; }
    QJsonObject position();
    void resume(const QJsonObject &position);

private:
    /// An open enclosing element, or at the bottom the document.
    struct Frame {
        PlanNode *plan = nullptr;
        std::string name{};
        std::string tag{};
        qint64 line = 0;
        bool hadRecords = false;
        std::set<std::string, std::less<>> fields{};
    };

    bool step();
    void finishEntry();
    void cutWords(qint64 start);
    void cutElement(Markup tag);
    void cutStartTag(Piece::Kind kind, size_t tagSize);
    void cutWhole(PlanNode &node, size_t tagSize, bool isEmpty, bool justSurveyed);
    void countField(PlanNode &node);
    void cutEndTag(const Markup &tag);
    void passAside(const Markup &markup);
    void readDeclaration(std::string_view declaration);
    void readDoctype();
    void useDoctype(std::string_view doctype);

    PlanNode &planFor(std::string_view name);
    void surveyHere(PlanNode &node);
    bool rejectIfStartTagIsMissing(qint64 start);
    void pushFrame(std::string tag, qint64 line);
    void popFrame(qint64 end);
    bool isOpen(std::string_view name) const;
    PieceContext context() const;

    void add(Piece::Kind kind, qint64 begin, qint64 end);
    void addFlaw(Reject flaw, std::string_view text = {});
    void rejectUnclosed(const QString &reason);
    void rejectExactly(qint64 begin, qint64 end, const QString &reason);
    void rejectBroken(const QString &reason, const QString &reasonAtEnd = {}, bool mayBeTooLong = false);
    void addBroken(Reject reject);

    const CutSettings &m_settings;
    TextWindow m_window;
    ElementFinder m_finder;
    BlockBuilder m_builder;
    PlanNode m_plan;
    std::unique_ptr<Validator> m_validator;
    Block *m_block = nullptr;

    QString m_entry;
    std::string m_encoding;
    qint64 m_cursor = 0;
    std::vector<Frame> m_frames;
    std::shared_ptr<const Dtd> m_dtd;
    std::shared_ptr<const Dtd> m_lastDtd; ///< The documents of an archive mostly share one.
    QString m_lastDtdFolder;
    bool m_hadContent = false;
    bool m_rootEnded = false;
    bool m_endedInReject = false;
    bool m_isCorrection = false;
    qint64 m_storedParentRow = 0;
    qint64 m_soundUntil = 0; ///< No start tag is missing before here.
    qint64 m_lastPieceEnd = -1;
    qint64 m_spaceStart = 0;

    std::string m_name; ///< Of the element in hand, and its place in the plan.
    PlanNode *m_node = nullptr;
};

} // namespace sluice
