#include "widgets/code_view.h"

#include "widgets/theme.h"

#include <QFontDatabase>
#include <QTextBlock>

namespace sluice::ui {

QString CodeView::asShown(std::string_view utf8)
{
    return toQString(utf8).replace("\r\n", "\n").replace('\r', '\n');
}

CodeView::CodeView(const char *name, const QString &accessibleName, Language language)
    : m_highlighter(new Highlighter(document(), language))
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    document()->setDocumentMargin(8);
    if (language != Language::Plain)
        setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setTabStopDistance(fontMetrics().horizontalAdvance("  "));
}

void CodeView::showMarked(std::string_view text, Span marked, Span tinted)
{
    const qint64 size = std::ssize(text);
    const qint64 anchor = marked.isEmpty() ? tinted.begin : marked.begin;
    // In steps, so that marks near each other share one text.
    const qint64 step = mostBytesShown / 2;
    const auto atCharacter = [&](qint64 at) {
        while (at < size && (text[at] & 0xC0) == 0x80)
            ++at;
        return at;
    };
    const qint64 begin =
        size <= mostBytesShown || anchor < step * 3 / 2 ? 0 : atCharacter((anchor - step / 2) / step * step);
    const qint64 end = atCharacter(std::min(size, begin + mostBytesShown));
    const QString lead = begin > 0 ? "…" : "";
    const QString shown = lead + asShown(text.substr(begin, end - begin)) + (end < size ? "…" : "");
    if (shown != m_shown || document()->isUndoAvailable() || document()->isEmpty())
        setPlainText(m_shown = shown);

    const auto inCharacters = [&](Span span) {
        const auto place = [&](qint64 at) {
            return lead.size() + asShown(text.substr(begin, std::clamp(at, begin, end) - begin)).size();
        };
        return Span{place(span.begin), place(span.end)};
    };
    setMarks(inCharacters(marked), inCharacters(tinted));
    QTextCursor cursor(document());
    cursor.setPosition(static_cast<int>(m_marked.isEmpty() ? m_tinted.begin : m_marked.begin));
    setTextCursor(cursor);
    if (!viewport()->rect().adjusted(0, 0, 0, -2 * fontMetrics().height()).contains(cursorRect()))
        centerCursor();
}

void CodeView::markLine(int line)
{
    const QTextBlock block = document()->findBlockByNumber(line - 1);
    setMarks(block.isValid() ? Span{block.position(), block.position() + block.length() - 1} : Span(), {});
}

void CodeView::setMarks(Span marked, Span tinted)
{
    m_marked = marked;
    m_tinted = tinted;
    QList<QTextEdit::ExtraSelection> marks;
    const qint64 last = document()->characterCount() - 1;
    for (const auto &[span, colour] : {std::pair(tinted, "tint"), {marked, "mark"}}) {
        if (span.isEmpty())
            continue;
        QTextEdit::ExtraSelection &mark = marks.emplace_back(QTextEdit::ExtraSelection{QTextCursor(document()), {}});
        mark.cursor.setPosition(static_cast<int>(std::min(span.begin, last)));
        mark.cursor.setPosition(static_cast<int>(std::min(span.end, last)), QTextCursor::KeepAnchor);
        mark.format.setBackground(themeColour(colour));
    }
    setExtraSelections(marks);
}

QString CodeView::exactText() const
{
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
}

void CodeView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange && !document()->isEmpty()) {
        m_highlighter->rehighlight();
        setMarks(m_marked, m_tinted);
    }
    QPlainTextEdit::changeEvent(event);
}

} // namespace sluice::ui
