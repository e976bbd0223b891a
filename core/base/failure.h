#pragma once

#include <QString>

#include <algorithm>
#include <exception>
#include <string_view>
#include <utility>

class QJsonObject;

namespace sluice {

struct Place {
    QString file{};
    QString entry{};
    qint64 line = 0;

    /// "dump.zip, entry posts.xml, line 12", leaving out what is not known.
    QString describe() const;
};

/// Ends the work in hand. Jobs turn it into a report, so no interface sees it thrown by a load.
class Failure : public std::exception {
public:
    explicit Failure(QString cause, Place place = {})
        : m_cause(std::move(cause))
        , m_place(std::move(place))
    {
    }

    const QString &cause() const { return m_cause; }
    const Place &place() const { return m_place; }
    QString describe() const;
    /// Unless it names a file already.
    void placeIn(const QString &file) { m_place.file = m_place.file.isEmpty() ? file : m_place.file; }
    /// For someone on another machine, so without the file.
    QJsonObject toJson() const;

private:
    QString m_cause;
    Place m_place;
};

/// A message with … for each text in quotes, for where values are masked.
QString withoutQuotedValues(QString message);

/// The input is at fault, so another try would fail alike. Any other Failure leaves a load that can resume.
class BadInput : public Failure {
public:
    using Failure::Failure;
};

/// The input ends too early. What came before the end is sound.
class TruncatedInput : public BadInput {
public:
    using BadInput::BadInput;
};

/// Like BadInput, where the fault cannot be confined to one entry.
class BadSource : public Failure {
public:
    using Failure::Failure;
};

/// One record cannot be read. It becomes a reject, and the load goes on.
struct BadRecord {
    QString reason;
    qint64 lineInRecord = 0;  ///< Counted from 0.
    qint64 byteInRecord = -1; ///< Where more than the line is known.

    static BadRecord at(std::string_view record, size_t byte, QString reason)
    {
        return {std::move(reason), std::count(record.begin(), record.begin() + byte, '\n'), static_cast<qint64>(byte)};
    }
};

struct Cancelled { };

} // namespace sluice
