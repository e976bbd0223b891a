#pragma once

#include "base/failure.h"

#include <QDir>

#include <yaml-cpp/yaml.h>

#include <functional>
#include <map>

/// What Sluice's YAML files have in common. A mistake throws Failure with its line, and never repeats a value, which
/// may be a secret.
namespace sluice::yaml {

/// Takes the value of one key.
using Setter = std::function<void(const YAML::Node &)>;
using Keys = std::map<QString, Setter>;

QString readFile(const QString &file);
/// `file` is for messages.
void read(const QString &text, const QString &file, const Setter &everything);

inline qint64 lineOf(const YAML::Node &node)
{
    return node.Mark().line + 1;
}
[[noreturn]] void fail(const YAML::Node &node, const QString &cause);

QString exactTextOf(const YAML::Node &node);
/// Trimmed and not empty, with each ${NAME} read from the environment.
QString textOf(const YAML::Node &node);

/// Only the keys in `mayBeEmpty` can stand without a value.
Setter section(const Keys &keys, const QStringList &mayBeEmpty = {});
/// A section whose keys are the user's own names.
Setter named(const std::function<void(const QString &name, qint64 line, const YAML::Node &)> &take);
/// A list, or its only member.
Setter each(const Setter &member);

Setter text(QString &into);
Setter texts(QStringList &into);
Setter flag(bool &into);
Setter amount(qint64 &into, bool isSize, qint64 least, qint64 most);
/// A URL stays as it is.
Setter path(QString &into, const QDir &base);
qsizetype choiceOf(const YAML::Node &node, const QStringList &choices);

} // namespace sluice::yaml
