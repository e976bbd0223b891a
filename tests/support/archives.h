#pragma once

#include <QByteArray>
#include <QList>

/// Archives made byte by byte, so that a test can have the ones that no tool here would write.
namespace sluice::test {

struct ZipEntry {
    QByteArray name;
    QByteArray data;
    bool deflated = true;
    QByteArray extraFields{};
    quint32 crcError = 0;
    bool zip64 = false;
};

/// The count of entries wraps at 65,536, as it does with old tools.
QByteArray zip(const QList<ZipEntry> &entries);
QByteArray gzip(const QByteArray &data);
QByteArray unicodePathField(const QByteArray &rawName, const QByteArray &utf8Name);

} // namespace sluice::test
