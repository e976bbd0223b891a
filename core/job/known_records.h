#pragma once

#include "cut/plan.h"
#include "shape/shape.h"

namespace sluice {

/// The roles that the loads behind `profiles` gave to paths, for a survey to prefer.
std::map<std::string, PlanNode::Role> knownRoles(const Shape &shape, const Profiles &profiles);

} // namespace sluice
