#pragma once

#include <QStringList>

#include <optional>
#include <string>
#include <string_view>

namespace sluice {

/// A way to read numbers or dates that are not written as programs write them.
enum class Spelling { Plain, DecimalPoint, DecimalComma, DayFirst, MonthFirst, AsText };

/// What a user has said of a column whose values leave it open.
struct Settlement {
    Spelling spelling = Spelling::Plain;
    bool markersAreNull = false;

    bool operator==(const Settlement &) const = default;

    void add(const Settlement &more)
    {
        spelling = more.spelling == Spelling::Plain ? spelling : more.spelling;
        markersAreNull |= more.markersAreNull;
    }

    /// As users type it. Each has a spelling or the markers, not both.
    QString name() const;
    static std::optional<Settlement> named(const QString &name);
    static QStringList names();
    /// For a button.
    QString title() const;
};

/// `1.234,50` with a decimal comma gives `1234.50`. Nothing where the value is not a number in that spelling.
std::optional<std::string> plainNumber(std::string_view value, Spelling spelling);

/// `31.12.2025 9:30` gives `2025-12-31T09:30`, whether or not there is such a day.
std::optional<std::string> plainMoment(std::string_view value, Spelling spelling);

/// Words that stand for a missing value, in lower case.
const QStringList &nullMarkers();

/// SQL that does the same to a value that is known to be in that spelling, or else plain.
QString plainNumberSql(const QString &value, Spelling spelling);
QString plainMomentSql(const QString &value, Spelling spelling, bool hasTime);
QString postgresMomentSql(const QString &value, Spelling spelling, bool hasTime);

} // namespace sluice
