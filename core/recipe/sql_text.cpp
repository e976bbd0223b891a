#include "recipe/sql_text.h"

#include "base/failure.h"
#include "base/text.h"
#include "recipe/sql_tokens.h"

#include <QRegularExpression>

namespace sluice {
namespace {

/// `name AS (` or `name (a, b) AS (`.
bool beginsCommonTable(const QList<SqlToken> &tokens, qsizetype at)
{
    if (tokens.value(++at).is("(")) {
        while (tokens.value(++at).isName() || tokens.value(at).is(",")) { }
        ++at;
    }
    const SqlToken after = tokens.value(at + 1);
    return tokens.value(at).is("as") && (after.is("(") || after.is("materialized") || after.is("not"));
}

void findTables(const QList<SqlToken> &tokens, SqlText &sql)
{
    static const QStringList endingFrom{"select", "where", "group",     "having", "window", "order",
                                        "limit",  "union", "intersect", "except", "values", "with"};
    QList<bool> isInFrom{false}; // For each bracket that is open.
    QStringList common;
    bool expectsTable = false;
    for (qsizetype at = 0; at < tokens.size(); ++at) {
        const SqlToken &token = tokens[at];
        const bool wasExpected = std::exchange(expectsTable, false);
        if (token.is("(")) {
            isInFrom << (expectsTable = wasExpected);
        } else if (token.is(")")) {
            isInFrom.removeLast();
        } else if (token.is("join") || token.is("table")
                   || (token.is("from") && !tokens.value(at - 1).is("distinct"))) {
            expectsTable = isInFrom.last() = true;
        } else if (token.kind == SqlToken::Word && endingFrom.contains(token.text)) {
            isInFrom.last() = false;
        } else if (token.is(",")) {
            expectsTable = isInFrom.last();
        } else if (wasExpected && token.text.startsWith('\'')) { // SQLite takes that for a name.
            sql.tables << token.text.mid(1).chopped(1);
        } else if (token.isName() && (wasExpected || tokens.value(at - 1).is("in"))) {
            const qsizetype last = lastPart(tokens, at);
            if (const QString &name = tokens[last].text; last > at || !common.contains(name))
                sql.tables << name;
        } else if (token.isName() && beginsCommonTable(tokens, at)) {
            common << token.text;
        }
    }
}

/// Calls such as lower(a.email) that stand beside an =, without the names of their tables.
void findJoinExpressions(const QString &text, const QList<SqlToken> &tokens, SqlText &sql)
{
    static const QStringList functions{"lower",  "upper",   "trim", "ltrim",    "rtrim",
                                       "substr", "replace", "cast", "coalesce", "date"};
    for (qsizetype at = 0; at < tokens.size(); ++at) {
        if (!functions.contains(tokens[at].text) || !tokens.value(at + 1).is("("))
            continue;
        const qsizetype last = closerOf(tokens, at + 1);
        const SqlToken other = tokens.value(at - 1).is("=")     ? tokens.value(at - 2)
                               : tokens.value(last + 1).is("=") ? tokens.value(last + 2)
                                                                : SqlToken();
        QString expression;
        for (qsizetype part = at; part <= last && (other.isName() || other.is(")")); ++part) {
            part = lastPart(tokens, part);
            expression += (tokens[part].isName() && part > at && tokens[part - 1].isName() ? " " : "")
                          + text.mid(tokens[part].begin, tokens[part].end - tokens[part].begin);
        }
        if (!expression.isEmpty())
            sql.joinExpressions << expression;
    }
}

} // namespace

SqlText SqlText::of(const QString &text, qint64 line)
{
    QList<SqlToken> tokens = tokensOf(text);
    SqlText sql{text, line};
    for (; !tokens.isEmpty() && tokens.last().is(";"); tokens.removeLast())
        sql.text.truncate(tokens.last().begin);
    const auto require = [line](bool holds, const QString &cause) {
        if (!holds)
            throw Failure(cause, {.line = line});
    };
    require(!tokens.isEmpty(), Tr::tr("SQL is expected here."));
    int depth = 0;
    bool isInUsing = false;
    for (qsizetype at = 0; at < tokens.size(); ++at) {
        const SqlToken &token = tokens[at];
        const SqlToken before = tokens.value(at - 1);
        depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
        require(depth >= 0 && (depth == 0 || at + 1 < tokens.size()),
                Tr::tr("The brackets in this SQL do not pair up."));
        require(!token.is(";"), Tr::tr("Only one SQL statement can stand here."));
        require(!token.is("'") && !token.is("\"") && !token.is("/*"),
                Tr::tr("A quote or comment in this SQL is not closed."));
        require(!token.is("$"), Tr::tr("In SQL, a value from outside is a parameter, written :name."));
        isInUsing = before.is("using") || (isInUsing && !token.is(")"));
        sql.takesAllColumns |= (token.is("*") && !before.is("(")) || token.is("natural") || token.is("table");
        static const QRegularExpression clock("^('now'|'today'|current_(date|time|timestamp)|localtimestamp)$");
        sql.readsClock |= token.text.contains(clock) || (token.is("(") && (before.is("now") || before.is("age")));
        if (token.kind == SqlToken::Parameter)
            sql.parameters << token.text;
        if (token.isName())
            sql.names << token.text;
        if (token.isName() && isInUsing)
            sql.joinColumns << token.text;
        if ((token.is("=") || token.is("==")) && before.isName() && tokens.value(at + 1).isName())
            sql.joinColumns += {before.text, tokens[lastPart(tokens, at + 1)].text};
    }
    findTables(tokens, sql);
    findJoinExpressions(text, tokens, sql);
    return sql;
}

QString withPlaceholders(const QString &sql, const std::function<QString(const QString &)> &placeholder)
{
    QString result;
    qsizetype copied = 0;
    for (const SqlToken &token : tokensOf(sql)) {
        if (const QString put = token.kind == SqlToken::Parameter ? placeholder(token.text) : QString();
            !put.isNull()) {
            result += sql.mid(copied, token.begin - copied) + put;
            copied = token.end;
        }
    }
    return result + sql.mid(copied);
}

} // namespace sluice
