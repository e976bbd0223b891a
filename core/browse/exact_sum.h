#pragma once

#include <QHash>
#include <QString>

struct sqlite3;

namespace sluice {

/// Gives a connection a sum(), total() and avg() that add decimals as decimals. SQLite's own add binary fractions, and
/// drift by cents over millions of prices. A REAL counts as its first 15 digits, which is all that Silver puts in one.
class ExactSums {
public:
    /// No statement may use them once it has gone.
    explicit ExactSums(sqlite3 *connection);
    Q_DISABLE_COPY_MOVE(ExactSums)

    /// All digits of a total that has more than a REAL can hold, by the REAL that SQL was given. Otherwise null.
    QString digitsOf(double total) const { return m_longTotals.value(total); }
    bool hasLongTotals() const { return !m_longTotals.isEmpty(); }
    void remember(double total, const QString &digits);

private:
    QHash<double, QString> m_longTotals;
};

} // namespace sluice
