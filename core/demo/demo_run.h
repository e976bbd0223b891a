#pragma once

#include "demo/dom_parse.h"
#include "job/load_options.h"
#include "job/run.h"

#include <mutex>

namespace sluice {

/// The show: writes a catalog, loads it, and then parses the same file as one tree. Each has the machine to itself.
class DemoRun {
public:
    enum class Step { Writing, Loading, Parsing, Done };

    struct State {
        Step step = Step::Writing;
        double fraction = 0; ///< Of the step.
        Run load{};
        DomState dom{};
        History domMemory{};
    };

    /// Its files go into `folder`.
    DemoRun(QString folder, qint64 xmlBytes, qint64 capBytes);

    /// Throws Failure or Cancelled.
    void run(const Progress &progress);
    /// For any thread.
    State state() const;

    qint64 xmlBytes() const { return m_xmlBytes; }
    qint64 capBytes() const { return m_capBytes; }
    QString database() const;

    /// Gives the path of the catalog, which is written only if it is not there yet.
    static QString catalogIn(const QString &folder, qint64 xmlBytes, const std::function<void(double)> &onProgress);

private:
    void load(const QString &source, const Progress &progress);
    void update(const std::function<void(State &)> &change);

    QString m_folder;
    qint64 m_xmlBytes;
    qint64 m_capBytes;
    mutable std::mutex m_mutex;
    State m_state;
};

} // namespace sluice
