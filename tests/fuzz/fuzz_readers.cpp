// Any bytes must give the same cells and rejects with either reader, whatever the block size.

#include "support/cells.h"
#include "support/workspace.h"

using namespace sluice;

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const std::string_view bytes(reinterpret_cast<const char *>(data), size);
    for (const Format format : {Format::Xml, Format::Csv, Format::Json}) {
        const QString difference = test::firstDifference(
            test::readCells(bytes, ReaderChoice::Fast, size % 2 == 0 ? 100'000 : 1 + size % 50, format),
            test::readCells(bytes, ReaderChoice::Qt, 100'000, format));
        if (!difference.isEmpty())
            qFatal("%s", qPrintable(difference));
    }
    return 0;
}
