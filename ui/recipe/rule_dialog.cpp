#include "recipe/rule_dialog.h"

#include "recipe/recipe_editor.h"
#include "shape/naming.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QJsonArray>
#include <QLineEdit>

namespace sluice::ui {
namespace {

constexpr int valuesShown = 6;

QWidget *ruleCard(const QString &title, const QList<std::pair<QString, QWidget *>> &fields)
{
    auto *form = new QFormLayout;
    form->setVerticalSpacing(5);
    for (const auto &[label, field] : fields)
        form->addRow(label, field);
    return makeCard(column({makeLabel(title, "heading"), form, freeSpace}, 6));
}

QStringList textsIn(const QJsonValue &value)
{
    return value.isArray() ? value.toVariant().toStringList()
                           : value.toString().split(QRegularExpression(R"(\s*,\s*)"), Qt::SkipEmptyParts);
}

} // namespace

RuleDialog::RuleDialog(RecipeDraft draft, QString table, QString column,
                       const std::function<void(const QString &)> &take, QWidget *parent)
    : QDialog(parent)
    , m_draft(std::move(draft))
    , m_table(std::move(table))
    , m_column(std::move(column))
    , m_isKey(new QCheckBox(tr("Part of the &key: the last row wins")))
    , m_values(new ElidedLabel("quiet", "ruleValues"))
    , m_effect(new Banner("ruleEffect"))
{
    setWindowTitle(tr("Rules for %1").arg(m_column));
    setAttribute(Qt::WA_DeleteOnClose);
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(350));
    m_isKey->setObjectName("rule:key");
    m_isKey->setChecked(keyColumns().contains(m_column, Qt::CaseInsensitive));
    QList<std::pair<QString, QString>> types{{tr("As its values give it"), {}}};
    for (const QString &type : typeNames())
        types.append({type, type});
    QWidget *cleaning =
        ruleCard(tr("Clean"), {{tr("Compute"), addField("compute", tr("SQL, such as: price * quantity"))},
                               {tr("Rename to"), addField("rename", m_column)},
                               {tr("Type"), addChoice("type", types)},
                               {tr("Format"), addField("format", tr("Such as DD.MM.YYYY or 1.234,50"))},
                               {tr("If that fails"), addChoice("invalid", {{tr("Quarantine the row"), {}},
                                                                           {tr("Make it NULL"), "null"},
                                                                           {tr("Take the default"), "default"}})},
                               {tr("Default"), addField("default", tr("For NULL or absent values"))},
                               {QString(), addFlag("trim", tr("&Trim white space"))},
                               {QString(), addFlag("drop", tr("&Drop the column"))}});
    QWidget *checking =
        ruleCard(tr("Check and mask"), {{tr("At least"), addField("min", {})},
                                        {tr("At most"), addField("max", {})},
                                        {tr("One of"), addField("allowed", tr("Such as: open, repaid"))},
                                        {tr("Pattern"), addField("pattern", tr("Such as: [A-Z]{2}[0-9]+"))},
                                        {tr("Found in"), addField("references", tr("Such as: customers.id"))},
                                        {tr("Mask"), addChoice("mask", {{tr("None"), {}},
                                                                        {tr("Redact"), "redact"},
                                                                        {tr("Keep the last 4"), "last 4"},
                                                                        {tr("Keyed hash"), "hash"},
                                                                        {tr("Drop"), "drop"}})},
                                        {QString(), addFlag("required", tr("&Required"))},
                                        {QString(), m_isKey}});
    QPushButton *cancel = makeButton(tr("Cancel"), "cancelRules");
    QPushButton *add = makeButton(tr("&Put in the recipe"), "takeRules", "primary");
    layOutPage(this, {pageHeader(new ElidedLabel("title", "", windowTitle()), m_values, {}),
                      row({stretched(cleaning), stretched(checking)}, 12), m_effect, freeSpace,
                      row({freeSpace, cancel, add})});
    add->setDefault(true);
    resize(860, 480);
    connect(&m_pause, &QTimer::timeout, this, &RuleDialog::tryOut);
    connect(m_isKey, &QCheckBox::toggled, &m_pause, qOverload<>(&QTimer::start));
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(add, &QPushButton::clicked, this, [this, take] {
        try {
            const RecipeDraft wanted = changed();
            wanted.parsed();
            accept();
            take(wanted.text);
        } catch (const Failure &failure) {
            m_effect->tell(Banner::Error, failure.cause());
        }
    });
    tryOut();
}

QStringList RuleDialog::keyColumns() const
{
    return textsIn(valueInRecipe(m_draft.text, {"silver", m_table, "key"}));
}

QLineEdit *RuleDialog::addField(const char *key, const QString &placeholder)
{
    QLineEdit *field = makeField(qPrintable(QStringLiteral("rule:") + key), placeholder);
    const QJsonValue given = valueInRecipe(m_draft.text, pathTo(key));
    field->setText(given.isArray() ? textsIn(given).join(", ") : given.toString());
    const auto now = [field, isList = qstrcmp(key, "allowed") == 0]() -> QJsonValue {
        const QString text = field->text().trimmed();
        return text.isEmpty() ? QJsonValue(QJsonValue::Undefined)
               : isList       ? QJsonValue(QJsonArray::fromStringList(textsIn(text)))
                              : text;
    };
    m_entries.append({key, now(), now});
    connect(field, &QLineEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    return field;
}

QComboBox *RuleDialog::addChoice(const char *key, const QList<std::pair<QString, QString>> &choices)
{
    auto *choice = new QComboBox;
    choice->setObjectName(QStringLiteral("rule:") + key);
    for (const auto &[title, word] : choices)
        choice->addItem(title, word);
    const QJsonValue given = valueInRecipe(m_draft.text, pathTo(key));
    const QString word = given.isNull() ? "null" : given.toString().toLower().remove("reject");
    if (choice->findData(word) < 0 && !word.isEmpty())
        choice->addItem(word, word);
    choice->setCurrentIndex(std::max(0, choice->findData(word)));
    const auto now = [choice] {
        return choice->currentIndex() == 0 ? QJsonValue(QJsonValue::Undefined) : choice->currentData().toString();
    };
    m_entries.append({key, now(), now});
    connect(choice, &QComboBox::currentIndexChanged, &m_pause, qOverload<>(&QTimer::start));
    return choice;
}

QCheckBox *RuleDialog::addFlag(const char *key, const QString &text)
{
    auto *box = new QCheckBox(text);
    box->setObjectName(QStringLiteral("rule:") + key);
    box->setChecked(
        QStringList{"true", "yes", "on", "y"}.contains(valueInRecipe(m_draft.text, pathTo(key)).toString().toLower()));
    const auto now = [box] { return box->isChecked() ? QJsonValue(true) : QJsonValue(QJsonValue::Undefined); };
    m_entries.append({key, now(), now});
    connect(box, &QCheckBox::toggled, &m_pause, qOverload<>(&QTimer::start));
    return box;
}

RecipeDraft RuleDialog::changed() const
{
    RecipeDraft draft = m_draft;
    for (const Entry &entry : m_entries) {
        if (entry.now() != entry.before)
            draft.text = withValueInRecipe(draft.text, pathTo(entry.key), entry.now());
    }
    if (QStringList key = keyColumns(); key.contains(m_column, Qt::CaseInsensitive) != m_isKey->isChecked()) {
        key.removeIf([this](const QString &name) { return looseName(name) == looseName(m_column); });
        key += QStringList(m_isKey->isChecked() ? 1 : 0, m_column);
        draft.text =
            withValueInRecipe(draft.text, {"silver", m_table, "key"},
                              key.isEmpty() ? QJsonValue(QJsonValue::Undefined) : QJsonArray::fromStringList(key));
    }
    return draft;
}

void RuleDialog::tryOut()
{
    const QString renamed = findChild<QLineEdit *>("rule:rename")->text().trimmed().toLower();
    const Task::Failed tell = [this](const Failure &failure) { m_effect->tell(Banner::Error, failure.cause()); };
    try {
        m_trial.start(
            [draft = changed(), table = m_table](Progress &progress) { return draft.tryOut(table, progress); },
            [this, name = renamed.isEmpty() ? m_column : renamed](const TablePreview &preview) {
                const auto found =
                    std::find_if(preview.columns.begin(), preview.columns.end(),
                                 [&](const TypedColumn &one) { return looseName(one.name) == looseName(name); });
                QStringList values;
                for (const QStringList &row :
                     found == preview.columns.end() ? QList<QStringList>() : preview.rows.mid(0, valuesShown))
                    values << (row[found - preview.columns.begin()].isNull()
                                   ? "NULL"
                                   : row[found - preview.columns.begin()].left(30));
                m_values->setText(values.isEmpty() ? tr("Silver would have no such values.")
                                                   : tr("Its first values would be: %1").arg(dotted(values)));
                m_effect->tell(preview.step.quarantined() > 0 ? Banner::Warning : Banner::Info, preview.describe());
            },
            tell);
    } catch (const Failure &failure) {
        tell(failure);
    }
}

} // namespace sluice::ui
