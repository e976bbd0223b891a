#include "job/history.h"

#include <algorithm>

namespace sluice {
namespace {

History::Point merged(const History::Point &earlier, const History::Point &later)
{
    return {later.seconds, std::min(earlier.least, later.least), std::max(earlier.greatest, later.greatest)};
}

} // namespace

void History::add(double seconds, double value)
{
    const Point sample{seconds, value, value};
    if (m_samplesInLast < m_samplesPerPoint) {
        m_points.back() = merged(m_points.back(), sample);
        ++m_samplesInLast;
        return;
    }
    if (m_points.size() == capacity) {
        for (size_t index = 0; index < capacity / 2; ++index)
            m_points[index] = merged(m_points[2 * index], m_points[2 * index + 1]);
        m_points.resize(capacity / 2);
        m_samplesPerPoint *= 2;
    }
    m_points.push_back(sample);
    m_samplesInLast = 1;
}

} // namespace sluice
