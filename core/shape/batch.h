#pragma once

#include "base/byte_buffer.h"
#include "shape/path_table.h"
#include "shape/profile.h"

#include <QStringList>

#include <optional>

namespace sluice {

struct Block;

/// One event of the input. A batch's cells, in order, say all that its rows will hold, whatever tables those are in.
struct Cell {
    enum Kind : quint8 {
        Element,        ///< With no text of its own.
        TextElement,    ///< Its text is in Batch::texts.
        EmptyElement,   ///< Attributes and no content: empty where other elements at its path have text.
        Attribute,      ///< Its value is in Batch::attributes.
        EmptyList,      ///< A JSON array with no members, which makes no row.
        Record,         ///< The element that follows is a record, at the byte offset number().
        Enclosing,      ///< The element that follows holds records.
        CorrectedField, ///< The element that follows is a field of a row that another load wrote.
        Reject,         ///< Batch::rejects[number()] stood here, in the element at `path`.
        Entry,          ///< The cells that follow are from the entry number().
        StoredRow,      ///< The element at `path` is open, and its row has the _id number().
    };

    enum Flags : quint8 {
        NoFlags = 0,
        Listed = 1,          ///< A member of a JSON array: it gets a table even where it is the only one.
        Literal = 2,         ///< A JSON number or boolean, or with no text a null.
        HoldsList = 4,       ///< An array that has no key, and so no other way to be an element.
        AmongSemicolons = 8, ///< Where a comma cannot separate fields, a point may well separate thousands.
    };

    PathId path;
    Kind kind;
    quint8 flags;
    quint32 offset;
    quint32 size;

    qint64 number() const { return static_cast<qint64>(quint64{offset} << 32U | size); }

    static Cell mark(Kind kind, PathId path, qint64 number = 0)
    {
        return {path, kind, NoFlags, static_cast<quint32>(static_cast<quint64>(number) >> 32U),
                static_cast<quint32>(number)};
    }
};

struct Reject {
    QString entry{};
    qint64 line = 0;
    qint64 offset = 0; ///< Of its first byte, in the entry's text as UTF-8.
    qint64 bytes = 0;  ///< In the source. `raw` holds them all, except of a record past the size limit.
    QString reason{};
    std::string raw{};
    qint64 faultLine = 0;  ///< In `raw`, from 0.
    qint64 faultByte = -1; ///< In `raw`; negative where only the line is known.
    QJsonObject context{}; ///< What its reader needs in order to read a corrected text in the same place.
    qint64 parentRow = 0;
    qint64 entryNumber = 0;
};

/// An entry that a batch has cells of, or news about.
struct EntryState {
    enum class Status { Open, Done, Skipped, Failed };

    qint64 number = 0;
    QString name;
    Status status = Status::Open;
    QString reason{};
    bool continued = false; ///< It began in an earlier batch. Such an entry began as the only one of its batch.
    qint64 line = 0;        ///< Of the cause of its failure, if that has one.
    qint64 count = 0;       ///< Its records and rejects in this batch.
    qint64 corrects = 0;    ///< The reject that it is the correction of.
    QString fileHash{};
    QJsonObject layout{};    ///< Of CSV or JSON: its encoding, table and fields.
    QByteArray correction{}; ///< Its text, if it is a correction: that file is seldom kept.
};

/// What a stretch of input says of itself, apart from its values.
struct BatchNews {
    std::vector<EntryState> entries;
    QStringList notes;
    /// Where reading goes on after this batch. The writer can commit only when there is one.
    std::optional<QJsonObject> resumePoint;
    bool isDueToCommit = false;
    /// Elements of earlier batches that this one has shown to be records.
    qint64 earlierRecords = 0;
};

/// Values on their way from a reader to the writer, keyed by source path.
struct Batch {
    std::vector<Cell> cells;
    ByteBuffer texts;
    ByteBuffer attributes;
    std::vector<std::pair<PathId, Profile>> profiles;
    std::vector<Reject> rejects;
    BatchNews news;
    std::shared_ptr<Block> block; ///< Its text, where that may have to be read again.
    qint64 records = 0;
    qint64 fastRecords = 0;
    qint64 inputBytes = 0;

    std::string_view valueOf(const Cell &cell) const
    {
        const ByteBuffer &buffer = cell.kind == Cell::Attribute ? attributes : texts;
        return {buffer.data() + cell.offset, cell.size};
    }

    /// Roughly. Tiny records take more as cells than they did as text.
    qint64 heldBytes() const
    {
        const size_t others = profiles.size() + rejects.size() + news.entries.size();
        const size_t bytes = cells.size() * sizeof(Cell) + texts.size() + attributes.size() + others * 300;
        return static_cast<qint64>(bytes);
    }

    /// Keeps the buffers, so that the next batch touches no new pages.
    void clear()
    {
        cells.clear();
        for (ByteBuffer *buffer : {&texts, &attributes}) {
            buffer->resize(0);
            buffer->room(1); // An empty value still needs an address, or it would read as NULL.
        }
        profiles.clear();
        rejects.clear();
        news = {};
        records = fastRecords = inputBytes = 0;
    }
};

} // namespace sluice
