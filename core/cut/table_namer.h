#pragma once

#include "source/format.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QSet>

namespace sluice {

/// CSV and JSON have no root element to say what their records are. A file's table is named after the file, unless an
/// earlier one had the same fields. Letter case and punctuation do not tell names apart.
class TableNamer {
public:
    struct Named {
        QString table;
        QStringList fields; ///< Spelt as the table has them.
    };

    /// A name that `isGiven` holds whatever the fields are.
    Named name(Format format, const QString &wanted, bool isGiven, const QStringList &fields);

    /// Takes note of the layout of an entry, of this load or an earlier one.
    void learn(const QJsonObject &layout);
    static QJsonObject layoutOf(Format format, const Named &named);
    QJsonArray toJson() const;

private:
    struct Known {
        Format format{};
        Named named;
        QSet<QString> keys;
    };

    const Known *find(Format format, const QString &wanted, const QSet<QString> &keys) const;
    void add(Format format, const Named &named);

    std::vector<Known> m_known;
};

} // namespace sluice
