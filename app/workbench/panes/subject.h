#pragma once

#include "app/workbench/document/document.h"

#include <optional>
#include <string>
#include <utility>

namespace hs::ui {

/// What the Design workspace is about.
struct Subject {
    enum class Kind {
        /// The document's current stage, with its spawn rules or its waves.
        Stage,
        /// The boss editor, which knows its boss.
        Boss,
        /// The rows of `table`, and under them the selected one's parts, or the view that belongs to that table.
        Family,
        /// A map, with its biomes if it is infinite.
        Map,
        Settings,
        /// The page of one weapon or monster: `row` of `table`.
        Thing,
        Table,
    };

    Kind kind = Kind::Stage;
    std::string table{};
    /// Empty for the current stage's map.
    std::string map{};
    std::optional<RowId> row{};

    bool operator==(const Subject&) const = default;
};

/// What stands below a subject's rows, in the order of the stack that holds it.
enum class Below { Forecast, Parts, Decks, EffectNames, Map, Nothing };

Below belowSubject(const db::ProjectState& state, const Subject& subject);

/// What a family's rows and their parts are called. Nothing for a table that heads none.
std::optional<std::pair<QString, QString>> familyTitles(const std::string& table);

/// Selects the row's stage and wave, and says whether the stage's own view shows the row.
bool goToStageOf(Document& document, const db::Table& table, const db::Row& row);

} // namespace hs::ui
