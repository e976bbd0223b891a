#include "widgets/exporter.h"

#include "base/units.h"
#include "widgets/busy_bar.h"
#include "widgets/dialogs.h"

namespace sluice::ui {

Exporter::Exporter(Banner &banner)
    : m_banner(banner)
{
    setLayout(column({new BusyBar(m_task, tr("Exporting…"), "cancelExport")}));
    hide();
    connect(&m_task, &Task::runningChanged, this, [this] { setVisible(m_task.isRunning()); });
}

void Exporter::start(const QString &proposedPath, Offer offer, const Write &write)
{
    if (m_task.isRunning())
        return m_banner.tell(Banner::Warning, tr("An export is under way. Wait for it, or cancel it."));
    const QString forExcel = tr("CSV for Excel, with a byte order mark (*.csv)");
    const QStringList flat{forExcel,
                           tr("CSV in plain UTF-8 (*.csv)"),
                           tr("Excel workbook (*.xlsx)"),
                           tr("Tab-separated (*.tsv)"),
                           tr("JSON (*.json)"),
                           tr("JSON Lines (*.jsonl)"),
                           tr("XML (*.xml)")};
    const QStringList nested{tr("JSON, with child tables nested (*.json)"),
                             tr("JSON Lines, with child tables nested (*.jsonl)"),
                             tr("XML, with child tables nested (*.xml)")};
    const auto take = [=, this](const QString &path, const QString &filter) {
        // An ending that was typed overrules the filter.
        OutputTarget target{path, OutputTarget::formatOf(path).value_or(
                                      OutputTarget::formatOf(filter.chopped(1)).value_or(OutputFormat::Csv))};
        target.hasByteOrderMark = filter == forExcel;
        const Nesting nesting = nested.contains(filter) && target.canNest() ? Nesting::WithChildren : Nesting::Flat;
        m_task.start(
            [=](Progress &progress) { return write(target, nesting, progress); },
            [this, path](const Written &written) {
                const QStringList lines = QStringList{tr("Saved %1. Rows: %2.").arg(path, formatCount(written.rows))}
                                          + written.problems + written.notes;
                m_banner.tell(written.problems.isEmpty() ? Banner::Info : Banner::Warning, lines.mid(0, 4).join(' '));
            },
            m_banner.tellingFailures());
    };
    askSaveFormat(window(), tr("Export"), proposedPath, offer == Offer::NestingToo ? flat + nested : flat, take);
}

} // namespace sluice::ui
