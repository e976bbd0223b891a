#include "base/platform.h"
#include "cli/command_line.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "recipe/recipe.h"
#include "serve/server.h"

namespace sluice::cli {
namespace {

/// What is wrong with a file is left to the reply and the failed folder, since it can quote a record.
void log(const Arrival &arrival)
{
    say(Tr::tr("%1 %2: %3, %4 loaded, %5 rejected, %6")
            .arg(arrival.id, arrival.fileName.simplified(),
                 arrival.isRepeat ? Tr::tr("nothing new") : arrival.statusName(), formatCount(arrival.loaded),
                 formatCount(arrival.rejected), formatDuration(arrival.seconds)));
    if (!arrival.trouble.isEmpty())
        say(Tr::tr("Error: %1").arg(arrival.trouble));
}

void addSharedOptions(CommandLine &line, const QString &usualWorkFolder)
{
    line.addOption("to", Tr::tr("A SQLite file, or a postgresql:// address (default: %1).").arg(defaultDatabase), "DB");
    line.addOption("workdir",
                   Tr::tr("Holds the folders processed and failed, and those for work in hand (default: %1).")
                       .arg(usualWorkFolder),
                   "DIR");
    line.addOption(
        "staged", Tr::tr("Unpack each file, and split it into a file per record on its way. The tables are the same."));
    line.addOption("settle",
                   Tr::tr("How long a watched file that may be incomplete must be left alone (default: %1).")
                       .arg(ServerConfig().settleSeconds),
                   "SECONDS");
    line.addOption("recipe", Tr::tr("Run this recipe after each load, without its own sources."), "FILE");
    line.addOption("set", Tr::tr("Gives a parameter of the recipe a value. Can be repeated."), "NAME=VALUE");
    line.addOption("config", Tr::tr("A YAML file of settings. The other options overrule it."), "FILE");
}

void takeSharedOptions(const CommandLine &line, ServerConfig &config)
{
    if (line.isSet("config"))
        config.read(line.text("config"));
    config.recipeFile = line.text("recipe", config.recipeFile);
    config.recipeSettings = Recipe::settingsFrom(line.values("set"));
    config.isStaged |= line.isSet("staged");
    if (!config.recipeFile.isEmpty() && config.load.database == defaultDatabase)
        config.load.database = Recipe::read(config.recipeFile, config.recipeSettings).database;
    config.load.database = databaseAddress(line.text("to", config.load.database));
    config.settleSeconds = line.number("settle", config.settleSeconds, 1, 86'400);
    if (line.isSet("workdir"))
        config.putFoldersIn(line.text("workdir"));
}

int runUntilStopped(const ServerConfig &config)
{
    const Wording wording(Wording::Record); // It is all a log.
    std::atomic<bool> stops = false;
    const platform::InterruptGuard guard(stops);
    const Server server(config, log);
    if (!config.watchedFolder.isEmpty())
        say(Tr::tr("Watching %1, and loading into %2. Files then go to %3, or to %4.")
                .arg(config.watchedFolder, config.load.database, config.processedFolder, config.failedFolder));
    if (config.takesUploads)
        say(Tr::tr("Listening on %1, and loading into %2. Try:\n  %3")
                .arg(server.url(), config.load.database, server.curlLine()));
    while (!stops)
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    say(Tr::tr("Stopping. The next start loads what is still waiting."));
    return Success;
}

} // namespace

int serve(const QStringList &words)
{
    ServerConfig config;
    CommandLine line(
        "serve", words,
        Tr::tr("Takes uploads at POST /dhw and loads them, until Ctrl+C or SIGTERM. Its address in a browser is a\n"
               "console for the API. With SLUICE_TOKEN set, clients must send that token."));
    line.addOption("port", Tr::tr("The port, or 0 for any that is free (default: %1).").arg(config.port), "N");
    line.addOption(
        "address",
        Tr::tr("The address to listen on (default: %1). One that others can reach needs a token.").arg(config.address),
        "IP");
    line.addOption("watch", Tr::tr("Also load whatever arrives in this folder."), "DIR");
    addSharedOptions(line, "sluice-work");
    line.parse(0, 0);

    takeSharedOptions(line, config);
    config.port = line.number("port", config.port, 0, 65535);
    config.address = line.text("address", config.address);
    config.watchedFolder = line.text("watch", config.watchedFolder);
    return runUntilStopped(config);
}

int watch(const QStringList &words)
{
    CommandLine line(
        "watch", words,
        Tr::tr("Loads whatever arrives in a folder, oldest first, until Ctrl+C or SIGTERM. After its commit a file is\n"
               "moved to the folder processed. One that cannot be loaded goes to failed, with its reason."));
    line.addArgument("DIR", Tr::tr("It can be left out where the configuration has folders.watched."));
    addSharedOptions(line, "DIR");
    const QString folder = line.parse(0, 1).value(0);

    ServerConfig config;
    config.takesUploads = false;
    if (!folder.isEmpty())
        config.putFoldersIn(folder);
    takeSharedOptions(line, config);
    config.watchedFolder = folder.isEmpty() ? config.watchedFolder : folder;
    if (config.watchedFolder.isEmpty())
        throw UsageError{Tr::tr("%1 is missing.").arg("DIR")};
    return runUntilStopped(config);
}

} // namespace sluice::cli
