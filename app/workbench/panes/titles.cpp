#include "app/workbench/panes/titles.h"

#include "app/services/describe.h"
#include "app/workbench/tables/cell_editor.h"
#include "app/workbench/theme.h"

namespace hs::ui {

std::optional<RowId> stageRow(const Document& document, StageId stage) {
    for (const auto& [id, row] : document.stageRows()) {
        if (id == stage) {
            return row->id;
        }
    }
    return std::nullopt;
}

QString stageTitle(const Document& document, StageId stage) {
    const StageRow* valid = document.data()->stages.find(stage);
    StageRow unnamed;
    unnamed.id = stage;
    return toQt(app::stageTitle(valid != nullptr ? *valid : unnamed));
}

QString tableTitle(const db::Table& table) {
    const QString name = toQt(table.name());
    const QString file = toQt(table.layout().fileName);
    return file.compare(name + ".csv", Qt::CaseInsensitive) == 0 ? name : name + " (" + file + ")";
}

QString rowTitle(const db::Table& table, const db::Row& row) {
    return toQt(table.name()) + " " + toQt(table.keyOf(row)).replace(",", ", ").left(60);
}

QIcon rowIcon(const Document& document, const db::Table& table, const db::Row& row) {
    const std::size_t key = table.keyCount() - 1;
    const QIcon icon = table.schema() != nullptr
                           ? cellIcon(*document.data(), table.name(), table.schema()->columns[key], row.cells[key])
                           : QIcon();
    return icon.isNull() ? themedIcon(table.name() == "Stage" ? "stage" : "table") : icon;
}

} // namespace hs::ui
