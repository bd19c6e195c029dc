#pragma once

#include "core/data/schema.h"

namespace hs::schema_detail {

constexpr const char* behaviorNames = "Chaser Wanderer Ranged Charger Splitter Tank Buffer Healer Exploder Supply Boss";

constexpr const char* statNames = "MaxHp Attack Defence MoveSpeed Regen Stamina PickupRadius XpGain AttackSpeed "
                                  "ProjectileCount Range Knockback Pierce ProjectileSpeed Size Duration CritChance "
                                  "LifeSteal GoldGain DamageTaken CardsOffered Rerolls Darkness SpawnCount";

// schema_stages.cpp
TableSchema stageTable();
TableSchema stageMonsterTable();

// schema_world.cpp
TableSchema stageQuotaTable();
TableSchema stageEventTable();
TableSchema stageUsableTable();
TableSchema monsterPoolTable();
TableSchema usableTable();
TableSchema announcerLineTable();

// schema_maps.cpp
TableSchema mapSettingTable();
TableSchema biomeTable();
std::vector<Column> worldSettings();

// schema_waves.cpp
TableSchema waveTable();
TableSchema waveSpawnTable();
TableSchema waveDefaultTable();
TableSchema waveTemplateTable();
TableSchema squadTable();
TableSchema squadMemberTable();
TableSchema countGuideTable();

// schema_targets.cpp
TableSchema targetTable();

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

TableSchema levelTable();
TableSchema playerDpsTable();
TableSchema botTable();

// schema_cards.cpp
TableSchema deckTable();
TableSchema cardTable();
TableSchema relicTable();
TableSchema synergyTable();
TableSchema evolutionTable();

// schema_effects.cpp
TableSchema cardEffectTable();
TableSchema relicEffectTable();
TableSchema synergyEffectTable();
TableSchema contractEffectTable();
TableSchema upgradeEffectTable();
TableSchema effectReadingTable();

// schema_runs.cpp
TableSchema contractTable();
TableSchema upgradeTable();
TableSchema campaignTable();
TableSchema campaignNodeTable();

// schema_settings.cpp
TableSchema settingTable();
TableSchema constantTable();

} // namespace hs::schema_detail
