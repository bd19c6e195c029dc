// The part of a run's state that attacks make: what is about to be fired, what flies, what lies, and what lingers.
#pragma once

#include "core/base/time.h"
#include "core/base/vec2.h"
#include "core/model/fwd.h"

#include <array>
#include <cstdint>
#include <memory>
#include <optional>

namespace hs {

/// Counts up from 1 in the order of spawning, and breaks every tie.
enum class EntityId : std::uint32_t {};

/// The ids by which attacks and statuses know the two foes of monsters. No monster gets so far.
constexpr EntityId playerId{0xFFFF'FFFE};
constexpr EntityId objectiveId{0xFFFF'FFFF};

/// How an event refers to a monster, which may be gone by the time the event is read.
struct MonsterRef {
    EntityId id{};
    std::uint32_t kind = 0;
    bool isElite = false;
};

/// Whose attack something is. A weapon's shots follow its stats as they change. A monster's keep those of their launch.
struct AttackSource {
    /// Index into `RunState::weapons`, unless `hostile` is set.
    std::uint32_t weapon = 0;
    std::shared_ptr<const MonsterAttackRow> hostile{};
    MonsterRef attacker{};
    /// The monster's scaled Attack, before the row's DamageFactor.
    double attack = 0;
};

/// Where an attack, or one shot of it, goes.
struct Aiming {
    Vec2 from;
    Vec2 heading{1, 0};
    /// The place that is aimed at.
    Vec2 point;
    /// 0 when it is aimed at nobody.
    EntityId target{};
};

/// A volley that waits for a wind-up, or for its turn in a burst.
struct Volley {
    AttackSource source;
    /// When its attack began, which also names its random stream.
    Tick since = 0;
    Tick dueAt = 0;
    /// Which of the attack's volleys it is, from 0.
    int index = 0;
    /// Only a monster's has this. A weapon aims each volley anew.
    Aiming aim{};
    /// It is fired from `aim.from` although its monster is dead.
    bool isPosthumous = false;
};

struct Projectile {
    AttackSource source;
    Vec2 position;
    Vec2 previous;
    Vec2 heading;
    /// Metres. For a Lob or a Throw, of its curve.
    float rangeLeft = 0;
    int hitsLeft = 0;
    Tick since = 0;
    /// The last foes that it hit, so that it hits each once while passing through.
    std::array<EntityId, 16> recentHits{};
    /// A Return on its way back.
    bool returning = false;
    bool hasHit = false;
    /// What a Homing shot follows.
    EntityId target{};
    /// A Lob or a Throw: from its launch to the place aimed at, and how much of that is flown, from 0.
    Vec2 span{};
    float flown = 0;
};

struct Zone {
    AttackSource source;
    Vec2 position;
    Tick since = 0;
    Tick until = 0;
    /// How often it has hit.
    int burns = 0;
};

/// One status on one bearer.
struct Affliction {
    EntityId bearer{};
    /// Index into `RunState::statuses`.
    std::uint32_t status = 0;
    /// Who gets the credit for its damage: on a monster an index into `RunState::statusSources`, on the player one into
    /// `RunState::kinds`.
    std::uint32_t source = 0;
    int stacks = 1;
    /// Its last tick.
    Tick until = 0;
    /// Its damage has been dealt up to `paidAt`, and the next part comes at `dueAt`, or else its end.
    Tick paidAt = 0;
    Tick dueAt = 0;
    /// Multiplies its damage, as the attacker's attack was multiplied.
    double power = 1;
};

/// What all the statuses on one bearer come to.
struct Ailments {
    float speedFactor = 1;
    float damageFactor = 1;
    bool isFrozen = false;
    /// The status whose colour it shows: an index into `RunState::statuses`.
    std::optional<std::uint32_t> shown;
};

/// A timer of a monster that has several. See `timerOf`.
struct PartTimer {
    EntityId monster{};
    std::uint32_t part = 0;
    Tick readyAt = 0;
};

} // namespace hs
