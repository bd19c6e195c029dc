#pragma once

#include "app/workbench/common/qt_fwd.h"
#include "app/workbench/tables/table_model.h"

namespace hs::ui {

/// Sorting, the formula, and for the designer's own column renaming and deleting.
void fillColumnMenu(QMenu& menu, Document& document, TableModel& model, std::size_t column);

void askNewColumn(Document& document, const std::string& table);
void askNewTable(Document& document);

} // namespace hs::ui
