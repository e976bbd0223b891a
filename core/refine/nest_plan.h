#pragma once

#include "refine/recipe_session.h"

namespace sluice {

/// An output's table with the lists below it, each name resolved.
struct NestPlan {
    /// Throws Failure with the line of what is not there.
    static NestPlan of(RecipeSession &session, const Nest &nest);

    /// Places in `columns`.
    using Key = std::vector<size_t>;
    struct Total {
        Aggregate::Function function{};
        Label label;
        size_t list = 0;              ///< A place in `lists`.
        std::optional<size_t> column; ///< Of that list's table.
        TypedColumn result;
    };
    /// The lists that go by the same columns of this table, and so are filled in one pass.
    struct Pass {
        Key key;
        std::vector<size_t> lists{};
        std::vector<Total> totals{};
    };

    QString table;
    qint64 rows = 0;
    bool hasIds = false;
    bool isAbsent = false; ///< Its source has only headings so far.
    Label listLabel{};
    Label rowLabel{};
    std::vector<TypedColumn> columns{}; ///< Those that are written come first.
    std::vector<Label> labels{};        ///< Of those.
    size_t columnsCarried = 0;          ///< With those that totals need. The others are only keys.
    Key link{};                         ///< To the table above.
    std::vector<NestPlan> lists{};
    std::vector<Pass> passes{};
};

} // namespace sluice
