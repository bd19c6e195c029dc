#include "app/editing/edit_chain.h"

#include "app/analysis/built_ins.h"
#include "core/model/rows/player_rows.h"
#include "db/derived/derived.h"
#include "db/edit/references.h"

namespace hs::app {

void EditChain::add(db::ChangeSet more) {
    changes_.append(more);
    more.swapWith(state_);
}

void EditChain::addAndRecalculate(db::ChangeSet more) {
    changes_.append(db::applyChanges(state_, std::move(more)));
}

void EditChain::assign(const db::Assignment& assignment) {
    if (&db::requireTable(state_, assignment.table) == &table(TableId::Bot)) {
        const db::Table& builtIn = standInTables().table(TableId::Bot);
        for (const db::Row& row : builtIn.rows()) {
            const std::string& id = row.cells[builtIn.columnOf(&BotRow::id)];
            if ((assignment.key == "*" || lowercase(assignment.key) == id) && !has(TableId::Bot, id)) {
                append(TableId::Bot, {db::cellsOf(builtIn, row)});
            }
        }
    }
    addAndRecalculate(db::assign(state_, assignment));
}

void EditChain::copy(TableId id, std::span<const RowId> rows, const db::NamedCells& changed) {
    if (!rows.empty()) {
        add(db::copyRows(table(id), {rows.begin(), rows.end()}, std::vector(rows.size(), changed)));
    }
}

bool EditChain::has(TableId id, const std::string& key) const {
    return db::findTarget(state_, {nameOf(id), key}) != nullptr;
}

bool EditChain::isTheGames(TableId id) const {
    return table(id).layout().isImported() || table(id).layout().gameReads;
}

void EditChain::borrow(TableId id, const std::string& key) {
    if (has(id, key)) {
        return;
    }
    const std::vector<TableId> parts = id == TableId::Boss ? std::vector{id, TableId::BossPhase, TableId::BossPattern}
                                       : id == TableId::BossMove ? std::vector{id, TableId::BossStep}
                                                                 : std::vector{id};
    std::vector<db::Target> used;
    for (const TableId part : parts) {
        const db::Table& source = sampleProject().table(part);
        for (const db::Row& row : source.rows()) {
            if (source.keyPart(row, 0) != key) {
                continue;
            }
            append(part, {db::cellsOf(source, row)});
            for (std::size_t column = source.keyCount(); column < source.columns().size(); ++column) {
                hs::append(used, db::targetsOf(sampleProject(), source, row, column));
            }
        }
    }
    for (const db::Target& target : used) {
        if (const TableId next = builtInSchemas().find(target.table)->id;
            next != TableId::Monster || !isTheGames(next)) {
            borrow(next, target.key);
        }
    }
}

} // namespace hs::app
