#include "app/workbench/tables/grid_clipboard.h"

#include "core/model/game_data.h"
#include "db/edit/pasted_header.h"
#include "db/edit/structure_edits.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace hs::ui {
namespace {

/// The same cells with their formulas, for pasting within Hordesmith.
constexpr const char* entriesMimeType = "application/x-hordesmith-cells";

} // namespace

void GridClipboard::copy() const {
    const db::Range block = model_.blockOf(view_.selectionModel()->selection());
    db::Block values;
    db::Block entries;
    for (const RowId id : block.rows) {
        const db::Row& row = table().row(id);
        values.emplace_back();
        entries.emplace_back();
        for (const std::size_t c : block.columns) {
            const std::string entry = table().entryAt(row, c);
            values.back().push_back(row.cells[c]);
            entries.back().push_back((entry == row.cells[c] && entry.starts_with('=') ? "'" : "") + entry);
        }
    }
    auto* data = new QMimeData;
    data->setText(toQt(db::blockText(values)));
    data->setData(entriesMimeType, QByteArray::fromStdString(db::blockText(entries)));
    QGuiApplication::clipboard()->setMimeData(data);
}

void GridClipboard::paste(bool withFormulas) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    withFormulas = withFormulas && data != nullptr && data->hasFormat(entriesMimeType);
    const db::Block block = db::parseBlock(withFormulas ? data->data(entriesMimeType).toStdString()
                                                        : QGuiApplication::clipboard()->text().toStdString());
    if (block.empty()) {
        emit document_.editRefused(tr("The clipboard holds no text. Copy some cells first."));
        return;
    }
    if (const std::optional<db::ChangeSet> sheet = db::pasteAsWholeTable(table(), block)) {
        document_.edit([&] { return *sheet; });
        return;
    }
    int top = model_.rowCount();
    int left = view_.selectionModel()->hasSelection() ? model_.columnCount() : 0;
    for (const QItemSelectionRange& part : view_.selectionModel()->selection()) {
        top = std::min(top, part.top());
        left = std::min(left, part.left());
    }
    db::Range target = model_.rangeOf(top, left, model_.rowCount() - 1, model_.columnCount() - 1);
    const db::Range selected = view_.selectionModel()->selection().size() == 1
                                   ? model_.blockOf(view_.selectionModel()->selection())
                                   : db::Range();
    const db::NamedCells newRow =
        model_.scope().owner ? table().keyCells(*model_.scope().owner, table().ownerKeyCount()) : db::NamedCells();
    // Cells that were copied here never come with a header.
    const bool mayHaveHeader = data == nullptr || !data->hasFormat(entriesMimeType);
    std::size_t lines = block.size();
    bool fillsSelection = false;
    // Pasted lines replace rows, so a changed key there is no rename.
    const auto pasting = [&] {
        if (auto headed = mayHaveHeader ? db::placeByHeader(table(), block, model_.tableColumn(left)) : std::nullopt) {
            target.columns = headed->columns;
            lines = headed->lines.size();
            if (const auto rows = db::aimByKey(table(), *headed, model_.scope().owner)) {
                target.rows = *rows;
                fillsSelection = true; // They are not side by side, so the selection stays.
            }
            db::ChangeSet changes =
                db::paste(db::withChangesTo(table(), headed->newColumns), target, {}, headed->lines, newRow, false);
            headed->newColumns.append(changes);
            changes.changes = std::move(headed->newColumns.changes);
            return changes;
        }
        addHiddenKeys(target, left, block.front().size());
        target.columns.resize(std::min(target.columns.size(), std::max(block.front().size(), selected.columns.size())));
        fillsSelection = selected.rows.size() >= lines && selected.columns.size() >= block.front().size();
        return db::paste(table(), target, {selected.rows.size(), selected.columns.size()}, block, newRow, withFormulas);
    };
    if (document_.edit(pasting) && !fillsSelection) {
        target.columns.resize(std::min(target.columns.size(), block.front().size()));
        selectPasted(top, std::min(model_.rowCount(), top + static_cast<int>(lines)) - 1, target.columns);
    }
}

void GridClipboard::addHiddenKeys(db::Range& target, int left, std::size_t width) const {
    const std::size_t hidden = table().ownerKeyCount();
    if (model_.scope().owner && left == 0 && width == target.columns.size() + hidden &&
        table().columnOrder().front() == 0) {
        for (std::size_t column = hidden; column-- > 0;) {
            target.columns.insert(target.columns.begin(), column);
        }
    }
}

void GridClipboard::selectPasted(int top, int bottom, const std::vector<std::size_t>& columns) {
    QItemSelection selection;
    for (int section = 0; top <= bottom && section < model_.columnCount(); ++section) {
        const std::optional<std::size_t> column = model_.tableColumn(section);
        if (column && std::find(columns.begin(), columns.end(), *column) != columns.end()) {
            const bool adjoins = !selection.isEmpty() && selection.back().right() == section - 1;
            const int first = adjoins ? selection.takeLast().left() : section;
            selection.select(model_.index(top, first), model_.index(bottom, section));
        }
    }
    if (!selection.isEmpty()) {
        view_.setCurrentIndex(selection.front().topLeft());
        view_.selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    }
}

} // namespace hs::ui
