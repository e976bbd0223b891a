#include "recipe/sql_tokens.h"

#include <QRegularExpression>

namespace sluice {

QList<SqlToken> tokensOf(const QString &sql)
{
    static const QRegularExpression token(
        R"re((?<comment>--[^\n]*+|/\*.*?\*/)|[Ee]'(?:[^'\\]++|\\.|'')*+'|(?:'[^']*+')++|(?<tag>\$\w*\$).*?\k<tag>|::|/\*)re"
        R"re(|(?<quoted>(?:"[^"]*+")++|`[^`]*+`|\[[^\W\d][\w ]*\])|:(?<parameter>[^\W\d]\w*)|(?<word>[^\W\d]\w*)|\.?\d[\d.]*[eE][+-]\d+|\.?\d[\w.]*|[<>!=]=|->>?|\|\||\S)re",
        QRegularExpression::DotMatchesEverythingOption | QRegularExpression::UseUnicodePropertiesOption);
    QList<SqlToken> tokens;
    for (const QRegularExpressionMatch &match : token.globalMatch(sql)) {
        const SqlToken::Kind kind = match.hasCaptured("word")        ? SqlToken::Word
                                    : match.hasCaptured("quoted")    ? SqlToken::QuotedName
                                    : match.hasCaptured("parameter") ? SqlToken::Parameter
                                                                     : SqlToken::Other;
        const QString text = match.captured().toLower().mid(kind > SqlToken::Word ? 1 : 0);
        if (!match.hasCaptured("comment"))
            tokens << SqlToken{kind, text.chopped(kind == SqlToken::QuotedName ? 1 : 0), match.capturedStart(),
                               match.capturedEnd()};
    }
    return tokens;
}

qsizetype lastPart(const QList<SqlToken> &tokens, qsizetype at)
{
    while (tokens.value(at + 1).is(".") && tokens.value(at + 2).isName())
        at += 2;
    return at;
}

qsizetype closerOf(const QList<SqlToken> &tokens, qsizetype at)
{
    const bool isCase = tokens[at].is("case");
    for (int depth = 0; at + 1 < tokens.size(); ++at) {
        depth += tokens[at].is(isCase ? "case" : "(") ? 1 : tokens[at].is(isCase ? "end" : ")") ? -1 : 0;
        if (depth == 0)
            break;
    }
    return at;
}

} // namespace sluice
