#pragma once

#include "source/input.h"

#include <map>
#include <mutex>

namespace sluice {

/// Answers questions about the other files of a source, on any thread. Each kind costs one look, when first asked.
class Surroundings {
public:
    /// `dtdFolder` stands in for that of a source which has been moved.
    explicit Surroundings(const Input &input, QString dtdFolder = {})
        : m_input(input)
        , m_dtdFolder(std::move(dtdFolder))
    {
    }

    bool hasSeveralDocuments(std::string_view rootName);
    /// The DTD of that name in the entry's archive or folder, or else beside the source, as UTF-8.
    std::optional<std::string> dtdFile(const QString &entry, const QString &fileName);

private:
    void countRoots();
    void collectDtds();

    const Input &m_input;
    QString m_dtdFolder;
    std::once_flag m_rootsCounted;
    std::map<std::string, int, std::less<>> m_roots;
    bool m_sawAllRoots = true;
    std::once_flag m_dtdsCollected;
    std::map<QString, std::string> m_dtds;
};

} // namespace sluice
