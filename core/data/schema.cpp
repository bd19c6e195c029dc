#include "core/data/schema.h"

#include "core/data/schema_tables.h"
#include "core/data/text.h"

#include <algorithm>

namespace hs {

const Column* TableSchema::findColumn(std::string_view wanted) const {
    for (const Column& column : columns) {
        if (column.name == wanted) { // The usual case, without folding every name.
            return &column;
        }
    }
    const std::string folded = foldedName(wanted);
    const auto matches = [&](const std::string& candidate) { return foldedName(candidate) == folded; };
    for (const Column& column : columns) {
        if (matches(column.name) || std::any_of(column.aliases.begin(), column.aliases.end(), matches)) {
            return &column;
        }
    }
    return nullptr;
}

std::size_t TableSchema::keyCount() const {
    return static_cast<std::size_t>(
        std::count_if(columns.begin(), columns.end(), [](const Column& c) { return c.isKey; }));
}

const std::vector<TableSchema>& allSchemas() {
    using namespace schema_detail;
    static const std::vector<TableSchema> schemas{
        stageTable(),         stageMonsterTable(),   stageQuotaTable(),   stageEventTable(),    stageUsableTable(),
        waveTable(),          waveSpawnTable(),      monsterTable(),      monsterPoolTable(),   affixTable(),
        affixEffectTable(),   bossTable(),           bossPhaseTable(),    bossPatternTable(),   bossMoveTable(),
        bossStepTable(),      dollTable(),           weaponTable(),       deckTable(),          cardTable(),
        cardEffectTable(),    relicTable(),          relicEffectTable(),  synergyTable(),       synergyEffectTable(),
        contractTable(),      contractEffectTable(), upgradeTable(),      upgradeEffectTable(), evolutionTable(),
        effectReadingTable(), campaignTable(),       campaignNodeTable(), mapSettingTable(),    biomeTable(),
        usableTable(),        announcerLineTable(),  levelTable(),        playerDpsTable(),     botTable(),
        waveDefaultTable(),   waveTemplateTable(),   squadTable(),        squadMemberTable(),   countGuideTable(),
        targetTable(),        settingTable(),        constantTable()};
    return schemas;
}

const TableSchema& schemaOf(TableId id) {
    return allSchemas()[static_cast<std::size_t>(id)];
}

const TableSchema* findSchema(std::string_view name) {
    const std::string folded = foldedName(name);
    for (const TableSchema& schema : allSchemas()) {
        if (foldedName(schema.name) == folded || (!schema.alias.empty() && foldedName(schema.alias) == folded)) {
            return &schema;
        }
    }
    return nullptr;
}

} // namespace hs
