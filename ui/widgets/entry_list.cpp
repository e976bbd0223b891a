#include "widgets/entry_list.h"

#include "base/units.h"
#include "widgets/parts.h"

#include <QTableWidget>

namespace sluice::ui {

QTableWidget *makeEntryList()
{
    return makeTable("entries", Tr::tr("Entries"), {Tr::tr("Entry"), Tr::tr("Records"), Tr::tr("Note")}, {1});
}

QString showEntries(QTableWidget &list, const std::vector<LoadReport> &loads)
{
    list.setRowCount(0);
    qint64 total = 0;
    bool mayHaveMore = false;
    for (const LoadReport &load : loads) {
        for (const EntryState &entry : load.firstFailedEntries)
            addRow(list, {entry.name, {}, Tr::tr("Failed. %1").arg(translated(entry.reason))});
        for (const EntryState &entry : load.firstEntries) {
            if (entry.status == EntryState::Status::Done)
                addRow(list,
                       {entry.name, formatCount(entry.count) + (load.isPartial ? "+" : ""), translated(entry.reason)});
            else if (entry.status == EntryState::Status::Skipped)
                addRow(list, {entry.name, {}, Tr::tr("Skipped. %1").arg(translated(entry.reason))});
        }
        for (const QString &name : load.unreadEntries.names)
            addRow(list, {name, {}, Tr::tr("Not in the preview")});
        total += load.entriesDone + load.entriesSkipped + load.entriesFailed + load.unreadEntries.names.size();
        mayHaveMore |= !load.unreadEntries.areAll;
    }
    if (total > list.rowCount())
        addRow(list, {Tr::tr("and %1 more").arg(formatCount(total - list.rowCount()))});
    fitColumns(list);
    return Tr::tr("Entries (%1)").arg(formatCount(total) + (mayHaveMore ? "+" : ""));
}

} // namespace sluice::ui
