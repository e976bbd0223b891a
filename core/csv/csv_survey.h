#pragma once

#include "csv/row_scan.h"
#include "cut/text_options.h"

namespace sluice {

/// How a CSV file is laid out. What the user has said is never overruled.
struct CsvSurvey {
    Dialect dialect;
    QStringList headings;         ///< No two are the same.
    QList<int> blankHeadings;     ///< Those that had to be made up.
    QString title;                ///< What stands above the header.
    bool isHeaderInDoubt = false; ///< It has numbers or dates, or most rows are wider.
    size_t firstRow = 0;

    /// `sample` is the start of the file, or with `isAll` all of it. Throws BadInput.
    static CsvSurvey of(std::string_view sample, bool isAll, const TextOptions &options);
};

} // namespace sluice
