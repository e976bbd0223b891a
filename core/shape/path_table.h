#pragma once

#include "base/text.h"

#include <deque>
#include <mutex>
#include <unordered_map>
#include <vector>

namespace sluice {

using PathId = quint32;

enum class PathKind : quint8 { Element, Attribute, Text };

/// The last step of a source path.
struct Step {
    PathKind kind = PathKind::Element;
    std::string uri;
    std::string name;

    bool isNil() const
    {
        return kind == PathKind::Attribute && name == "nil" && uri == "http://www.w3.org/2001/XMLSchema-instance";
    }

    /// Tells apart all steps below all parents.
    std::string keyBelow(qint64 parent) const;
};

/// A path as users type it for --record and --skip: `/shop/order`, `/shop/order/@id`, or only its end, `order`.
class PathPattern {
public:
    explicit PathPattern(const QString &typed);

    bool matches(std::string_view path) const;
    /// Whether the pattern spells out `path` as one of the elements around what it matches.
    bool leadsThrough(std::string_view path) const;
    const QString &typed() const { return m_typed; }

private:
    QString m_typed;
    std::string m_steps;
    bool m_fromRoot = false;
};

bool anyMatches(const std::vector<PathPattern> &patterns, std::string_view path);

/// Gives each source path of a load a handle, on any thread. Handles depend on timing, so nothing is ordered by them.
class PathTable {
public:
    static constexpr PathId document = 0;

    struct Path {
        PathId id = document;
        PathId parent = document;
        Step step{};
        bool skipped = false;
        bool nil = false;
    };

    PathTable(qint64 limit, std::vector<PathPattern> skips);

    const Path &child(PathId parent, const Step &step);
    const Path &at(PathId id) const;
    size_t size() const;
    /// The typed form of each --skip that has matched something.
    QStringList skipsUsed() const;

    static constexpr PathId textOf(PathId element) { return element + 1; }

private:
    bool isSkipped(PathId parent, const Step &step);

    qint64 m_limit;
    std::vector<PathPattern> m_skips;
    QStringList m_skipsUsed;
    mutable std::mutex m_mutex;
    std::deque<Path> m_paths;
    std::unordered_map<std::string, PathId> m_ids;
};

} // namespace sluice
