#include "widgets/reject_export.h"

#include "job/loads.h"
#include "widgets/background.h"

#include <QFileDialog>

namespace sluice::ui {

void exportRejectsOf(const QString &database, qint64 load, Banner *banner)
{
    const QString proposed = QFileInfo(database).dir().filePath(QStringLiteral("rejects-%1.xml").arg(load));
    const QString path = QFileDialog::getSaveFileName(banner->window(), Tr::tr("Export rejects"), proposed);
    if (path.isEmpty())
        return;
    inBackground(
        banner, [=] { return exportRejects(database, load, path); },
        [=](qint64 count) {
            banner->tell(
                Banner::Info,
                Tr::tr("Exported to %1: %2. Correct them in a text editor, then drop that file on this window.")
                    .arg(path, formatCount(count)));
        },
        [=](const QString &why) { banner->tell(Banner::Error, why); });
}

} // namespace sluice::ui
