#pragma once

#include "app/workbench/forms/cell_form.h"
#include "app/workbench/tables/viewed_cells.h"

namespace hs::ui {

/// The selected row as a form, with units, help, what the forecast makes of it, and the rows that use it.
class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(Document& document);

private:
    void refresh();
    void showOrigin(const CellRef& cell);
    void showFacts(const db::Table& table, const db::Row& row);
    QString waveLine(const WaveForecast& wave) const;
    QString forecastLine(const std::string& table, RowId row) const;
    QString usedByLine(const db::Table& table, const db::Row& row);

    Document& document_;
    QLabel* icon_;
    QLabel* title_;
    QLabel* facts_;
    CellForm* form_;
    QLabel* help_;
    QLabel* origin_;
    /// The cell that `origin_` is about.
    CellRef traced_;
    ViewedCells viewedCells_;
    /// The targets of the links in `facts_`.
    std::vector<CellRef> links_;
};

} // namespace hs::ui
