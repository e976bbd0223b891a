#pragma once

#include "browse/export.h"
#include "widgets/parts.h"
#include "widgets/task.h"

namespace sluice::ui {

/// Asks where to, exports off the window's thread, and says in a banner how it went. It shows while it works.
class Exporter : public QWidget {
    Q_OBJECT

public:
    enum class Offer { Formats, NestingToo };
    struct Written {
        qint64 rows = 0;
        QStringList notes{};
        QStringList problems{};
    };
    using Write = std::function<Written(const OutputTarget &, Nesting, Progress &)>;

    explicit Exporter(Banner &banner);

    void start(const QString &proposedPath, Offer offer, const Write &write);

private:
    Banner &m_banner;
    Task m_task{tr("An export is under way, and will leave no file.")};
};

} // namespace sluice::ui
