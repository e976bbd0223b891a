#pragma once

#include "base/limits.h"
#include "cut/entry_cutter.h"
#include "cut/plan.h"
#include "xml/dtd.h"
#include "xml/element_finder.h"

#include <set>

namespace sluice {

class Validator;

/// Cuts the documents of one entry after another into pieces, as the plan says, and extends the plan where it is
/// silent.
class PieceCutter : public EntryCutter {
public:
    explicit PieceCutter(CutContext &context);
    ~PieceCutter() override;
    Q_DISABLE_COPY_MOVE(PieceCutter)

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

    void startEntry() override;
    void enterContext(const PieceContext &context) override;
    bool step() override;
    void finishEntry() override;
    QJsonObject state() override;
    void restore(const QJsonObject &position) override;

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

    ElementFinder m_finder;
    std::unique_ptr<Validator> m_validator;

    std::vector<Frame> m_frames;
    std::shared_ptr<const Dtd> m_dtd;
    std::shared_ptr<const Dtd> m_lastDtd; ///< The documents of an archive mostly share one.
    QString m_lastDtdFolder;
    bool m_hadContent = false;
    bool m_rootEnded = false;
    bool m_endedInReject = false;
    qint64 m_soundUntil = 0; ///< No start tag is missing before here.
    qint64 m_lastPieceEnd = -1;
    qint64 m_spaceStart = 0;

    std::string m_name; ///< Of the element in hand, and its place in the plan.
    PlanNode *m_node = nullptr;
};

} // namespace sluice
