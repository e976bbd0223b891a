#include "cli/command_line.h"

#include "base/text.h"
#include "base/units.h"
#include "cli/console.h"
#include "job/load_options.h"
#include "store/address.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace sluice::cli {

CommandLine::CommandLine(QString command, QStringList words, const QString &description)
    : m_command(std::move(command))
    , m_words(std::move(words))
{
    m_parser.setApplicationDescription(description);
    m_parser.addOption({{"h", "help"}, Tr::tr("Show this help.")});
}

void CommandLine::addArgument(const QString &name, const QString &description)
{
    m_argumentNames << name;
    m_parser.addPositionalArgument(name, description);
}

void CommandLine::addOption(const QString &name, const QString &description, const QString &valueName)
{
    m_parser.addOption({name, description, valueName});
    if (valueName == "DB" && (name == "from" || name == "to"))
        m_databaseOption = name;
}

void CommandLine::addForceOption()
{
    addOption("force", Tr::tr("Replace OUT if it exists."));
}

void CommandLine::addDatabaseOption()
{
    addOption("from", Tr::tr("A SQLite file, or a postgresql:// address (default: %1).").arg(defaultDatabase), "DB");
}

QString CommandLine::database() const
{
    if (!isSet("from") && !QFileInfo::exists(defaultDatabase))
        throw Failure(Tr::tr("There is no such database.") + databaseHint(), {.file = defaultDatabase});
    return text("from", defaultDatabase);
}

void CommandLine::requireReplaceable(const QString &path) const
{
    if (hasDatabaseName(path) && QFileInfo::exists(path))
        throw Failure(Tr::tr("That is the database or the source. Choose another name."), {.file = path});
    if (QFileInfo::exists(path) && !isSet("force"))
        throw Failure(Tr::tr("The file exists. --force replaces it."), {.file = path});
}

QStringList CommandLine::parse(qsizetype least, qsizetype most)
{
    if (!m_parser.parse(QStringList{m_command} + m_words))
        throw UsageError{
            m_parser.errorText()
            + (m_parser.unknownOptionNames().filter(QRegularExpression("^(to|from|db|database)$")).isEmpty()
                   ? QString()
                   : databaseHint())};
    if (m_parser.isSet("help")) {
        const QStringList usage = QStringList{"sluice-cli", m_command} + m_argumentNames + QStringList{"[options]"};
        print(Tr::tr("Usage: %1").arg(usage.join(' ')) + "\n\n" + m_parser.helpText().section('\n', 1).trimmed());
        throw HelpShown{};
    }
    QStringList arguments = m_parser.positionalArguments();
    const QString last = arguments.value(arguments.size() - 1);
    if (!m_databaseOption.isEmpty() && !isSet(m_databaseOption) && hasDatabaseName(last) && !last.contains(' '))
        throw UsageError{Tr::tr("The last argument looks like a database.") + databaseHint()};
    if (arguments.size() < least)
        throw UsageError{Tr::tr("%1 is missing.").arg(m_argumentNames.value(arguments.size()).remove("..."))};
    if (arguments.size() > most)
        throw UsageError{Tr::tr("\"%1\" is one argument too many.").arg(arguments[most])};
    return arguments;
}

QString CommandLine::databaseHint() const
{
    return m_databaseOption.isEmpty() ? QString()
                                      : ' ' + Tr::tr("Here the database is named with --%1.").arg(m_databaseOption);
}

QString CommandLine::text(const QString &name, const QString &fallback) const
{
    if (isSet(name) && m_parser.value(name).isEmpty())
        throw UsageError{Tr::tr("--%1 is empty.").arg(name)};
    return isSet(name) ? m_parser.value(name) : fallback;
}

qint64 CommandLine::number(const QString &name, qint64 fallback, qint64 least, qint64 most) const
{
    bool isNumber = false;
    const qint64 number = text(name, QString::number(fallback)).toLongLong(&isNumber);
    if (isSet(name) && (!isNumber || number < least || number > most))
        throw UsageError{Tr::tr("--%1 takes a whole number from %2 to %3.").arg(name).arg(least).arg(most)};
    return number;
}

qint64 CommandLine::bytes(const QString &name, qint64 fallback, qint64 most) const
{
    const qint64 size = isSet(name) ? parseBytes(text(name)).value_or(0) : fallback;
    if (size < 1 || size > most)
        throw UsageError{Tr::tr("--%1 takes a size such as 64KB or 50MB, up to %2.").arg(name, formatBytes(most))};
    return size;
}

qsizetype CommandLine::choice(const QString &name, const QStringList &choices) const
{
    const qsizetype index = choices.indexOf(text(name, choices.first()).toLower());
    if (index < 0)
        throw UsageError{Tr::tr("--%1 takes one of: %2.").arg(name, choices.join(", "))};
    return index;
}

qint64 positiveNumber(const QString &given, const QString &argumentName)
{
    if (given.toLongLong() <= 0)
        throw UsageError{Tr::tr("%1 is a number from 1, and \"%2\" is not.").arg(argumentName, given)};
    return given.toLongLong();
}

} // namespace sluice::cli
