#include "app/workbench/tables/row_actions.h"

#include "app/services/built_ins.h"
#include "db/model/edits.h"

namespace hs::ui {
namespace {

/// Hands out keys that no row has: the next number, or `stem`, `stem2`, ...
class FreeKeys {
public:
    explicit FreeKeys(const db::Table& table) : isNumber_(table.schema()->columns.front().type == CellType::Integer) {
        for (const db::Row& row : table.rows()) {
            taken_.insert(table.keyOf(row));
            highest_ = std::max<qlonglong>(highest_, toQt(table.keyOf(row)).toInt());
        }
    }

    std::string take(const std::string& stem) {
        std::string key = isNumber_ ? std::to_string(++highest_) : stem;
        for (int suffix = 2; !taken_.insert(key).second; ++suffix) {
            key = stem + std::to_string(suffix);
        }
        return key;
    }

private:
    bool isNumber_;
    qlonglong highest_ = 0;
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
    return table.rows().empty() ? "New" + tableName : table.keyOf(table.rows().front());
}

/// What a new row has in a standard column that has no default.
std::string starterValue(const Column& column) {
    return column.name == "DurationSec" ? "300" : column.name == "WaveSizeMax" ? "10" : column.defaultText;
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

db::ChangeSet addRow(const Document& document, const TableScope& scope, std::optional<RowId> after) {
    const db::Table& table = *document.table(scope.table);
    db::NamedCells cells;
    for (const db::TableColumn& column : table.columns()) {
        if (column.builtIn == nullptr || !column.builtIn->isStandard || (!column.fill.empty() && !scope.owner)) {
            continue;
        }
        const Column& declared = *column.builtIn;
        if (cells.empty() && scope.owner) {
            cells.emplace_back(column.name, *scope.owner);
        } else if (declared.isKey) {
            cells.emplace_back(column.name, declared.references.empty() ? FreeKeys(table).take("New" + table.name())
                                                                        : someKeyOf(document, declared.references));
        } else if (column.field && column.formula.empty()) {
            cells.emplace_back(column.name, starterValue(declared));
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
            copies.back().emplace_back(table.columns().front().name, keys->take(table.keyOf(row)));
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
    db::ChangeSet changes{"Copy the stand-ins"};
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
    } else if (id != TableId::Card && id != TableId::CardEffect) {
        changes.append(copyStandInRows(document, id));
    } else if (document.state().table(TableId::Card).rows().empty()) {
        changes.append(copyStandInRows(document, TableId::Card));
        changes.append(copyStandInRows(document, TableId::CardEffect));
    }
    return changes;
}

} // namespace hs::ui
