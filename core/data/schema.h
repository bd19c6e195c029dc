#pragma once

#include "core/data/column.h"

#include <string_view>

namespace hs {

/// The built-in tables, in the order of `allSchemas()`.
enum class TableId {
    Stage,
    StageMonster,
    StageQuota,
    StageEvent,
    StageUsable,
    Wave,
    WaveSpawn,
    Monster,
    MonsterPool,
    Affix,
    AffixEffect,
    Boss,
    BossPhase,
    BossPattern,
    BossMove,
    BossStep,
    Doll,
    Weapon,
    Deck,
    Card,
    CardEffect,
    Relic,
    RelicEffect,
    Synergy,
    SynergyEffect,
    Contract,
    ContractEffect,
    Upgrade,
    UpgradeEffect,
    Evolution,
    EffectReading,
    Campaign,
    CampaignNode,
    MapSetting,
    Biome,
    Usable,
    AnnouncerLine,
    Level,
    PlayerDps,
    Bot,
    WaveDefault,
    WaveTemplate,
    Squad,
    SquadMember,
    CountGuide,
    Target,
    Setting,
    Constant
};

struct TableSchema {
    TableId id{};
    std::string name;
    std::string help;
    /// Key columns come first.
    std::vector<Column> columns;
    /// Whether two rows with one key are an error.
    bool keyIsUnique = true;
    /// The table whose whole key this one's key begins with, where that is more than one column.
    std::string parent{};
    /// Another name by which games' files know it.
    std::string alias{};

    /// By name or alias, whatever the case, spaces and underscores.
    const Column* findColumn(std::string_view wanted) const;
    std::size_t keyCount() const;
};

const std::vector<TableSchema>& allSchemas();
const TableSchema& schemaOf(TableId id);
/// By name, whatever the case, spaces and underscores.
const TableSchema* findSchema(std::string_view name);

/// The settings as the columns of one row (`Settings`). The Setting table stores them as key and value.
const TableSchema& settingsSchema();

} // namespace hs
