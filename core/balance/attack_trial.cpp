#include "core/balance/attack_trial.h"

#include "core/game/combat/layout.h"
#include "core/game/run/run.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"
#include "core/model/tables/built_in_schemas.h"

#include <algorithm>
#include <memory>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace hs {
namespace {

/// Half-way between a touch and the farthest that the attack begins from or hits at: at its very edge one step back
/// would do, and at a touch nothing that flies could be avoided. Some attacks have only one distance.
double usualDistanceOf(const MonsterRow& monster, const MonsterAttackRow& attack, const DollRow& doll) {
    const double touching = monster.radius + doll.radius;
    if (attack.isPlaced() && attack.aim != Aim::Self && !attack.aimsAtFoe()) {
        return std::max(touching, attack.range);
    }
    const bool isUnderfoot = attack.aim == Aim::Self && attack.isPlaced() && attack.motion != Motion::Circle;
    const double reach = isUnderfoot ? radiusOfImpact(attack) + doll.radius : attack.range;
    const bool waits = attack.time == AttackTime::Timer && attack.needsTarget;
    const double start = waits && attack.startDistance ? *attack.startDistance + (attack.startsByGap ? touching : 0)
                                                       : std::max(touching, reach);
    if (waits && attack.startDistance && attack.afterwards != Afterwards::Lives) {
        return std::max(touching, start);
    }
    const double middle = (touching + std::min(start, reach)) / 2;
    const bool keepsAway = attack.time == AttackTime::Timer && monster.movement == Movement::KeepAway;
    return std::max(touching, keepsAway ? std::min(start, monster.keepDistance) : middle);
}

/// A game of the doll, unarmed, and one monster that has only this attack.
GameDataPtr gameOfTrial(const AttackTrial& trial, DollRow doll, const Settings& settings) {
    static const auto blank = defaultRow<MonsterRow>(schemaOf(TableId::Monster));
    MonsterRow monster = blank;
    monster.id = "attacker";
    monster.attack = 1;
    monster.touchFactor = 0;
    monster.radius = trial.monsterRadius;
    monster.moveSpeed = trial.chaseSpeed;
    monster.attacks = {{std::make_shared<const MonsterAttackRow>(trial.attack)}};
    doll.dodgeChance = 0;
    doll.jumpClears.assign(trial.canBeJumped ? 1 : 0, monster.id);
    auto data = std::make_shared<GameData>();
    data->settings = settings;
    data->dolls = Rows<DollRow>(std::vector{std::move(doll)});
    data->monsters = Rows<MonsterRow>(std::vector{std::move(monster)});
    return data;
}

/// The player stands in the line of fire.
RunState startOfTrial(const GameDataPtr& data, const AttackTrial& trial) {
    Rehearsal rehearsal;
    rehearsal.monster = data->monsters.front().id;
    rehearsal.once = true;
    RunState state = Run(data, RunSetup{rehearsal, Seed{1}}).state();
    const Vec2 heading = trial.attack.aim == Aim::Angle ? direction(trial.attack.aimDeg / 360) : Vec2{1, 0};
    Monster& monster = state.monsters.front();
    monster.position = monster.previous = state.player.position - heading * toFloat(trial.distance);
    return state;
}

/// A zone or a mine that is already at work is no more than ground to keep off.
bool attackGoesOn(const RunState& state) {
    return state.monsters.front().action != Action::Walk || !state.volleys.empty() ||
           std::ranges::any_of(state.zones, [](const Zone& zone) { return zone.burns == 0; }) ||
           std::ranges::any_of(state.shots, [&](const Projectile& shot) {
               const AttackParts& parts = *shot.source.hostile;
               return parts.motion != Motion::Lying || state.tick - shot.since <= tickAt(parts.armSec);
           });
}

class AttackSearch {
public:
    AttackSearch(const AttackTrial& trial, const DollRow& doll, const Settings& settings)
        : data_(gameOfTrial(trial, doll, settings)), start_(startOfTrial(data_, trial)),
          endsBy_(start_.tick + tickAt(trial.attack.windupSec + longestSec)) {}

    std::optional<Escape> run(const std::stop_token& stop) const {
        const std::optional<Tick> hitAt = tickOfHit(start_, std::nullopt);
        if (!hitAt) {
            return Escape{};
        }
        // The attack begins on the first tick. A key that is pressed so long after that acts on the tick after.
        const Tick first = start_.tick + 1 + tickAt(data_->settings.dodgeReactionSec) + 1;
        Run waiting(data_, start_);
        for (Tick tick = first; tick <= *hitAt; tick = std::max(tick + tryTicks, *hitAt - lastMomentTicks)) {
            while (waiting.state().tick + 1 < tick) {
                waiting.step();
            }
            for (Response response : responses(tick == first)) {
                response.tick = tick;
                if (stop.stop_requested()) {
                    return std::nullopt;
                }
                if (!tickOfHit(waiting.state(), response)) {
                    return Escape{{response}, 0, {}};
                }
            }
        }
        return std::nullopt;
    }

private:
    /// What has not hit so long after its wind-up has been outlasted.
    static constexpr double longestSec = 10;
    /// After the earliest response it tries those in the last 1.5 s before the hit, 50 ms apart.
    static constexpr Tick tryTicks = 3;
    static constexpr Tick lastMomentTicks = 90;

    /// The plainest first. A step into a gap between shots is best made at once.
    std::vector<Response> responses(bool isEarliest) const {
        constexpr Tick longestStep = 40;
        std::vector<Response> all;
        for (const auto& [act, exists] :
             {std::pair(Response::Act::Run, true),
              {Response::Act::Roll, start_.doll.canRoll},
              {Response::Act::Jump, start_.doll.canJump && !start_.doll.jumpClears.empty()}}) {
            for (const int eighths : {2, 0, 6, 1, 7, 3, 5, 4}) {
                if (exists) {
                    all.push_back({act, eighths});
                }
            }
        }
        for (Tick ticks = 2; isEarliest && ticks <= longestStep; ticks += 2) {
            all.push_back({Response::Act::Run, 2, 0, ticks});
        }
        return all;
    }

    std::optional<Tick> tickOfHit(const RunState& before, const std::optional<Response>& response) const {
        Run run(data_, before);
        const ResponseKeys keys(before, response);
        do {
            run.apply(keys.at(run.state().tick + 1));
            run.step();
            if (std::ranges::any_of(run.events(),
                                    [](const Event& any) { return std::holds_alternative<event::Hurt>(any); })) {
                return run.state().tick;
            }
        } while (run.canStep() && run.state().tick < endsBy_ && attackGoesOn(run.state()));
        return std::nullopt;
    }

    GameDataPtr data_;
    RunState start_;
    Tick endsBy_;
};

} // namespace

std::optional<AttackTrial> trialOf(const MonsterRow& monster, const MonsterAttackRow& attack, const DollRow& doll) {
    if (attack.motion == Motion::Orbit || (monster.attack * attack.damageFactor <= 0 && attack.status.empty())) {
        return std::nullopt;
    }
    const bool follows = attack.time == AttackTime::Timer && attack.keepsMoving && monster.movement == Movement::Chase;
    const Subject subject = subjectOf(monster);
    AttackTrial trial{
        attack, snapDecimal(usualDistanceOf(monster, attack, doll)), monster.radius, follows ? monster.moveSpeed : 0,
        attack.motion == Motion::Dash &&
            std::ranges::any_of(doll.jumpClears, [&](const std::string& tag) { return subject.answersTo(tag); })};
    // It begins at once. One at a death is played like any other, by a monster that stands where it fell.
    MonsterAttackRow& bare = trial.attack;
    bare.row = {};
    bare.monster = bare.status = bare.sprite = bare.color = "";
    bare.time = AttackTime::Timer;
    bare.afterwards = Afterwards::Lives;
    bare.needsTarget = bare.startsByGap = false;
    bare.startDistance.reset();
    bare.keepsMoving = follows;
    bare.cooldownSec = bare.firstAfterSec = bare.recoverSec = bare.knockback = bare.lifeSteal = bare.statusPercent = 0;
    bare.damageFactor = 1;
    bare.aim = attack.aim == Aim::Random ? Aim::Nearest : attack.aim; // By chance it comes right at the player.
    return trial;
}

std::optional<Escape> escapeFrom(const AttackTrial& trial, const DollRow& doll, const Settings& settings,
                                 const std::stop_token& stop) {
    return AttackSearch(trial, doll, settings).run(stop);
}

} // namespace hs
