#pragma once

#include "core/data/schema.h"

namespace hs::schema_detail {

// schema_stages.cpp
TableSchema stageTable();
TableSchema stageMonsterTable();
TableSchema monsterTable();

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
