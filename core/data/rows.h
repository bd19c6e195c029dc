#pragma once

// The typed rows that the game reads. schema_*.cpp declare each member's column, with its default and its meaning;
// the initialisers here only keep memory defined.

#include "core/data/settings.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hs {

/// A row's hidden identity within its table: it survives edits to the key, and no result depends on it.
/// (`long long`, because Qt's signals cannot carry an enum that is based on `long`.)
enum class RowId : long long {};
enum class StageId : std::int32_t {};

inline std::string toText(StageId id) {
    return std::to_string(static_cast<int>(id));
}

enum class StageMode { Survival, Waves, Boss, Kills, Defence, Endless };
enum class SpawnShape { Scatter, Circle, Line, Crowd, Square, Tornado };
enum class Behavior { Chaser, Wanderer, Ranged, Charger, Splitter, Tank, Buffer, Healer, Exploder, Supply, Boss };
enum class WeaponKind { Sword, Projectile, Yoyo, Zone, Aura, Orbit };
enum class ModifierOp { Add, Multiply };

enum class SquadPlace { Around, Front, Centre, Back };
/// The last two are not for StageEvent rows: an altar's trial and overtime bring their monsters as events do.
enum class EventKind { Swarm, Rumble, Ring, Elite, Boss, Trial, Pursuer };

enum class Stat {
    MaxHp,
    Attack,
    Defence,
    MoveSpeed,
    Regen,
    Stamina,
    PickupRadius,
    XpGain,
    AttackSpeed,
    ProjectileCount,
    Range,
    Knockback,
    Pierce,
    ProjectileSpeed,
    Size,
    Duration,
    CritChance,
    LifeSteal,
    GoldGain,
    DamageTaken,
    CardsOffered,
    Rerolls,
    Darkness,
    SpawnCount,
};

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

/// What a rule that was made from a WaveSpawn row has beyond a StageMonster row.
struct WavePart {
    int wave = 1;
    /// 0 to 1.
    double chance = 1;
    /// A firing brings up to this many more than its size.
    int extraAmount = 0;
    double areaRadius = 0;
    double growthPerMin = 0;
    /// The full length of the waves before it, which the stage's growth counts as played.
    double earlierWavesSec = 0;
    std::string squad{};
    SquadPlace place{};
    bool operator==(const WavePart&) const = default;
};

/// What a rule that was made from a StageEvent row has beyond a StageMonster row.
struct EventPart {
    EventKind kind{};
    /// 0 to 1.
    double chance = 1;
    std::optional<double> lifetimeSec{};
    /// Metres from the player at which a swarm or a ring begins.
    double distance = 0;
    double speedFactor = 1;
    double rumbleSec = 0;
    int chests = 0;
    std::string line{};

    bool marches() const { return kind == EventKind::Swarm || kind == EventKind::Ring; }
    /// Its monsters are few and matter: no cap removes them, and no contract brings more.
    bool isSpecial() const { return !marches() && kind != EventKind::Rumble; }
    bool operator==(const EventPart&) const = default;
};

/// A spawner's rule. Rows of WaveSpawn, StageQuota and StageEvent are turned into it too.
struct SpawnRow {
    RowId row{};
    StageId stage{};
    /// A MonsterId or a PoolId.
    std::string monster;
    double startSec = 0;
    double intervalSec = 0;
    int sizeStart = 0;
    int sizeGrowth = 0;
    std::optional<int> sizeMax;
    int budget = 0;
    int aliveCap = 0;
    std::optional<double> endSec;
    std::optional<int> waveCount;
    std::optional<double> hp;
    std::optional<double> attack;
    SpawnShape shape{};
    int minAlive = 0;
    std::string affix;
    std::optional<WavePart> inWave;

    std::optional<EventPart> event;
    /// Its `minAlive` counts every monster of the stage.
    bool isQuota = false;

    bool isEvent(EventKind kind) const { return event && event->kind == kind; }
    const char* table() const {
        return isEvent(EventKind::Trial)     ? "Usable"
               : isEvent(EventKind::Pursuer) ? "Stage"
               : event                       ? "StageEvent"
               : isQuota                     ? "StageQuota"
               : inWave                      ? "WaveSpawn"
                                             : "StageMonster";
    }
    const char* startColumn() const {
        return event ? "AtSec" : isQuota ? "FromSec" : inWave ? "SpawnStartTime" : "SpawnStartSec";
    }
    const char* intervalColumn() const {
        return event ? "EverySec" : isQuota ? "IntervalSec" : inWave ? "SpawnInterval" : "WaveIntervalSec";
    }
    /// Only a StageMonster row has a budget and a cap of its own.
    bool hasBudget() const { return !inWave && !event && !isQuota; }
    /// That a firing happens, from 0 to 1.
    double chance() const { return event ? event->chance : inWave ? inWave->chance : 1; }
    bool isSameRow(const SpawnRow& other) const {
        return row == other.row && std::string_view(table()) == other.table();
    }

    bool operator==(const SpawnRow&) const = default;
};

struct MonsterRow {
    RowId row{};
    std::string id;
    std::string name;
    Behavior behavior{};
    double hp = 0;
    double attack = 0;
    double moveSpeed = 0;
    double defence = 0;
    double attackIntervalSec = 0;
    double radius = 0;
    double mass = 0;
    double xp = 0;
    double gold = 0;
    double chestPercent = 0;

    std::vector<std::string> tags;
    std::string sprite;
    std::string color;
    std::optional<int> firstWave;
    std::optional<double> hpPerWave;
    std::optional<double> attackPerWave;
    double hpPerLevel = 0;

    // Each behaviour reads some of these.
    double roamSec = 0;
    double roamRadius = 0;
    double keepDistance = 0;
    double range = 0;
    double windupSec = 0;
    double cooldownSec = 0;
    double shotSpeed = 0;
    double shotRadius = 0;
    double shotDistance = 0;
    double dashSpeed = 0;
    double dashDistance = 0;
    double dashFactor = 0;
    std::string splitInto;
    int splitCount = 0;
    double splitScale = 0;
    double screenDistance = 0;
    double auraRadius = 0;
    double auraAttack = 0;
    double auraSpeed = 0;
    double healAmount = 0;
    double fuseDistance = 0;
    double fuseSec = 0;
    double blastRadius = 0;
    double blastFactor = 0;
    double lootGold = 0;
    double lootHeal = 0;
    std::string boss;
    int startPhase = 0;

    bool operator==(const MonsterRow&) const = default;
};

struct DollRow {
    RowId row{};
    std::string id;
    std::string name;
    double hp = 0;
    double moveSpeed = 0;
    double defence = 0;
    double regen = 0;
    double radius = 0;
    double pickupRadius = 0;
    double hurtInvulnerableSec = 0;
    std::vector<std::string> weapons;
    int weaponSlots = 0;
    std::vector<std::string> relics;
    double stamina = 0;
    double staminaRegen = 0;
    bool canSprint = false;
    double sprintFactor = 0;
    double sprintCost = 0;
    bool canRoll = false;
    double rollSec = 0;
    double rollDistance = 0;
    double rollInvulnerableSec = 0;
    double rollCost = 0;
    bool canJump = false;
    double jumpSec = 0;
    double jumpCost = 0;
    std::vector<std::string> jumpClears;
    std::string sprite;

    bool operator==(const DollRow&) const = default;

    const std::string& title() const { return name.empty() ? id : name; }
};

struct WeaponRow {
    RowId row{};
    std::string id;
    std::string name;
    WeaponKind kind{};
    double attack = 0;
    double cooldownSec = 0;
    double range = 0;
    double knockback = 0;
    int count = 0;
    double arcDeg = 0;
    double speed = 0;
    double radius = 0;
    int pierce = 0;
    double durationSec = 0;
    double tickSec = 0;
    double critChance = 0;
    int maxLevel = 0;
    double attackPerLevel = 0;
    std::vector<std::string> tags;
    std::string sprite;
    std::string icon;

    bool operator==(const WeaponRow&) const = default;
};

struct LevelRow {
    RowId row{};
    int level = 0;
    double needXp = 0;
};

struct PlayerDpsRow {
    RowId row{};
    int level = 0;
    double dps = 0;
};

struct BotRow {
    RowId row{};
    std::string id;
    bool moves = false;
    bool attacks = false;
    double reactionSec = 0;
    double noise = 0;
    double cautionDistance = 0;
    double greed = 0;
    double judgement = 0;
    double attention = 0;
    std::optional<double> headingDeg;
};

/// One row of the Setting table, before its value is read by that setting's type.
struct SettingRow {
    RowId row{};
    std::string key;
    std::string value;
};

/// Formulas are worked out before the game sees a table, so the game reads their results and not these.
struct ConstantRow {
    RowId row{};
    std::string id;
    double value = 0;
};

} // namespace hs
