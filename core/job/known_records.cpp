#include "job/known_records.h"

namespace sluice {

std::map<std::string, PlanNode::Role> knownRoles(const Shape &shape, const Profiles &profiles)
{
    std::map<std::string, PlanNode::Role> roles;
    for (const Table *table : shape.tables()) {
        const ShapeNode &element = *table->element;
        const auto profile = profiles.find(element.id);
        if (profile == profiles.end())
            continue;
        // One delivery with next to nothing in it must not make its root the record of all later ones.
        const bool hadChildren =
            std::any_of(element.children.begin(), element.children.end(),
                        [](const ShapeNode *child) { return child->step.kind == PathKind::Element; });
        const bool isWeakEvidence = !table->parent() && (profile->second.count() < 2 || !hadChildren);
        if (profile->second.hasRole(Profile::Enclosing))
            roles[element.path().toStdString()] = PlanNode::Role::Enclosing;
        else if (profile->second.hasRole(Profile::Record) && !isWeakEvidence)
            roles[element.path().toStdString()] = PlanNode::Role::Record;
    }
    return roles;
}

} // namespace sluice
