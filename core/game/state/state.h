#pragma once

// All that changes during a run, as one copyable value. It holds ids and copies of rows, never a pointer into
// GameData, so that a row which a live edit deletes lasts as long as the run needs it.
// Positions are metres from `RunState::origin`, which follows the player so that floats stay precise.

#include "core/game/rules/outfit.h"
#include "core/game/rules/schedule.h"
#include "core/game/state/boss_state.h"
#include "core/game/state/campaign_state.h"
#include "core/game/state/input.h"
#include "core/game/state/run_setup.h"
#include "core/game/state/world_state.h"
#include "core/model/maps/grid.h"

#include <array>
#include <limits>
#include <map>

namespace hs {

/// Earlier than anything in a run, for "has not happened".
constexpr Tick longAgo = -1'000'000;

struct Player {
    Vec2 position;
    Vec2 previous;
    /// Metres a second.
    Vec2 velocity;
    Vec2 facing{1, 0};
    /// Added to `velocity`: knockback, which dies away, and a boss's pull, which lasts one tick.
    Vec2 knock;
    Vec2 pull;
    /// Where its last roll began.
    Vec2 rolledFrom;
    double hp = 0;
    double stamina = 0;
    double xp = 0;
    int level = 1;
    double gold = 0;
    int diamonds = 0;
    bool sprinting = false;
    /// Out of stamina: no more sprinting until the key is let go.
    bool winded = false;
    /// Each "until" is the first tick on which that state is over.
    Tick rollUntil = 0;
    Tick jumpUntil = 0;
    Tick invulnerableUntil = 0;
    Tick tiredUntil = 0;
    Tick stunnedUntil = 0;
    Tick heldUntil = 0;
    Tick hurtAt = longAgo;

    // The doll's stats with modifiers applied.
    double maxHp = 0;
    double maxStamina = 0;
    double defence = 0;
    double regen = 0;
    double xpGain = 0;
    double goldGain = 1;
    int cardsOffered = 0;
    int rerolls = 0;
    /// Metres, in darkness.
    std::optional<float> sight;
    float moveSpeed = 0;
    float radius = 0;
    float pickupRadius = 0;
};

struct Spawner {
    SpawnRow rule;
    /// The row's table key, `1,Bat#1`, which names its random stream.
    std::string key;
    /// The monsters that it may spawn: an index into `RunState::kinds`, and its chance. There is at least one.
    std::vector<std::pair<std::uint32_t, double>> mix;
    Random random;
    Due next;
    int spent = 0;
    int alive = 0;
    /// The fractions of a monster that its Share, and a SpawnCount modifier, still owe.
    double shareCarry = 0;
    double carry = 0;
    /// It has no schedule: its row was deleted by a live edit, or it serves a trial or overtime.
    bool retired = false;

    /// The first monster of the mix, which is the spawner's icon.
    std::uint32_t kind() const { return mix.front().first; }
};

/// Below this speed, in metres a second, a knocked monster is back on its feet.
constexpr float settledSpeed = 0.5F;

HS_NAMED_ENUM(SpawnSource, Table, Split, Summon, Event)
/// In a Pattern, a boss's steps move it and it does not hurt by touch. A March is an event's straight line.
enum class Action { Walk, Windup, Dash, Fuse, BlownUp, Pattern, March };

/// The shares of attack and speed that buffers add.
struct Aura {
    double attack = 0;
    double speed = 0;
    bool operator==(const Aura&) const = default;
};

struct HeldAffix {
    AffixRow row;
    std::vector<Modifier> modifiers;
};

/// How an event refers to a monster, which may be gone by the time the event is read.
struct MonsterRef {
    EntityId id{};
    std::uint32_t kind = 0;
    bool isElite = false;
};

/// The fields that every tick reads come first, in two cache lines.
struct Monster {
    Vec2 position;
    Vec2 previous;
    /// The knockback's velocity.
    Vec2 knock;
    /// The velocity of a boss or a dash, which keep a Box2D body for as long as they have one.
    std::optional<Vec2> drive;
    /// It has a Box2D body.
    bool flying = false;
    /// A boss in a dash: Box2D reflects it off walls, and writes the velocity that is left into `drive`.
    bool rebounds = false;
    /// A boss cannot be hit while either is set.
    bool shielded = false;
    bool airborne = false;
    /// The gap that it keeps from the player, in metres.
    float standOff = 0;
    /// The share of its speed at which the crowd ahead lets it walk.
    float pace = 1;
    float radius = 0;
    float mass = 0;
    float moveSpeed = 0;
    EntityId id{};
    Behavior behavior{};
    Action action{};
    /// Until this tick it is only a marker on the ground.
    Tick entersAt = 0;
    /// It leaves on this tick, with no reward.
    Tick leavesAt = std::numeric_limits<Tick>::max();
    double hp = 0;
    double regen = 0;
    Aura aura;

    /// Indexes into the run's `spawners`, `kinds` and `affixes`, from which nothing is removed during a fight.
    /// Offspring have their parent's spawner.
    std::uint32_t spawner = 0;
    std::uint32_t kind = 0;
    std::optional<std::uint32_t> affix;
    SpawnSource source{};
    double maxHp = 0;
    double attack = 0;
    double defence = 0;
    double attackSpeed = 1;
    /// When its firing was due, which decides its growth.
    double dueSec = 0;
    /// The player's level when it spawned.
    int playerLevel = 1;
    /// Metres from the player at which it spawned. It counts as a straggler only well past that.
    float spawnDistance = 0;
    /// What multiplies its speed in a March.
    float marchFactor = 1;
    Tick mayTouchAt = 0;
    Tick hitAt = longAgo;
    /// The weapon of the last hit.
    std::optional<std::uint32_t> hitBy;
    /// When the action began (for a healer, the last heal); and when it ends, or the next may begin.
    Tick actedAt = longAgo;
    Tick actsAt = 0;
    /// Where it roams or aims.
    Vec2 heading;
    /// The ally that a tank shields or a healer walks to. 0 is none.
    EntityId ward{};

    /// Offspring do not count for their parent's row.
    bool isOwnedByRow() const { return source == SpawnSource::Table || source == SpawnSource::Event; }
    MonsterRef ref() const { return {id, kind, affix.has_value()}; }
};

struct Projectile {
    /// Index into `RunState::weapons`.
    std::uint32_t weapon = 0;
    Vec2 position;
    Vec2 previous;
    Vec2 heading;
    float rangeLeft = 0;
    int hitsLeft = 0;
    /// The last monsters that it hit, so that it hits each once while passing through.
    std::array<EntityId, 16> recentHits{};
    /// A yo-yo on its way back.
    bool returning = false;
};

struct Zone {
    /// Index into `RunState::weapons`.
    std::uint32_t weapon = 0;
    Vec2 position;
    Tick since = 0;
    Tick until = 0;
    /// How often it has hit.
    int burns = 0;
};

/// A ranged monster's projectile.
struct Shot {
    Vec2 position;
    Vec2 previous;
    Vec2 velocity;
    float radius = 0;
    float rangeLeft = 0;
    double attack = 0;
    MonsterRef shooter;
};

enum class OrbKind { Xp, Gold, Heal, Chest };

struct Orb {
    Vec2 position;
    Vec2 previous;
    OrbKind kind{};
    double value = 0;
    Tick droppedAt = 0;
    bool attracted = false;
};

/// A Summon step that has landed.
struct PendingSummon {
    EntityId boss{};
    BossStepRow step;
    int count = 0;
};

struct RunState {
    // These are not inline, so that only the sources that read `kinds` need the definition of MonsterRow.
    RunState();
    RunState(const RunState& other);
    RunState(RunState&& other) noexcept;
    RunState& operator=(const RunState& other);
    RunState& operator=(RunState&& other) noexcept;
    ~RunState();

    RunSetup setup;
    /// The set-up's loadout, fitted to the rules; its doll; and the cards that its draws begin with.
    Loadout loadout;
    DollRow doll;
    Counts pile;

    /// Between a campaign's fights, this is the last fight's stage.
    StageRow stage;
    Tick stageStartTick = 0;
    /// How long monsters have held the clock of this stage or wave.
    Tick heldTicks = 0;
    /// The seed of all the stage's random streams. Outside a campaign it is the set-up's.
    Seed fightSeed{};
    int act = 1;
    /// The last tick that has been played.
    Tick tick = 0;
    RunResult result = RunResult::Running;
    bool invulnerable = false;
    Cell origin;
    Input input;

    Player player;
    std::vector<HeldWeapon> weapons;
    /// The level for which they were last scaled to the PlayerDps table.
    int weaponsLevel = 0;
    std::vector<Spawner> spawners;
    std::vector<MonsterRow> kinds;
    /// From the kind of a splitter that has split to that of its offspring, which is always a later one.
    std::map<std::uint32_t, std::uint32_t> offspringKinds;
    /// From a MonsterId to the kind as which bosses summon it.
    std::map<std::string, std::uint32_t> summonedKinds;
    std::vector<HeldAffix> affixes;
    /// In order of id.
    std::vector<Monster> monsters;
    /// A fight whose monster has died is removed on the next tick.
    std::vector<BossFight> bosses;
    /// Empty between ticks.
    std::vector<PendingSummon> summons;
    /// In this stage or wave.
    bool bossHasDied = false;
    std::vector<Projectile> projectiles;
    std::vector<Zone> zones;
    std::vector<Shot> shots;
    std::vector<Orb> orbs;
    std::uint32_t spawned = 0;
    std::uint32_t kills = 0;

    Build build;
    /// applyStats derives these four from the loadout and the build.
    std::vector<Modifier> modifiers;
    std::vector<HeldEffect> triggers;
    std::vector<std::pair<Holder, std::string>> passives;
    std::optional<Tick> nextContractAt;
    /// For critical hits and the chances of triggers.
    Random luck;
    DamageTally damage;

    /// The cards on offer. While there are any, time stands still.
    std::vector<std::string> offer;
    int drawsOwed = 0;
    /// A chest earns a draw too, after those for levels.
    int chestsOwed = 0;
    bool offerIsChest = false;
    Random cardRandom;
    DrawState draw;

    /// Set throughout a Waves stage.
    std::optional<WaveState> wave;
    Shop shop;
    std::optional<CampaignState> campaign;
    WorldState world;

    bool isOver() const { return result != RunResult::Running; }
    bool isIn(WavePhase phase) const { return wave && wave->phase == phase; }
    bool isIn(CampaignPhase phase) const { return campaign && campaign->phase == phase; }
    bool isShopping() const { return isIn(WavePhase::Shop) || isIn(CampaignPhase::Shop) || world.visiting; }
    /// Not between waves or nodes.
    bool isFighting() const { return (!wave || isIn(WavePhase::Fight)) && (!campaign || isIn(CampaignPhase::Fight)); }
    const DeckRules& deckRules() const { return campaign ? campaign->row.rules : stage.rules; }
    /// The stage, or the current wave as a stage of its own; and the ticks on its clock.
    const StageRow& fight() const { return wave ? wave->fight : stage; }
    Tick fightTick() const { return tick - (wave ? wave->startTick : stageStartTick) - heldTicks; }
    /// Null when it is gone.
    Monster* findMonster(EntityId id);
    const Monster* findMonster(EntityId id) const;
    /// Null unless the monster is a boss with patterns that has entered.
    BossFight* findBoss(EntityId monster);
    const BossFight* findBoss(EntityId monster) const;
    bool canBeHit(const Monster& monster) const {
        return hasEntered(monster) && monster.hp > 0 && !monster.shielded && !monster.airborne;
    }
    /// Null unless a StageEvent spawned the monster.
    const EventPart* eventOf(const Monster& monster) const {
        return monster.source == SpawnSource::Event ? &*spawners[monster.spawner].rule.event : nullptr;
    }
    bool isFromEvent(const Monster& monster, EventKind kind) const {
        return monster.source == SpawnSource::Event && eventOf(monster)->kind == kind;
    }
    /// Such a monster has an HP bar and an edge arrow, and no cap removes it.
    bool ranksAsBoss(const Monster& monster) const {
        return monster.behavior == Behavior::Boss || isFromEvent(monster, EventKind::Boss) ||
               isFromEvent(monster, EventKind::Pursuer);
    }
    bool hasEntered(const Monster& monster) const { return tick >= monster.entersAt; }
};

/// A hash of enough of the state that two runs which differ soon show it. Hidden row ids are no part of it.
std::uint64_t digestOf(const RunState& state);

/// Null when it is gone.
const Usable* findUsable(const RunState& state, UsableId id);

} // namespace hs
