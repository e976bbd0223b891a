#include "job/corrections.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSaveFile>

namespace sluice {
namespace {

constexpr int rejectsPerQuery = 64;

/// The hash of the source is part of it, so no rejected text can pass for a marker.
QByteArray markerStart(const LoadRecord &load)
{
    return "<?sluice-reject-" + load.hash.left(8).toLatin1() + ' ';
}

QRegularExpressionMatch readHeader(QFile &file)
{
    static const QRegularExpression header(R"(^\W{0,4}<\?sluice-rejects load="(\d+)\" source="(\w+)\")");
    return header.match(file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readLine(200)) : QString());
}

template <typename Visit>
void forEachOpenReject(Catalog &catalog, qint64 load, qint64 rawBytes, const Visit &visit)
{
    for (qint64 lastId = 0;;) {
        const std::vector<RejectRecord> page = catalog.rejects(load, lastId, rejectsPerQuery, rawBytes);
        if (page.empty())
            return;
        for (const RejectRecord &reject : page) {
            if (reject.resolvedBy == 0)
                visit(reject);
        }
        lastId = page.back().id;
    }
}

} // namespace

qint64 exportRejects(Catalog &catalog, const LoadRecord &load, const QString &path)
{
    QSaveFile file(path);
    const auto fail = [&] {
        return Failure(Tr::tr("The file cannot be written: %1.").arg(file.errorString()), {.file = path});
    };
    if (!file.open(QIODevice::WriteOnly))
        throw fail();
    file.write(
        QStringLiteral("<?sluice-rejects load=\"%1\" source=\"%2\"?>\n<!-- %3 -->\n")
            .arg(QString::number(load.id), load.hash,
                 Tr::tr("Correct the text under each marker, save this file as UTF-8, and load it into the same "
                        "database.\n     Keep the marker lines. To settle a reject without loading anything, put a "
                        "comment in place of its text."))
            .toUtf8());
    qint64 count = 0;
    forEachOpenReject(catalog, load.id, -1, [&](const RejectRecord &reject) {
        const QString about = Failure(reject.reason, {.entry = reject.entry, .line = reject.line}).describe();
        file.write('\n' + markerStart(load) + QByteArray::number(reject.id) + ' '
                   + about.simplified().replace("?>", "? >").toUtf8() + " ?>\n" + toBytes(reject.raw) + '\n');
        ++count;
    });
    if (!file.commit())
        throw fail();
    return count;
}

bool Corrections::isCorrectionsFile(const QString &path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && readHeader(file).hasMatch();
}

Corrections::Corrections(const QString &path, Catalog &catalog)
    : m_file(path)
{
    const QRegularExpressionMatch header = readHeader(m_file);
    const std::vector<LoadRecord> loads = catalog.exists()
                                              ? catalog.loads("id = ? AND hash = ? AND status = 'done'",
                                                              {header.captured(1).toLongLong(), header.captured(2)})
                                              : std::vector<LoadRecord>();
    if (loads.empty())
        throw BadInput(Tr::tr("These are the rejects of a load that is not in this database, or is not finished."));
    m_load = loads.front();
    m_markerStart = markerStart(m_load);
    forEachOpenReject(catalog, m_load.id, 0, [&](const RejectRecord &reject) {
        const auto context = m_contexts.emplace(QJsonDocument(reject.context).toJson(), reject.context).first;
        m_open.emplace(reject.id, Place{&context->second, reject.parentRow});
    });
    while (!m_file.atEnd() && !m_nextMarker.startsWith(m_markerStart))
        m_nextMarker = m_file.readLine().trimmed();
}

std::optional<CutterEntry> Corrections::next()
{
    if (!m_nextMarker.startsWith(m_markerStart))
        return std::nullopt;
    const qint64 id = std::exchange(m_nextMarker, {}).mid(m_markerStart.size()).split(' ').first().toLongLong();
    std::string text;
    while (!m_file.atEnd() && m_nextMarker.isEmpty()) {
        const QByteArray line = m_file.readLine();
        if (line.trimmed().startsWith(m_markerStart))
            m_nextMarker = line.trimmed();
        else
            text += toView(line);
    }

    CutterEntry next{{.number = ++m_entryCount, .name = QStringLiteral("reject %1").arg(id)}, id};
    const auto open = m_open.extract(id);
    if (open.empty() || isBlank(text)) {
        next.entry.kind = Entry::Kind::Skipped;
        next.entry.reason = open.empty() ? Tr::tr("It is resolved already.") : Tr::tr("It has no text.");
        return next;
    }
    next.entry.stream = std::make_unique<PeekStream>(std::make_unique<MemoryStream>(std::move(text)));
    next.context = PieceContext::fromJson(*open.mapped().context);
    next.parentRow = open.mapped().parentRow;
    return next;
}

} // namespace sluice
