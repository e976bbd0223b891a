#include "base/platform.h"
#include "main_window.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>

using namespace sluice;

namespace {

/// A window that is started from a menu has no useful working folder, so it goes on with the last database.
QString usualDatabase()
{
    QString last = QSettings().value(ui::Workbench::databaseKey).toString();
    if (mayExist(last))
        return last;
    if (QFileInfo(QDir::currentPath()).isWritable())
        return defaultDatabase;
    return QDir(QStandardPaths::writableLocation(QStandardPaths::HomeLocation)).filePath(defaultDatabase);
}

} // namespace

int main(int argc, char **argv)
{
    platform::prepareProcess();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("sluice");
    QApplication::setApplicationName("sluice");
    QApplication::setDesktopFileName("org.sluice.Sluice");
    QApplication::setApplicationVersion(SLUICE_VERSION);
    chooseLanguage(QSettings().value(ui::Workbench::languageKey).toString());
    const Wording wording(Wording::User);

    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("Turns XML, CSV and JSON that is too big to open into typed, related tables."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", Tr::tr("Files or folders to load, a database to browse, or a recipe."),
                                 "[FILE...]");
    parser.addOptions(
        {{"load", Tr::tr("Start loading without waiting for a click.")},
         {"to",
          Tr::tr("A SQLite file, or a postgresql:// address (default: the last one used, but %1 with --load).")
              .arg(defaultDatabase),
          "DB", defaultDatabase},
         {"exit", Tr::tr("Close when the load ends, with the exit status of sluice-cli.")}});
    parser.process(application);
    const QStringList files = parser.positionalArguments();
    const bool loadsAtOnce = parser.isSet("load") && !files.isEmpty();

    ui::applyTheme(QSettings().value("dark", ui::desktopIsDark()).toBool());
    LoadOptions defaults;
    defaults.database = parser.isSet("to") || loadsAtOnce ? parser.value("to") : usualDatabase();
    ui::MainWindow window(defaults);
    if (parser.isSet("exit"))
        QObject::connect(&window.bench().queue(), &ui::LoadQueue::finished, &application, &QApplication::exit);
    if (loadsAtOnce)
        window.bench().load(window.bench().optionsFor(files));
    else
        window.open(files);
    window.show();
    return QApplication::exec();
}
