#pragma once

// Which field of a spawn row names its monster, and where that monster's numbers are.

#include "app/proposal/guess/frame.h"

#include <optional>
#include <string>
#include <vector>

namespace hs::app::guess {

struct Cast {
    Field field;
    /// How sure it is that the field names a monster, from 0 to 100.
    int certainty = 0;
    /// The table that has a row for each monster, and its key. Null where the frame itself reads their numbers.
    const db::Table* table = nullptr;
    std::string key{};
    /// Where the field refers to an object that names its row of `table` in its turn: the formula for that name.
    std::string via{};
    /// The field as `table` spells it, where the letter case differs.
    std::string respelled{};
    /// Where that table lacks some of them, those that have the rest.
    std::vector<const Roster*> moreRosters{};
    /// What rows have there for no monster, as formulas: `-1`, `""`.
    std::vector<std::string> absences{};

    const std::string& id() const { return respelled.empty() ? field.formula : respelled; }
    /// A test that the formula's result is none of those. Empty if there are none.
    std::string isPresent(const std::string& formula) const;
};

/// The likeliest field in the frame's lowest tier. `role` is Monster or Boss.
std::optional<Cast> findCast(const Frame& frame, Role role);
Cast castOf(const Frame& frame, const Field& field);

} // namespace hs::app::guess
