#pragma once

#include "shape/path_table.h"

#include <QJsonArray>

#include <functional>
#include <map>

namespace sluice {

/// What the cutter does with an element that is not inside a record. Plans go by local names.
struct PlanNode {
    enum class Role {
        Unknown,
        Enclosing, ///< Holds records, and is never in memory as a whole.
        Record,
        Field ///< A value or a header of the enclosing element.
    };

    std::string path;
    Role role = Role::Unknown;
    bool skipped = false;
    bool structured = false;   ///< It has fields of its own.
    bool insideRecord = false; ///< Of one that is too large to hold, and so is read like an enclosing element.
    bool hasChildren = false;
    bool passedOver = false; ///< It would be a record, had the user not chosen others.
    bool nests = false;      ///< A sound element of this kind has held one of the same name.
    qint64 timesCutAsField = 0;
    std::map<std::string, PlanNode, std::less<>> children;

    PlanNode &child(std::string_view name);
    bool hasRecordChild(std::string_view name) const;

    bool hasRecordChildren() const;
    /// The paths, at any depth, for which `test` holds.
    QStringList pathsWhere(const std::function<bool(const PlanNode &)> &test) const;

    QJsonArray toJson() const;
    void read(const QJsonArray &json);
};

/// What is known beside the text itself.
struct PlanHints {
    std::vector<PathPattern> chosenRecords{};
    std::vector<PathPattern> skips{};
    /// Roles that earlier loads gave, by path.
    std::map<std::string, PlanNode::Role> known{};
    /// Whether the source has more than one document with a root of this local name. That of JSON is "{".
    std::function<bool(std::string_view)> hasSeveralDocuments{};
};

} // namespace sluice
