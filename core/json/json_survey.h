#pragma once

#include "json/json_scan.h"

#include <QStringList>

/// Judges from a sample, which may be cut off anywhere, where the records of a JSON document are.
namespace sluice::json {

enum class Documents {
    Lines,   ///< Each line is a record.
    Records, ///< Each value is.
    Whole    ///< Each value is looked into.
};

Documents documentsIn(std::string_view sample, bool isNamedAsLines);

/// An object whose keys are ids, and whose values are the records.
bool isKeyedById(std::string_view object);

/// The would-be records in a value.
struct Lists {
    size_t bytes = 0;
    size_t members = 0;
    bool isCertain = false; ///< It is large, or has a name such as `data` or `items`.

    static Lists in(const Member &member);
    /// The bytes of the member of `object` that has the most.
    static size_t largestIn(std::string_view object);
};

/// Whether a document is there for the sake of its lists, rather than being a record such as an invoice.
bool holdsRecords(const Member &document, const std::function<bool()> &isOneOfSeveral);

/// The keys near the top of a document, by which others of its kind are known.
QStringList signatureOf(std::string_view document);

} // namespace sluice::json
