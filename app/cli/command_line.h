#pragma once

#include "base/exit_status.h"

#include <QCommandLineParser>

#include <optional>

namespace sluice::cli {

struct UsageError {
    QString message;
};

struct HelpShown { };

/// The options and arguments of one command. Anything wrong with them throws UsageError.
class CommandLine {
public:
    CommandLine(QString command, QStringList words, const QString &description);

    void addArgument(const QString &name, const QString &description);
    void addOption(const QString &name, const QString &description, const QString &valueName = {});
    void addForceOption();
    /// Adds --from, whose value database() gives.
    void addDatabaseOption();
    /// Gives the arguments, of which there must be from `least` to `most`.
    QStringList parse(qsizetype least, qsizetype most);

    bool isSet(const QString &name) const { return m_parser.isSet(name); }
    QStringList values(const QString &name) const { return m_parser.values(name); }
    QString database() const;
    QString text(const QString &name, const QString &fallback = {}) const;
    qint64 number(const QString &name, qint64 fallback, qint64 least, qint64 most) const;
    qint64 bytes(const QString &name, qint64 fallback, qint64 most) const;
    /// Throws Failure where `path` exists and --force was not given.
    void requireReplaceable(const QString &path) const;
    /// Which of `choices` was given; the first where none was.
    qsizetype choice(const QString &name, const QStringList &choices) const;

private:
    QString databaseHint() const;

    QString m_command;
    QStringList m_words;
    QStringList m_argumentNames;
    QString m_databaseOption;
    QCommandLineParser m_parser;
};

/// An argument that names a load or a row.
qint64 positiveNumber(const QString &given, const QString &argumentName);

} // namespace sluice::cli
