#pragma once

#include "store/database.h"

#include <memory>
#include <span>

namespace sluice {

/// A slice of a batch, a number that is not negative, or NULL.
struct Value {
    const char *text = nullptr;
    qint64 sizeOrNumber = -1;

    bool isNull() const { return sizeOrNumber < 0; }
    QVariant toVariant() const;
};

enum class WriterChoice { Native, Qt };

/// Appends rows to one Bronze table.
class RowWriter {
public:
    /// `columns` follow _load and _id, which the writer fills.
    struct Target {
        QString table;
        QStringList columns;
        qint64 load = 0;
    };

    static std::unique_ptr<RowWriter> create(Database &database, Target target, WriterChoice choice);

    virtual ~RowWriter() = default;

    /// How many rows it likes to be given at once.
    virtual size_t bestRowCount() const = 0;
    /// `values` holds whole rows, whose ids go on from `firstId`.
    virtual void insert(std::span<const Value> values, qint64 firstId) = 0;
    /// At the end of a batch, for a writer that holds rows back.
    virtual void send() { }
};

} // namespace sluice
