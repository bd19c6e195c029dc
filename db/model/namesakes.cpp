#include "db/model/namesakes.h"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

namespace hs::db {
namespace {

constexpr std::string_view ownTablePrefix = "Plain";
constexpr std::string_view ownColumnSuffix = " (2)";
constexpr const char* ourSuffix = "_Hordesmith";

constexpr std::array youngTables{TableId::View,      TableId::ViewColumn, TableId::ViewCell, TableId::MonsterAttack,
                                 TableId::Drop,      TableId::Status,     TableId::Passive,  TableId::PassiveLevel,
                                 TableId::DollLevel, TableId::WeaponLevel};

std::set<const Column*> youngColumns() {
    using enum TableId;
    const std::vector<std::pair<std::vector<TableId>, const char*>> names{
        {{StageMonster}, "BanksBlocked"},
        {{Monster},
         "Movement Support Harmless StopsShots TouchFactor TouchStatus PauseSec PassesMonsters PassesWalls "
         "VanishDistance Armor ShieldHp ShieldShare"},
        {{Doll}, "Armor DodgeChance Luck Revivals PassiveSlots"},
        {{Weapon},
         "Motion Aim AimDeg NeedsTarget WindupSec BurstCount BurstDelaySec Layout Spacing LifetimeSec TurnDeg Height "
         "BouncesOff ArmSec RehitSec PassesWalls Chain ChainRange ChainFalloff ChainFloor BlastRadius BlastFactor "
         "ZoneRadius ZoneFactor StatusId StatusChance LifeSteal LevelWeight Color"},
        {{CardEffect, RelicEffect, SynergyEffect, ContractEffect, UpgradeEffect, EffectReading}, "StatusId"},
        {{Bot}, "Aggression Awareness ForesightSec LootDistance Blunders Fatigue Mix"},
        {{PlayerDps}, "MaxHp Regen Spread"},
        {{Evolution}, "Passives FromChest"}};
    std::set<const Column*> columns;
    for (const auto& [tables, list] : names) {
        for (const TableId table : tables) {
            for (const std::string& name : splitList(list, " ")) {
                columns.insert(schemaOf(table).findColumn(name));
            }
        }
    }
    return columns;
}

/// Up to the name of a list inside it.
std::string_view outerName(std::string_view table) {
    return table.substr(0, table.find('.'));
}

/// `Armor` for the designer's `Armor (2)`. Empty for any other column.
std::string_view stemOf(const TableColumn& column) {
    return column.builtIn == nullptr && column.name.ends_with(ownColumnSuffix)
               ? std::string_view(column.name).substr(0, column.name.size() - ownColumnSuffix.size())
               : std::string_view();
}

bool isSetApart(const TableColumn& column) {
    return column.builtIn != nullptr && column.mapped && column.header == column.name + ourSuffix;
}

const TableColumn* namesakeOf(const std::vector<TableColumn>& columns, const TableColumn& ours) {
    return findIf(columns, [&](const TableColumn& own) {
        return !stemOf(own).empty() && foldedName(stemOf(own)) == foldedName(ours.name);
    });
}

} // namespace

bool isYoungTable(std::string_view name) {
    static const std::vector<std::string> names =
        transformed(youngTables, [](TableId id) { return foldedName(nameOf(id)); });
    return contains(names, foldedName(name));
}

bool isYoungColumn(const Column* column) {
    static const std::set<const Column*> columns = youngColumns();
    return column != nullptr && columns.contains(column);
}

std::string ownTableName(const std::string& given) {
    return isYoungTable(given) || isYoungTable(outerName(given)) ? std::string(ownTablePrefix) + given : given;
}

std::string givenTableName(const std::string& own) {
    const std::string given = own.starts_with(ownTablePrefix) ? own.substr(ownTablePrefix.size()) : own;
    return given != own && ownTableName(given) == own ? given : own;
}

const Table* findOwnFirst(const ProjectState& state, std::string_view name) {
    const std::string own = ownTableName(std::string(name));
    const Table* table = own != name ? state.findTable(own) : nullptr;
    return table != nullptr ? table : state.findTable(name);
}

std::optional<std::size_t> findOwnFirst(const Table& table, std::string_view name) {
    const std::optional<std::size_t> found = table.findColumn(name);
    const TableColumn* ours = found ? &table.columns()[*found] : nullptr;
    const TableColumn* own = ours != nullptr && isSetApart(*ours) && foldedName(name) == foldedName(ours->name)
                                 ? namesakeOf(table.columns(), *ours)
                                 : nullptr;
    return own != nullptr ? table.columnNamed(own->name) : found;
}

std::string exportedName(const ProjectState& state, const Table& table) {
    if (table.schema() == nullptr) {
        return givenTableName(table.name());
    }
    const std::string& name = table.schema()->name;
    const auto isNamesake = [&](const auto& entry) {
        return entry.second.schema() == nullptr && foldedName(givenTableName(entry.first)) == foldedName(name);
    };
    return isYoungTable(name) && std::ranges::any_of(state.tables(), isNamesake) ? name + ourSuffix : name;
}

std::string exportedName(const Table& table, const TableColumn& column) {
    if (const std::string_view stem = stemOf(column); !stem.empty()) {
        const std::optional<std::size_t> meant = findOwnFirst(table, stem);
        return meant && table.columns()[*meant].name == column.name ? std::string(stem) : column.name;
    }
    return isSetApart(column) ? column.header : column.name;
}

void keepHeadersApart(std::vector<TableColumn>& columns) {
    if (std::ranges::all_of(columns, [](const TableColumn& column) { return stemOf(column).empty(); })) {
        return;
    }
    for (TableColumn& column : columns) {
        if (!column.field && isYoungColumn(column.builtIn) && namesakeOf(columns, column) != nullptr) {
            column.header = column.name + ourSuffix;
            column.mapped = true;
        }
    }
}

void keepFilesApart(ProjectState& state) {
    for (const TableId id : youngTables) {
        const Table& ours = state.table(id);
        const auto hasItsFile = [&](const auto& entry) {
            return entry.second.schema() == nullptr &&
                   lowercase(entry.second.layout().fileName) == lowercase(ours.layout().fileName);
        };
        if (!ours.layout().isImported() && !isViewTable(ours) && std::ranges::any_of(state.tables(), hasItsFile)) {
            state.tableToEdit(ours.name()).editLayout().fileName = ours.name() + ourSuffix + ".csv";
        }
    }
}

} // namespace hs::db
