#include "support/client.h"

#include <QJsonDocument>
#include <QUrl>

namespace sluice::test {

Client::Client(const QString &url)
    : m_host(QUrl(url).authority().toLatin1())
{
    m_socket.connectToHost(QHostAddress::LocalHost, static_cast<quint16>(QUrl(url).port()));
    m_socket.waitForConnected();
}

void Client::send(const QByteArray &bytes)
{
    if (m_socket.state() == QAbstractSocket::ConnectedState)
        m_socket.write(bytes);
    while (m_socket.bytesToWrite() > 0 && m_socket.waitForBytesWritten()) { }
}

void Client::sendHead(const QByteArray &methodAndPath, const QByteArray &headers, qsizetype bodyBytes)
{
    send(methodAndPath + " HTTP/1.1\r\nConnection: close\r\n"
         + (headers.contains("Host:") ? "" : "Host: " + m_host + "\r\n") + headers
         + (bodyBytes < 0 ? "Transfer-Encoding: chunked" : "Content-Length: " + QByteArray::number(bodyBytes))
         + "\r\n\r\n");
}

Response Client::receive()
{
    while (m_socket.waitForReadyRead(120'000)) { }
    const QByteArray all = m_socket.readAll();
    const qsizetype end = all.indexOf("\r\n\r\n");
    return {all.mid(9, 3).toInt(), all.left(end), all.mid(end + 4), QJsonDocument::fromJson(all.mid(end + 4)).object()};
}

bool Client::isOpenAfter(int milliseconds)
{
    m_socket.waitForReadyRead(milliseconds);
    return m_socket.state() == QAbstractSocket::ConnectedState;
}

Response Client::ask(const QByteArray &methodAndPath, const QByteArray &headers, const QByteArray &body)
{
    sendHead(methodAndPath, headers, body.size());
    send(body);
    return receive();
}

Response Client::upload(const QByteArray &file, const QByteArray &headers)
{
    return ask("POST /dhw", formType + headers, formPart(file) + formEnd);
}

QByteArray formPart(const QByteArray &content, const QByteArray &disposition)
{
    return "--XyZ\r\nContent-Disposition: form-data; " + disposition + "\r\n\r\n" + content + "\r\n";
}

} // namespace sluice::test
