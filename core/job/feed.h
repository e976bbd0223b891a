#pragma once

#include "job/block_reader.h"
#include "job/cutter.h"
#include "job/load_options.h"
#include "job/pipeline.h"
#include "job/surroundings.h"

namespace sluice {

/// The way from an input to blocks, and from those to batches. Loading, splitting and converting all begin with it.
class Feed {
public:
    struct Extras {
        std::map<std::string, PlanNode::Role> knownRoles{};
        QJsonArray knownLayouts{};
        /// In place of the entries of the source.
        std::function<std::optional<CutterEntry>(Source &)> nextEntry{};
        bool holdsRecordsWhole = false;
        bool keepsBlocks = false; ///< With their batches.
    };

    Feed(Input &input, const LoadOptions &options, Extras extras, Progress &progress);
    Q_DISABLE_COPY_MOVE(Feed)

    Source &source() { return *m_source; }
    Cutter &cutter() { return m_cutter; }
    const PathTable &paths() const { return m_paths; }

    /// For one thread.
    Pipeline::Reader makeReader(BlockReader::Profiling profiling);
    void run(std::function<bool(Block &)> cut, std::function<void(Batch &)> write);

private:
    CutSettings settingsFor(Extras &extras);

    const LoadOptions &m_options;
    Progress &m_progress;
    bool m_keepsBlocks;
    Surroundings m_surroundings;
    std::unique_ptr<Source> m_source;
    Cutter m_cutter;
    PathTable m_paths;
};

/// As the options have it read.
std::unique_ptr<Input> openInput(const QString &source, const LoadOptions &options, PasswordSource password,
                                 Progress &progress, bool isEager = false);

} // namespace sluice
