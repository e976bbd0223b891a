#pragma once

#include <QByteArray>
#include <QMap>

#include <functional>

/// What the listener and the API say to each other.
namespace sluice::http {

struct Request {
    QString method;
    QString path;
    /// Null where there is none.
    std::function<QString(const char *name)> header;
    std::function<QString(const char *name)> parameter;
};

struct Reply {
    int status = 200;
    QByteArray type{};
    QByteArray body{};
    QMap<QByteArray, QByteArray> headers{};
};

/// The answer to one request, on its connection's thread. Where the request breaks off, it is only destroyed.
class Exchange {
public:
    virtual ~Exchange() = default;

    /// Whether the reply is settled, whatever the rest of the body holds.
    virtual bool isDecided() const = 0;
    /// Some bytes of a part of a form, from `offset` in that part. `name` is null where it cannot be read.
    virtual void takePart(const QString &name, const QString &fileName, qint64 offset, QByteArrayView bytes) = 0;
    /// May wait.
    virtual Reply reply(bool formIsWhole) = 0;
};

} // namespace sluice::http
