#pragma once

#include "recipe/recipe_draft.h"
#include "refine/recipe_run.h"
#include "shell/page.h"
#include "widgets/task.h"

#include <QTimer>

namespace sluice::ui {

class FlowView;
class PreviewPanel;
class RecipeEditors;

/// Writes, previews and runs a recipe.
class RecipePage : public Page {
    Q_OBJECT

public:
    explicit RecipePage(Workbench &bench);

    void open(const QString &path);
    /// `column` is its name in Silver.
    void editRules(const QString &table, const QString &column);
    bool hasUnsavedChanges() const;

private:
    QWidget *makeTools();
    void refresh() override;
    void begin(const QString &path, const QString &text);
    void unlessUnsaved(const std::function<void()> &act);
    void save(bool asksWhere);
    RecipeDraft draft() const;
    QString asWritten(const QString &path) const;
    void edit(const std::function<QString(const QString &text)> &change);
    void append(const QString &section, const QJsonValue &member);
    void addGoldStep();
    void addOutput();
    void plan();
    void showSteps(const std::vector<StepReport> &steps);
    void choose(const QString &table);
    void preview();
    void run();
    void showReport(const RecipeReport &report);
    void tellOf(const Failure &failure, const QString &more = {});
    void showState();

    QString m_path; ///< Empty until it is saved.
    QString m_unsavedPath;
    QString m_chosen;
    std::vector<StepReport> m_steps;
    std::optional<QString> m_lastRun; ///< The text and parameters whose result the database holds.
    std::shared_ptr<RecipeRun> m_run;

    QLabel *m_subtitle;
    QPushButton *m_add;
    QPushButton *m_runButton;
    QPushButton *m_rules;
    FlowView *m_flow;
    PreviewPanel *m_preview;
    RecipeEditors *m_editors;
    QWidget *m_body = nullptr;
    EmptyState *m_empty;
    QTimer m_poll;
    Task m_planning;
    Task m_previewing;
    Task m_running{tr("A recipe is running. Its tables and outputs will stay as they were.")};
};

} // namespace sluice::ui
