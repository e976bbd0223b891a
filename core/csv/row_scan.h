#pragma once

#include <QJsonObject>

#include <string>
#include <string_view>

namespace sluice {

struct Dialect {
    char separator = ','; ///< The same as `lineEnd` in a file of one column.
    char lineEnd = '\n';
    bool hasQuotes = true;

    void addTo(QJsonObject &layout) const
    {
        layout["separator"] = QString(QLatin1Char(separator));
        layout["quotes"] = hasQuotes;
        layout["line_end"] = QString(QLatin1Char(lineEnd));
    }
    static Dialect of(const QJsonObject &layout)
    {
        return {*qPrintable(layout["separator"].toString()), *qPrintable(layout["line_end"].toString()),
                layout["quotes"].toBool()};
    }
};

struct CsvField {
    std::string_view text; ///< Inside its quotes, if it has any.
    bool isQuoted = false;
    bool hasDoubledQuotes = false;

    /// May refer to `scratch`.
    std::string_view value(std::string &scratch) const
    {
        if (!hasDoubledQuotes)
            return text;
        scratch.resize(text.size());
        char *out = scratch.data();
        for (size_t at = 0; at < text.size(); at += text[at] == '"' ? 2 : 1)
            *out++ = text[at];
        return {scratch.data(), static_cast<size_t>(out - scratch.data())};
    }
};

struct CsvRow {
    enum Status {
        Whole,
        QuoteIsOpen, ///< At the end of the text.
        QuoteIsStray ///< One that ran on to later lines is not followed by the end of its field.
    };

    Status status = Whole;
    size_t size = 0; ///< Up to its line end, or the end of the text.
};

/// The one definition of what a row and a field are: the cutter, the reader and the survey all go through it.
/// It is RFC 4180, but that spaces may stand around quotes, and quotes that enclose no whole field are plain text.
template <typename Visit>
CsvRow scanRow(std::string_view text, Dialect dialect, const Visit &visit)
{
    const char *const begin = text.data();
    const char *const end = begin + text.size();
    const auto endsField = [&](const char *at) {
        return at == end || *at == dialect.separator || *at == dialect.lineEnd;
    };
    for (const char *at = begin;; ++at) {
        const char *const start = at;
        while (!endsField(at) && *at == ' ')
            ++at;
        CsvField field;
        if (at != end && *at == '"' && dialect.hasQuotes) {
            const std::string_view rest(at + 1, end);
            size_t quote = rest.find('"');
            for (; quote != std::string_view::npos && quote + 1 < rest.size() && rest[quote + 1] == '"';
                 quote = rest.find('"', quote + 2))
                field.hasDoubledQuotes = true;
            if (quote == std::string_view::npos)
                return {CsvRow::QuoteIsOpen, text.size()};
            field.text = rest.substr(0, quote);
            const char *after = rest.data() + quote + 1;
            while (!endsField(after) && (*after == ' ' || *after == '\r'))
                ++after;
            field.isQuoted = endsField(after);
            if (field.isQuoted)
                at = after;
            else if (field.text.find(dialect.lineEnd) != std::string_view::npos)
                return {CsvRow::QuoteIsStray, static_cast<size_t>(after - begin)};
        }
        if (!field.isQuoted) {
            while (!endsField(at))
                ++at;
            field = {{start, at}};
            while ((at == end || *at == dialect.lineEnd) && field.text.ends_with('\r'))
                field.text.remove_suffix(1);
        }
        visit(field);
        if (at == end || *at == dialect.lineEnd)
            return {CsvRow::Whole, static_cast<size_t>(at - begin)};
    }
}

/// One that has nothing but separators and white space.
inline bool isEmptyRow(std::string_view line, Dialect dialect)
{
    for (const char byte : line) {
        if (byte != dialect.separator && byte != ' ' && byte != '\r' && byte != '\t' && byte != '\x1A')
            return false;
    }
    return true;
}

} // namespace sluice
