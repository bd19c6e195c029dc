#pragma once

#include "app/present/part_groups.h"
#include "app/workbench/forms/cell_form.h"

#include <vector>

namespace hs::ui {

/// The parts of a weapon, a monster or an attack, under their headings. The field that has the keyboard is the
/// document's selection, so the Inspector explains it.
class PartsForm : public CellForm {
public:
    explicit PartsForm(Document& document);

    /// The cells that the row reads. Nothing for a row that is gone.
    void showRow(const CellRef& row);
    void showGroups(const CellRef& row, const std::vector<app::PartGroup>& groups);
    /// Gives the keyboard to that column of the row that is shown.
    void goTo(const CellRef& cell);

private:
    Document& document_;
    CellRef row_;
};

} // namespace hs::ui
