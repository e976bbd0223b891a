#pragma once

#include "recipe/recipe_draft.h"
#include "widgets/parts.h"
#include "widgets/task.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;

namespace sluice::ui {

/// The rules of one column, with what they would do to the rows.
class RuleDialog : public QDialog {
    Q_OBJECT

public:
    /// `column` is its name before any rule. `take` gets the recipe's new text.
    RuleDialog(RecipeDraft draft, QString table, QString column, const std::function<void(const QString &)> &take,
               QWidget *parent);

private:
    QLineEdit *addField(const char *key, const QString &placeholder);
    QComboBox *addChoice(const char *key, const QList<std::pair<QString, QString>> &choices);
    QCheckBox *addFlag(const char *key, const QString &text);
    QStringList pathTo(const QString &key) const { return {"silver", m_table, "columns", m_column, key}; }
    QStringList keyColumns() const;
    RecipeDraft changed() const;
    void tryOut();

    RecipeDraft m_draft;
    QString m_table;
    QString m_column;
    /// For each key of the recipe, in the order of the form: what was there, and what the form has now.
    struct Entry {
        QString key;
        QJsonValue before;
        std::function<QJsonValue()> now;
    };
    QList<Entry> m_entries;
    QCheckBox *m_isKey;
    QLabel *m_values;
    Banner *m_effect;
    QTimer m_pause;
    Task m_trial;
};

} // namespace sluice::ui
