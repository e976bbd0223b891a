#include "refine/value_sql.h"

#include "refine/sqlite_functions.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace sluice {
namespace {

constexpr int moreDecimalsInAverage = 4;
constexpr int hashBlockBytes = 64;

QString literalList(QStringList words)
{
    std::transform(words.begin(), words.end(), words.begin(), Database::literal);
    return '(' + words.join(", ") + ')';
}

} // namespace

QString ValueSql::declared(ColumnType type) const
{
    return m_database.either(
        QStringList{"TEXT", "INTEGER", "REAL", "INTEGER", "TEXT", "TEXT"}.at(static_cast<int>(type)),
        postgresTypeName(type));
}

QString ValueSql::asText(const QString &value, Type type) const
{
    if (type == ColumnType::Decimal)
        return withDecimals(value, 0);
    if (type == ColumnType::Boolean)
        return QStringLiteral("CASE WHEN %1 THEN 'true' WHEN NOT %1 THEN 'false' END").arg(value);
    if (type == ColumnType::Timestamp && m_database.postgres())
        return "replace(CAST(" + value + " AS text), ' ', 'T')";
    return type == ColumnType::Text ? value : "CAST(" + value + " AS text)";
}

QString ValueSql::withDecimals(const QString &number, int scale) const
{
    return m_database.either("sluice_decimal_text(%1, %2)", "CAST(round(%1, greatest(%2, min_scale(%1))) AS text)")
        .arg(number, QString::number(scale));
}

QString ValueSql::matches(const QString &text, const QString &pattern) const
{
    // To PostgreSQL, \b is a backspace. To the other, $ also stands before a last line break.
    static const QRegularExpression boundary(R"((?<!\\)((?:\\\\)*)\\b)");
    return m_database.postgres()
               ? '(' + text + " ~ " + Database::literal(QString(pattern).replace(boundary, R"(\1\y)")) + ')'
               : '(' + text + " REGEXP "
                     + Database::literal(pattern.endsWith('$') ? pattern.chopped(1) + R"(\z)" : pattern) + ')';
}

QString ValueSql::number(const QString &text, const ValueFormat &format, std::optional<int> scale,
                         bool isComputed) const
{
    const QString plain = format.spelling == Spelling::Plain ? text : plainNumberSql(text, format.spelling);
    // No more digits than SQLite can hold.
    const QString fits =
        format.type == ColumnType::Integer ? R"(^[+-]?0*[0-9]{1,18}(\.0*)?$)"
        : scale      ? QStringLiteral(R"(^[+-]?0*[0-9]{0,%1}(\.[0-9]*)?([eE]-.*)?$)").arg(digitsInDouble - *scale)
        : isComputed ? "."
                     : QStringLiteral(R"(^(?![+-]?[0.]*[1-9](\.?[0-9]){%1}[0.]*[1-9]))").arg(digitsInDouble - 1);
    const QString exact = "CAST(" + plain + " AS numeric)";
    const QString value =
        format.type == ColumnType::Integer
            ? m_database.either("CAST(" + plain + " AS INTEGER)", "CAST(" + exact + " AS bigint)")
        : scale ? m_database.either("sluice_round(" + plain, "round(" + exact) + ", " + QString::number(*scale) + ')'
                : m_database.either("CAST(" + plain + " AS REAL)", exact);
    return "CASE WHEN " + matches(text, format.pattern) + " AND " + matches(plain, fits) + " THEN " + value + " END";
}

QString ValueSql::moment(const QString &text, const ValueFormat &format) const
{
    const bool hasTime = format.type == ColumnType::Timestamp;
    const QString pattern = Database::literal(format.pattern);
    if (!m_database.postgres())
        return "sluice_moment(" + pattern + ", " + text + ", '" + format.groups + (hasTime ? "', 1)" : "', 0)");
    const auto part = [&](QChar group) {
        return format.groups.contains(group) ? QStringLiteral("m[%1]").arg(format.groups.indexOf(group) + 1)
                                             : "CAST(NULL AS text)";
    };
    const auto whole = [&](QChar group) { return "coalesce(CAST(" + part(group) + " AS integer), 0)"; };
    const QString month = format.groups.contains('N')
                              ? "strpos('" + ValueFormat::monthNames + "', lower(" + part('N') + ")) / 4 + 1"
                              : whole('M');
    const QString day = "(make_date(" + whole('Y') + ", " + month + ", 1) + " + whole('D') + " - 1)";
    const QString hour = format.groups.contains('p')
                             ? whole('h') + " % 12 + CASE lower(" + part('p') + ") WHEN 'p' THEN 12 ELSE 0 END"
                             : whole('h');
    const QString zone = "coalesce(CAST(replace(" + part('z') + ", ':', '') AS integer), 0)";
    const QString time = " + make_interval(hours => " + hour + " - " + zone + " / 100, mins => " + whole('i') + " - "
                         + zone + " % 100, secs => coalesce(CAST(left(" + part('s') + ", 9) AS float8), 0))";
    return "(SELECT CASE WHEN m ISNULL THEN NULL WHEN extract(day FROM " + day + ") = " + whole('D') + " THEN " + day
           + (hasTime ? time : QString()) + " END FROM regexp_match(" + text + ", " + pattern + ") m)";
}

QString ValueSql::converted(const QString &text, const ValueFormat &format, std::optional<int> scale,
                            bool isComputed) const
{
    if (format.type == ColumnType::Boolean) {
        const QString word = "lower(" + text + ") IN ";
        return "CASE WHEN " + word + literalList(format.trueWords) + " THEN true WHEN " + word
               + literalList(format.falseWords) + " THEN false END";
    }
    return format.type == ColumnType::Text   ? text
           : format.type >= ColumnType::Date ? moment(text, format)
                                             : number(text, format, scale, isComputed);
}

QString ValueSql::constant(const Given &given, Type type) const
{
    static const QRegularExpression reference(R"(^:[^\W\d]\w*$)", QRegularExpression::UseUnicodePropertiesOption);
    const Place place{.file = m_session.recipe.path, .line = given.line};
    const bool isParameter = given.text.contains(reference);
    const QString name = given.text.mid(1).toLower();
    if (isParameter && (name == Recipe::maskKey || !m_session.recipe.parameters.contains(name)))
        throw Failure(Tr::tr("There is no parameter \"%1\". Declare it under parameters.").arg(name), place);
    const QString text = isParameter ? m_session.recipe.parameters[name].value : given.text;
    Profile profile;
    profile.addValue(text.toStdString());
    const ColumnType found = profile.spelling() == Spelling::Plain ? profile.type() : ColumnType::Text;
    const ColumnType wanted = type.value_or(found);
    if (wanted != ColumnType::Text && found != wanted
        && !(wanted == ColumnType::Decimal && found == ColumnType::Integer)
        && !(wanted == ColumnType::Timestamp && found == ColumnType::Date))
        throw Failure(Tr::tr("The column's type is %1, so this has to be written like %2.")
                          .arg(typeName(wanted),
                               QStringList{"", "1234", "1234.5", "true", "2025-12-31", "2025-12-31T23:59:00"}.at(
                                   static_cast<int>(wanted))),
                      place);
    if (wanted == ColumnType::Boolean)
        return isParameter ? ':' + name : text.trimmed().toLower();
    const QString isoTime = text.trimmed().replace(' ', 'T') + (text.trimmed().size() == 10 ? "T00:00:00" : "");
    return "CAST(" + (isParameter ? ':' + name : Database::literal(wanted == ColumnType::Timestamp ? isoTime : text))
           + " AS " + declared(wanted) + ')';
}

QString ValueSql::comparable(const QString &value, Type type) const
{
    if (m_database.postgres())
        return type == ColumnType::Text ? value + " COLLATE \"C\"" : value;
    return type == ColumnType::Timestamp ? "sluice_instant(" + value + ')' : value;
}

QString ValueSql::masked(const QString &text, const ColumnRules &rules) const
{
    QString hidden = "'***'";
    if (const QString kept = QString::number(rules.charactersKept); rules.mask == ColumnRules::Mask::Last) {
        hidden += " || CASE WHEN length(" + text + ") > " + kept + " THEN substr(" + text + ", length(" + text + ") - "
                  + kept + " + 1) ELSE '' END";
    } else if (rules.mask == ColumnRules::Mask::Hash) {
        // HMAC-SHA-256, put together here since PostgreSQL has it only in an extension.
        QByteArray key = m_session.recipe.parameters[Recipe::maskKey].value.toUtf8();
        key = (key.size() > hashBlockBytes ? QCryptographicHash::hash(key, QCryptographicHash::Sha256) : key)
                  .leftJustified(hashBlockBytes, '\0');
        hidden = m_database.either(text, "convert_to(" + text + ", 'UTF8')");
        for (const char pad : {'\x36', '\x5c'}) {
            QByteArray padded = key;
            std::transform(key.begin(), key.end(), padded.begin(),
                           [pad](char byte) { return static_cast<char>(byte ^ pad); });
            hidden =
                m_database.either("sluice_sha256(%1, %2)", "sha256(%1 || %2)").arg(m_session.bound(padded), hidden);
        }
        hidden = m_database.either("lower(hex(%1))", "encode(%1, 'hex')").arg(hidden);
    }
    return "CASE WHEN " + text + " <> '' THEN " + hidden + " ELSE " + text + " END";
}

TypedColumn resultOf(const Aggregate &aggregate, const TypedColumn &column)
{
    const bool isNumber = column.isBlank || column.type == ColumnType::Integer || column.type == ColumnType::Decimal;
    if (aggregate.function == Aggregate::Count)
        return {aggregate.name, ColumnType::Integer};
    if (aggregate.function <= Aggregate::Average ? !isNumber : column.type == ColumnType::Boolean)
        throw Failure(
            Tr::tr("%1 is %2, and not a number. Give it a type under silver.").arg(column.name, typeName(column.type)));
    if (aggregate.function == Aggregate::Average)
        return {aggregate.name, ColumnType::Decimal, column.scale + moreDecimalsInAverage};
    return {aggregate.name,
            column.isBlank && aggregate.function == Aggregate::Total ? ColumnType::Integer : column.type, column.scale};
}

QString ValueSql::aggregate(const Aggregate &aggregate, const TypedColumn &column) const
{
    const QString value = aggregate.column.isEmpty() ? "*"
                          : column.isBlank           ? "CAST(NULL AS bigint)"
                                                     : Database::quoted(column.name);
    const QString decimals = QString::number(resultOf(aggregate, column).scale);
    switch (aggregate.function) {
    case Aggregate::Count:
        return "count(" + value + ')';
    case Aggregate::Total:
        return "coalesce(sum(" + value + "), 0)";
    case Aggregate::Average:
        return m_database
            .either("sluice_average(%1, %2)",
                    "round(sum(CAST(%1 AS numeric)) * 1.00000000000000000000 / count(%1), %2)")
            .arg(value, decimals);
    default:
        break;
    }
    const QString function = aggregate.function == Aggregate::Minimum ? "min(" : "max(";
    if (column.type == ColumnType::Timestamp && !m_database.postgres())
        return "substr(" + function + comparable(value, column.type) + " || " + value + "), "
               + QString::number(instantLength + 1) + ')';
    return function + (column.isBlank ? value : comparable(value, column.type)) + ')';
}

} // namespace sluice
