#include "support/cells.h"

#include "job/block_reader.h"
#include "job/cutter.h"

namespace sluice::test {
namespace {

QString describe(const Cell &cell, const Batch &batch, const PathTable &paths)
{
    QString line = QString::number(cell.kind) + ' ';
    for (PathId id = cell.path; id != PathTable::document; id = paths.at(id).parent)
        line += toQString(paths.at(id).step.keyBelow(0));
    if (cell.kind == Cell::Reject) {
        const Reject &reject = batch.rejects.at(static_cast<size_t>(cell.number()));
        return line + QStringLiteral(" line %1 at %2: ").arg(reject.line).arg(reject.offset) + reject.reason
               + toBytes(reject.raw).toPercentEncoding("<>/ =\"");
    }
    if (cell.kind == Cell::Record)
        return line + " at " + QString::number(cell.number());
    if (cell.kind == Cell::TextElement || cell.kind == Cell::Attribute)
        return line + " = " + toBytes(batch.valueOf(cell)).toPercentEncoding("<>/ =\"");
    return line;
}

} // namespace

QStringList readCells(std::string_view bytes, ReaderChoice reader, size_t blockBytes, Format format)
{
    std::optional<CutterEntry> only(
        CutterEntry{{.number = 1,
                     .name = "in",
                     .stream = std::make_unique<PeekStream>(std::make_unique<MemoryStream>(std::string(bytes))),
                     .format = format}});
    Progress progress;
    const Limits limits{.entityBytes = 100'000};
    Cutter cutter([&] { return std::exchange(only, std::nullopt); }, {limits, blockBytes}, {}, progress);
    PathTable paths(limits.paths, {});
    BlockReader blocks(paths, reader, limits);
    Block block;
    Batch batch;
    QStringList lines;
    while (cutter.next(block)) {
        blocks.read(block, batch);
        if (batch.news.entries.back().status == EntryState::Status::Failed)
            return {batch.news.entries.back().reason};
        for (const Cell &cell : batch.cells) {
            if (cell.kind != Cell::Entry)
                lines << describe(cell, batch, paths);
        }
    }
    return lines;
}

} // namespace sluice::test
