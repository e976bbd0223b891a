#pragma once

#include <QJsonValue>
#include <QStringList>

/// Changes the text of a recipe in one place, so that its comments and layout stay. Text that is not YAML throws
/// Failure.
namespace sluice {

/// Everything in it is a text, a list or an object. Undefined where nothing is at `path`.
QJsonValue valueInRecipe(const QString &text, const QStringList &path);
/// An undefined `value` takes the key out.
QString withValueInRecipe(const QString &text, const QStringList &path, const QJsonValue &value);

/// Adds to the list that a section is.
QString withMemberInRecipe(const QString &text, const QString &section, const QJsonValue &member);

} // namespace sluice
