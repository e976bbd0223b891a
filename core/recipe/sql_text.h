#pragma once

#include <QSet>
#include <QStringList>

#include <functional>

namespace sluice {

/// SQL from a recipe, and what its words tell without a database. Names are in lower case.
struct SqlText {
    /// Throws Failure where it is not one expression or query, and so could reach out of its brackets.
    static SqlText of(const QString &text, qint64 line);

    bool isEmpty() const { return text.isEmpty(); }
    QString bracketed() const { return '(' + text + "\n)"; }

    QString text{};
    qint64 line = 0;
    QStringList tables{}; ///< As often as each is read.
    QSet<QString> names{};
    QSet<QString> joinColumns{};
    QStringList joinExpressions{};
    QStringList parameters{};
    bool readsClock = false;
    bool takesAllColumns = false;
};

/// Puts what `placeholder` gives in the place of each :name, unless that is null.
QString withPlaceholders(const QString &sql, const std::function<QString(const QString &name)> &placeholder);

} // namespace sluice
