#pragma once

#include "cut/text_window.h"
#include "source/input.h"
#include "xml/dtd.h"

#include <QJsonObject>

namespace sluice {

/// The source of a load is not where it was, or is no longer the same. The user may know where it is.
class SourceMissing : public Failure {
public:
    SourceMissing(QString cause, const QString &file, bool isInFolder)
        : Failure(std::move(cause), {.file = file})
        , isInFolder(isInFolder)
    {
    }

    bool isInFolder; ///< The source of the load is a folder.
};

/// The text of one entry of a source, as UTF-8, at any offset. Packed data can be read only from its start, so it stays
/// open from one call to the next, and going forward costs only the way between.
class SourceText {
public:
    struct Address {
        QString file;
        QString hash; ///< That the file had when it was loaded.
        qint64 entryNumber = 1;
        bool isInFolder = false;
        QJsonObject layout{};

        bool operator==(const Address &) const = default;
    };

    explicit SourceText(PasswordSource password);

    /// Throws SourceMissing.
    void open(const Address &address, Progress &progress);
    /// For a text that is at hand.
    void open(const QByteArray &text);

    /// Fewer than `count` bytes only at the end. Valid until the next call.
    std::string_view read(qint64 offset, size_t count, Progress &progress);
    /// As the load read it. A text that is at hand has none.
    const Dtd &dtd();
    /// Its first bytes, whatever has been read since.
    std::string_view head() const { return m_head; }

private:
    void requireUnchanged(const Address &address, Progress &progress);
    void openEntry(Progress &progress);

    Source::Options m_options;
    Progress m_idle;
    QStringList m_verified; ///< The file, hash, size and times that were last found to belong together.
    Address m_address;      ///< No file: the text is all in m_head.
    std::optional<Input> m_input;
    std::unique_ptr<Source> m_source;
    qint64 m_entriesPassed = 0;
    std::optional<TextWindow> m_window;
    qint64 m_keptFrom = 0;
    std::string m_head;
    QString m_entryName;
    std::optional<Dtd> m_dtd;
};

} // namespace sluice
