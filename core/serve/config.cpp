#include "serve/config.h"

#include "base/yaml_reader.h"

#include <QDir>
#include <QRegularExpression>

namespace sluice {
namespace {

using namespace yaml;

/// Without their ports, which the guard does not look at.
Setter hostNames(QStringList &into)
{
    return [&into](const YAML::Node &node) {
        QString all = node.IsSequence() ? QString() : textOf(node);
        for (const auto &member : node)
            all += ' ' + textOf(member);
        into = all.split(QRegularExpression(R"((:\d+)?([\s,]+|$))"), Qt::SkipEmptyParts);
    };
}

} // namespace

ServerConfig::ServerConfig()
    : token(qEnvironmentVariable("SLUICE_TOKEN"))
{
    putFoldersIn("sluice-work");
}

QStringList ServerConfig::foldersInUse() const
{
    return QStringList{processedFolder, failedFolder} + (takesUploads ? QStringList{compressedFolder} : QStringList())
           + (isStaged ? QStringList{uncompressedFolder, chunksFolder} : QStringList());
}

void ServerConfig::putFoldersIn(const QString &workFolder)
{
    const QDir folder(QFileInfo(workFolder).absoluteFilePath());
    compressedFolder = folder.filePath("compressed");
    uncompressedFolder = folder.filePath("uncompressed");
    chunksFolder = folder.filePath("chunks");
    processedFolder = folder.filePath("processed");
    failedFolder = folder.filePath("failed");
}

void ServerConfig::read(const QString &file)
{
    const auto path = [base = QFileInfo(file).absoluteDir()](QString &into) { return yaml::path(into, base); };
    Keys limits{{"max-upload-size", amount(uploadBytes, true, 1, 1'000'000 * megabyte)},
                {"max-queue", amount(queueLength, false, 1, 10'000)}};
    for (const LimitSetting &setting : limitSettings())
        limits[setting.name] = amount(load.limits.*setting.limit, setting.isSize, setting.least, setting.most);
    const Setter everything =
        section({{"database", path(load.database)},
                 {"staged", flag(isStaged)},
                 {"recipe", path(recipeFile)},
                 {"http", section({{"address", text(address)},
                                   {"port", amount(port, false, 0, 65535)},
                                   {"token", text(token)},
                                   {"hosts", hostNames(hosts)},
                                   {"tls", section({{"certificate", path(certificateFile)}, {"key", path(keyFile)}})},
                                   {"timeout-seconds", amount(timeoutSeconds, false, 1, 3600)}})},
                 {"limits", section(limits)},
                 {"folders", section({{"compressed", path(compressedFolder)},
                                      {"uncompressed", path(uncompressedFolder)},
                                      {"chunks", path(chunksFolder)},
                                      {"watched", path(watchedFolder)},
                                      {"settle-seconds", amount(settleSeconds, false, 1, 86'400)},
                                      {"processed", path(processedFolder)},
                                      {"failed", path(failedFolder)}})}},
                {"http", "limits", "folders"});

    yaml::read(readFile(file), file, everything);
}

} // namespace sluice
