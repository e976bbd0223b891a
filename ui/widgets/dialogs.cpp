#include "widgets/dialogs.h"

#include "base/text.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>

namespace sluice::ui {
namespace {

template <typename Dialog, typename Take>
void open(Dialog *dialog, const QString &title, Take take)
{
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, dialog, [dialog, take] { take(*dialog); });
    dialog->open();
}

void openForPath(QFileDialog *dialog, const QString &title, const PathTaker &take)
{
    open(dialog, title, [take](const QFileDialog &chosen) { take(chosen.selectedFiles().value(0)); });
}

QFileDialog *makeSaveDialog(QWidget *parent, const QString &proposed, const QStringList &filters)
{
    auto *dialog = new QFileDialog(parent, {}, QFileInfo(proposed).path());
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->selectFile(QFileInfo(proposed).fileName());
    const auto useSuffixOf = [dialog](const QString &filter) {
        dialog->setDefaultSuffix(filter.section('.', -1).chopped(1));
    };
    useSuffixOf(filters.first());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, useSuffixOf);
    return dialog;
}

} // namespace

void askFiles(QWidget *parent, const QString &title, const QString &filter,
              const std::function<void(const QStringList &)> &take)
{
    auto *dialog = new QFileDialog(parent, {}, {}, filter);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    open(dialog, title, [take](const QFileDialog &chosen) { take(chosen.selectedFiles()); });
}

void askFile(QWidget *parent, const QString &title, const QString &near, const QString &filter, const PathTaker &take)
{
    auto *dialog = new QFileDialog(parent, {}, QFileInfo(near).path(), filter);
    dialog->setFileMode(QFileDialog::ExistingFile);
    openForPath(dialog, title, take);
}

void askFolder(QWidget *parent, const QString &title, const PathTaker &take)
{
    auto *dialog = new QFileDialog(parent);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    openForPath(dialog, title, take);
}

void askSavePath(QWidget *parent, const QString &title, const QString &proposed, const QStringList &filters,
                 const PathTaker &take)
{
    openForPath(makeSaveDialog(parent, proposed, filters), title, take);
}

void askSaveFormat(QWidget *parent, const QString &title, const QString &proposed, const QStringList &filters,
                   const std::function<void(const QString &, const QString &)> &take)
{
    open(makeSaveDialog(parent, proposed, filters), title,
         [take](const QFileDialog &chosen) { take(chosen.selectedFiles().value(0), chosen.selectedNameFilter()); });
}

void askDatabase(QWidget *parent, const QString &current, const PathTaker &take)
{
    auto *dialog = new QFileDialog(parent, {}, current.contains("://") ? QString() : current,
                                   Tr::tr("SQLite databases (*.sqlite *.sqlite3 *.db);;All files (*)"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->setLabelText(QFileDialog::Accept, Tr::tr("&Use"));
    openForPath(dialog, Tr::tr("Choose a database, or name a new one"), take);
}

void askText(QWidget *parent, const QString &title, const QString &label, const QString &proposed,
             const std::function<void(const QString &)> &take)
{
    auto *dialog = new QInputDialog(parent);
    dialog->setLabelText(label);
    dialog->setTextValue(proposed);
    open(dialog, title, [take](const QInputDialog &answered) { take(answered.textValue()); });
}

void inform(QWidget *parent, const QString &message)
{
    auto *box = new QMessageBox(QMessageBox::NoIcon, {}, message, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    open(box, Tr::tr("Sluice"), [](const QMessageBox &) {});
}

void confirm(QWidget *parent, const QString &title, const QString &question, const QString &goAhead,
             const QString &stay, const std::function<void()> &act)
{
    auto *box = new QMessageBox(QMessageBox::NoIcon, title, question, QMessageBox::NoButton, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(box->addButton(stay, QMessageBox::RejectRole));
    QPushButton *button = box->addButton(goAhead, QMessageBox::DestructiveRole);
    button->setObjectName("confirm");
    QObject::connect(button, &QPushButton::clicked, parent, act);
    box->open();
}

} // namespace sluice::ui
