#include "app/workbench/forms/parts_form.h"

#include <cstddef>
#include <utility>

namespace hs::ui {

PartsForm::PartsForm(Document& document) : CellForm(document, false), document_(document) {
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto select = [this](const QString& name) {
        if (document_.row(row_) != nullptr && isAncestorOf(window()->focusWidget())) {
            document_.selection().select(
                {row_.table, row_.row, document_.table(row_.table)->columnNamed(name.toStdString())});
        }
    };
    // Later, since the focus also moves while forms are being rebuilt.
    connect(this, &CellForm::fieldFocused, this, [this, select](const QString& name) {
        QMetaObject::invokeMethod(this, [select, name] { select(name); }, Qt::QueuedConnection);
    });
}

void PartsForm::showRow(const CellRef& row) {
    const db::Row* found = document_.row(row);
    showGroups(row, found != nullptr ? app::partGroupsOf(*document_.table(row.table), *found)
                                     : std::vector<app::PartGroup>());
}

void PartsForm::showGroups(const CellRef& row, const std::vector<app::PartGroup>& groups) {
    row_ = row;
    ViewedCells viewed;
    std::vector<Field> fields;
    for (const app::PartGroup& group : groups) {
        for (const std::size_t column : group.columns) {
            Field& field = fields.emplace_back(fieldOf(document_, {row.table, row.row, column}, viewed));
            field.heading = column == group.columns.front() ? toQt(group.title) : QString();
        }
    }
    setFields(std::move(fields));
}

void PartsForm::goTo(const CellRef& cell) {
    if (cell.column) {
        focusOn(toQt(document_.table(cell.table)->columns()[*cell.column].name));
    }
    document_.selection().select(cell);
}

} // namespace hs::ui
