#include "base/text.h"
#include "output/csv_writer.h"
#include "output/json_writer.h"
#include "source/content_hash.h"
#include "text/utf8.h"
#include "transfer/destination.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QRandomGenerator>
#include <QTimer>
#include <QUrlQuery>

#include <deque>

using namespace std::chrono_literals;

namespace sluice {
namespace {

constexpr std::chrono::milliseconds firstBackOff = 250ms;
constexpr std::chrono::milliseconds longestBackOff = 30s;
constexpr std::chrono::milliseconds longestRetryAfter = 1h;
constexpr int silenceMilliseconds = 120'000;
constexpr qint64 replyBytesKept = 300;

std::optional<std::chrono::milliseconds> retryAfter(const QNetworkReply &reply)
{
    const QString given = QString::fromLatin1(reply.rawHeader("Retry-After")).trimmed();
    bool isSeconds = false;
    const qint64 seconds = given.toUInt(&isSeconds);
    const QDateTime date = QDateTime::fromString(QString(given).replace("GMT", "+0000"), Qt::RFC2822Date);
    if (!isSeconds && !date.isValid())
        return std::nullopt;
    return std::chrono::milliseconds(isSeconds ? seconds * 1000
                                               : std::max<qint64>(0, QDateTime::currentDateTimeUtc().msecsTo(date)));
}

class HttpDestination : public Destination {
public:
    HttpDestination(const TransferOptions &options, const std::vector<SourceColumn> &columns, Progress &progress)
        : m_options(options)
        , m_format(options.format.value_or(OutputFormat::Json))
        , m_progress(progress)
        , m_speller(columns)
        , m_request(QUrl(options.to, QUrl::StrictMode))
    {
        static const QMap<OutputFormat, QByteArray> types{{OutputFormat::Json, "application/json"},
                                                          {OutputFormat::JsonLines, "application/x-ndjson"},
                                                          {OutputFormat::Csv, "text/csv; charset=utf-8"}};
        if (!types.contains(m_format))
            throw Failure(Tr::tr("Requests can be json, jsonl or csv."));
        if (!m_request.url().isValid() || m_request.url().host().isEmpty() || !m_request.url().userInfo().isEmpty())
            throw Failure(
                Tr::tr("The address is malformed, or has a password in it. A token goes in SLUICE_DESTINATION_TOKEN."));
        const QByteArray token = options.token.trimmed().toUtf8();
        if (std::any_of(token.begin(), token.end(), [](char byte) { return byte <= ' '; }))
            throw Failure(Tr::tr("The token has a space or a character that a header cannot hold."));
        if (!token.isEmpty())
            m_request.setRawHeader("Authorization", "Bearer " + token);
        m_request.setRawHeader("Content-Type", types[m_format]);
        // A redirect could take the token and the rows elsewhere.
        m_request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
        m_request.setTransferTimeout(silenceMilliseconds);
    }

    void send(const RowBlock &block, const QString &label, const Refuse &refuse) override
    {
        const auto perRequest = static_cast<size_t>(m_options.perRequest);
        for (size_t row = 0; row < block.size(); ++row) {
            if (!isUtf8(block.lines(row, row + 1)))
                refuse(row, Tr::tr("A text has bytes that are not UTF-8."));
            else if (m_waiting.empty() || m_waiting.back().end != row || row - m_waiting.back().first == perRequest)
                m_waiting.push_back({row, row + 1});
            else
                ++m_waiting.back().end;
        }
        QEventLoop loop;
        QTimer tick;
        QObject::connect(&tick, &QTimer::timeout, &loop, &QEventLoop::quit);
        QObject::connect(&m_network, &QNetworkAccessManager::finished, &loop, &QEventLoop::quit);
        for (tick.start(20ms); !m_waiting.empty() || !m_sent.empty(); m_progress.throwIfCancelled()) {
            for (; !m_waiting.empty() && std::ssize(m_sent) < m_options.concurrency && m_pause.hasExpired();
                 m_waiting.pop_front())
                post(block, label, m_waiting.front());
            loop.exec();
            std::erase_if(m_sent,
                          [&](const Sent &sent) { return sent.reply->isFinished() && (judge(sent, refuse), true); });
        }
    }

private:
    struct Request {
        size_t first;
        size_t end;
        int failures = 0;
    };
    struct Sent {
        Request request;
        std::unique_ptr<QNetworkReply> reply;
    };

    void post(const RowBlock &block, const QString &label, const Request &request)
    {
        const std::unique_ptr<TextWriter> writer =
            m_format == OutputFormat::Csv ? std::unique_ptr<TextWriter>(
                std::make_unique<CsvWriter>(OutputTarget{.path = {}, .guardsFormulas = false}))
                                          : std::make_unique<JsonWriter>(QString(), m_format == OutputFormat::Json);
        m_speller.writeHeader(*writer);
        for (size_t row = request.first; row < request.end; ++row)
            m_speller.write(*writer, block, row);
        writer->commit();
        // The same rows at the same place of the same run, whichever process sends them.
        ContentHash key;
        key.add((label + '/' + QString::number(request.first) + '/').toStdString());
        key.add(writer->text());
        m_request.setRawHeader("Idempotency-Key", key.hex().toLatin1());
        m_sent.push_back({request, std::unique_ptr<QNetworkReply>(m_network.post(m_request, toBytes(writer->text())))});
    }

    /// It may repeat the request, with its secrets.
    QString startOf(QNetworkReply &reply) const
    {
        QString said = QString::fromUtf8(reply.read(100 * replyBytesKept));
        for (const auto &parameter : QUrlQuery(m_request.url()).queryItems(QUrl::FullyEncoded))
            said.remove(parameter.first + '=' + parameter.second);
        return said.remove(m_options.token.trimmed()).left(replyBytesKept).simplified();
    }

    void judge(const Sent &sent, const Refuse &refuse)
    {
        QNetworkReply &reply = *sent.reply;
        Request request = sent.request;
        const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        if (status / 100 == 2)
            return;
        if (status == 400 || status == 409 || status == 413 || status == 422) {
            const size_t middle = (request.first + request.end) / 2;
            if (middle == request.first)
                return refuse(request.first, Tr::tr("The endpoint answers %1: %2").arg(status).arg(startOf(reply)));
            m_waiting.push_front({middle, request.end});
            m_waiting.push_front({request.first, middle});
            return;
        }
        // The error's own text would repeat the address, whose query may hold a key.
        const QString cause = status > 0 ? Tr::tr("The endpoint answers %1.").arg(status)
                                         : Tr::tr("The endpoint cannot be reached: %1.")
                                               .arg(reply.errorString().remove(m_request.url().toString()));
        const std::optional<std::chrono::milliseconds> asked = retryAfter(reply);
        const bool mayPass = (status == 0 && reply.error() != QNetworkReply::SslHandshakeFailedError) || status == 408
                             || status == 425 || status == 429 || status >= 500;
        // One that says when to come back is only pacing us.
        request.failures += status == 429 && asked ? 0 : 1;
        if (!mayPass || request.failures > m_options.retries || asked.value_or(0ms) > longestRetryAfter)
            throw Failure(
                cause
                + (status == 401 || status == 403 ? ' ' + Tr::tr("Is SLUICE_DESTINATION_TOKEN right?") : QString()));
        const auto backOff = std::min(longestBackOff, firstBackOff * (1 << std::clamp(request.failures - 1, 0, 10)));
        const auto wait = asked ? std::max<std::chrono::milliseconds>(*asked, 50ms)
                                : backOff * (75 + QRandomGenerator::global()->bounded(50)) / 100;
        m_pause = std::max(m_pause, QDeadlineTimer(wait, Qt::PreciseTimer));
        m_waiting.push_front(request);
    }

    const TransferOptions &m_options;
    OutputFormat m_format;
    Progress &m_progress;
    RowSpeller m_speller;
    QNetworkRequest m_request;
    QNetworkAccessManager m_network;
    std::deque<Request> m_waiting;
    std::vector<Sent> m_sent;
    QDeadlineTimer m_pause{0}; ///< For all requests, since it is the endpoint that needs the rest.
};

} // namespace

std::unique_ptr<Destination> openHttpDestination(const TransferOptions &options,
                                                 const std::vector<SourceColumn> &columns, Progress &progress)
{
    return std::make_unique<HttpDestination>(options, columns, progress);
}

} // namespace sluice
