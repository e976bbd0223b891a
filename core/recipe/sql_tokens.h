#pragma once

#include <QStringList>

namespace sluice {

/// Its text is in lower case, and a name or parameter is without its quotes or colon.
struct SqlToken {
    enum Kind { Other, Word, QuotedName, Parameter };

    Kind kind = Other;
    QString text{};
    qsizetype begin = 0;
    qsizetype end = 0;

    bool isName() const { return kind == Word || kind == QuotedName; }
    bool is(const char *word) const { return kind <= Word && text == QLatin1String(word); }
};

/// Without comments.
QList<SqlToken> tokensOf(const QString &sql);

/// The index of the last part of a name with dots in it.
qsizetype lastPart(const QList<SqlToken> &tokens, qsizetype at);
/// The index of the bracket or END that closes what opens at `at`, or else of the last token.
qsizetype closerOf(const QList<SqlToken> &tokens, qsizetype at);

} // namespace sluice
