#pragma once

#include "app/present/findings.h"

class QTableWidget;

namespace hs::ui {

/// A read-only table that is as high as the sheet's rows. With more than `mostRowsShown` it scrolls.
QTableWidget* makeSheetTable(const lab::Sheet& sheet, int mostRowsShown);

} // namespace hs::ui
