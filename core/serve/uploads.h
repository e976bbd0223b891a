#pragma once

#include "base/output_file.h"
#include "serve/intake.h"

#include <QLockFile>

namespace sluice {

/// Keeps uploads on disk until the intake has loaded them. What a stop or a crash leaves in its folder is handed to the
/// intake at the next start. For any thread.
class Uploads {
public:
    /// A place in the queue, and a file that leaves nothing behind unless it is accepted.
    class Upload {
    public:
        explicit Upload(Uploads &uploads)
            : m_uploads(uploads)
        {
        }
        ~Upload();
        Q_DISABLE_COPY_MOVE(Upload)

        void begin(const QString &fileName);
        bool hasBegun() const { return m_file.has_value(); }
        void write(QByteArrayView bytes);
        /// Returns once the file is safely on disk.
        Arrival accept();

    private:
        Uploads &m_uploads;
        Arrival m_arrival;
        std::optional<OutputFile> m_file;
        bool m_isAccepted = false;
    };

    /// Throws Failure where it cannot start.
    Uploads(const ServerConfig &config, Intake &intake);

    /// Nothing where the queue is full.
    std::unique_ptr<Upload> begin();

private:
    void takeUpLeftovers();
    void handOver(const Arrival &arrival);

    const ServerConfig &m_config;
    Intake &m_intake;
    QLockFile m_lock;
    std::mutex m_mutex;
    qint64 m_arriving = 0;
};

} // namespace sluice
