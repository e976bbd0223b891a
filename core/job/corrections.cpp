#include "job/corrections.h"

#include "base/output_file.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>

namespace sluice {
namespace {

constexpr int rejectsPerQuery = 64;

/// The hash of the source is part of it, so no rejected text can pass for a marker.
QByteArray markerStart(const LoadRecord &load)
{
    return "<?sluice-reject-" + load.hash.left(8).toLatin1() + ' ';
}

/// Unlike its id, this is the same after its source has been loaded again.
QByteArray placeOf(const Reject &reject)
{
    return QStringLiteral("%1:%2+%3").arg(reject.entryNumber).arg(reject.offset).arg(reject.bytes).toLatin1();
}

QByteArray header(const LoadRecord &load)
{
    return QStringLiteral("<?sluice-rejects source=\"%1\"?>\n<!-- %2 -->\n")
        .arg(load.hash,
             Tr::tr("Correct the text under each marker, save this file as UTF-8, and load it into the same "
                    "database.\n     Keep the marker lines. To settle a reject without loading anything, put a "
                    "comment in place of its text."))
        .toUtf8();
}

QByteArray underMarker(const LoadRecord &load, const Reject &reject, const QByteArray &text, bool isCut = false)
{
    QString about = Failure(reject.reason, {.entry = reject.entry, .line = reject.line}).describe();
    if (isCut)
        about += ' ' + Tr::tr("Only the start of its text is here.");
    return '\n' + markerStart(load) + placeOf(reject) + ' ' + about.simplified().replace("?>", "? >").toUtf8() + " ?>\n"
           + text + '\n';
}

QRegularExpressionMatch readHeader(QFile &file)
{
    static const QRegularExpression header(R"(^\W{0,4}<\?sluice-rejects source="(\w+)\")");
    return header.match(file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readLine(200)) : QString());
}

template <typename Visit>
void forEachReject(Catalog &catalog, qint64 load, qint64 rawBytes, const Visit &visit)
{
    for (qint64 lastId = 0;;) {
        const std::vector<RejectRecord> page = catalog.rejects(load, lastId, rejectsPerQuery, rawBytes);
        if (page.empty())
            return;
        for (const RejectRecord &reject : page)
            visit(reject);
        lastId = page.back().id;
    }
}

template <typename Visit>
void forEachOpenReject(Catalog &catalog, qint64 load, qint64 rawBytes, const Visit &visit)
{
    forEachReject(catalog, load, rawBytes, [&](const RejectRecord &reject) {
        if (reject.resolvedBy == 0)
            visit(reject);
    });
}

} // namespace

qint64 exportRejects(Catalog &catalog, const LoadRecord &load, const QString &path)
{
    const Wording wording(Wording::Record);
    OutputFile file(path);
    file.write(header(load));
    qint64 count = 0;
    forEachOpenReject(catalog, load.id, -1, [&](const RejectRecord &reject) {
        file.write(underMarker(load, reject, toBytes(reject.raw), std::ssize(reject.raw) < reject.bytes));
        ++count;
    });
    file.commit();
    return count;
}

QByteArray correctionFile(const LoadRecord &load, const Reject &reject, const QString &text)
{
    return header(load) + underMarker(load, reject, text.toUtf8());
}

QByteArray correctionFile(Catalog &catalog, const LoadRecord &load, const QSet<qint64> &corrections)
{
    QByteArray text = header(load);
    forEachReject(catalog, load.id, 0, [&](const RejectRecord &reject) {
        if (corrections.contains(reject.resolvedBy))
            text += underMarker(load, reject, catalog.correctionOf(reject).trimmed());
    });
    return text;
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
                                              ? catalog.loads("hash = ? AND status = 'done'", {header.captured(1)})
                                              : std::vector<LoadRecord>();
    if (loads.empty())
        throw BadInput(Tr::tr("These are the rejects of a load that is not in this database, or is not finished."));
    m_load = loads.front();
    m_markerStart = markerStart(m_load);
    forEachOpenReject(catalog, m_load.id, 0, [&](const RejectRecord &reject) {
        const auto context = m_contexts.emplace(QJsonDocument(reject.context).toJson(), reject.context).first;
        m_open.emplace(placeOf(reject), Place{reject.id, &context->second, reject.parentRow});
    });
    while (!m_file.atEnd() && !m_nextMarker.startsWith(m_markerStart))
        m_nextMarker = m_file.readLine().trimmed();
}

std::optional<CutterEntry> Corrections::next()
{
    if (!m_nextMarker.startsWith(m_markerStart))
        return std::nullopt;
    const QByteArray place = std::exchange(m_nextMarker, {}).mid(m_markerStart.size()).split(' ').first();
    std::string text;
    while (!m_file.atEnd() && m_nextMarker.isEmpty()) {
        const QByteArray line = m_file.readLine();
        if (line.trimmed().startsWith(m_markerStart))
            m_nextMarker = line.trimmed();
        else
            text += toView(line);
    }

    const auto open = m_open.extract(place);
    const qint64 id = open.empty() ? 0 : open.mapped().id;
    CutterEntry next{{.number = ++m_entryCount, .name = "reject " + QString::fromUtf8(place)}, id};
    if (open.empty() || isBlank(text)) {
        next.entry.kind = Entry::Kind::Skipped;
        next.entry.reason = open.empty() ? Tr::tr("It is resolved already.") : Tr::tr("It has no text.");
        return next;
    }
    const bool isComment = open.mapped().context->contains("layout") && trimmed(text).starts_with("<!--")
                           && trimmed(text).ends_with("-->");
    next.correction = toBytes(text);
    next.entry.stream = std::make_unique<PeekStream>(std::make_unique<MemoryStream>(std::move(text)));
    next.context = isComment ? PieceContext() : PieceContext::fromJson(*open.mapped().context);
    next.entry.format = TextOptions::from(next.context.layout).format.value_or(Format::Xml);
    next.parentRow = isComment ? 0 : open.mapped().parentRow;
    return next;
}

} // namespace sluice
