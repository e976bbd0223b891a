#include "base/platform.h"
#include "cli/command_line.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "serve/server.h"

namespace sluice::cli {
namespace {

/// Causes are left to the reply and the failed folder, since they can quote a record.
void log(const Arrival &arrival)
{
    say(Tr::tr("%1 %2: %3, %4 loaded, %5 rejected, %6")
            .arg(arrival.id, arrival.fileName, arrival.statusName(), formatCount(arrival.loaded),
                 formatCount(arrival.rejected), formatDuration(arrival.seconds)));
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
    line.addOption("to", Tr::tr("The SQLite database (default: %1).").arg(defaultDatabase), "DB");
    line.addOption("workdir", Tr::tr("Holds the folders compressed, processed and failed (default: sluice-work)."),
                   "DIR");
    line.addOption("config", Tr::tr("A YAML file of settings. The other options overrule it."), "FILE");
    line.parse(0, 0);
    if (line.isSet("config"))
        config.read(line.text("config"));
    config.port = line.number("port", config.port, 0, 65535);
    config.address = line.text("address", config.address);
    config.load.database = line.text("to", config.load.database);
    if (line.isSet("workdir"))
        config.putFoldersIn(line.text("workdir"));

    std::atomic<bool> stops = false;
    const platform::InterruptGuard guard(stops);
    const Server server(config, log);
    say(Tr::tr("Listening on %1, and loading into %2. Try:\n  %3")
            .arg(server.url(), config.load.database, server.curlLine()));
    while (!stops)
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    say(Tr::tr("Stopping. The next start loads the uploads that are still waiting."));
    return Success;
}

} // namespace sluice::cli
