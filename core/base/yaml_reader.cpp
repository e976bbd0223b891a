#include "base/yaml_reader.h"

#include "base/text.h"
#include "base/units.h"

#include <QRegularExpression>

namespace sluice::yaml {

QString readFile(const QString &file)
{
    QFile yaml(file);
    if (!yaml.open(QIODevice::ReadOnly))
        throw Failure(Tr::tr("The file cannot be opened: %1.").arg(yaml.errorString()), {.file = file});
    if (yaml.size() > 10 * megabyte)
        throw Failure(Tr::tr("It is too large to be a file of settings."), {.file = file});
    return QTextStream(&yaml).readAll().replace("\r\n", "\n");
}

void read(const QString &text, const QString &file, const Setter &everything)
{
    if (const qsizetype stray = text.indexOf(QChar::ReplacementCharacter); stray >= 0)
        throw Failure(Tr::tr("It has bytes that are not UTF-8. Save it in that encoding."),
                      {.file = file, .line = 1 + text.left(stray).count('\n')});
    try {
        const std::vector<YAML::Node> documents = YAML::LoadAll(text.toStdString());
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

void fail(const YAML::Node &node, const QString &cause)
{
    throw Failure(cause, {.line = lineOf(node)});
}

QString exactTextOf(const YAML::Node &node)
{
    if (!node.IsScalar())
        fail(node, Tr::tr("One value is expected here."));
    return toQString(node.Scalar());
}

QString textOf(const YAML::Node &node)
{
    static const QRegularExpression variable(R"(\$\{(\w+)\})");
    const QString written = exactTextOf(node).trimmed();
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

Setter section(const Keys &keys, const QStringList &mayBeEmpty)
{
    return [keys, mayBeEmpty](const YAML::Node &node) {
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
            if (entry.second.IsNull() && !mayBeEmpty.contains(name))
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

Setter named(const std::function<void(const QString &, qint64, const YAML::Node &)> &take)
{
    return [take](const YAML::Node &node) {
        if (!node.IsMap() && !node.IsNull())
            fail(node, Tr::tr("Names are expected here, each with a colon after it."));
        QStringList seen;
        for (const auto &entry : node) {
            const QString name = (entry.first.IsNull() ? "null" : exactTextOf(entry.first)).trimmed();
            if (seen.contains(name, Qt::CaseInsensitive))
                fail(entry.first, Tr::tr("The key \"%1\" stands twice.").arg(name));
            seen << name;
            try {
                take(name, lineOf(entry.first), entry.second);
            } catch (const Failure &failure) { // What is missing has the place of whatever follows.
                if (entry.second.IsNull())
                    fail(entry.first, failure.cause());
                throw;
            }
        }
    };
}

Setter each(const Setter &member)
{
    return [member](const YAML::Node &node) {
        if (node.IsSequence())
            std::for_each(node.begin(), node.end(), member);
        else if (!node.IsNull())
            member(node);
    };
}

Setter texts(QStringList &into)
{
    return each([&into](const YAML::Node &node) { into << textOf(node); });
}

Setter path(QString &into, const QDir &base)
{
    return [base, &into](const YAML::Node &node) {
        QString given = textOf(node);
        if (given.startsWith("~/"))
            given.replace(0, 1, QDir::homePath());
        into = given.contains("://") ? given : QDir::cleanPath(base.absoluteFilePath(given));
    };
}

qsizetype choiceOf(const YAML::Node &node, const QStringList &choices)
{
    const qsizetype index = choices.indexOf(textOf(node).toLower());
    if (index < 0)
        fail(node, Tr::tr("One of these is expected here: %1.").arg(choices.join(", ")));
    return index;
}

} // namespace sluice::yaml
