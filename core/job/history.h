#pragma once

#include <QJsonArray>

#include <vector>

namespace sluice {

/// The points of a live chart. However long the run, there are only so many: neighbours merge, and keep their
/// extremes, so that neither a spike nor a stall vanishes.
class History {
public:
    struct Point {
        double seconds = 0;
        double least = 0;
        double greatest = 0;
    };

    static constexpr size_t capacity = 512;

    void add(double seconds, double value);
    const std::vector<Point> &points() const { return m_points; }
    double greatest() const;

    QJsonArray toJson() const;
    static History fromJson(const QJsonArray &json);

private:
    std::vector<Point> m_points;
    size_t m_samplesPerPoint = 1;
    size_t m_samplesInLast = 1;
};

} // namespace sluice
