#pragma once

#include <QString>

#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>

namespace sluice {

/// What a DOCTYPE means for the values of its document. Safe to share among threads.
/// Entities are replaced before a record is read, so that records with them can take the fast path too.
class Dtd {
public:
    /// Gives the UTF-8 text of the DTD file of that name, if the source has one.
    using FileSource = std::function<std::optional<std::string>(const QString &fileName)>;

    Dtd() = default;
    Dtd(std::string doctype, FileSource files);

    const std::string &doctype() const { return m_doctype; }
    bool isFaulty() const { return m_faulty; }
    /// A DOCTYPE of just the declarations that change attributes, or nothing.
    const std::string &attributeRules() const { return m_attributeRules; }

    /// Throws BadRecord for a stray `&`, an entity that cannot be resolved, and growth past `limitBytes`.
    std::string expand(std::string_view text, qint64 limitBytes) const;
    /// A DOCTYPE with just what `text` needs of this one.
    std::string excerptFor(std::string_view text) const;

private:
    /// Replacement texts. That of an entity which names a file is nothing.
    using Entities = std::map<std::string, std::optional<std::string>, std::less<>>;

    struct Expansion;

    static bool declare(std::string_view subset, Entities &entities);
    const std::optional<std::string> *find(std::string_view name) const;
    qint64 measure(std::string_view name, Expansion &expansion) const;
    void append(std::string_view text, bool isReplacement, Expansion &expansion) const;

    std::string m_doctype;
    FileSource m_files;
    QString m_fileName;
    bool m_faulty = false;
    std::string m_attributeDeclarations;
    std::string m_attributeRules;
    Entities m_entities;
    mutable std::once_flag m_fileRead; ///< Finding the file can cost a pass over an archive, so it waits for a need.
    mutable Entities m_fileEntities;
};

/// The length of the DOCTYPE that `text` starts with, or npos where it does not end in `text`.
size_t doctypeLength(std::string_view text);

} // namespace sluice
