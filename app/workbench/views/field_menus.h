#pragma once

// The menus of a view's fields. Each entry has a formula, and what it gives in the first rows.

#include "app/workbench/views/formula_field.h"
#include "db/views/view.h"

namespace hs::ui {

/// Columns of the row, of its parent and of what it refers to, the words for its place, and the game's settings.
/// `column` is the one of ours that is being bound, if any. `state` must outlive the menu.
void fillWithFields(QMenu& menu, const db::ProjectState& state, const db::View& view, const Column* column,
                    const FormulaField::Pick& pick);
void fillWithLists(QMenu& menu, const db::ProjectState& state, const db::View& view, const FormulaField::Pick& pick);
void fillWithSources(QMenu& menu, const db::ProjectState& state, const FormulaField::Pick& pick);

} // namespace hs::ui
