#pragma once

// The typed rows that the game reads. schema_*.cpp declare each member's column, with its default and its meaning;
// the initialisers here only keep memory defined.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace hs {

/// A row's hidden identity within its table: it survives edits to the key, and no result depends on it.
/// (`long long`, because Qt's signals cannot carry an enum that is based on `long`.)
enum class RowId : long long {};
enum class StageId : std::int32_t {};

enum class StageMode { Survival, Waves, Boss, Kills, Defence, Endless };
enum class SpawnShape { Scatter, Circle, Line, Crowd, Square, Tornado };
enum class Behavior { Chaser, Wanderer, Ranged, Charger, Splitter, Tank, Buffer, Healer, Exploder, Supply, Boss };
enum class WeaponKind { Sword, Projectile };
enum class Rarity { Common, Rare, Epic };
enum class EffectKind { Stat, GrantWeapon, Heal };
enum class ModifierOp { Add, Multiply };
enum class AliveCapScope { Row, Monster };
enum class ClockEnd { Text, Hidden };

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

    bool hasTimeLimit() const { return durationSec > 0; }
    bool operator==(const StageRow&) const = default;
};

struct SpawnRow {
    RowId row{};
    StageId stage{};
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
    std::vector<std::string> tags;
    std::string sprite;
    std::string color;

    bool operator==(const MonsterRow&) const = default;
};

struct DollRow {
    RowId row{};
    std::string id;
    double hp = 0;
    double moveSpeed = 0;
    double defence = 0;
    double regen = 0;
    double radius = 0;
    double pickupRadius = 0;
    double hurtInvulnerableSec = 0;
    std::vector<std::string> weapons;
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
    std::vector<std::string> tags;
    std::string sprite;
    std::string icon;

    bool operator==(const WeaponRow&) const = default;
};

struct CardRow {
    RowId row{};
    std::string id;
    std::string name;
    Rarity rarity{};
    int copies = 0;
    std::vector<std::string> prerequisites;
    std::string icon;
    std::string desc;
};

struct CardEffectRow {
    RowId row{};
    std::string card;
    EffectKind kind{};
    std::string target;
    Stat stat{};
    ModifierOp op{};
    double value = 0;
    std::string weapon;
};

struct LevelRow {
    RowId row{};
    int level = 0;
    double needXp = 0;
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

struct Settings {
    AliveCapScope aliveCapScope{};
    bool earlyClear = false;
    double spawnMinDistance = 0;
    double spawnMaxDistance = 0;
    double spawnMarkerSec = 0;
    double clockWarnSec = 0;
    bool clockPulse = false;
    bool clockBar = false;
    ClockEnd clockEnd{};
    std::string doll;
    int cardsOffered = 0;
    double commonWeight = 0;
    double rareWeight = 0;
    double epicWeight = 0;
    double orbSpeed = 0;
    double staminaDelaySec = 0;
    int knockbackBodies = 0;
    double knockbackDrag = 0;
    double knockbackBounce = 0;
    double forecastTargets = 0;
    double forecastDpsPerLevel = 0;
    double difficultyWindowSec = 0;

    bool operator==(const Settings&) const = default;
};

} // namespace hs
