#pragma once

#include "recipe/recipe_draft.h"

#include <QTimer>
#include <QWidget>

class QLineEdit;
class QTabWidget;

namespace sluice::ui {

class CodeView;

/// The text of a recipe, and the SQL of one of its Gold steps. What is typed in either shows in the other.
class RecipeEditors : public QWidget {
    Q_OBJECT

public:
    RecipeEditors();

    RecipeDraft draft(const QString &path);
    /// Of another recipe, so there is nothing to undo.
    void setText(const QString &text);
    void change(const QString &text);
    /// What has been typed so far needs no more signal.
    void setSeen();
    bool isModified() const;
    void setSaved();
    /// The SQL shows where that is a step with SQL.
    void showStep(const QString &name, bool takesFocus);
    void markLine(qint64 line);

signals:
    /// After a pause in typing.
    void changed();

private:
    void takeSql();

    QTabWidget *m_tabs;
    CodeView *m_yaml;
    CodeView *m_sql;
    QLineEdit *m_settings;
    QString m_step;
    QString m_sqlTaken; ///< What the recipe has of that step.
    QString m_textSeen;
    QString m_textSaved;
    QTimer m_pause;
};

} // namespace sluice::ui
