#include "app/editing/thing_parts.h"

#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"
#include "db/edit/references.h"
#include "db/model/own_columns.h"

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <span>
#include <utility>

namespace hs::app {
namespace {

/// The column of `parts` that names the row of `heads` which each belongs to, if there is one.
std::optional<std::size_t> ownerColumn(const db::ProjectState& state, const db::Table& parts, const db::Table& heads) {
    const std::array<ColumnHandle, 5> owners{&CardRow::deck, &TargetRow::stage, &TargetRow::campaign,
                                             &AnnouncerRow::stage, &EvolutionRow::weapon};
    for (std::size_t c = 0; &parts != &heads && c < parts.columns().size(); ++c) {
        const Column* column = parts.columns()[c].declared();
        if (column != nullptr && !column->references.empty() &&
            db::referredTable(state, *column) == entryOf(state.tables(), heads.name()) &&
            column->type != CellType::List &&
            ((column->isKey && c == parts.keyColumns().front()) || contains(owners, column->handle))) {
            return c;
        }
    }
    return std::nullopt;
}

bool hasParent(const db::Table& parts, const db::Table& heads) {
    return parts.schema() != nullptr && parts.schema()->parent == heads.name();
}

std::string cellAt(const db::Table& table, const db::Row& row, ColumnHandle column) {
    return table.keyPart(row, table.columnOf(column));
}

class PartFinder {
public:
    explicit PartFinder(const db::ProjectState& state) : state_(state) {}

    void add(const db::Table& table, std::vector<RowId> rows) {
        std::set<RowId>& found = found_[table.name()];
        std::erase_if(rows, [&](RowId id) { return !found.insert(id).second; });
        if (rows.empty() || !table.hasUniqueKey()) {
            return;
        }
        std::set<std::string> keys;
        for (const RowId id : rows) {
            keys.insert(table.keyOf(table.row(id)));
        }
        for (const db::Row& row : table.rows()) {
            keys.erase(found.contains(row.id) ? "" : table.keyOf(row));
        }
        keys.erase("");
        for (const auto& entry : state_.tables()) {
            const db::Table& parts = entry.second;
            if (hasParent(parts, table)) {
                addIf(parts, [&](const db::Row& row) { return keys.contains(parts.ownerOf(row)); });
            } else if (const std::optional<std::size_t> column = ownerColumn(state_, parts, table)) {
                addIf(parts, [&](const db::Row& row) { return keys.contains(parts.keyPart(row, *column)); });
            }
        }
        if (table.name() == TableId::Boss) {
            std::ranges::for_each(keys, [&](const std::string& boss) { addMonsterOf(boss); });
            addOwnMoves();
        } else if (table.name() == TableId::Weapon) {
            addCardsOf(keys);
        } else if (table.name() == TableId::Status) {
            const db::Table& drops = state_.table(TableId::Drop);
            addIf(drops, [&](const db::Row& drop) {
                return drops.applies(drop, drops.columnOf(&EffectRow::status)) &&
                       keys.contains(cellAt(drops, drop, &EffectRow::status));
            });
        }
    }

    RowsByTable result() const {
        RowsByTable all;
        for (const auto& [name, found] : found_) {
            for (std::size_t r = 0; !found.empty() && r < state_.tables().at(name).rowCount(); ++r) {
                if (const RowId id = state_.tables().at(name).rowId(r); found.contains(id)) {
                    all[name].push_back(id);
                }
            }
        }
        return all;
    }

private:
    template <class Predicate>
    void addIf(const db::Table& table, const Predicate& belongs) {
        std::vector<RowId> rows;
        for (const db::Row& row : table.rows()) {
            if (belongs(row)) {
                rows.push_back(row.id);
            }
        }
        add(table, std::move(rows));
    }

    /// Several monsters may fight as one boss. Its own is the one of its name, or the only one.
    void addMonsterOf(const std::string& boss) {
        const db::Table& monsters = state_.table(TableId::Monster);
        const auto fightsAsIt = [&](const db::Row& row) {
            return cellAt(monsters, row, &MonsterRow::boss) == boss &&
                   monsters.applies(row, monsters.columnOf(&MonsterRow::boss));
        };
        const bool isAlone = std::ranges::count_if(monsters.rows(), fightsAsIt) == 1;
        addIf(monsters,
              [&](const db::Row& row) { return fightsAsIt(row) && (isAlone || monsters.keyOf(row) == boss); });
    }

    /// A move may run others, so each one that is taken may free more.
    void addOwnMoves() {
        const db::Table& moves = state_.table(TableId::BossMove);
        const std::set<RowId>& taken = found_[moves.name()];
        for (std::optional<std::size_t> before; before != taken.size();) {
            before = taken.size();
            addIf(moves, [&](const db::Row& move) {
                std::vector<db::Use> uses = db::findUses(state_, {moves.name(), moves.keyOf(move)});
                std::erase_if(uses,
                              [](const db::Use& use) { return use.table == TableId::BossStep && use.column == 0; });
                return !uses.empty() && std::ranges::all_of(uses, [&](const db::Use& use) {
                    return use.row && found_[use.table].contains(*use.row);
                });
            });
        }
    }

    void addCardsOf(const std::set<std::string>& weapons) {
        const db::Table& cards = state_.table(TableId::Card);
        const db::Table& effects = state_.table(TableId::CardEffect);
        const auto isOfWeapon = [&](RowId id) {
            const db::Row& effect = effects.row(id);
            return std::ranges::any_of(std::array{&EffectRow::weapon, &EffectRow::target}, [&](ColumnHandle column) {
                return effects.applies(effect, effects.columnOf(column)) &&
                       weapons.contains(cellAt(effects, effect, column));
            });
        };
        addIf(cards, [&](const db::Row& card) {
            const std::span<const RowId> own = effects.rowsOwnedBy(cards.keyOf(card));
            return cellAt(cards, card, &CardRow::deck).empty() && !own.empty() && std::ranges::all_of(own, isOfWeapon);
        });
    }

    const db::ProjectState& state_;
    std::map<std::string, std::set<RowId>> found_;
};

} // namespace

bool holdsThings(const db::ProjectState& state, const db::Table& table) {
    if (!table.hasUniqueKey() || table.layout().fromSources) {
        return false;
    }
    const bool isNamed = table.keyCount() == 1 && !table.columns()[table.keyColumns().front()].declared()->isNumeric();
    return isNamed || std::ranges::any_of(state.tables(), [&](const auto& entry) {
               return hasParent(entry.second, table) || ownerColumn(state, entry.second, table);
           });
}

RowsByTable withParts(const db::ProjectState& state, const db::Table& table, const std::vector<RowId>& rows) {
    PartFinder finder(state);
    finder.add(table, rows);
    return finder.result();
}

} // namespace hs::app
