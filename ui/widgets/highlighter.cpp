#include "widgets/highlighter.h"

#include "widgets/theme.h"

namespace sluice::ui {
namespace {

using Rules = std::vector<Highlighter::Rule>;

enum State { Normal, Tag, Comment, Quoted };

QRegularExpression pattern(const QString &text)
{
    return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption);
}

Rules xmlRules()
{
    return {{Normal, pattern("[^<&]+"), nullptr, Normal},
            {Normal, pattern("<!--"), "quiet", Comment},
            {Normal, pattern(R"(<!\[CDATA\[)"), "quiet", Quoted},
            {Normal, pattern(R"(&#?\w+;)"), "literal", Normal},
            {Normal, pattern(R"(<[/?!]?[^\s<>/]*)"), "accent", Tag},
            {Tag, pattern(R"([/?]?>|(?=<))"), "accent", Normal},
            {Tag, pattern(R"("[^"<]*"|'[^'<]*')"), "literal", Tag},
            {Tag, pattern(R"([^\s=<>/"']+)"), "keyword", Tag},
            {Comment, pattern(".*?-->"), "quiet", Normal},
            {Comment, pattern(".+"), "quiet", Comment},
            {Quoted, pattern(R"(\]\]>)"), "quiet", Normal},
            {Quoted, pattern(R"([^\]]+)"), nullptr, Quoted}};
}

Rules sqlRules()
{
    const QString keywords =
        "all|alter|and|as|asc|begin|between|by|case|cast|collate|commit|create|cross|delete|desc|distinct|drop|else|"
        "end|"
        "except|exists|explain|filter|from|full|glob|group|having|if|in|index|inner|insert|intersect|into|is|join|left|"
        "like|limit|not|null|offset|on|or|order|outer|over|partition|pragma|recursive|right|rollback|select|set|table|"
        "then|union|update|using|vacuum|values|view|when|where|window|with";
    return {{Normal, pattern("--.*"), "quiet", Normal},
            {Normal, pattern(R"(/\*)"), "quiet", Comment},
            {Normal, pattern("'"), "literal", Quoted},
            {Normal, pattern("(?:" + keywords + ")\\b"), "keyword", Normal},
            {Normal, pattern(R"(\d+\.?\d*\b)"), "literal", Normal},
            {Normal, pattern(R"(\w+(?=\())"), "accent", Normal},
            {Normal, pattern(R"(\w+|"[^"]*")"), nullptr, Normal},
            {Comment, pattern(R"(.*?\*/)"), "quiet", Normal},
            {Comment, pattern(".+"), "quiet", Comment},
            {Quoted, pattern("[^']*'"), "literal", Normal},
            {Quoted, pattern(".+"), "literal", Quoted}};
}

Rules jsonRules()
{
    return {{Normal, pattern(R"([\s,:]+)"), nullptr, Normal},
            {Normal, pattern(R"("(?:[^"\\]|\\.)*+"(?=:))"), "keyword", Normal},
            {Normal, pattern(R"("(?:[^"\\]|\\.)*+")"), "literal", Normal},
            {Normal, pattern(R"([-+.\w]+)"), "accent", Normal}};
}

Rules yamlRules()
{
    return {{Normal, pattern(R"((?<!\S)#.*)"), "quiet", Normal},
            {Normal, pattern(R"(\w[\w-]*(?=:(\s|$)))"), "keyword", Normal},
            {Normal, pattern(R"("[^"]*"|'[^']*'|:\w+|\$\{\w+\})"), "literal", Normal},
            {Normal, pattern(R"(\w+)"), nullptr, Normal}};
}

} // namespace

Highlighter::Highlighter(QTextDocument *document, Language language)
    : QSyntaxHighlighter(document)
{
    setLanguage(language);
}

void Highlighter::setLanguage(Language language)
{
    static const std::array rules{Rules(), xmlRules(), sqlRules(), jsonRules(), yamlRules()};
    m_rules = rules.at(static_cast<size_t>(language));
}

void Highlighter::highlightBlock(const QString &text)
{
    // Each match would otherwise check the whole line for broken UTF-16 again.
    const auto options =
        QRegularExpression::AnchorAtOffsetMatchOption | QRegularExpression::DontCheckSubjectStringMatchOption;
    int state = std::max(0, previousBlockState());
    for (int at = text.isValidUtf16() && !m_rules.empty() ? 0 : static_cast<int>(text.size()); at < text.size();) {
        int length = text[at].isHighSurrogate() ? 2 : 1;
        for (const Rule &rule : m_rules) {
            if (rule.state != state)
                continue;
            if (const QRegularExpressionMatch match =
                    rule.pattern.match(text, at, QRegularExpression::NormalMatch, options);
                match.hasMatch()) {
                length = static_cast<int>(match.capturedLength());
                if (rule.colour)
                    setFormat(at, length, themeColour(rule.colour));
                state = rule.nextState;
                break;
            }
        }
        at += length;
    }
    setCurrentBlockState(state);
}

} // namespace sluice::ui
