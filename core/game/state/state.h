#pragma once

// All that changes during a run, as one copyable value. It holds ids and copies of rows, never a pointer into
// GameData, so that a row which a live edit deletes lasts as long as the run needs it.
// Positions are metres from `RunState::origin`, which follows the player so that floats stay precise.

#include "core/game/rules/outfit.h"
#include "core/game/rules/schedule.h"
#include "core/game/state/attack_state.h"
#include "core/game/state/boss_state.h"
#include "core/game/state/campaign_state.h"
#include "core/game/state/input.h"
#include "core/game/state/ledger.h"
#include "core/game/state/run_setup.h"
#include "core/game/state/world_state.h"
#include "core/model/maps/grid.h"
#include "core/model/rows/behavior.h"
#include "core/model/rows/status_row.h"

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
    /// Below 0 only in a run that goes on after a loss.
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
    double armor = 0;
    double dodgeChance = 0;
    double luck = 1;
    /// For the whole run, used ones included.
    int revivals = 0;
    int cardsOffered = 0;
    int rerolls = 0;
    /// Metres, in darkness.
    std::optional<float> sight;
    /// `moveSpeed` is `fullSpeed` as its statuses leave it.
    float fullSpeed = 0;
    float moveSpeed = 0;
    float radius = 0;
    float pickupRadius = 0;
    Ailments ailments;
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
/// A Fuse is the wind-up of an attack that kills its maker.
enum class Action { Walk, Windup, Dash, Fuse, BlownUp, Pattern, March, Pause };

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
    Action action{};
    /// It chases, is no boss, and passes through nothing: the commonest case, which has a path of its own.
    bool walksPlainly = true;
    /// It has something to do on every tick beside walking: attacks, support, a ward or patterns.
    bool acts = false;
    bool passesMonsters = false;
    bool passesWalls = false;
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
    bool isBoss = false;
    Movement movement{};
    Support support{};
    /// Only to notice that a live edit has changed it, which ends what the monster is doing.
    Behavior preset{};
    double maxHp = 0;
    double armor = 0;
    /// From 1 to 0.
    double shieldLeft = 1;
    /// `moveSpeed` is this as its statuses leave it.
    float fullSpeed = 0;
    Ailments ailments;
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
    /// When the action began, and when it ends. Between actions, `actsAt` is the timer of a monster that has only one.
    Tick actedAt = longAgo;
    Tick actsAt = 0;
    Tick healedAt = longAgo;
    /// Where it roams or aims.
    Vec2 heading;
    /// The attack that it winds up or dashes in, as an index into its kind's; and the place at which that is aimed.
    std::uint32_t attackIndex = 0;
    Vec2 aimedAt;
    /// For attacks that take turns to either side.
    std::uint32_t volleysFired = 0;
    /// The ally that a tank shields or a healer walks to. 0 is none.
    EntityId ward{};

    /// Offspring do not count for their parent's row.
    bool isOwnedByRow() const { return source == SpawnSource::Table || source == SpawnSource::Event; }
    MonsterRef ref() const { return {id, kind, affix.has_value()}; }
};

/// An Effect is any other pick-up of the Drop table.
enum class OrbKind { Xp, Gold, Heal, Chest, Effect };

struct Orb {
    Vec2 position;
    Vec2 previous;
    OrbKind kind{};
    double value = 0;
    Tick droppedAt = 0;
    bool attracted = false;
    /// It is gone on this tick, unless it is already flying to the player.
    Tick expiresAt = std::numeric_limits<Tick>::max();
    /// Index into `RunState::drops`, for one that a Drop row made.
    std::optional<std::uint32_t> drop{};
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
    /// From a kind that has split, and which of its splits, to the kind of that offspring, which is always a later one.
    std::map<std::pair<std::uint32_t, std::size_t>, std::uint32_t> offspringKinds;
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
    /// In order of monster and part.
    std::vector<PartTimer> partTimers;
    std::vector<Volley> volleys;
    /// The player's, and the monsters'.
    std::vector<Projectile> projectiles;
    std::vector<Projectile> shots;
    std::vector<Zone> zones;
    /// The statuses that have been used, and the ids of the weapons and cards that have put them on monsters.
    std::vector<StatusRow> statuses;
    std::vector<std::string> statusSources;
    /// In order of bearer and status. One whose bearer has died stays until it is next due.
    std::vector<Affliction> afflictions;
    /// Those of this tick's hits, which have still to join them.
    std::vector<Affliction> inflicted;
    std::vector<Orb> orbs;
    /// The Drop rows that have dropped; and those of them, by index, whose effects are due on the next tick.
    std::vector<DropRow> drops;
    std::vector<std::uint32_t> pickedUp;
    std::uint32_t spawned = 0;
    std::uint32_t kills = 0;

    Build build;
    /// applyStats derives these five from the loadout and the build.
    std::vector<Modifier> modifiers;
    std::vector<HeldEffect> triggers;
    std::vector<std::pair<Holder, std::string>> passives;
    std::vector<HeldLevel> levels;
    std::optional<Tick> nextContractAt;
    /// For critical hits and the chances of triggers.
    Random luck;
    DamageTally damage;
    Ledger ledger;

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
        return monster.isBoss || isFromEvent(monster, EventKind::Boss) || isFromEvent(monster, EventKind::Pursuer);
    }
    bool hasEntered(const Monster& monster) const { return tick >= monster.entersAt; }
};

/// A hash of enough of the state that two runs which differ soon show it. Hidden row ids are no part of it.
std::uint64_t digestOf(const RunState& state);

/// The monster as modifiers and tags see it.
Subject subjectOf(const RunState& state, MonsterRef monster);

/// The parts of the attack, as they are now.
const AttackParts& partsOf(const RunState& state, const AttackSource& source);

/// Null when it is gone.
const Usable* findUsable(const RunState& state, UsableId id);

} // namespace hs
