#pragma once

#include "browse/csv.h"
#include "widgets/parts.h"
#include "widgets/task.h"

namespace sluice::ui {

/// Asks where to, exports off the window's thread, and says in a banner how it went. It shows while it works.
class CsvExporter : public QWidget {
    Q_OBJECT

public:
    /// Gives the number of rows.
    using Write = std::function<qint64(const CsvFile::Target &, Progress &)>;

    explicit CsvExporter(Banner &banner);

    void start(const QString &proposedPath, const Write &write, const QString &note = {});

private:
    Banner &m_banner;
    Task m_task{tr("An export is under way, and will leave no file.")};
};

} // namespace sluice::ui
