#pragma once

#include "core/game/rules/scaling.h"
#include "core/game/state/state.h"
#include "core/game/state/warning.h"

#include <variant>

/// What happened during a step, read after it. `kind`, `affix` and `weapon` are indexes into the run's state.
namespace hs::event {

struct StageStart {};

struct StageEnd {
    RunResult result{};
};

struct ActStart {
    int act = 0;
};

struct NodeEntered {
    NodeKind kind{};
    /// From 1.
    int floor = 0;
};
struct Spawn {
    std::uint32_t spawner = 0;
    std::uint32_t kind = 0;
    ScaledStats stats;
    SpawnSource source{};
    std::optional<std::uint32_t> affix;
};
struct Kill {
    std::uint32_t kind = 0;
    Vec2 position;
    bool blewUp = false;
    bool isElite = false;
    std::optional<std::uint32_t> weapon;
    EntityId id{};
};
struct Cull {
    std::uint32_t kind = 0;
    Vec2 position;
};
/// An effect has hit all monsters within the radius.
struct Burst {
    Vec2 position;
    float radius = 0;
};

/// A monster was healed, or an effect healed the player.
struct Heal {
    Vec2 position;
    double amount = 0;
};
struct Pickup {
    OrbKind kind{};
    double value = 0;
    /// Index into the state's drops.
    std::optional<std::uint32_t> drop{};
};
/// An orb was merged into the one that is `offset` from it.
struct Merge {
    Vec2 position;
    Vec2 offset;
};
struct WaveStart {
    int wave = 0;
};
struct WaveEnd {
    int wave = 0;
    WaveReward reward;
};
struct Hit {
    Vec2 position;
    double damage = 0;
    MonsterRef monster;
    /// Nothing for an effect.
    std::optional<std::uint32_t> weapon;
    bool isCritical = false;
    /// Set for a status's damage: an index into the state's statuses.
    std::optional<std::uint32_t> status{};
};
/// An attack has covered an area at once.
struct Swing {
    enum class Look { Arc, Band, Circle, Beam, Chain, Blast };

    AttackSource source;
    Look look{};
    Vec2 position;
    /// The very area that the hits were tested against, as offsets from `position`.
    Warning area;
};
struct Dodged {};
struct Revived {};
struct Hurt {
    double damage = 0;
    /// Set if a boss's step dealt the damage.
    std::optional<Threat> threat;
    MonsterRef attacker;
    /// Set for a status's damage, which fires no trigger.
    std::optional<std::uint32_t> status{};
    /// What it left of the player's HP, before any revival.
    double hpLeft = 0;
    /// The HP that it took, which is less than `damage` where HP stops at 0.
    double lost = 0;
    /// Whether it left no HP, and no revival to use.
    bool isFatal = false;
};

/// A boss has entered a phase, including its first.
struct BossPhase {
    std::uint32_t kind = 0;
    int phase = 0;
};

struct BossPattern {
    std::uint32_t kind = 0;
    int phase = 0;
    std::string pattern;
    PatternCause cause{};
};

/// A boss's move is over, and its interval begins.
struct BossRests {};

/// An attack's warning has appeared.
struct Warn {};

/// A boss's step has landed, or its dash or ball has bounced.
struct Impact {
    Vec2 position;
    /// In metres: the radius of the ground that was struck, or 0; and the amplitude of the camera's shake.
    float radius = 0;
    float shake = 0;
    std::string sound;
};
struct LevelUp {};
/// A card or a relic was taken, or a synergy, a contract or an upgrade has begun.
struct Gained {
    Holder holder{};
    std::string id;
    /// Set if it was bought.
    std::optional<double> price;
};

/// Both are WeaponIds.
struct Evolved {
    std::string from;
    std::string into;
};
/// A StageEvent row has fired, and its monsters follow.
struct WorldEvent {
    std::uint32_t spawner = 0;
    int count = 0;
};

struct Announce {
    Cue cue{};
    std::string text;
    std::string sound;
};

/// Something was used, or its trial or gathering is over.
struct Used {
    enum class Outcome { Begun, Paid, Lost };

    UsableRow row;
    Vec2 position;
    Outcome outcome{};
};

struct ObjectiveHurt {
    Vec2 position;
    double damage = 0;
};

struct Overtime {};

/// A stage or a wave is lost, because its time or its monsters ran out before its goal was reached.
struct GoalMissed {
    /// From 0 to 1: the share of the kills that were made, or of the bosses' HP that was taken.
    double progress = 0;
};

/// Once a second.
struct Status {
    double hp = 0;
    int level = 0;
    int alive = 0;
};
struct End {
    RunResult result{};
};

} // namespace hs::event

namespace hs {

/// An event belongs to the run's current tick, and its positions are relative to the run's current origin.
using Event =
    std::variant<event::StageStart, event::Spawn, event::Kill, event::Cull, event::Dodged, event::Revived, event::Heal,
                 event::Pickup, event::Merge, event::WaveStart, event::WaveEnd, event::Hit, event::Swing, event::Hurt,
                 event::BossPhase, event::BossPattern, event::BossRests, event::Warn, event::Impact, event::LevelUp,
                 event::Gained, event::Evolved, event::Burst, event::StageEnd, event::ActStart, event::NodeEntered,
                 event::WorldEvent, event::Announce, event::Used, event::ObjectiveHurt, event::Overtime,
                 event::GoalMissed, event::Status, event::End>;

} // namespace hs
