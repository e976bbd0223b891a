#pragma once

#include "shape/batch.h"

#include <QJsonArray>

#include <span>

namespace sluice {

class Dtd;

/// A stretch of a block's text that is read, or rejected, as a whole.
struct Piece {
    enum Kind : quint8 {
        Record,
        Field,        ///< A child of an enclosing element that is not a record.
        Text,         ///< Words that stand in an enclosing element itself.
        Open,         ///< The start tag of an enclosing element.
        OpenRecord,   ///< The same, of a record whose children follow as fields.
        CorrectedTag, ///< Gives the open element the attributes that its broken start tag could not.
        Close,
        Broken ///< Has no text in the block, only a flaw.
    };

    Kind kind = Record;
    bool adjoins = false; ///< Only white space lies between the piece before and this one.
    quint32 begin = 0;
    quint32 end = 0;
    qint32 flaw = -1; ///< Of Block::flaws: why it is a reject, if that is known already.

    bool isRecord() const { return kind == Record || kind == OpenRecord; }
};

/// Pieces that follow each other in one document, with all that is needed to read them alone.
struct Section {
    size_t entry = 0; ///< Of the block's entries.
    size_t firstPiece = 0;
    quint32 begin = 0; ///< In the block's text, of what is at `offset` and `line` in the entry.
    qint64 offset = 0;
    qint64 line = 1;
    std::shared_ptr<const Dtd> dtd;
    std::vector<std::string> openTags;
    qint64 storedParentRow = 0; ///< For a corrected reject: the row of the innermost open element.
    QJsonObject layout{};       ///< Of CSV or JSON, in place of the DTD and the tags.
};

/// What the cutter hands to a worker.
struct Block {
    ByteBuffer text;
    std::vector<Piece> pieces;
    std::vector<Section> sections;
    std::vector<Reject> flaws;
    BatchNews news;
    qint64 inputBytes = 0;

    std::string_view textOf(const Piece &piece) const
    {
        return text.view().substr(piece.begin, piece.end - piece.begin);
    }

    std::span<const Piece> piecesOf(const Section &section) const
    {
        const size_t end = &section == &sections.back() ? pieces.size() : (&section + 1)->firstPiece;
        return std::span(pieces).subspan(section.firstPiece, end - section.firstPiece);
    }

    /// Makes a reject of the record at that offset.
    void refuse(qint64 entryNumber, qint64 offset, const QString &reason);

    /// With something for each entry, so that empty ones fill a block too.
    qint64 weight() const { return inputBytes + 200 * std::ssize(news.entries); }

    void clear()
    {
        text.resize(0);
        pieces.clear();
        sections.clear();
        flaws.clear();
        news = {};
        inputBytes = 0;
    }
};

/// Where a piece stands, as far as reading it needs to know. Rejects keep it, so that a correction can be read.
struct PieceContext {
    std::vector<std::string> openTags;
    std::string doctype;
    QJsonArray validation{}; ///< How far the schema had got.
    QJsonObject layout{};

    QJsonObject toJson() const;
    static PieceContext fromJson(const QJsonObject &json);
};

} // namespace sluice
