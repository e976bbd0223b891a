#include "widgets/csv_exporter.h"

#include "base/units.h"
#include "widgets/busy_bar.h"
#include "widgets/dialogs.h"

namespace sluice::ui {

CsvExporter::CsvExporter(Banner &banner)
    : m_banner(banner)
{
    setLayout(column({new BusyBar(m_task, tr("Exporting…"), "cancelExport")}));
    hide();
    connect(&m_task, &Task::runningChanged, this, [this] { setVisible(m_task.isRunning()); });
}

void CsvExporter::start(const QString &proposedPath, const Write &write, const QString &note)
{
    if (m_task.isRunning())
        return m_banner.tell(Banner::Warning, tr("An export is under way. Wait for it, or cancel it."));
    askCsvTarget(window(), proposedPath, [this, write, note](const CsvFile::Target &target) {
        m_task.start([=](Progress &progress) { return write(target, progress); },
                     [this, target, note](qint64 rows) {
                         m_banner.tell(Banner::Info, tr("Saved %1. Rows: %2.").arg(target.path, formatCount(rows))
                                                         + (note.isEmpty() ? note : ' ' + note));
                     },
                     m_banner.tellingFailures());
    });
}

} // namespace sluice::ui
