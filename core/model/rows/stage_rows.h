#pragma once

// The rows of stages and their spawn rules. For every struct in this folder, core/model/tables declares each member's
// column with its default and its meaning. The initialisers here are not the defaults; they only keep memory defined.

#include "core/base/ids.h"
#include "core/base/limits.h"
#include "core/schema/column_handle.h"
#include "core/schema/formula/varying.h"
#include "core/schema/table_id.h"

#include <optional>
#include <string>
#include <vector>

namespace hs {

HS_NAMED_ENUM(StageMode, Survival, Waves, Boss, Kills, Defence, Endless)
HS_NAMED_ENUM(SpawnShape, Scatter, Circle, Line, Crowd, Square, Tornado)

HS_NAMED_ENUM(SquadPlace, Around, Front, Centre, Back)
/// The last two are not for StageEvent rows: an altar's trial and overtime bring their monsters as events do.
HS_NAMED_ENUM(EventKind, Swarm, Rumble, Ring, Elite, Boss, Trial, Pursuer)

/// What a stage or a campaign asks of a loadout.
struct DeckRules {
    std::optional<int> maxCards{};
    std::optional<int> fixedCards{};
    std::vector<std::string> forcedCards{};
    std::vector<std::string> forcedDecks{};
    std::vector<std::string> forcedContracts{};
    int forcedTier = 1;

    bool operator==(const DeckRules&) const = default;
};

struct StageRow {
    RowId row{};
    StageId id{};
    double durationSec = 0;
    std::string tilemap;
    std::string name;
    StageMode mode{};
    double hpGrowthPerMin = 0;
    double attackGrowthPerMin = 0;
    double elitePercent = 0;
    std::vector<std::string> affixes;
    std::string music;
    DeckRules rules;
    std::optional<int> maxAlive;
    int killTarget = 0;
    double objectiveHp = 0;
    double objectiveRadius = 0;
    std::string objectiveSprite;
    std::string pursuer;
    double overtimeSec = 0;

    bool hasWaves() const { return mode == StageMode::Waves; }
    bool hasTimeLimit() const { return durationSec > 0 && !hasWaves() && mode != StageMode::Endless; }
    bool operator==(const StageRow&) const = default;
};

/// The extra fields of a spawn rule that was made from a WaveSpawn row.
struct WavePart {
    int wave = 1;
    /// 0 to 1.
    double chance = 1;
    double areaRadius = 0;
    double growthPerMin = 0;
    /// The full length of the waves before it, which the stage's growth counts as played.
    double earlierWavesSec = 0;
    std::string squad{};
    SquadPlace place{};
    bool operator==(const WavePart&) const = default;
};

/// The extra fields of a spawn rule that was made from a StageEvent row.
struct EventPart {
    EventKind kind{};
    /// 0 to 1.
    double chance = 1;
    std::optional<double> lifetimeSec{};
    /// Metres from the player at which a swarm or a ring begins.
    double distance = 0;
    double rumbleSec = 0;
    int chests = 0;
    std::string line{};

    bool marches() const { return kind == EventKind::Swarm || kind == EventKind::Ring; }
    /// Whether its monsters are elites or bosses, which no cap removes and no contract multiplies.
    bool isSpecial() const { return !marches() && kind != EventKind::Rumble; }
    bool operator==(const EventPart&) const = default;
};

/// The columns that every kind of spawn row has. These initialisers are their defaults, for rules that have no row.
struct SpawnTraits {
    Varying share = 1;
    Varying hpFactor = 1;
    Varying attackFactor = 1;
    Varying speedFactor = 1;
    bool holdsClock = false;

    bool operator==(const SpawnTraits&) const = default;
};

/// A spawner's rule. Rows of WaveSpawn, StageQuota and StageEvent are turned into it too.
struct SpawnRow {
    RowId row{};
    StageId stage{};
    /// A MonsterId, a PoolId, or a mix of those.
    std::string monster;
    double startSec = 0;
    Varying intervalSec;
    std::optional<Varying> intervalMaxSec;
    Varying sizeStart;
    std::optional<Varying> sizeUpTo;
    int sizeGrowth = 0;
    std::optional<Varying> sizeMax;
    int budget = 0;
    Varying aliveCap;
    std::optional<double> endSec;
    std::optional<int> waveCount;
    std::optional<double> hp;
    std::optional<double> attack;
    SpawnShape shape{};
    Varying minAlive;
    std::string affix;
    bool banksBlocked = false;
    SpawnTraits traits;
    std::optional<WavePart> inWave;

    std::optional<EventPart> event;
    /// Its `minAlive` counts every monster of the stage.
    bool isQuota = false;

    bool isEvent(EventKind kind) const { return event && event->kind == kind; }
    /// The table whose row the rule was made from.
    TableId table() const;
    /// That table's column for a member of this struct.
    ColumnHandle columnFor(ColumnHandle member) const;
    ColumnHandle startColumn() const { return columnFor(&SpawnRow::startSec); }
    ColumnHandle intervalColumn() const { return columnFor(&SpawnRow::intervalSec); }
    bool isStageMonster() const { return !inWave && !event && !isQuota; }
    /// Whether its spawner counts what it has brought.
    bool spendsBudget() const { return isStageMonster() || budget != limits::none; }
    /// The chance that a firing happens, from 0 to 1.
    double chance() const { return event ? event->chance : inWave ? inWave->chance : 1; }
    bool isSameRow(const SpawnRow& other) const { return row == other.row && table() == other.table(); }

    bool operator==(const SpawnRow&) const = default;
};

} // namespace hs
