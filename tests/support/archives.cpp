#include "support/archives.h"

#include <QtEndian>

#include <zlib.h>

namespace sluice::test {
namespace {

QByteArray number(quint64 value, int bytes)
{
    const quint64 little = qToLittleEndian(value);
    return {reinterpret_cast<const char *>(&little), bytes};
}

quint32 crcOf(const QByteArray &data)
{
    return static_cast<quint32>(crc32_z(0, reinterpret_cast<const Bytef *>(data.constData()), data.size()));
}

QByteArray deflated(const QByteArray &data)
{
    // qCompress puts a length and zlib's header before the stream, and a checksum after it.
    return data.isEmpty() ? QByteArray("\3\0", 2) : qCompress(data, 1).mid(6).chopped(4);
}

} // namespace

QByteArray zip(const QList<ZipEntry> &entries)
{
    QByteArray body;
    QByteArray directory;
    for (const ZipEntry &entry : entries) {
        const QByteArray packed = entry.deflated ? deflated(entry.data) : entry.data;
        const auto small = [&](qsizetype value) { return number(entry.zip64 ? 0xFFFFFFFF : value, 4); };
        QByteArray extra = entry.extraFields;
        if (entry.zip64)
            extra += number(1, 2) + number(24, 2) + number(entry.data.size(), 8) + number(packed.size(), 8)
                     + number(body.size(), 8);
        const QByteArray common = number(45, 2) + number(0, 2) + number(entry.deflated ? 8 : 0, 2) + number(0x210000, 4)
                                  + number(crcOf(entry.data) ^ entry.crcError, 4) + small(packed.size())
                                  + small(entry.data.size()) + number(entry.name.size(), 2) + number(extra.size(), 2);
        directory += "PK\1\2" + number(45, 2) + common + QByteArray(10, '\0') + small(body.size()) + entry.name + extra;
        body += "PK\3\4" + common + entry.name + extra + packed;
    }
    return body + directory + "PK\5\6" + number(0, 4) + number(entries.size(), 2) + number(entries.size(), 2)
           + number(directory.size(), 4) + number(body.size(), 4) + number(0, 2);
}

QByteArray gzip(const QByteArray &data)
{
    return QByteArray::fromHex("1f8b0800000000000003") + deflated(data) + number(crcOf(data), 4)
           + number(data.size(), 4);
}

QByteArray unicodePathField(const QByteArray &rawName, const QByteArray &utf8Name)
{
    return number(0x7075, 2) + number(5 + utf8Name.size(), 2) + '\1' + number(crcOf(rawName), 4) + utf8Name;
}

} // namespace sluice::test
