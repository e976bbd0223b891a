#pragma once

#include "refine/recipe_session.h"

namespace sluice {

/// SQL for what the rules do to one value. Each gives the same in both databases, and NULL for NULL.
class ValueSql {
public:
    /// Unknown for a computed column without a type.
    using Type = std::optional<ColumnType>;

    explicit ValueSql(RecipeSession &session)
        : m_session(session)
        , m_database(session.database)
    {
    }

    QString declared(ColumnType type) const;
    QString asText(const QString &value, Type type) const;
    /// As text, with at least so many.
    QString withDecimals(const QString &number, int scale) const;
    /// Trimmed, and NULL where nothing is left.
    QString filled(const QString &text) const { return "nullif(" + m_database.trimmed(text) + ", '')"; }
    /// NULL where it will not convert. A computed number is rounded where a written one would be refused.
    QString converted(const QString &text, const ValueFormat &format, std::optional<int> scale, bool isComputed) const;
    /// Throws Failure where it is not a value of that type.
    QString constant(const Given &given, Type type) const;
    QString comparable(const QString &value, Type type) const;
    QString matches(const QString &text, const QString &pattern) const;
    QString masked(const QString &text, const ColumnRules &rules) const;

    QString aggregate(const Aggregate &aggregate, const TypedColumn &column) const;

private:
    QString number(const QString &text, const ValueFormat &format, std::optional<int> scale, bool isComputed) const;
    QString moment(const QString &text, const ValueFormat &format) const;

    RecipeSession &m_session;
    Database &m_database;
};

/// The type of an aggregate over that column. Throws Failure where there is none.
TypedColumn resultOf(const Aggregate &aggregate, const TypedColumn &column);

} // namespace sluice
