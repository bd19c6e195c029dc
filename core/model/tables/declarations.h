#pragma once

// One function for each built-in table. built_in_schemas.cpp registers them.

#include "core/schema/table_schema.h"

namespace hs::tables {

TableSchema stageTable();
TableSchema stageMonsterTable();
TableSchema stageQuotaTable();
TableSchema stageEventTable();
TableSchema stageUsableTable();
TableSchema monsterPoolTable();
TableSchema usableTable();
TableSchema announcerLineTable();
TableSchema mapSettingTable();
TableSchema biomeTable();
TableSchema waveTable();
TableSchema waveSpawnTable();
TableSchema waveDefaultTable();
TableSchema waveTemplateTable();
TableSchema squadTable();
TableSchema squadMemberTable();
TableSchema countGuideTable();
TableSchema targetTable();
TableSchema monsterTable();
TableSchema monsterAttackTable();
TableSchema dropTable();
TableSchema affixTable();
TableSchema affixEffectTable();
TableSchema bossTable();
TableSchema bossPhaseTable();
TableSchema bossPatternTable();
TableSchema bossMoveTable();
TableSchema bossStepTable();
TableSchema dollTable();
TableSchema dollLevelTable();
TableSchema weaponTable();
TableSchema weaponLevelTable();
TableSchema passiveTable();
TableSchema passiveLevelTable();
TableSchema statusTable();
TableSchema levelTable();
TableSchema playerDpsTable();
TableSchema botTable();
TableSchema deckTable();
TableSchema cardTable();
TableSchema relicTable();
TableSchema synergyTable();
TableSchema evolutionTable();
TableSchema cardEffectTable();
TableSchema relicEffectTable();
TableSchema synergyEffectTable();
TableSchema contractEffectTable();
TableSchema upgradeEffectTable();
TableSchema effectReadingTable();
TableSchema contractTable();
TableSchema upgradeTable();
TableSchema campaignTable();
TableSchema campaignNodeTable();
TableSchema settingTable();
TableSchema constantTable();
TableSchema viewTable();
TableSchema viewColumnTable();
TableSchema viewCellTable();

std::vector<Column> worldSettings();
std::vector<Column> settingColumns();

} // namespace hs::tables
