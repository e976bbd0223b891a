#pragma once

#include <QStringList>

#include <functional>

#include <QWidget>

/// Questions that do not block: each calls back only if the user goes ahead.
namespace sluice::ui {

using PathTaker = std::function<void(const QString &path)>;

void askFiles(QWidget *parent, const QString &title, const QString &filter,
              const std::function<void(const QStringList &)> &take);
void askFile(QWidget *parent, const QString &title, const QString &near, const QString &filter, const PathTaker &take);
void askFolder(QWidget *parent, const QString &title, const PathTaker &take);
/// Each filter ends in its suffix, as in "Pictures (*.png)", which a name without one is given.
void askSavePath(QWidget *parent, const QString &title, const QString &proposed, const QStringList &filters,
                 const PathTaker &take);
void askSaveFormat(QWidget *parent, const QString &title, const QString &proposed, const QStringList &filters,
                   const std::function<void(const QString &path, const QString &filter)> &take);
/// One that exists, or a new one.
void askDatabase(QWidget *parent, const QString &current, const PathTaker &take);
void askText(QWidget *parent, const QString &title, const QString &label, const QString &proposed,
             const std::function<void(const QString &)> &take);
void inform(QWidget *parent, const QString &message);
void confirm(QWidget *parent, const QString &title, const QString &question, const QString &goAhead,
             const QString &stay, const std::function<void()> &act);

} // namespace sluice::ui
