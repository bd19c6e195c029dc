#include "core/model/tables/built_in_schemas.h"

#include "core/model/tables/declarations.h"
#include "core/schema/row_cells.h"

namespace hs {

const SchemaRegistry& builtInSchemas() {
    static const SchemaRegistry registry = [] {
        using namespace tables;
        SchemaRegistry all;
        for (const auto declare :
             {stageTable,         stageMonsterTable,  stageQuotaTable,    stageEventTable,     stageUsableTable,
              waveTable,          waveSpawnTable,     monsterTable,       monsterAttackTable,  dropTable,
              monsterPoolTable,   affixTable,         affixEffectTable,   bossTable,           bossPhaseTable,
              bossPatternTable,   bossMoveTable,      bossStepTable,      dollTable,           dollLevelTable,
              weaponTable,        weaponLevelTable,   passiveTable,       passiveLevelTable,   statusTable,
              deckTable,          cardTable,          cardEffectTable,    relicTable,          relicEffectTable,
              synergyTable,       synergyEffectTable, contractTable,      contractEffectTable, upgradeTable,
              upgradeEffectTable, evolutionTable,     effectReadingTable, campaignTable,       campaignNodeTable,
              mapSettingTable,    biomeTable,         usableTable,        announcerLineTable,  levelTable,
              playerDpsTable,     botTable,           waveDefaultTable,   waveTemplateTable,   squadTable,
              squadMemberTable,   countGuideTable,    targetTable,        settingTable,        constantTable,
              viewTable,          viewColumnTable,    viewCellTable}) {
            all.add(declare());
        }
        return all;
    }();
    return registry;
}

const TableSchema* schemaWith(const Column& column) {
    for (const TableSchema& schema : builtInSchemas()) {
        if (column.handle && schema.findColumn(*column.handle) == &column) {
            return &schema;
        }
    }
    return nullptr;
}

const TableSchema& settingsSchema() {
    static const TableSchema schema{TableId::Setting, {}, tables::settingColumns()};
    return schema;
}

void storeDefaults(const TableSchema& schema, void* row) {
    const RowCells empty(schema, [](const Column&) { return std::string_view(); }, DecimalMark::Point);
    for (const Column& column : schema.columns) {
        if (const Value value = empty.valueOf(column); !std::holds_alternative<std::monostate>(value)) {
            column.store(row, value);
        }
    }
}

const std::string& nameOf(ColumnHandle column) {
    static const std::map<ColumnHandle, std::string> names = [] {
        std::map<ColumnHandle, std::string> all;
        std::vector schemas(builtInSchemas().begin(), builtInSchemas().end());
        schemas.emplace_back(settingsSchema());
        for (const TableSchema& schema : schemas) {
            for (const Column& each : schema.columns) {
                std::string& name = all.try_emplace(each.handle.value(), each.name).first->second;
                name = name == each.name ? name : "";
            }
        }
        std::erase_if(all, [](const auto& entry) { return entry.second.empty(); });
        return all;
    }();
    return names.at(column);
}

} // namespace hs
