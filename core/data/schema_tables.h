#pragma once

#include "core/data/schema.h"

namespace hs::schema_detail {

constexpr const char* behaviorNames = "Chaser Wanderer Ranged Charger Splitter Tank Buffer Healer Exploder Supply Boss";

// schema_stages.cpp
TableSchema stageTable();
TableSchema stageMonsterTable();

// schema_waves.cpp
TableSchema waveTable();
TableSchema waveSpawnTable();
TableSchema waveDefaultTable();
TableSchema waveTemplateTable();
TableSchema squadTable();
TableSchema squadMemberTable();
TableSchema countGuideTable();

// schema_monsters.cpp
TableSchema monsterTable();
TableSchema affixTable();
TableSchema affixEffectTable();

// schema_bosses.cpp
TableSchema bossTable();
TableSchema bossPhaseTable();
TableSchema bossPatternTable();
TableSchema bossMoveTable();

// schema_steps.cpp
TableSchema bossStepTable();

// schema_player.cpp
TableSchema dollTable();
TableSchema weaponTable();
TableSchema cardTable();
TableSchema cardEffectTable();
TableSchema levelTable();
TableSchema botTable();

// schema_settings.cpp
TableSchema settingTable();
TableSchema constantTable();

} // namespace hs::schema_detail
