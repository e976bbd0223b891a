#include "serve/config.h"

#include <QDir>
#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

namespace sluice {
namespace {

/// Takes the value of one key.
using Setter = std::function<void(const YAML::Node &)>;
using Keys = std::map<QString, Setter>;

[[noreturn]] void fail(const YAML::Node &node, const QString &cause)
{
    throw Failure(cause, {.line = node.Mark().line + 1});
}

/// No message repeats a value, which may be a secret.
QString textOf(const YAML::Node &node)
{
    static const QRegularExpression variable(R"(\$\{(\w+)\})");
    if (!node.IsScalar())
        fail(node, Tr::tr("One value is expected here."));
    const QString written = toQString(node.Scalar()).trimmed();
    // Taken as it stands, a mistyped variable would be a token that anyone can guess.
    if ((written.startsWith('$') && !written.startsWith("${")) || QString(written).remove(variable).contains("${"))
        fail(node, Tr::tr("A variable of the environment is written ${NAME}."));
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : variable.globalMatch(written)) {
        const QString value = qEnvironmentVariable(qPrintable(match.captured(1)));
        if (value.isEmpty())
            fail(node, Tr::tr("The environment variable %1 is not set.").arg(match.captured(1)));
        text += written.mid(copied, match.capturedStart() - copied) + value;
        copied = match.capturedEnd();
    }
    if (written.isEmpty())
        fail(node, Tr::tr("The value is empty."));
    return text + written.mid(copied);
}

Setter section(const Keys &keys)
{
    return [keys](const YAML::Node &node) {
        QStringList names;
        for (const auto &key : keys)
            names << key.first;
        if (!node.IsMap() && !node.IsNull())
            fail(node, Tr::tr("Keys are expected here, of these: %1.").arg(names.join(", ")));
        QStringList seen;
        for (const auto &entry : node) {
            const QString name = toQString(entry.first.Scalar()).toLower().replace('_', '-');
            if (!keys.contains(name))
                fail(entry.first, Tr::tr("The key \"%1\" is not known. Here it can be: %2.")
                                      .arg(name.section(QRegularExpression("[^a-z-]"), 0, 0), names.join(", ")));
            if (seen.contains(name))
                fail(entry.first, Tr::tr("The key \"%1\" stands twice.").arg(name));
            if (entry.second.IsNull() && !QStringList{"http", "limits", "folders"}.contains(name))
                fail(entry.first, Tr::tr("The key \"%1\" has no value.").arg(name));
            seen << name;
            keys.at(name)(entry.second);
        }
    };
}

Setter text(QString &into)
{
    return [&into](const YAML::Node &node) { into = textOf(node); };
}

Setter flag(bool &into)
{
    return [&into](const YAML::Node &node) {
        if (!YAML::convert<bool>::decode(YAML::Node(textOf(node).toLower().toStdString()), into))
            fail(node, Tr::tr("true or false is expected here."));
    };
}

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

Setter amount(qint64 &into, bool isSize, qint64 least, qint64 most)
{
    return [=, &into](const YAML::Node &node) {
        bool isNumber = true;
        into = isSize ? parseBytes(textOf(node)).value_or(-1) : textOf(node).toLongLong(&isNumber);
        if (!isNumber || into < least || into > most) {
            fail(node, isSize ? Tr::tr("A size such as 50MB is expected here, up to %1.").arg(formatBytes(most))
                              : Tr::tr("A whole number from %1 to %2 is expected here.").arg(least).arg(most));
        }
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
    const auto path = [base = QFileInfo(file).absoluteDir()](QString &into) -> Setter {
        return [base, &into](const YAML::Node &node) {
            QString given = textOf(node);
            if (given.startsWith("~/"))
                given.replace(0, 1, QDir::homePath());
            into = given.contains("://") ? given : QDir::cleanPath(base.absoluteFilePath(given));
        };
    };
    Keys limits{{"max-upload-size", amount(uploadBytes, true, 1, 1'000'000 * megabyte)},
                {"max-queue", amount(queueLength, false, 1, 10'000)}};
    for (const LimitSetting &setting : limitSettings())
        limits[setting.name] = amount(load.limits.*setting.limit, setting.isSize, setting.least, setting.most);
    const Setter everything =
        section({{"database", path(load.database)},
                 {"staged", flag(isStaged)},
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
                                      {"failed", path(failedFolder)}})}});

    QFile yaml(file);
    if (!yaml.open(QIODevice::ReadOnly))
        throw Failure(Tr::tr("The file cannot be opened: %1.").arg(yaml.errorString()), {.file = file});
    try {
        const std::vector<YAML::Node> documents = YAML::LoadAll(yaml.readAll().toStdString());
        for (const YAML::Node &document : documents) {
            if (&document != &documents.front() && !document.IsNull())
                fail(document, Tr::tr("A second document begins here. Take out the --- before it."));
            everything(document);
        }
    } catch (const YAML::Exception &error) {
        throw Failure(Tr::tr("It is not valid YAML: %1.").arg(toQString(error.msg)),
                      {.file = file, .line = error.mark.line + 1});
    } catch (const Failure &failure) {
        throw Failure(failure.cause(), {.file = file, .line = failure.place().line});
    }
}

} // namespace sluice
