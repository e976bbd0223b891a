#include "cut/plan.h"

namespace sluice {

PlanNode &PlanNode::child(std::string_view name)
{
    auto found = children.find(name);
    if (found == children.end()) {
        found = children.emplace(name, PlanNode()).first;
        found->second.path = path + '/' + found->first;
        found->second.skipped = skipped;
        found->second.insideRecord = insideRecord || (role == Role::Record && path.rfind('/') > 0);
    }
    return found->second;
}

bool PlanNode::hasRecordChild(std::string_view name) const
{
    const auto found = children.find(name);
    return found != children.end() && found->second.role == Role::Record;
}

bool PlanNode::hasRecordChildren() const
{
    return std::any_of(children.begin(), children.end(),
                       [](const auto &entry) { return entry.second.role == Role::Record; });
}

QStringList PlanNode::pathsWhere(const std::function<bool(const PlanNode &)> &test) const
{
    QStringList paths;
    if (test(*this))
        paths << toQString(path);
    for (const auto &entry : children)
        paths += entry.second.pathsWhere(test);
    return paths;
}

QJsonArray PlanNode::toJson() const
{
    QJsonArray below;
    for (const auto &[name, node] : children)
        below << QJsonArray{QString::fromLatin1(toBytes(name)), node.toJson()}; // A broken name need not be UTF-8.
    return {int(role), skipped, structured, nests, timesCutAsField, below, hasChildren, passedOver};
}

void PlanNode::read(const QJsonArray &json)
{
    role = static_cast<Role>(json[0].toInt());
    skipped = json[1].toBool();
    structured = json[2].toBool();
    nests = json[3].toBool();
    timesCutAsField = json[4].toInteger();
    hasChildren = json[6].toBool();
    passedOver = json[7].toBool();
    for (const QJsonValue below : json[5].toArray())
        child(toView(below[0].toString().toLatin1())).read(below[1].toArray());
}

} // namespace sluice
