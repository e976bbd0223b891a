#include "recipe/exact_arithmetic.h"

#include "recipe/sql_tokens.h"

#include <QMap>

namespace sluice {
namespace {

constexpr qsizetype mostTerms = 100; // SQLite limits the arguments of a call.

class ArithmeticFinder {
public:
    explicit ArithmeticFinder(const QString &sql)
        : m_tokens(tokensOf(sql))
    {
        scan(0, m_tokens.size());
    }

    /// What to put in, by its place in the text.
    QMap<qsizetype, QString> insertions;

private:
    bool isAnyOf(qsizetype at, std::initializer_list<const char *> words) const
    {
        return at < m_tokens.size()
               && std::any_of(words.begin(), words.end(), [&](const char *word) { return m_tokens[at].is(word); });
    }

    /// Other keywords, such as key, can be the names of columns.
    bool isStructure(qsizetype at) const
    {
        return isAnyOf(at, {"select", "distinct", "all",   "from",   "join",   "on",     "using",    "where",
                            "by",     "having",   "limit", "offset", "values", "as",     "and",      "or",
                            "not",    "in",       "is",    "like",   "glob",   "regexp", "between",  "escape",
                            "exists", "when",     "then",  "else",   "union",  "except", "intersect"});
    }

    /// Gives the index after it, which is `at` where there is none.
    qsizetype skipOperand(qsizetype at, qsizetype end)
    {
        const qsizetype start = at;
        while (at < end && isAnyOf(at, {"+", "-", "~"}))
            ++at;
        const SqlToken token = at < end && !isStructure(at) ? m_tokens[at] : SqlToken();
        const bool isValue = token.kind != SqlToken::Other || token.text.startsWith('\'')
                             || (!token.text.isEmpty() && token.text.back().isLetterOrNumber())
                             || (token.text.size() > 1 && token.text.back() == '.');
        if (!token.is("(") && !isValue)
            return start;
        at = token.is("(") || token.is("case") ? skipGroup(at) : lastPart(m_tokens, at) + 1;
        if (token.isName() && !token.is("case") && isAnyOf(at, {"("}))
            at = skipGroup(at);
        while (at + 1 < end && isAnyOf(at, {"filter", "over", "collate"}))
            at = isAnyOf(at + 1, {"("}) ? skipGroup(at + 1) : at + 2;
        return at;
    }

    qsizetype skipGroup(qsizetype at)
    {
        const qsizetype closer = closerOf(m_tokens, at);
        scan(at + 1, closer);
        return closer + 1;
    }

    void scan(qsizetype at, qsizetype end)
    {
        while (at < end) {
            const qsizetype first = at;
            QList<qsizetype> signs;
            bool multiplies = false;
            for (at = skipOperand(at, end);
                 at > first && at + 1 < end && isAnyOf(at, {"+", "-", "*", "/", "%", "||", "->", "->>"});) {
                const qsizetype after = skipOperand(at + 1, end);
                if (after == at + 1)
                    break;
                multiplies |= isAnyOf(at, {"*", "/"});
                signs += QList<qsizetype>(isAnyOf(at, {"+", "-"}) ? 1 : 0, at);
                at = after;
            }
            if (at == first)
                ++at;
            if ((signs.isEmpty() && !multiplies) || signs.size() >= mostTerms)
                continue;
            insertions[m_tokens[first].begin].prepend(" sluice_add(0 + ");
            for (const qsizetype sign : std::as_const(signs))
                insertions[m_tokens[sign].begin] += ", 0 ";
            insertions[m_tokens[at - 1].end].prepend(')');
        }
    }

    const QList<SqlToken> m_tokens;
};

} // namespace

QString withExactArithmetic(const QString &sql)
{
    const ArithmeticFinder finder(sql);
    QString result;
    qsizetype copied = 0;
    for (auto insertion = finder.insertions.begin(); insertion != finder.insertions.end(); ++insertion) {
        result += sql.mid(copied, insertion.key() - copied) + insertion.value();
        copied = insertion.key();
    }
    return result + sql.mid(copied);
}

} // namespace sluice
