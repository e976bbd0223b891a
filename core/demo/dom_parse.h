#pragma once

#include <QJsonObject>

#include <functional>

namespace sluice {

struct Progress;

/// How a whole-document parse stands. It is the usual way to read XML, and what Sluice is shown against.
struct DomState {
    enum class Status { Parsing, Finished, ReachedCap };

    Status status = Status::Parsing;
    double seconds = 0;
    qint64 memoryBytes = 0; ///< Resident, of the whole process.
    qint64 xmlBytes = 0;

    QJsonObject toJson() const;
    static DomState fromJson(const QJsonObject &json);
};

using DomWatcher = std::function<void(const DomState &)>;

/// Has libxml2 build the tree of each document in `source`, in this process, until that is larger than `capBytes`.
/// `watch` hears of it many times a second, and last of how it ended.
void parseAsDom(const QString &source, qint64 capBytes, const DomWatcher &watch);
/// The same in a child process, `sluice-cli dom`, so that this one's memory stays as it is.
void parseAsDomInChild(const QString &source, qint64 capBytes, const DomWatcher &watch, const Progress &progress);

/// 2 GB, or half of the memory that is free.
qint64 usualDomCap();

} // namespace sluice
