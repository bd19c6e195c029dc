#pragma once

#include "app/workbench/tables/table_model.h"

#include <QCoreApplication>
#include <QTableView>

namespace hs::ui {

/// Copies a grid's selection, and pastes into it.
class GridClipboard {
    Q_DECLARE_TR_FUNCTIONS(hs::ui::GridClipboard)

public:
    GridClipboard(Document& document, TableModel& model, QTableView& view)
        : document_(document), model_(model), view_(view) {}

    void copy() const;
    void paste(bool withFormulas);

private:
    const db::Table& table() const { return *model_.table(); }
    /// Whole lines of a sheet begin with the StageId, which a stage's own view leaves out.
    void addHiddenKeys(db::Range& target, int left, std::size_t width) const;
    void selectPasted(int top, int bottom, const std::vector<std::size_t>& columns);

    Document& document_;
    TableModel& model_;
    QTableView& view_;
};

} // namespace hs::ui
