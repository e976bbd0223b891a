#pragma once

#include "raw/element_walker.h"
#include "raw/source_text.h"
#include "store/catalog.h"

#include <mutex>

namespace sluice {

/// The text that a row was made from, read again from its source.
struct RawRow {
    struct Cell {
        /// Unknown: the text cannot be read by itself, as with control characters.
        enum Verdict { Same, Different, Unknown };

        Span span;
        Verdict verdict = Unknown; ///< How the marked text, parsed anew, compares with the value in Bronze.
    };

    Place place;
    Format format = Format::Xml;
    qint64 offset = 0;  ///< Of `text` in its entry.
    std::string text{}; ///< The row's whole record where that is small, or else the start of the row's own element.
    bool isCut = false;
    Span element{};                  ///< Like the cells, in `text`.
    qsizetype values = 0;            ///< How many of the row's are not NULL.
    std::map<QString, Cell> cells{}; ///< By column. Those with no source in `text` are left out.

    QStringList columnsThat(Cell::Verdict verdict) const;
    /// "books.zip, entry a.xml, byte 1,204".
    QString whereabouts() const;
    /// Of all cells together, in a sentence.
    QString verdict() const;
};

/// Reads raw rows, for one thread at a time. It keeps the latest source open.
class RawReader {
public:
    /// Gives the path at which the source of a load is now.
    using Locator = std::function<QString(const LoadRecord &)>;

    explicit RawReader(PasswordSource password)
        : m_text(std::move(password))
    {
    }

    /// `table` is the Silver name. Throws SourceMissing, or another Failure.
    RawRow read(const QString &database, const QString &table, qint64 id, const Locator &locate, Progress &progress);

private:
    std::mutex m_mutex;
    SourceText m_text;
};

/// What is wrong in the raw text of a reject: a character where that is known, or else a line.
Span faultIn(const Reject &reject);

} // namespace sluice
