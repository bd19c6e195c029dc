#include "app/services/link/hold_back.h"

#include "core/data/words.h"
#include "db/merge/row_match.h"

#include <algorithm>

namespace hs::app {

std::optional<db::Table> withoutFaultyEdits(const db::Table& ours, const db::Table* base,
                                            const std::vector<Problem>& problems, std::vector<LinkNotice>& notices) {
    std::map<RowId, const Problem*> faults;
    for (const Problem& problem : problems) {
        if (!problem.isError() || problem.table != ours.name() || !problem.row ||
            !ours.columns()[ours.findColumn(problem.column).value_or(0)].field) {
            continue;
        }
        faults.emplace(*problem.row, &problem);
        // The later of two rows gets this error, whichever was edited.
        for (std::size_t r = 0; problem.code == "repeated-key" && r < ours.rowCount(); ++r) {
            if (ours.keyOf(ours.rows()[r]) == ours.keyOf(ours.row(*problem.row))) {
                faults.emplace(ours.rowId(r), &problem);
            }
        }
    }
    if (faults.empty()) {
        return ours;
    }
    const db::Table before = base != nullptr ? *base : db::Table(ours.name(), ours.schema(), ours.header());
    const db::RowMatches matches = db::matchRows(before, ours);
    const bool lostRows =
        std::find(matches.newerOf.begin(), matches.newerOf.end(), std::nullopt) != matches.newerOf.end();
    const std::vector<std::string> addresses = ours.rowAddresses();
    bool isClear = true;
    std::vector<db::Row> rows;
    for (std::size_t r = 0; r < ours.rowCount(); ++r) {
        db::Row row = ours.rows()[r];
        const std::optional<std::size_t> old = matches.olderOf[r];
        bool isEdited = !old;
        for (std::size_t c = 0; old && faults.contains(row.id) && c < row.cells.size(); ++c) {
            const std::string& name = ours.columns()[c].name;
            const std::optional<std::size_t> column = before.columnNamed(name);
            const std::string text(column ? before.cell(*old, *column) : "");
            if (const db::CellExtra& was = before.rows()[*old].extra(name);
                ours.columns()[c].field && (row.cells[c] != text || row.extra(name).formula != was.formula)) {
                row.cells[c] = text;
                row.setExtra(name, {was.formula, was.fixed, row.extra(name).note});
                isEdited = true;
            }
        }
        if (const auto fault = faults.find(row.id); fault != faults.end() && isEdited) {
            notices.push_back({LinkNotice::Kind::HeldBack, ours.layout().fileName,
                               say("The edit to row %1 is held back. %2: %3", addresses[r], fault->second->column,
                                   fault->second->message),
                               ours.name(), row.id});
            isClear = isClear && (old ? !matches.doubtful[*old] : !lostRows);
            if (!old) {
                continue;
            }
        }
        rows.push_back(std::move(row));
    }
    return isClear ? std::optional(ours.rebuilt(ours.header(), std::move(rows))) : std::nullopt;
}

} // namespace hs::app
