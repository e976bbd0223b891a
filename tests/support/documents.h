#pragma once

#include <QStringList>

namespace sluice::test {

/// A random document, and what a load of it must hold. Its records are /doc/group/rec and /doc/group/other.
struct Document {
    struct Record {
        qsizetype begin = 0;
        qsizetype end = 0;
        QStringList values; ///< "path=value", for each attribute and each text that is not blank.
    };

    QByteArray xml;
    QList<Record> records; ///< Each has its place in this list as the attribute `n`.
};

Document randomDocument(quint32 seed, int records);

} // namespace sluice::test
