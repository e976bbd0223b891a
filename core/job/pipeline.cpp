#include "job/pipeline.h"

#include <condition_variable>
#include <thread>

namespace sluice {
namespace {

/// No thread is tied to cutting or reading, and the writing thread does both when it has nothing to write.
/// That keeps two cores busy whichever stage is the slowest.
class Crew {
public:
    Crew(const Pipeline &stages, qint64 queueBytes, Progress &progress)
        : m_stages(stages)
        , m_queueBytes(queueBytes)
        , m_progress(progress)
    {
    }

    void work(bool writes)
    {
        std::unique_lock lock(m_mutex, std::defer_lock);
        try {
            Block block;
            const Pipeline::Reader read = m_stages.makeReader();
            lock.lock();
            while (!m_failure && !(m_isCut && (!writes || m_written == m_cutCount))) {
                if (writes && m_ready.contains(m_written))
                    writeNext(lock);
                else if (!m_isCut && !m_isCutting && m_queuedBytes < m_queueBytes)
                    cutAndRead(lock, block, read);
                else
                    m_changed.wait(lock);
            }
        } catch (...) {
            if (!lock.owns_lock())
                lock.lock();
            if (!m_failure)
                m_failure = std::current_exception();
            m_changed.notify_all();
        }
    }

    void rethrow() const
    {
        if (m_failure)
            std::rethrow_exception(m_failure);
    }

private:
    struct Ready {
        std::unique_ptr<Batch> batch;
        qint64 weight = 0;
    };

    void cutAndRead(std::unique_lock<std::mutex> &lock, Block &block, const Pipeline::Reader &read)
    {
        m_isCutting = true;
        lock.unlock();
        const bool hasBlock = m_stages.cut(block);
        lock.lock();
        m_isCutting = false;
        m_isCut = !hasBlock;
        m_changed.notify_all();
        if (!hasBlock)
            return;

        const qint64 number = m_cutCount++;
        Ready ready{nullptr, block.inputBytes};
        m_queuedBytes += ready.weight;
        if (m_spare.empty())
            m_spare.push_back(std::make_unique<Batch>());
        ready.batch = std::move(m_spare.back());
        m_spare.pop_back();
        lock.unlock();
        {
            const StageTimer timer(m_progress, Stage::Read);
            read(block, *ready.batch);
        }
        lock.lock();
        const qint64 growth = std::max<qint64>(0, ready.batch->heldBytes() - ready.weight);
        ready.weight += growth;
        m_queuedBytes += growth;
        m_ready.emplace(number, std::move(ready));
        m_changed.notify_all();
    }

    void writeNext(std::unique_lock<std::mutex> &lock)
    {
        Ready ready = std::move(m_ready.extract(m_written).mapped());
        lock.unlock();
        m_progress.throwIfCancelled();
        {
            const StageTimer timer(m_progress, Stage::Write);
            m_stages.write(*ready.batch);
        }
        lock.lock();
        ++m_written;
        m_queuedBytes -= ready.weight;
        if (ready.weight < m_queueBytes) // The buffers of one huge record are not kept for the rest of the load.
            m_spare.push_back(std::move(ready.batch));
        m_changed.notify_all();
    }

    const Pipeline &m_stages;
    qint64 m_queueBytes;
    Progress &m_progress;

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::exception_ptr m_failure;
    bool m_isCutting = false;
    bool m_isCut = false;
    qint64 m_cutCount = 0;
    qint64 m_written = 0;
    qint64 m_queuedBytes = 0;
    std::map<qint64, Ready> m_ready;
    std::vector<std::unique_ptr<Batch>> m_spare;
};

} // namespace

void Pipeline::run(int threads, qint64 queueBytes, Progress &progress) const
{
    Crew crew(*this, queueBytes, progress);
    {
        std::vector<std::jthread> workers;
        for (int worker = 1; worker < threads; ++worker)
            workers.emplace_back([&] { crew.work(false); });
        crew.work(true);
    }
    crew.rethrow();
}

} // namespace sluice
