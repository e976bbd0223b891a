#include "recipe/recipe_editor.h"

#include "base/text.h"
#include "base/yaml_reader.h"
#include "shape/naming.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace sluice {
namespace {

using YAML::Node;

Node rootOf(const QString &text)
{
    std::optional<Node> root;
    yaml::read(text, {}, [&](const Node &document) {
        if (!document.IsMap() && !document.IsNull())
            yaml::fail(document, Tr::tr("Keys are expected here."));
        root.emplace(root.value_or(document));
    });
    return root.value_or(Node());
}

/// As a run would find it, whatever its letter case.
std::optional<std::pair<Node, Node>> entryOf(const Node &map, const QString &key)
{
    for (const auto &entry : map.IsMap() ? map : Node()) {
        if (looseName(toQString(entry.first.Scalar())) == looseName(key))
            return std::pair(entry.first, entry.second);
    }
    return std::nullopt;
}

QJsonValue asJson(const Node &node)
{
    QJsonArray members;
    QJsonObject entries;
    for (const auto &entry : node) {
        if (node.IsMap())
            entries[toQString(entry.first.Scalar())] = asJson(entry.second);
        else
            members << asJson(entry);
    }
    return node.IsMap()        ? entries
           : node.IsSequence() ? members
           : node.IsScalar()   ? toQString(node.Scalar())
                               : QJsonValue();
}

Node asNode(const QJsonValue &value)
{
    if (!value.isArray() && !value.isObject())
        return value.isNull() ? Node() : Node(value.toVariant().toString().toStdString());
    Node node(value.isArray() ? YAML::NodeType::Sequence : YAML::NodeType::Map);
    for (const QJsonValue member : value.toArray())
        node.push_back(asNode(member));
    const QJsonObject entries = value.toObject();
    for (auto entry = entries.begin(); entry != entries.end(); ++entry)
        node[entry.key().toStdString()] = asNode(entry.value());
    return node;
}

/// A copy of `map` with `value` at `path`.
Node changed(const Node &map, const QStringList &path, const QJsonValue &value)
{
    const auto found = entryOf(map, path[0]);
    const Node inner = path.size() > 1 ? changed(found ? found->second : Node(), path.mid(1), value) : asNode(value);
    const bool removes = value.isUndefined() && (path.size() == 1 || inner.size() == 0);
    Node copy(YAML::NodeType::Map);
    copy.SetStyle(map.IsMap() ? map.Style() : YAML::EmitterStyle::Block);
    for (const auto &entry : map.IsMap() ? map : Node()) {
        const bool isIt = found && entry.first.is(found->first);
        if (!isIt || !removes)
            copy.force_insert(entry.first, isIt ? inner : entry.second);
    }
    if (!found && !removes)
        copy.force_insert(path[0].toStdString(), inner);
    return copy;
}

/// The library's own way would fold SQL into one line, and lose the quotes that make "5" a text.
void emitNode(YAML::Emitter &out, const Node &node, bool isTop = false)
{
    if (node.IsScalar() || node.IsNull()) {
        if (node.Scalar().find('\n') != std::string::npos || node.Tag() == "!")
            out << (node.Scalar().find('\n') != std::string::npos ? YAML::Literal : YAML::DoubleQuoted);
        node.IsNull() ? out << YAML::Null : out << node.Scalar();
        return;
    }
    const bool isPlainList = !isTop && node.IsSequence() && std::all_of(node.begin(), node.end(), [](const Node &one) {
        return one.IsScalar() && one.Scalar().find_first_of("./") == std::string::npos;
    });
    out << (isPlainList || node.Style() == YAML::EmitterStyle::Flow ? YAML::Flow : YAML::Block)
        << (node.IsMap() ? YAML::BeginMap : YAML::BeginSeq);
    for (const auto &entry : node) {
        if (node.IsMap())
            out << YAML::Key << entry.first.Scalar() << YAML::Value;
        emitNode(out, node.IsMap() ? entry.second : Node(entry));
    }
    out << (node.IsMap() ? YAML::EndMap : YAML::EndSeq);
}

QStringList linesOf(const Node &map, int indent)
{
    YAML::Emitter out;
    emitNode(out, map, true);
    QStringList lines = map.size() == 0 ? QStringList() : toQString(out.c_str()).trimmed().split('\n');
    for (QString &line : lines)
        line.prepend(QString(line.isEmpty() ? 0 : indent, ' '));
    return lines;
}

bool isBlockMap(const Node &node)
{
    return node.IsMap() && node.Style() == YAML::EmitterStyle::Block;
}

/// The line after the last one of the entry with this key.
qsizetype endOfEntry(const QStringList &lines, const Node &key)
{
    static const QRegularExpression indentOfContent(R"(^ *(?=[^\s#])(- )?)");
    qsizetype end = key.Mark().line + 1;
    for (qsizetype line = end; line < lines.size(); ++line) {
        const QRegularExpressionMatch indent = indentOfContent.match(lines[line]);
        if (indent.hasMatch() && indent.capturedLength() <= key.Mark().column)
            break;
        end = indent.hasMatch() ? line + 1 : end;
    }
    return end;
}

QString withValueIn(const QStringList &lines, const Node &map, const QStringList &path, const QJsonValue &value)
{
    const auto found = entryOf(map, path[0]);
    if (found && path.size() > 1 && isBlockMap(found->second))
        return withValueIn(lines, found->second, path.mid(1), value);
    Node entry(YAML::NodeType::Map);
    if (found)
        entry.force_insert(found->first, found->second);
    const Node key = found ? found->first : std::next(map.begin(), static_cast<qsizetype>(map.size()) - 1)->first;
    const qsizetype end = endOfEntry(lines, key);
    const QStringList before =
        lines.mid(0, found ? key.Mark().line : end) + QStringList(!found && key.Mark().column == 0 ? 1 : 0, QString());
    return (before + linesOf(changed(entry, path, value), key.Mark().column) + lines.mid(end)).join('\n');
}

} // namespace

QJsonValue valueInRecipe(const QString &text, const QStringList &path)
{
    Node node = rootOf(text);
    for (const QString &key : path) {
        const auto found = entryOf(node, key);
        if (!found)
            return QJsonValue::Undefined;
        node.reset(found->second);
    }
    return asJson(node);
}

QString withValueInRecipe(const QString &text, const QStringList &path, const QJsonValue &value)
{
    const Node root = rootOf(text);
    if (isBlockMap(root))
        return withValueIn(text.split('\n'), root, path, value);
    const QString comments = root.IsNull() && !text.trimmed().isEmpty() ? text.trimmed() + '\n' : QString();
    return comments + linesOf(changed(root, path, value), 0).join('\n') + '\n';
}

QString withMemberInRecipe(const QString &text, const QString &section, const QJsonValue &member)
{
    const auto found = entryOf(rootOf(text), section);
    if (!found || !found->second.IsSequence() || found->second.Style() != YAML::EmitterStyle::Block) {
        const QJsonValue before = valueInRecipe(text, {section});
        return withValueInRecipe(text, {section},
                                 (before.isObject() || before.isString() ? QJsonArray{before} : before.toArray())
                                     << member);
    }
    const QStringList lines = text.split('\n');
    const qsizetype end = endOfEntry(lines, found->first);
    return (lines.mid(0, end) + linesOf(asNode(QJsonArray{member}), found->second.Mark().column) + lines.mid(end))
        .join('\n');
}

} // namespace sluice
