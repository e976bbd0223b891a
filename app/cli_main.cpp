#include "base/failure.h"
#include "base/platform.h"
#include "base/text.h"
#include "cli/command_line.h"
#include "cli/commands.h"
#include "cli/console.h"

#include <QFileInfo>

#include <array>

namespace {

using namespace sluice;
using namespace sluice::cli;

struct Command {
    const char *name;
    int (*run)(const QStringList &words);
    const char *summary;
};

constexpr std::array<Command, 20> commands{{
    {"load", load, QT_TRANSLATE_NOOP("sluice", "Load XML, CSV, JSON, archives or folders into a database")},
    {"inspect", inspect, QT_TRANSLATE_NOOP("sluice", "Show the records and tables that a load would give")},
    {"convert", convert, QT_TRANSLATE_NOOP("sluice", "Write a source in another format, filtered, sorted or grouped")},
    {"run", runRecipe, QT_TRANSLATE_NOOP("sluice", "Run a recipe: load, clean, merge, join and publish")},
    {"serve", serve, QT_TRANSLATE_NOOP("sluice", "Take uploads over HTTP, and load them")},
    {"watch", watch, QT_TRANSLATE_NOOP("sluice", "Load whatever arrives in a folder")},
    {"split", split, QT_TRANSLATE_NOOP("sluice", "Write each record as an XML file of its own")},
    {"transfer", transferRows,
     QT_TRANSLATE_NOOP("sluice", "Move a table or query to a database, a file or an endpoint")},
    {"sql", sql, QT_TRANSLATE_NOOP("sluice", "Run SQL, with exact sums")},
    {"export", exportTable, QT_TRANSLATE_NOOP("sluice", "Write a table as CSV, JSON, XML or Excel")},
    {"profile", profile, QT_TRANSLATE_NOOP("sluice", "Describe the tables, a table's columns, or one column")},
    {"settle", settle, QT_TRANSLATE_NOOP("sluice", "Say how to read a column that is ambiguous")},
    {"raw", raw, QT_TRANSLATE_NOOP("sluice", "Show the text that a row came from")},
    {"loads", loads, QT_TRANSLATE_NOOP("sluice", "List the loads of a database")},
    {"report", report, QT_TRANSLATE_NOOP("sluice", "Check a load's counts, or save its report as HTML")},
    {"compare", compare, QT_TRANSLATE_NOOP("sluice", "Compare two loads")},
    {"rejects", rejects, QT_TRANSLATE_NOOP("sluice", "List the rejects of a load, or export them for correction")},
    {"remove", cli::remove, QT_TRANSLATE_NOOP("sluice", "Take a load out of a database")},
    {"demo", demo, QT_TRANSLATE_NOOP("sluice", "Write a book catalog of any size to try Sluice on")},
    {"dom", dom, QT_TRANSLATE_NOOP("sluice", "Measure a whole-document parse of a file, for comparison")},
}};

QString overview()
{
    QList<QStringList> rows;
    for (const Command &command : commands)
        rows.append({command.name, Tr::tr(command.summary)});
    return Tr::tr("Usage: sluice-cli COMMAND [options]\n\n"
                  "Sluice turns XML, CSV and JSON that is too big to open into typed, related tables.\n\n"
                  "Commands:\n%1\n\n"
                  "Try it:\n  sluice-cli demo books.zip --size 500MB\n  sluice-cli load books.zip --to books.sqlite\n\n"
                  "sluice-cli COMMAND --help lists the options of a command.")
        .arg(alignedTable(rows));
}

int dispatch(const QString &name, const QStringList &words)
{
    for (const Command &command : commands) {
        if (name == command.name)
            return command.run(words);
    }
    if (name == "help" && !words.isEmpty())
        return dispatch(words.first(), {"--help"});
    if (!QStringList{"--version", "--help", "-h", "help"}.contains(name)) {
        say(name.isEmpty() ? overview()
            : QFileInfo::exists(name)
                ? Tr::tr("Error: A command comes before the file, as in sluice-cli load FILE. See sluice-cli --help.")
                : Tr::tr("Error: \"%1\" is not a command. See sluice-cli --help.").arg(name));
        return WrongUsage;
    }
    print(name == "--version" ? "sluice-cli " SLUICE_VERSION : overview());
    return Success;
}

} // namespace

int main(int argc, char **argv)
{
    platform::prepareProcess();
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    chooseLanguage();
    // With --json, a message may end up in the report.
    const Wording wording(arguments.contains("--json") ? Wording::Record : Wording::User);
    try {
        return dispatch(arguments.value(1), arguments.mid(2));
    } catch (const HelpShown &) {
        return Success;
    } catch (const UsageError &error) {
        say(Tr::tr("Error: %1 See sluice-cli %2 --help.").arg(error.message, arguments.value(1)));
        return WrongUsage;
    } catch (const Failure &failure) {
        say(Tr::tr("Error: %1").arg(failure.describe()));
    } catch (const Cancelled &) {
        say(Tr::tr("Cancelled. Nothing was changed."));
    }
    return Failed;
}
