#include "recipe/recipe_editors.h"

#include "recipe/recipe_editor.h"
#include "widgets/code_view.h"
#include "widgets/parts.h"

#include <QLineEdit>
#include <QProcess>
#include <QTabWidget>

namespace sluice::ui {

RecipeEditors::RecipeEditors()
    : m_tabs(makeTabs("recipeTabs"))
    , m_yaml(new CodeView("recipeText", tr("The recipe, as YAML"), Language::Yaml))
    , m_sql(new CodeView("stepSql", tr("SQL of the Gold step"), Language::Sql))
    , m_settings(makeField("parameters", tr("Parameters, not saved: name=value name=value")))
{
    m_settings->setAccessibleName(tr("Parameters"));
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(500));
    for (CodeView *editor : {m_yaml, m_sql}) {
        editor->setReadOnly(false);
        editor->setAcceptDrops(false);
        // Highlighting counts as a change to the editor.
        connect(editor, &QPlainTextEdit::textChanged, this, [this] {
            if (m_yaml->exactText() != m_textSeen || m_sql->exactText() != m_sqlTaken)
                m_pause.start();
        });
    }
    m_yaml->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_tabs->addTab(m_yaml, tr("Recipe"));
    m_tabs->addTab(m_sql, {});
    setLayout(column({stretched(m_tabs), m_settings}, 6));
    connect(m_settings, &QLineEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(m_tabs, &QTabWidget::currentChanged, this, &RecipeEditors::takeSql);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        showStep(m_step, false);
        emit changed();
    });
    showStep({}, false);
}

void RecipeEditors::takeSql()
{
    if (m_sql->exactText() == m_sqlTaken)
        return;
    try {
        change(withValueInRecipe(m_yaml->exactText(), {"gold", m_step}, m_sql->exactText().trimmed() + '\n'));
        m_sqlTaken = m_sql->exactText();
    } catch (const Failure &) { // The recipe is not YAML just now, which the page says. The SQL waits.
    }
}

RecipeDraft RecipeEditors::draft(const QString &path)
{
    takeSql();
    return {m_yaml->exactText(), path, QProcess::splitCommand(m_settings->text())};
}

void RecipeEditors::setSeen()
{
    takeSql();
    m_pause.stop();
    m_textSeen = m_yaml->exactText();
}

void RecipeEditors::setText(const QString &text)
{
    m_sqlTaken = m_sql->exactText();
    m_yaml->setPlainText(text);
    m_settings->clear();
    setSaved();
    showStep({}, false);
}

void RecipeEditors::change(const QString &text)
{
    // Only the part that differs, so that the view and Undo stay where they are.
    const QString old = m_yaml->exactText();
    const qsizetype same = std::mismatch(old.begin(), old.end(), text.begin(), text.end()).first - old.begin();
    const qsizetype tail =
        std::mismatch(old.rbegin(), old.rend() - same, text.rbegin(), text.rend() - same).first - old.rbegin();
    QTextCursor cursor(m_yaml->document());
    cursor.setPosition(static_cast<int>(same));
    cursor.setPosition(static_cast<int>(old.size() - tail), QTextCursor::KeepAnchor);
    cursor.insertText(text.mid(same, text.size() - same - tail));
    m_yaml->setTextCursor(cursor);
}

bool RecipeEditors::isModified() const
{
    return m_yaml->exactText() != m_textSaved || m_sql->exactText() != m_sqlTaken;
}

void RecipeEditors::setSaved()
{
    m_textSaved = m_yaml->exactText();
}

void RecipeEditors::showStep(const QString &name, bool takesFocus)
{
    takeSql();
    QJsonValue sql;
    try {
        sql = name.isEmpty() ? QJsonValue() : valueInRecipe(m_yaml->exactText(), {"gold", name});
    } catch (const Failure &) {
        return;
    }
    if (sql.toString().trimmed() != m_sql->exactText().trimmed())
        m_sql->setPlainText(m_sqlTaken = sql.toString().trimmed());
    m_tabs->setTabText(1, tr("SQL of %1").arg(name));
    m_tabs->setTabVisible(1, sql.isString());
    if (m_step != name && sql.isString())
        m_tabs->setCurrentIndex(1);
    m_step = name;
    if (takesFocus)
        m_tabs->currentWidget()->setFocus();
}

void RecipeEditors::markLine(qint64 line)
{
    m_yaml->markLine(static_cast<int>(line));
}

} // namespace sluice::ui
