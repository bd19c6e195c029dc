#include "core/balance/run_profiler.h"

#include "core/base/overloaded.h"
#include "core/game/player/player.h"
#include "core/game/rules/outfit.h"
#include "core/game/run/modes.h"
#include "core/game/usables/usables.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <utility>

namespace hs {
namespace {

constexpr double hugeCrowd = 1000;
/// That crowd for three minutes, or a larger one for less.
constexpr double mostBuriedTicks = hugeCrowd * 3 * secsPerMinute * ticksPerSec;

/// The maximum, and what all revivals give.
double fullHpOf(const RunState& state, double reviveHeal) {
    return state.player.maxHp * (1 + state.player.revivals * reviveHeal);
}

double hpShareOf(const RunState& state, double hp, double reviveHeal) {
    return (hp + revivalsLeft(state) * reviveHeal * state.player.maxHp) / fullHpOf(state, reviveHeal);
}

} // namespace

HeldBuild heldBuildOf(const RunState& state) {
    const Build& build = state.build;
    std::vector<std::string> cards = build.cards;
    // The first copy of a weapon's level card brings the weapon, and is not among the cards that are held.
    for (const Gain& gain : build.gains) {
        const auto brought = [&](const auto& taken) { return gain.key == effectKeyPrefix(Holder::Card, taken.first); };
        if (const auto* card = gain.effect.kind == EffectKind::GrantWeapon ? findIf(build.taken, brought) : nullptr) {
            cards.insert(std::ranges::find(cards, card->first), card->first);
        }
    }
    return {
        {state.player.level, state.player.gold, std::move(cards), build.relics, build.evolutions},
        transformed(state.weapons, [](const HeldWeapon& weapon) { return std::pair(weapon.stats.id, weapon.level); })};
}

RuleId idOf(const SpawnRow& rule) {
    return {rule.table(), rule.row, rule.monster};
}

void RunProfiler::observe(const Run& run) {
    const RunState& state = run.state();
    reviveHeal_ = run.data()->settings.reviveHeal;
    const bool isNewTick = tick_ != state.tick;
    if (isFighting_ && isNewTick) {
        countTick(state);
    }
    tick_ = state.tick;
    const auto note =
        Overloaded{[&](const event::Spawn& e) { noteSpawn(run, e); },
                   [&](const event::Hit& e) { noteHit(state, e); },
                   [&](const event::Kill& e) { noteKill(state, e); },
                   [&](const event::Cull&) { ++second().culled; },
                   [&](const event::Hurt& e) {
                       // A wave may end, and heal the player, on the tick of a hit.
                       second().lowestShare = std::min(
                           second().lowestShare,
                           hpShareOf(state, e.hpLeft > 0 || e.isFatal ? e.hpLeft : state.player.hp, reviveHeal_));
                       if (e.isFatal) {
                           noteLoss();
                       }
                       second().taken += e.lost;
                       const std::size_t attacker = kindAt(state, e.attacker.kind).monster;
                       second().takenFrom.resize(std::max(second().takenFrom.size(), attacker + 1));
                       second().takenFrom[attacker] += e.damage;
                       second().takenShare += e.lost / fullHpOf(state, reviveHeal_);
                   },
                   [&](const event::Used& e) {
                       second().taken += e.row.kind == UsableKind::BloodAltar ? hpCostOf(state, e.row) : 0;
                   },
                   [&](const event::BossPattern& e) {
                       if (BossMeeting* boss = livingBoss(state, e.kind)) {
                           boss->patterns.emplace(e.phase, e.pattern);
                       }
                   },
                   [&](const event::GoalMissed& e) {
                       constexpr double leastProgress = 0.1; // Bounds the share where next to nothing was done.
                       fight().timeShare = 1 / std::clamp(e.progress, leastProgress, 1.0);
                       noteLoss();
                   },
                   [&](const event::WaveEnd&) { endFight(state); },
                   [&](const event::StageEnd&) { endFight(state); },
                   [](const auto&) {}};
    for (const Event& happened : run.events()) {
        if (std::holds_alternative<event::WaveStart>(happened) ||
            (std::holds_alternative<event::StageStart>(happened) && !state.stage.hasWaves())) {
            beginFight(state);
        } else if (isFighting_) {
            std::visit(note, happened);
        }
    }
}

RunProfile RunProfiler::finish(const Run& run) && {
    endFight(run.state());
    settleLedger(run.state());
    return std::move(profile_);
}

void RunProfiler::beginFight(const RunState& state) {
    settleLedger(state);
    FightProfile& begun = profile_.fights.emplace_back();
    begun.stage = state.stage.id;
    begun.act = state.act;
    begun.wave = state.wave ? state.wave->row.number : 0;
    begun.startShare = hpShareOf(state, state.player.hp, reviveHeal_);
    begun.wasLost = isLost_;
    isFighting_ = true;
    clock_ = state.fightTick();
    deadlineSec_ = deadlineSec(state);
    kinds_.clear();
    bossesSince_.clear();
    if (state.monsters.empty()) { // Without a break between waves, the monsters stay.
        wounds_.clear();
    }
    beginSecond(state);
}

void RunProfiler::endFight(const RunState& state) {
    if (!std::exchange(isFighting_, false)) {
        return;
    }
    endSecond(state);
    fight().endBuild = heldBuildOf(state);
    if (deadlineSec_ > 0) {
        fight().timeShare = std::max(fight().timeShare, secondsAt(clock_) / *deadlineSec_);
    }
    for (std::size_t i = 0; i < bossesSince_.size(); ++i) {
        if (BossMeeting& boss = fight().bosses[i]; !boss.isKilled) {
            boss.livedSec = secondsAt(std::max(0, state.tick - bossesSince_[i]));
        }
    }
}

void RunProfiler::beginSecond(const RunState& state) {
    if (fight().seconds.size() % secsPerMinute == 0) {
        settleLedger(state);
        fight().minutes.push_back({heldBuildOf(state), {}, {}});
    }
    const double share = fight().seconds.empty() ? fight().startShare : second().endShare;
    FightSecond& begun = fight().seconds.emplace_back();
    begun.lowestShare = begun.endShare = share;
}

void RunProfiler::endSecond(const RunState& state) {
    FightSecond& ended = second();
    const double dealt = sumOfValues(state.damage.dealtBy);
    ended.dealt = dealt - std::exchange(dealt_, dealt);
    ended.maxHp = state.player.maxHp;
    ended.level = state.player.level;
    ended.gold = state.player.gold;
    for (const Monster& monster : state.monsters) {
        const std::size_t index = kindAt(state, monster.kind).monster;
        ended.alive.resize(std::max(ended.alive.size(), index + 1));
        ++ended.alive[index];
    }
}

void RunProfiler::countTick(const RunState& state) {
    // Second s has the ticks after s and up to s + 1, so a fight of 30 s has 30. A wave that follows without a break
    // has begun by now, and so the clock is counted here and not read.
    const bool isSameFight = !state.wave || state.wave->row.number == fight().wave;
    const Tick clock = isSameFight ? state.fightTick() : clock_ + 1;
    if (std::exchange(clock_, clock) != clock && second().ticks >= ticksPerSec && (clock - 1) % ticksPerSec == 0) {
        endSecond(state);
        beginSecond(state);
    }
    FightSecond& now = second();
    ++now.ticks;
    now.emptyTicks += state.monsters.empty() ? 1 : 0;
    const auto alive = static_cast<double>(state.monsters.size());
    now.aliveTicks += alive;
    profile_.monsterTicks += alive;
    buriedTicks_ += isLost_ && alive >= hugeCrowd ? alive : 0;
    profile_.isAbandoned = buriedTicks_ >= mostBuriedTicks;
    now.endShare = hpShareOf(state, state.player.hp, reviveHeal_);
    now.lowestShare = std::min(now.lowestShare, now.endShare);
    if (const std::optional<Objective>& objective = state.world.objective) {
        now.objectiveLost = 1 - objective->hp / objective->maxHp;
    }
    if (hasFallen(state)) {
        noteLoss();
    }
}

void RunProfiler::settleLedger(const RunState& state) {
    if (!profile_.fights.empty() && !fight().minutes.empty()) {
        fight().minutes.back().ledger.add(state.ledger, 1);
        fight().minutes.back().ledger.add(std::exchange(ledger_, state.ledger), -1);
    }
}

void RunProfiler::noteSpawn(const Run& run, const event::Spawn& spawn) {
    const RunState& state = run.state();
    const MonsterRow& monster = state.kinds[spawn.kind];
    const SpawnRow& rule = state.spawners[spawn.spawner].rule;
    kindAt(state, spawn.kind).hp = spawn.stats.hp;
    if (spawn.source == SpawnSource::Table || spawn.source == SpawnSource::Event) {
        ++second().spawned;
        ++fight().spawns[idOf(rule)][clock_ / ticksPerSec];
    }
    if (monster.isBoss() || (spawn.source == SpawnSource::Event && rule.isEvent(EventKind::Boss))) {
        fight().bosses.push_back({monster.id, secondsAt(clock_), 0, false, {}});
        bossesSince_.push_back(state.tick + tickAt(run.data()->settings.spawnMarkerSec));
    }
}

void RunProfiler::noteHit(const RunState& state, const event::Hit& hit) {
    const Kind& kind = kindAt(state, hit.monster.kind);
    second().landed += std::min(hit.damage, kind.hp > 0 ? kind.hp : hit.damage) * kind.toughness;
    const auto [wound, isNew] = wounds_.try_emplace(hit.monster.id, Wound{state.tick});
    wound->second.hits += hit.status ? 0 : 1;
    if (isNew) {
        ++fight().minutes.back().kills[profile_.monsters[kind.monster]].met;
    }
}

void RunProfiler::noteKill(const RunState& state, const event::Kill& kill) {
    ++second().kills;
    if (const auto wound = wounds_.extract(kill.id); wound && !kill.blewUp) {
        KillTally& tally = fight().minutes.back().kills[state.kinds[kill.kind].id];
        ++tally.kills;
        tally.hits += wound.mapped().hits;
        tally.sec += secondsAt(state.tick - wound.mapped().since);
    }
    if (BossMeeting* boss = livingBoss(state, kill.kind)) {
        const Tick since = bossesSince_[static_cast<std::size_t>(boss - fight().bosses.data())];
        boss->livedSec = secondsAt(std::max(0, state.tick - since));
        boss->isKilled = true;
    }
}

void RunProfiler::noteLoss() {
    if (!std::exchange(isLost_, true)) {
        fight().lostIn = static_cast<int>(fight().seconds.size()) - 1;
    }
}

BossMeeting* RunProfiler::livingBoss(const RunState& state, std::uint32_t kind) {
    return findIf(fight().bosses,
                  [&](const BossMeeting& boss) { return !boss.isKilled && boss.monster == state.kinds[kind].id; });
}

RunProfiler::Kind& RunProfiler::kindAt(const RunState& state, std::uint32_t kind) {
    kinds_.resize(std::max<std::size_t>(kinds_.size(), kind + 1));
    if (!kinds_[kind]) {
        const MonsterRow& row = state.kinds[kind];
        const auto index =
            static_cast<std::size_t>(std::ranges::find(profile_.monsters, row.id) - profile_.monsters.begin());
        if (index == profile_.monsters.size()) {
            profile_.monsters.push_back(row.id);
        }
        const double defence = statValue(row.defence, Stat::Defence, subjectOf(row), state.modifiers);
        kinds_[kind] = Kind{index, 0, 1 / damageTaken(1, defence)};
    }
    return *kinds_[kind];
}

} // namespace hs
