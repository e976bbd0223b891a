#pragma once

#include "job/cutter.h"
#include "store/catalog.h"

#include <QFile>

namespace sluice {

/// Writes the open rejects of a load to a file that a person can correct, and gives their number.
/// The file appears whole or not at all.
qint64 exportRejects(Catalog &catalog, const LoadRecord &load, const QString &path);

/// The content of such a file, with `text` as the correction of one reject.
QByteArray correctionFile(const LoadRecord &load, const Reject &reject, const QString &text);

/// The same, of the corrections that the loads `corrections` have made to `load`.
QByteArray correctionFile(Catalog &catalog, const LoadRecord &load, const QSet<qint64> &corrections);

/// Reads such a file: each text under a marker becomes an entry that is read where its reject stood.
class Corrections {
public:
    static bool isCorrectionsFile(const QString &path);

    Corrections(const QString &path, Catalog &catalog);

    const LoadRecord &correctedLoad() const { return m_load; }
    /// May be called on any one thread at a time, because it no longer needs the database.
    std::optional<CutterEntry> next();

private:
    /// What is needed of an open reject. Many share a context.
    struct Place {
        qint64 id;
        const QJsonObject *context;
        qint64 parentRow;
    };

    QFile m_file;
    LoadRecord m_load;
    QByteArray m_markerStart;
    QByteArray m_nextMarker;
    qint64 m_entryCount = 0;
    std::map<QByteArray, QJsonObject> m_contexts;
    std::map<QByteArray, Place> m_open;
};

} // namespace sluice
