#include "base/platform.h"
#include "main_window.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>

using namespace sluice;

int main(int argc, char **argv)
{
    platform::prepareProcess();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("sluice");
    QApplication::setApplicationName("sluice");
    QApplication::setApplicationVersion(SLUICE_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Turns XML that is too big to open into typed, related tables."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", Tr::tr("Files or folders to open."), "[FILE...]");
    parser.addOptions({{"load", Tr::tr("Start loading without waiting for a click.")},
                       {"to", Tr::tr("The SQLite database (default: %1).").arg(defaultDatabase), "DB", defaultDatabase},
                       {"exit", Tr::tr("Close when the load ends, with the exit status of sluice-cli.")}});
    parser.process(application);

    ui::applyTheme(QSettings().value("dark", ui::desktopIsDark()).toBool());
    LoadOptions defaults;
    defaults.database = parser.value("to");
    ui::MainWindow window(defaults);
    if (parser.isSet("exit")) {
        QObject::connect(&window, &ui::MainWindow::loadFinished, &application,
                         [](const Report &report) { QApplication::exit(report.exitStatus()); });
    }
    if (parser.isSet("load") && !parser.positionalArguments().isEmpty())
        window.load(parser.positionalArguments());
    else
        window.preview(parser.positionalArguments());
    window.show();
    return QApplication::exec();
}
