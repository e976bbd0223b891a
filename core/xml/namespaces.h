#pragma once

#include "shape/path_table.h"

#include <map>
#include <set>

namespace sluice {

/// The namespace URI of each prefix in scope. The default namespace has the empty prefix.
using Scope = std::map<std::string, std::string, std::less<>>;

/// Holds each different scope once, so that a worker can compare scopes by address.
class Scopes {
public:
    using Declaration = std::pair<std::string_view, std::string_view>;

    const Scope &empty() { return *m_scopes.emplace().first; }

    const Scope &extend(const Scope &outer, const std::vector<Declaration> &declarations)
    {
        if (declarations.empty())
            return outer;
        Scope scope = outer;
        for (const auto &[prefix, uri] : declarations)
            scope.insert_or_assign(std::string(prefix), uri);
        return *m_scopes.insert(std::move(scope)).first;
    }

    size_t size() const { return m_scopes.size(); }

private:
    std::set<Scope> m_scopes;
};

/// An element, as the place in which its children are read.
struct Parent {
    const PathTable::Path *path = nullptr;
    const Scope *scope = nullptr;
};

} // namespace sluice
