#pragma once

// What a designer can pick for a view's formula in place of writing it.

#include "db/views/view.h"

#include <string>
#include <vector>

namespace hs::app {

/// Formulas that belong together.
struct FieldGroup {
    /// The reference, list or table that they are reached through. Empty for the row's own.
    std::string title{};
    std::vector<std::string> formulas{};
};

/// The source's columns come first, with the item's if the view has Each. Then a group for its parent, for each of its
/// references, and for each of theirs. None if the view has no source.
std::vector<FieldGroup> fieldsOf(const db::ProjectState& state, const db::View& view);

/// What Each may be: the row's lists and its parent's, cells with several items, and the numbers of slots such as
/// monster1, monster2.
std::vector<std::string> listsOf(const db::ProjectState& state, const db::View& view);

/// A group for each plain table of just one row, as a game's settings are.
std::vector<FieldGroup> singleValuesOf(const db::ProjectState& state);

/// What Source may be: the game's tables, and a name with a * for those that differ only in a number.
std::vector<std::string> sourceNamesOf(const db::ProjectState& state);

/// For each formula, what it gives in the view's first rows: "0, 30, 60". Empty where it gives nothing.
std::vector<std::string> samplesOf(const db::ProjectState& state, const db::View& view,
                                   const std::vector<std::string>& formulas);

} // namespace hs::app
