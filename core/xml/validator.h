#pragma once

#include "base/failure.h"
#include "base/limits.h"
#include "cut/block.h"
#include "xml/dtd.h"

#include <QJsonArray>

namespace sluice {

/// Validates a document against an XML Schema, piece by piece in input order, with libxml2.
class Validator {
public:
    /// Throws BadInput where the schema cannot be used.
    explicit Validator(const QString &schemaFile);
    ~Validator();
    Q_DISABLE_COPY_MOVE(Validator)

    void reset();
    /// Why the piece is invalid, if it is. Throws BadInput where the schema does not know the document's root.
    std::optional<BadRecord> check(Piece::Kind kind, std::string_view text, const Dtd &dtd, const Limits &limits);
    /// Takes note of an element that is not loaded.
    void pass(std::string_view element);

    /// With `lastPiece`, the position is that in which a correction of that piece would stand.
    QJsonArray position(std::string_view lastPiece = {}) const;
    void resume(const QJsonArray &position);

private:
    class Schema;
    class Stream;

    /// An open element, and a shortest sequence of children that leads to where its content has got.
    struct Level {
        std::string tag;
        std::vector<std::string> leadIn{};
    };

    std::optional<BadRecord> checkOpen(const std::string &tag);
    std::optional<BadRecord> checkClose();
    std::optional<BadRecord> checkChild(const std::string &text, bool isElement);
    std::string openTags() const;
    void noteChild(std::string_view element);
    Stream &stream();

    std::unique_ptr<Schema> m_schema;
    std::unique_ptr<Stream> m_stream;
    std::vector<Level> m_levels;
    size_t m_unexpectedDepth = 0; ///< Open elements that the schema does not allow, and whose content it cannot judge.
};

} // namespace sluice
