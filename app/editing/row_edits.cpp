#include "app/editing/row_edits.h"

#include "app/analysis/built_ins.h"
#include "core/base/translation.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"
#include "db/edit/view_edits.h"

#include <QString>

#include <algorithm>
#include <array>
#include <variant>

namespace hs::app {
namespace {

bool hasNumbersAsKeys(const db::Table& table) {
    const std::size_t last = table.keyColumns().back();
    const auto isCounted = [&](const db::Row& row) {
        return std::to_string(QString::fromStdString(row.cells[last]).toLongLong()) == row.cells[last];
    };
    return table.columns()[last].declared()->isNumeric() ||
           (!table.rows().empty() && std::ranges::all_of(table.rows(), isCounted));
}

/// A formula that the two rows above the new one share goes on into it, as in Excel.
db::ChangeSet withFormulasExtended(const db::Table& table, std::optional<RowId> after, db::ChangeSet added) {
    const std::size_t place = after ? table.findRow(*after).value() + 1 : table.rowCount();
    for (db::Change& change : added.changes) {
        auto* swap = std::get_if<db::SwapRow>(&change);
        if (place < 2 || swap == nullptr || !swap->row || swap->id != table.nextRowId()) {
            continue;
        }
        for (const auto& [column, extra] : table.rows()[place - 1].extras) {
            if (!extra.fixed && !extra.formula.empty() &&
                extra.formula == table.rows()[place - 2].extra(column).formula) {
                swap->row->setExtra(column, {extra.formula});
            }
        }
    }
    return added;
}

/// Hands out last key cells that no row has: the next number, or `stem`, `stem2`, ...
class FreeKeys {
public:
    explicit FreeKeys(const db::Table& table) : isNumber_(hasNumbersAsKeys(table)) {
        for (const db::Row& row : table.rows()) {
            const std::string key = table.keyPart(row, table.keyColumns().back());
            taken_.insert(key);
            qlonglong& highest = highest_[table.keyCount() > 1 ? table.ownerOf(row) : ""];
            highest = std::max<qlonglong>(highest, QString::fromStdString(key).toLongLong());
        }
    }

    /// Where the key has several cells, each `owner` counts for itself.
    std::string take(const std::string& stem, const std::string& owner) {
        if (isNumber_) {
            return std::to_string(++highest_[owner]);
        }
        std::string key = stem;
        for (int suffix = 2; !taken_.insert(key).second; ++suffix) {
            key = stem + std::to_string(suffix);
        }
        return key;
    }

private:
    bool isNumber_;
    std::map<std::string, qlonglong> highest_;
    std::set<std::string> taken_;
};

std::string someKeyOf(const db::Table& table, const GameData& data, const RowContext& context) {
    if (table.name() == TableId::Stage) {
        return toText(context.stage.value_or(StageId{1}));
    }
    if (table.name() == TableId::Monster && !data.monsters.empty()) {
        return data.monsters.front().id;
    }
    if (table.name() == TableId::Weapon || table.name() == TableId::Doll) {
        return table.name() == TableId::Weapon ? data.weapons.front().id : data.doll().id;
    }
    if (table.name() == TableId::Usable) {
        return data.usables.front().id;
    }
    return table.rows().empty() ? "New" + table.name() : table.keyOf(table.rows().front());
}

/// A minute after the stage's last quota.
double nextQuotaSec(const GameData& data, const std::string& stage) {
    double sec = 0;
    for (const QuotaRow& quota : data.quotas) {
        sec = toText(quota.stage) == stage ? std::max(sec, quota.fromSec + 60) : sec;
    }
    return sec;
}

/// What a new row has in a standard column, where the default would not do or there is none.
std::string starterValue(const Column& column) {
    static const std::map<ColumnHandle, std::string> starters{
        {&EventRow::amount, "20"}, {&StageRow::durationSec, "300"}, {&SpawnRow::sizeMax, "10"}};
    return starters.contains(*column.handle) ? starters.at(*column.handle) : column.defaultText;
}

/// The key cells of a new row in a keyed table of the designer's: those of the row above, with a free last part.
db::NamedCells freeOwnKey(const db::Table& table, std::optional<RowId> after) {
    const db::Row* above = after ? &table.row(*after) : table.rows().empty() ? nullptr : &table.rows().back();
    const std::string owner = table.keyCount() > 1 && above != nullptr ? table.ownerOf(*above) : "";
    db::NamedCells cells = table.keyCells(owner, table.keyCount() - 1);
    // Only the designer knows which choice or which row of another table is meant.
    if (const db::TableColumn& last = table.columns()[table.keyColumns().back()];
        last.declared()->choices.empty() && last.declared()->references.empty()) {
        cells.emplace_back(last.name, FreeKeys(table).take("New" + table.name(), owner));
    }
    return cells;
}

db::ChangeSet copyStandInRows(const db::ProjectState& state, TableId id) {
    const db::Table& source = standInTables().table(id);
    const db::Table& target = state.table(id);
    const auto rows = transformed(source.rows(), [&](const db::Row& row) { return db::cellsOf(source, row); });
    return target.rows().empty() ? db::insertRows(target, std::nullopt, rows) : db::ChangeSet();
}

} // namespace

const Family* familyOf(const std::string& table) {
    static constexpr std::array families{
        Family{TableId::Card, TableId::CardEffect},         Family{TableId::Affix, TableId::AffixEffect},
        Family{TableId::Squad, TableId::SquadMember},       Family{TableId::BossMove, TableId::BossStep},
        Family{TableId::Relic, TableId::RelicEffect},       Family{TableId::Synergy, TableId::SynergyEffect},
        Family{TableId::Contract, TableId::ContractEffect}, Family{TableId::Upgrade, TableId::UpgradeEffect},
        Family{TableId::Campaign, TableId::CampaignNode},   Family{TableId::Passive, TableId::PassiveLevel},
        Family{TableId::Doll, TableId::DollLevel}};
    return findIf(families, [&](const Family& f) { return table == f.head || table == f.parts; });
}

db::ChangeSet addRow(const db::ProjectState& state, const GameData& data, const db::Table& table,
                     const RowContext& context, std::optional<RowId> after) {
    if (after && (table.layout().fromSources || (db::isViewed(*after) && !table.schema()->keyIsUnique))) {
        return duplicateRows(state, table, {*after});
    }
    if (table.schema() == nullptr && table.hasUniqueKey()) {
        return withFormulasExtended(table, after, db::insertRows(table, after, {freeOwnKey(table, after)}));
    }
    db::NamedCells cells = context.owner ? table.keyCells(*context.owner, table.ownerKeyCount()) : db::NamedCells();
    for (const db::TableColumn& column : std::span(table.columns()).subspan(cells.size())) {
        if (column.builtIn == nullptr || !column.builtIn->isStandard || (!column.fill.empty() && !context.owner)) {
            continue;
        }
        const Column& declared = *column.builtIn;
        const auto someKey = [&] { return someKeyOf(state.tables().at(declared.references), data, context); };
        if (declared.isKey && !declared.references.empty()) {
            cells.emplace_back(column.name, someKey());
        } else if (declared.isKey && declared.type == CellType::Choice) {
            cells.emplace_back(column.name, declared.choices.front());
        } else if (declared.isKey && declared.type == CellType::Duration) {
            cells.emplace_back(column.name, toText(nextQuotaSec(data, cells.front().text)));
        } else if (declared.isKey) {
            cells.emplace_back(column.name,
                               table.schema()->parent.empty() || !declared.isNumeric()
                                   ? FreeKeys(table).take("New" + table.name(), cells.empty() ? "" : cells.front().text)
                                   : std::to_string(table.name() == TableId::WaveSpawn ? context.wave.value_or(1) : 1));
        } else if (column.field && column.formula.empty()) {
            cells.emplace_back(column.name,
                               declared.references == TableId::Stage || declared.references == TableId::Monster
                                   ? someKey()
                                   : starterValue(declared));
        }
    }
    return withFormulasExtended(table, after, db::insertRows(table, after, {cells}));
}

db::ChangeSet duplicateRows(const db::ProjectState& state, const db::Table& table, const std::vector<RowId>& rows) {
    if (std::ranges::any_of(rows, db::isViewed)) {
        return db::copyViewedRows(state, rows);
    }
    std::vector<db::NamedCells> copies(rows.size());
    if (table.hasUniqueKey()) {
        FreeKeys keys(table);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const db::Row& row = table.row(rows[i]);
            copies[i].emplace_back(table.columns()[table.keyColumns().back()].name,
                                   keys.take(table.keyPart(row, table.keyColumns().back()),
                                             table.keyCount() > 1 ? table.ownerOf(row) : ""));
        }
    }
    return db::copyRows(table, rows, copies);
}

db::NamedCells cellsOfStandIn(const MonsterRow& monster) {
    return {{&MonsterRow::id, monster.id},
            {&MonsterRow::hp, toText(monster.hp)},
            {&MonsterRow::attack, toText(monster.attack)},
            {&MonsterRow::moveSpeed, toText(monster.moveSpeed)},
            {&MonsterRow::sprite, monster.sprite},
            {&MonsterRow::color, monster.color}};
}

db::ChangeSet adoptStandIns(const db::ProjectState& state, const GameData& data, const db::Table& table) {
    db::ChangeSet changes{EditText::tr("Copy the stand-ins")};
    if (table.schema() == nullptr) {
        return changes;
    }
    const TableId id = table.schema()->id;
    if (id == TableId::Monster) {
        std::vector<db::NamedCells> rows;
        for (const MonsterRow& monster : data.monsters) {
            if (data.standInMonsters.contains(monster.id)) {
                rows.push_back(cellsOfStandIn(monster));
            }
        }
        changes.append(db::insertRows(table, std::nullopt, rows));
    } else if (const Family* family = familyOf(table.name()); family == nullptr) {
        changes.append(copyStandInRows(state, id));
    } else if (state.table(family->head).rows().empty()) {
        changes.append(copyStandInRows(state, family->head));
        changes.append(copyStandInRows(state, family->parts));
    }
    return changes;
}

} // namespace hs::app
