#pragma once

#include "base/handle.h"
#include "source/container.h"

#include <minizip/unzip.h>

namespace sluice {

/// minizip walks the directory, and keeps no name in memory.
/// Stored and deflated entries are read here, and the rarer kinds are handed on.
class ZipArchive : public Container {
public:
    ZipArchive(std::shared_ptr<RandomFile> file, PasswordSource password);

    std::optional<QString> next() override;
    Content open() override;

private:
    bool moveToNextRecord();
    QString decodedName() const;
    void readLargeFields(qint64 recordOffset);
    StreamPtr openUnchecked();
    StreamPtr openWithLibarchive(qint64 offset);

    struct Cursor {
        std::shared_ptr<RandomFile> file;
        qint64 position = 0;
    };

    Cursor m_cursor;
    PasswordSource m_password;
    int m_passwordAttempt = 0;
    Handle<void, unzClose> m_directory;
    bool m_started = false;
    unz_file_info64 m_info{};
    qint64 m_localHeaderOffset = 0;
    std::string m_rawName;
    std::string m_extraFields;
};

} // namespace sluice
