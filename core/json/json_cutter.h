#pragma once

#include "cut/entry_cutter.h"
#include "json/json_survey.h"

namespace sluice {

/// The members of lists are records. The objects around them are opened, and their other members cut as fields.
class JsonCutter : public EntryCutter {
public:
    using EntryCutter::EntryCutter;

    void describe(EntryState &entry) const override;

private:
    /// An open array or object, or at the bottom the file.
    struct Frame {
        enum Kind { Lines, Values, Documents, List, Keyed, Object };

        Kind kind = Documents;
        QStringList path{}; ///< Of an Object itself, and otherwise of its members.
        char closer = '\0';
        qint64 line = 0;
        qint64 largestList = 0;  ///< Of an Object. Much smaller ones deep inside it are not records.
        bool mayEnclose = false; ///< The next member of a List may hold the records itself.

        bool hasKeys() const { return kind == Keyed || kind == Object; }
        QJsonObject layout() const;
    };

    void startEntry() override;
    void enterContext(const PieceContext &context) override;
    bool step() override;
    void finishEntry() override;
    QJsonObject state() override;
    void restore(const QJsonObject &state) override;

    void surveyFile();
    json::Member sampleMember();
    void cutDocument();
    void cutField();
    bool openIfEnclosing(const json::Member &member, const QStringList &path, bool isProposed);
    void cutMember(Piece::Kind kind);
    void push(Frame frame, const json::Member &member);
    bool isChosen(const QStringList &path);
    bool leadsToChosen(const QStringList &path, std::string_view value, int depth = 0);
    bool hasChoices() const { return !m_settings.hints.chosenRecords.empty(); }
    PlanNode &planAt(const QStringList &path);

    QJsonObject m_fileLayout;
    std::vector<Frame> m_frames;
    bool m_endedInReject = false;
};

} // namespace sluice
