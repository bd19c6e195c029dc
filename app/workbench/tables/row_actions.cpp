#include "app/workbench/tables/row_actions.h"

#include "app/services/analysis/built_ins.h"
#include "core/data/words.h"
#include "db/model/edits.h"

#include <algorithm>
#include <array>

namespace hs::ui {
namespace {

/// Hands out last key cells that no row has: the next number, or `stem`, `stem2`, ...
class FreeKeys {
public:
    explicit FreeKeys(const db::Table& table) : isNumber_(table.schema()->columns[table.keyCount() - 1].isNumeric()) {
        for (const db::Row& row : table.rows()) {
            const std::string key = table.keyPart(row, table.keyCount() - 1);
            taken_.insert(key);
            qlonglong& highest = highest_[table.keyCount() > 1 ? table.ownerOf(row) : ""];
            highest = std::max<qlonglong>(highest, toQt(key).toInt());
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

std::string someKeyOf(const Document& document, const std::string& tableName) {
    const db::Table& table = *document.table(tableName);
    if (tableName == "Stage") {
        return std::to_string(static_cast<int>(document.stage().value_or(StageId{1})));
    }
    if (tableName == "Monster" && !document.data()->monsters.empty()) {
        return document.data()->monsters.front().id;
    }
    if (tableName == "Usable") {
        return document.data()->usables.front().id;
    }
    return table.rows().empty() ? "New" + tableName : table.keyOf(table.rows().front());
}

/// A minute after the stage's last.
double nextQuotaSec(const Document& document, const std::string& stage) {
    double sec = 0;
    for (const QuotaRow& quota : document.data()->quotas) {
        sec = toText(quota.stage) == stage ? std::max(sec, quota.fromSec + 60) : sec;
    }
    return sec;
}

/// What a new row has in a standard column that has no default.
std::string starterValue(const Document& document, const db::Table& table, const Column& column) {
    if (column.references == "Stage" || column.references == "Monster") {
        return someKeyOf(document, column.references);
    }
    if (table.name() == "StageEvent" && column.name == "Amount") {
        return "20"; // A new event is a swarm.
    }
    return table.name() == "Stage" && column.name == "DurationSec" ? "300"
           : column.name == "WaveSizeMax"                          ? "10"
                                                                   : column.defaultText;
}

db::ChangeSet copyStandInRows(const Document& document, TableId id) {
    const db::Table& source = app::standInTables().table(id);
    const db::Table& target = document.state().table(id);
    std::vector<db::NamedCells> rows;
    for (const db::Row& row : source.rows()) {
        rows.push_back(db::cellsOf(source, row));
    }
    return target.rows().empty() ? db::insertRows(target, std::nullopt, rows) : db::ChangeSet();
}

} // namespace

const Family* familyOf(const std::string& table) {
    static constexpr std::array families{
        Family{TableId::Card, TableId::CardEffect},         Family{TableId::Affix, TableId::AffixEffect},
        Family{TableId::Squad, TableId::SquadMember},       Family{TableId::BossMove, TableId::BossStep},
        Family{TableId::Relic, TableId::RelicEffect},       Family{TableId::Synergy, TableId::SynergyEffect},
        Family{TableId::Contract, TableId::ContractEffect}, Family{TableId::Upgrade, TableId::UpgradeEffect},
        Family{TableId::Campaign, TableId::CampaignNode}};
    const auto* found = std::find_if(families.begin(), families.end(), [&](const Family& f) {
        return schemaOf(f.head).name == table || schemaOf(f.parts).name == table;
    });
    return found != families.end() ? found : nullptr;
}

db::ChangeSet addRow(const Document& document, const TableScope& scope, std::optional<RowId> after) {
    const db::Table& table = *document.table(scope.table);
    db::NamedCells cells = scope.owner ? table.keyCells(*scope.owner, table.ownerKeyCount()) : db::NamedCells();
    for (const db::TableColumn& column : std::span(table.columns()).subspan(cells.size())) {
        if (column.builtIn == nullptr || !column.builtIn->isStandard || (!column.fill.empty() && !scope.owner)) {
            continue;
        }
        const Column& declared = *column.builtIn;
        if (declared.isKey && !declared.references.empty()) {
            cells.emplace_back(column.name, someKeyOf(document, declared.references));
        } else if (declared.isKey && declared.type == CellType::Choice) {
            cells.emplace_back(column.name, declared.choices.front());
        } else if (declared.isKey && declared.type == CellType::Duration) {
            cells.emplace_back(column.name, toText(nextQuotaSec(document, cells.front().second)));
        } else if (declared.isKey) {
            cells.emplace_back(
                column.name, table.schema()->parent.empty() || !declared.isNumeric()
                                 ? FreeKeys(table).take("New" + table.name(), cells.empty() ? "" : cells.front().second)
                                 : std::to_string(table.name() == "WaveSpawn" ? document.wave().value_or(1) : 1));
        } else if (column.field && column.formula.empty()) {
            cells.emplace_back(column.name, starterValue(document, table, declared));
        }
    }
    return db::insertRows(table, after, {cells});
}

db::ChangeSet duplicateRows(const db::Table& table, const std::vector<RowId>& rows) {
    std::optional<FreeKeys> keys;
    if (table.schema() != nullptr && table.schema()->keyIsUnique) {
        keys.emplace(table);
    }
    std::vector<db::NamedCells> copies;
    for (const RowId id : rows) {
        const db::Row& row = table.rows()[*table.findRow(id)];
        copies.emplace_back();
        if (keys) {
            copies.back().emplace_back(table.columns()[table.keyCount() - 1].name,
                                       keys->take(table.keyOf(row), table.keyCount() > 1 ? table.ownerOf(row) : ""));
        }
    }
    return db::copyRows(table, rows, copies);
}

db::NamedCells cellsOfStandIn(const MonsterRow& monster) {
    return {{"MonsterId", monster.id},          {"Hp", toText(monster.hp)},
            {"Attack", toText(monster.attack)}, {"MoveSpeed", toText(monster.moveSpeed)},
            {"Sprite", monster.sprite},         {"Color", monster.color}};
}

db::ChangeSet adoptStandIns(const Document& document, const db::Table& table) {
    db::ChangeSet changes{say("Copy the stand-ins")};
    if (table.schema() == nullptr) {
        return changes;
    }
    const TableId id = table.schema()->id;
    if (id == TableId::Monster) {
        std::vector<db::NamedCells> rows;
        for (const MonsterRow& monster : document.data()->monsters) {
            if (document.data()->standInMonsters.contains(monster.id)) {
                rows.push_back(cellsOfStandIn(monster));
            }
        }
        changes.append(db::insertRows(table, std::nullopt, rows));
    } else if (const Family* family = familyOf(table.name()); family == nullptr) {
        changes.append(copyStandInRows(document, id));
    } else if (document.state().table(family->head).rows().empty()) {
        changes.append(copyStandInRows(document, family->head));
        changes.append(copyStandInRows(document, family->parts));
    }
    return changes;
}

} // namespace hs::ui
