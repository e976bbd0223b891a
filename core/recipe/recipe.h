#pragma once

#include "job/load_options.h"
#include "recipe/sql_text.h"
#include "recipe/value_format.h"
#include "transfer/transfer_options.h"

namespace sluice {

/// A value that a rule gives, or with a colon in front, the name of a parameter.
struct Given {
    QString text;
    qint64 line = 0;
};

struct Parameter {
    enum class Kind { Text, Integer, Decimal, Boolean };

    QString value;
    Kind kind = Kind::Text;
};

struct ColumnRules {
    enum class Invalid { Reject, Null, Default };
    enum class Mask { None, Drop, Redact, Hash, Last };

    QString column; ///< As it is written, in any letter case.
    qint64 line = 0;
    QString rename{};
    bool drops = false;
    bool trims = false;
    SqlText compute{};
    std::optional<ValueFormat> format{}; ///< With its type.
    std::optional<int> scale{};
    Invalid invalid = Invalid::Reject;
    std::optional<Given> defaultValue{};

    bool isRequired = false;
    std::optional<Given> least{};
    std::optional<Given> greatest{};
    std::vector<Given> allowed{};
    std::optional<Given> pattern{};
    QString referencedTable{};
    QString referencedColumn{};

    Mask mask = Mask::None;
    int charactersKept = 0;
};

struct TableRules {
    QString table;
    qint64 line = 0;
    bool trims = false;
    std::vector<ColumnRules> columns{};
    std::vector<std::pair<QString, SqlText>> checks{};
    QStringList key{};
    qint64 keyLine = 0;
    bool firstWins = false;
    QString version{};

    std::vector<const SqlText *> allSql() const;
};

struct Aggregate {
    enum Function { Count, Total, Average, Minimum, Maximum };

    QString name;
    qint64 line = 0;
    Function function = Count;
    QString column{}; ///< Empty where rows are counted.
    QString list{};   ///< Of a nested output: the list that it is taken over.
};

/// SQL, or else aggregates over a table.
struct GoldStep {
    QString name;
    qint64 line = 0;
    SqlText sql{};
    QString from{};
    SqlText where{};
    QStringList by{};
    std::vector<Aggregate> aggregates{};

    QStringList tablesRead() const { return from.isEmpty() ? sql.tables : QStringList{from} + where.tables; }
};

/// The rows of a table, each with lists of the rows that belong to it.
struct Nest {
    QString name{};
    qint64 line = 0;
    QString from{};
    QStringList columns{};   ///< None stands for all but Sluice's own.
    QStringList parentKey{}; ///< None stands for the link that a load has made.
    QStringList ownKey{};
    std::vector<Nest> lists{};
    std::vector<Aggregate> totals{};

    QStringList tablesRead() const;
};

struct RecipeOutput {
    Nest rows;
    QString to{};
    std::optional<OutputFormat> format{};
    QString into{};
    std::optional<bool> replacesRows{};

    TransferOptions::Destination destination() const { return TransferOptions::destinationOf(to, format); }
    OutputTarget asFile() const
    {
        return {to, format.value_or(OutputTarget::formatOf(to).value_or(OutputFormat::Csv))};
    }
};

struct RecipeSource {
    QString file; ///< Its name can have wildcards.
    qint64 line = 0;
    LoadOptions options{};
};

/// What to load, clean, join and publish. Paths are absolute.
struct Recipe {
    static inline const QString maskKey = "mask_key";

    /// `path` is where the text is kept, and `set` overrules parameters. A mistake throws Failure with its line.
    static Recipe parse(const QString &text, const QString &path, const QMap<QString, QString> &set = {});
    static Recipe read(const QString &path, const QMap<QString, QString> &set = {});
    static QString textIn(const QString &path);
    /// NAME=VALUE, as a user types it.
    static QMap<QString, QString> settingsFrom(const QStringList &typed);

    QString path;
    QString database;
    QMap<QString, Parameter> parameters;
    std::vector<RecipeSource> sources;
    std::vector<TableRules> silver;
    std::vector<GoldStep> gold; ///< Each after those that it reads.
    std::vector<RecipeOutput> outputs;

    const TableRules *rulesOf(const QString &table) const;
    std::vector<const SqlText *> allSql() const;
    /// As maskName() gives them.
    QStringList maskedColumns() const;
};

/// Throws Failure at the first part that does not fit the others, and sorts the Gold steps.
void checkConsistency(Recipe &recipe);

/// Each name after those that it needs, and otherwise in the order given. `lineOf` is for the Failure about a circle.
QStringList inOrderOfNeed(const QStringList &names, const std::function<QStringList(const QString &)> &needsOf,
                          const std::function<qint64(const QString &)> &lineOf);

} // namespace sluice
