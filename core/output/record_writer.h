#pragma once

#include "base/output_file.h"

#include <memory>
#include <span>
#include <string>

namespace sluice {

enum class OutputFormat { Csv, Tsv, Json, JsonLines, Xml, Excel };

/// As users type them, and as files end; in the order of OutputFormat.
inline const QStringList outputFormatNames{"csv", "tsv", "json", "jsonl", "xml", "xlsx"};

struct OutputTarget {
    QString path; ///< "-" is standard output.
    OutputFormat format = OutputFormat::Csv;
    bool hasByteOrderMark = false; ///< Which Excel needs to read CSV as UTF-8.
    bool guardsFormulas = true;
    qint64 rowsPerSheet = 1'048'576;

    bool canNest() const
    {
        return format == OutputFormat::Json || format == OutputFormat::JsonLines || format == OutputFormat::Xml;
    }
    /// By its ending.
    static std::optional<OutputFormat> formatOf(const QString &path);
};

/// A name in the output. It must stay where it is for as long as the writer lives.
struct Label {
    std::string name;
    std::string uri{};
    bool isAttribute = false;
    /// Unlike `name`, no two siblings share it.
    std::string key = name;
    mutable std::string asJson{}; ///< Writers keep their spelling of it here.
    mutable std::string asXml{};
};

struct Datum {
    enum Kind { Null, Text, Number, Boolean, Moment, Json };

    Kind kind = Null;
    std::string_view
        text{}; ///< As JSON would have it, less any quotes. A Moment is in ISO 8601, and Json is a whole array.
};

/// Takes records as events, and holds none of them. A format that cannot nest takes only open(), one put() for each
/// column in order, and close().
class RecordWriter {
public:
    /// `name` is for the whole: the sheet, or the root element. Every error of a writer throws Failure.
    static std::unique_ptr<RecordWriter> create(const OutputTarget &target, const QString &name);
    virtual ~RecordWriter() = default;

    virtual void setColumns(std::span<const Label *const> /*columns*/) { }

    virtual void open(const Label &label) = 0;
    /// Its members come with labels too, which only XML uses.
    virtual void openList(const Label & /*label*/) { }
    virtual void put(const Label &label, Datum datum) = 0;
    /// Text of the open element, beside its attributes or children.
    virtual void putOwn(Datum /*datum*/) { }
    virtual void close() = 0;

    /// For a reader at the other end of a pipe.
    virtual void flush() { }
    virtual void commit() = 0;
};

} // namespace sluice
