#include "cut/block.h"

#include <QJsonArray>

namespace sluice {

// Latin-1 carries any bytes through JSON, and a broken tag need not be UTF-8.
QJsonObject PieceContext::toJson() const
{
    QJsonArray tags;
    for (const std::string &tag : openTags)
        tags << QString::fromLatin1(toBytes(tag));
    if (!layout.isEmpty())
        return {{"layout", layout}};
    return {{"open_tags", tags}, {"doctype", QString::fromLatin1(toBytes(doctype))}, {"validation", validation}};
}

PieceContext PieceContext::fromJson(const QJsonObject &json)
{
    PieceContext context;
    for (const QJsonValue tag : json["open_tags"].toArray())
        context.openTags.push_back(tag.toString().toLatin1().toStdString());
    context.doctype = json["doctype"].toString().toLatin1().toStdString();
    context.validation = json["validation"].toArray();
    context.layout = json["layout"].toObject();
    return context;
}

void Block::refuse(qint64 entryNumber, qint64 offset, const QString &reason)
{
    for (const Section &section : sections) {
        if (news.entries[section.entry].number != entryNumber)
            continue;
        const std::span<const Piece> own = piecesOf(section);
        const qint64 begin = section.begin + offset - section.offset;
        for (auto piece =
                 std::partition_point(own.begin(), own.end(), [&](const Piece &one) { return one.begin < begin; });
             piece != own.end() && piece->begin == begin; ++piece) {
            if (piece->isRecord()) {
                pieces[section.firstPiece + static_cast<size_t>(piece - own.begin())].flaw =
                    static_cast<qint32>(flaws.size());
                flaws.push_back({.reason = reason});
            }
        }
    }
}

} // namespace sluice
