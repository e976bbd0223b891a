#include "job/history.h"

#include <algorithm>
#include <cmath>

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

double History::greatest() const
{
    double greatest = 0;
    for (const Point &point : m_points)
        greatest = std::max(greatest, point.greatest);
    return greatest;
}

QJsonArray History::toJson() const
{
    QJsonArray json;
    for (const Point &point : m_points)
        json << QJsonArray{std::round(point.seconds * 1e4) / 1e4, std::round(point.least), std::round(point.greatest)};
    return json;
}

History History::fromJson(const QJsonArray &json)
{
    History history;
    for (const QJsonValue point : json)
        history.m_points.push_back({point[0].toDouble(), point[1].toDouble(), point[2].toDouble()});
    return history;
}

} // namespace sluice
