#pragma once

#include <QJsonObject>
#include <QTcpSocket>

/// HTTP written by hand on a loopback socket, so that a test can send what no library would.
namespace sluice::test {

struct Response {
    int status = 0; ///< 0: the server hung up.
    QByteArray head;
    QByteArray body;
    const QJsonObject json;
};

class Client {
public:
    explicit Client(const QString &url);

    void send(const QByteArray &bytes);
    /// `headers` each end in CRLF. Host is added unless they have it.
    void sendHead(const QByteArray &methodAndPath, const QByteArray &headers, qsizetype bodyBytes);
    Response receive();
    bool isOpenAfter(int milliseconds);

    Response ask(const QByteArray &methodAndPath, const QByteArray &headers = {}, const QByteArray &body = {});
    Response upload(const QByteArray &file, const QByteArray &headers = {});

private:
    QByteArray m_host;
    QTcpSocket m_socket;
};

inline const QByteArray formType = "Content-Type: multipart/form-data; boundary=XyZ\r\n";
QByteArray formPart(const QByteArray &content, const QByteArray &disposition = "name=\"file\"; filename=\"in.zip\"");
inline const QByteArray formEnd = "--XyZ--\r\n";

} // namespace sluice::test
