#include "shape/path_table.h"

#include "base/failure.h"
#include "base/units.h"

#include <QRegularExpression>

namespace sluice {

std::string Step::keyBelow(qint64 parent) const
{
    return std::to_string(parent)
           + (kind == PathKind::Element ? '/'
              : kind == PathKind::Text  ? '#'
                                        : '@')
           + name + ' ' + uri;
}

PathPattern::PathPattern(const QString &typed)
    : m_typed(typed.trimmed())
    , m_fromRoot(m_typed.startsWith('/') && !m_typed.startsWith("//"))
{
    static const QRegularExpression prefix("[^/@:]+:");
    m_steps = ('/' + QString(m_typed).remove(prefix).split('/', Qt::SkipEmptyParts).join('/')).toStdString();
}

bool PathPattern::matches(std::string_view path) const
{
    return m_fromRoot ? path == m_steps : path.ends_with(m_steps);
}

bool PathPattern::leadsThrough(std::string_view path) const
{
    return m_fromRoot && m_steps.size() > path.size() && m_steps.starts_with(path) && m_steps[path.size()] == '/';
}

bool anyMatches(const std::vector<PathPattern> &patterns, std::string_view path)
{
    return std::any_of(patterns.begin(), patterns.end(), [&](const auto &pattern) { return pattern.matches(path); });
}

PathTable::PathTable(qint64 limit, std::vector<PathPattern> skips)
    : m_limit(limit)
    , m_skips(std::move(skips))
    , m_paths(1)
{
}

const PathTable::Path &PathTable::child(PathId parent, const Step &step)
{
    const std::string key = step.keyBelow(parent);
    const std::lock_guard lock(m_mutex);
    if (const auto known = m_ids.find(key); known != m_ids.end())
        return m_paths[known->second];
    if (static_cast<qint64>(m_ids.size()) >= m_limit) {
        throw BadInput(Tr::tr("The source has more different paths than the limit of %1 (--max-paths). "
                              "Are its element names values, such as ids?")
                           .arg(formatCount(m_limit)));
    }
    const auto id = static_cast<PathId>(m_paths.size());
    const bool skipped = isSkipped(parent, step);
    m_ids.emplace(key, id);
    m_paths.push_back({id, parent, step, skipped, step.isNil()});
    if (step.kind == PathKind::Element)
        m_paths.push_back({textOf(id), id, {PathKind::Text, {}, {}}, skipped});
    return m_paths[id];
}

bool PathTable::isSkipped(PathId parent, const Step &step)
{
    if (m_skips.empty() || m_paths[parent].skipped)
        return m_paths[parent].skipped;
    std::string path = (step.kind == PathKind::Attribute ? "/@" : "/") + step.name;
    for (PathId above = parent; above != document; above = m_paths[above].parent)
        path.insert(0, '/' + m_paths[above].step.name);
    for (const PathPattern &skip : m_skips) {
        if (skip.matches(path) && !m_skipsUsed.contains(skip.typed()))
            m_skipsUsed << skip.typed();
    }
    return anyMatches(m_skips, path);
}

const PathTable::Path &PathTable::at(PathId id) const
{
    const std::lock_guard lock(m_mutex);
    return m_paths[id];
}

size_t PathTable::size() const
{
    const std::lock_guard lock(m_mutex);
    return m_paths.size();
}

QStringList PathTable::skipsUsed() const
{
    const std::lock_guard lock(m_mutex);
    return m_skipsUsed;
}

} // namespace sluice
