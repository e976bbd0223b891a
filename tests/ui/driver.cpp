#include "ui/driver.h"

#include "widgets/theme.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDialog>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>

namespace sluice::test {
namespace {

QAbstractItemView *viewIn(QWidget *widget)
{
    auto *view = qobject_cast<QAbstractItemView *>(widget);
    return view || !widget ? view : widget->findChild<QAbstractItemView *>("cells");
}

} // namespace

void Driver::prepareApplication()
{
    static const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    qputenv("XDG_CACHE_HOME", home.filePath("cache").toLocal8Bit());
    qputenv("PATH", QFileInfo(SLUICE_CLI).path().toLocal8Bit() + ':' + qgetenv("PATH"));
    QApplication::setOrganizationName("sluice");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    ui::applyTheme(false);
}

void Driver::start()
{
    stop();
    QSettings().clear();
    space = std::make_unique<Workspace>();
    restart();
}

void Driver::restart()
{
    stop();
    window = std::make_unique<ui::MainWindow>(space->options);
    window->show();
    window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(window.get()));
}

bool Driver::shows(const QString &name) const
{
    return find(name) && find(name)->isVisible();
}

QString Driver::textOf(const QString &name) const
{
    return shows(name) ? find(name)->property(find<QPlainTextEdit>(name) ? "plainText" : "text").toString() : QString();
}

QString Driver::cell(const QString &name, int row, int column) const
{
    const QAbstractItemView *view = viewIn(find(name));
    return view ? view->model()->index(row, column).data().toString() : QString();
}

QString Driver::cells(const QString &name, int column) const
{
    QStringList texts;
    const QAbstractItemView *view = viewIn(find(name));
    for (int row = 0; view && row < std::min(40, view->model()->rowCount()); ++row)
        texts << cell(name, row, column);
    return texts.join("; ");
}

QString Driver::markedIn(const QString &name) const
{
    const QList<QTextEdit::ExtraSelection> marks =
        shows(name) ? find<QPlainTextEdit>(name)->extraSelections() : QList<QTextEdit::ExtraSelection>();
    return marks.isEmpty() ? QString() : marks.last().cursor.selectedText();
}

void Driver::click(const QString &name) const
{
    QTRY_VERIFY2_WITH_TIMEOUT(shows(name) && find(name)->isEnabled(), qPrintable(name), 30'000);
    QTest::mouseClick(find(name), Qt::LeftButton, {}, {8, find(name)->height() / 2});
}

void Driver::clickCell(const QString &name, int row, int column) const
{
    AWAIT(shows(name) && !cell(name, row, column).isEmpty());
    QAbstractItemView *view = viewIn(find(name));
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                      view->visualRect(view->model()->index(row, column)).center());
}

void Driver::clickTab(const QString &name, const QString &titleStart) const
{
    QTabBar *bar = find<QTabWidget>(name)->tabBar();
    int tab = 0;
    while (tab < bar->count() && !bar->tabText(tab).remove('&').startsWith(titleStart))
        ++tab;
    QVERIFY2(bar->isTabVisible(tab), qPrintable(titleStart));
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
}

void Driver::type(const QString &name, const QString &text) const
{
    QTRY_VERIFY2_WITH_TIMEOUT(shows(name), qPrintable(name), 30'000);
    find(name)->setFocus();
    press(Qt::Key_Shift);
    QTest::keyClick(find(name), Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(find(name), Qt::Key_Delete);
    QTest::keyClicks(find(name), text);
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const
{
    if (!window->isActiveWindow()) { // Offscreen, a dialog does not hand the focus back.
        window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(window.get()));
    }
    QTest::keyClick(QApplication::focusWidget() ? QApplication::focusWidget() : window.get(), key, modifiers);
}

void Driver::drop(const QStringList &files) const
{
    QList<QUrl> urls;
    for (const QString &file : files)
        urls << QUrl::fromLocalFile(file);
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter({200, 200}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(window.get(), &enter);
    QVERIFY(enter.isAccepted());
    QDropEvent event(QPointF(200, 200), Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(window.get(), &event);
    QCOMPARE(event.dropAction(), Qt::CopyAction);
    AWAIT(!textOf("previewSummary").startsWith("Looking") || shows("passwordDialog"));
}

void Driver::answer(const QString &text) const
{
    AWAIT(QApplication::activeModalWidget());
    auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
    for (QAbstractItemView *files : dialog->findChildren<QAbstractItemView *>())
        files->clearSelection(); // As typing does.
    dialog->findChild<QLineEdit *>()->setText(text);
    dialog->accept();
}

void Driver::awaitLoads() const
{
    AWAIT(!window->bench().queue().isBusy());
}

} // namespace sluice::test
