#pragma once

#include "job/report.h"

#include <QTreeWidget>

namespace sluice::ui {

/// The elements and attributes of a source, in which the user picks the records and unticks what to leave out.
class StructureTree : public QTreeWidget {
    Q_OBJECT

public:
    StructureTree();

    void forget();
    /// Paths that it has shown before stay, because one that is left out is no longer reported.
    void showPaths(const std::vector<PathReport> &paths, const QStringList &skips);

signals:
    /// Empty: let Sluice find them.
    void recordsPicked(const QStringList &paths);
    void skipsPicked(const QStringList &paths);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QTreeWidgetItem *itemAt(const QString &path);
    void mark(QTreeWidgetItem &item, const QString &path, const std::vector<PathPattern> &skips);
    void pickRecord(const QTreeWidgetItem &item);
    void toggleSkip(const QTreeWidgetItem &item);

    QMap<QString, QTreeWidgetItem *> m_items;
    QStringList m_records;
    QStringList m_skips;
};

} // namespace sluice::ui
