#pragma once

#include "base/text.h"
#include "shape/spelling.h"

#include <QJsonObject>

#include <limits>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace sluice {

/// How many a double holds exactly.
inline constexpr int digitsInDouble = 15;

enum class ColumnType { Text, Integer, Decimal, Boolean, Date, Timestamp };

QStringList typeNames();
QString typeName(ColumnType type);

/// What is known of all values at one source path. Profiles merge in input order to the same result, however the
/// values were divided among them.
class Profile {
public:
    /// What an element has been in a load, or where a value has stood.
    enum Role : unsigned { Record = 1, Enclosing = 2, Table = 4, AmongSemicolons = 8, PlainDecimals = 16 };

    void addValue(std::string_view value)
    {
        ++m_count;
        if (m_settledAsText)
            m_empties += isBlank(value) ? 1 : 0;
        else
            examine(value);
    }

    void addElement() { ++m_count; }
    void addRole(Role role) { m_roles |= role; }
    void merge(const Profile &later);

    qint64 count() const { return m_count; }
    qint64 empties() const { return m_empties + (m_settlement.markersAreNull ? m_markerCount : 0); }
    bool hasRole(Role role) const { return (m_roles & role) != 0; }
    /// It is not stored with the profile, and counts from the call on.
    void settle(const Settlement &settlement) { m_settlement = settlement; }
    const Settlement &settlement() const { return m_settlement; }
    /// For a database that would round them. Like the settlement, it is not stored.
    void keepFineTimesAsText();
    /// For a masked column: it gives no more examples or ranges. That is not stored either.
    void conceal();
    /// At the end of a load: what was read as 1.234 is not turned into 1234 by another load.
    void holdToPlainDecimals();
    bool fitsSettlement() const;
    /// What a user could say to give the column a type, and why that is needed.
    std::vector<Settlement> offers() const;
    QString whyOpen() const;
    /// Those that occur, in lower case.
    QStringList markers() const;

    ColumnType type() const;
    Spelling spelling() const;
    int scale() const;
    /// Some value has white space around it, or consists of it.
    bool isPadded() const { return m_padded; }
    /// Some timestamp is not written as ISO 8601 has it.
    bool needsRespelling() const { return m_needsRespelling; }
    bool hasZones() const { return (m_kinds & ZonedTimestamp) != 0; }
    /// The first value that no other type could hold along with those before it.
    QString keptTextBy() const;
    /// The least and greatest value; empty for text and booleans.
    std::pair<QString, QString> range() const;

    QJsonObject toJson() const;
    static Profile fromJson(const QJsonObject &json);

private:
    enum Kind : unsigned {
        Integer = 1,
        LongInteger = 2, ///< Fits 64 bits, but not a double.
        Decimal = 4,
        Boolean = 8,
        Date = 16,
        Timestamp = 32,
        ZonedTimestamp = 64,
        Text = 128,
        LocalNumber = 256, ///< Like the next two, in a spelling that is not plain.
        LocalDate = 512,
        LocalTimestamp = 1024,
        Marker = 2048,
    };

    struct Example {
        unsigned kind;
        QString value;
    };

    static ColumnType typeOf(unsigned kinds);
    void examine(std::string_view value);
    Kind classify(std::string_view value);
    Kind classifyNumber(std::string_view value);
    Kind classifyWithExponent(std::string_view value);
    Kind classifyMoment(std::string_view value);
    Kind classifyUnusual(std::string_view value);
    static constexpr unsigned bitOf(Spelling spelling) { return 1U << static_cast<unsigned>(spelling); }
    unsigned kindsThatCount() const;
    std::vector<Spelling> spellingsLeft(unsigned kinds) const;
    /// With the ranges and the scale that its spelling gives.
    Profile asSpelt() const;
    void mergeRanges(const Profile &later);
    void addKind(unsigned kind, const QString &example);
    void widenMoments(std::string_view moment);

    qint64 m_count = 0;
    qint64 m_empties = 0;
    unsigned m_roles = 0;
    unsigned m_kinds = 0;
    bool m_settledAsText = false;
    bool m_isConcealed = false;
    bool m_padded = false;
    bool m_needsRespelling = false;
    std::string m_finestTime; ///< The first with more than six decimals.
    int m_scale = 0;
    qint64 m_leastInteger = std::numeric_limits<qint64>::max();
    qint64 m_greatestInteger = std::numeric_limits<qint64>::min();
    double m_leastDecimal = std::numeric_limits<double>::max();
    double m_greatestDecimal = std::numeric_limits<double>::lowest();
    std::string m_earliest;
    std::string m_latest;
    std::vector<Example> m_examples; ///< The first of each kind, in input order.

    unsigned m_ruledOut = 0; ///< Spellings that some value does not fit.
    bool m_spellingsDiffer = false;
    std::vector<Profile> m_respelt; ///< None, or the ranges under a point or day first, and under the other.
    unsigned m_markers = 0;
    qint64 m_markerCount = 0;
    Settlement m_settlement;
};

/// By the id of a node of the Shape.
using Profiles = std::map<qint64, Profile>;

void mergeProfiles(Profiles &into, const Profiles &later);
QJsonObject toJson(const Profiles &profiles);
Profiles profilesFromJson(const QJsonObject &json);

} // namespace sluice
