#pragma once

#include "browse/selection.h"
#include "shell/page.h"
#include "widgets/task.h"

class QLineEdit;

namespace sluice::ui {

class ProfilePanel;
class RawPanel;
class SettleBar;
class TableBrowser;
class TableTree;

/// Browses Silver and Bronze, from row to related row, beside the raw XML or the column's profile.
class TablesPage : public Page {
    Q_OBJECT

public:
    explicit TablesPage(Workbench &bench);

    /// For when it next comes into view.
    void want(const QString &table);

protected:
    void refresh() override;

private:
    using Layers = std::array<std::vector<TableInfo>, 2>;

    /// Somewhere to come back to.
    struct Spot {
        QString table{};
        Layer layer = Layer::Silver;
        RowQuery query{};
        qint64 place = 0;
        QString column{};
    };

    QLayout *makeHeader();
    Spot here() const;
    void showTables(const Layers &layers);
    void go(Spot spot);
    void follow(const Spot &spot);
    void goBack();
    void followLink(int column);
    void makeRelations();
    void showCurrentCell();
    void goToRow();
    const std::vector<TableInfo> &tablesOf(Layer layer) const { return m_layers.at(static_cast<size_t>(layer)); }

    Task m_listing;
    QString m_database;
    Layers m_layers;
    std::optional<Spot> m_wanted;
    QList<Spot> m_trail;

    QLabel *m_title;
    QLabel *m_subtitle;
    std::array<QPushButton *, 2> m_layerButtons;
    QLineEdit *m_rowNumber;
    QWidget *m_tools = nullptr;
    TableTree *m_tree;
    TableBrowser *m_browser;
    QPushButton *m_back;
    QPushButton *m_clear;
    QWidget *m_relations;
    RawPanel *m_raw;
    ProfilePanel *m_profile;
    SettleBar *m_settle;
    QWidget *m_body = nullptr;
    EmptyState *m_empty;
};

} // namespace sluice::ui
