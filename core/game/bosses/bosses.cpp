#include "core/game/bosses/bosses.h"

#include "core/game/bosses/strikes.h"
#include "core/game/stats/apply.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace hs {
namespace {

void interruptMove(World& world, BossFight& fight, Monster& body) {
    for (const Strike& strike : fight.strikes) {
        if (strike.stage == Strike::Stage::Hold) {
            world.state.player.heldUntil = world.state.player.stunnedUntil = world.state.tick;
        }
    }
    fight.isBusy = false;
    fight.look = fight.phase.look;
    fight.queue.clear();
    fight.strikes.clear();
    fight.ball.reset();
    body.action = Action::Walk;
    body.drive = Vec2{};
    body.rebounds = body.shielded = body.airborne = false;
}

class BossController {
public:
    BossController(World& world, BossFight& fight, Monster& body, const BossPlan& plan)
        : world_(world), state_(world.state), fight_(fight), body_(body), plan_(plan) {}

    void enter() {
        const Rehearsal* rehearsal = state_.setup.rehearsal();
        const int ownStart = state_.kinds[body_.kind].startPhase;
        const PhasePlan& start =
            plan_.phaseFrom(rehearsal ? rehearsal->phase : std::max(ownStart, state_.setup.bossPhase));
        fight_.monster = body_.id;
        fight_.random = Random(state_.setup.seed, "boss", static_cast<std::uint32_t>(body_.id));
        fight_.lastCentre = body_.position;
        adopt(start);
        fight_.look = start.row.look;
        if (&start > &plan_.phaseFrom(ownStart)) {
            body_.hp = body_.maxHp * std::max(0.01, start.row.fromHpPercent / 100);
        }
        if (rehearsal && rehearsal->pattern.empty() && &start != &plan_.phases.front()) {
            fight_.look = std::prev(&start)->row.look;
        }
        fight_.restsUntil = state_.tick + (rehearsal ? rehearsal->leadTicks : intervalTicks());
        world_.events.emplace_back(event::BossPhase{body_.kind, start.row.number});
    }

    void adopt(const PhasePlan& phase) {
        fight_.boss = plan_.row;
        fight_.phase = phase.row;
        body_.standOff = toFloat(plan_.row.standOff);
        applyMonsterStats(world_, body_);
    }

    void step() {
        fight_.lowestHpShare = std::min(fight_.lowestHpShare, body_.hp / body_.maxHp);
        for (Strike& strike : fight_.strikes) {
            advanceStrike(context(), strike);
        }
        followPhase();
        if (!fight_.isBusy && state_.tick >= fight_.restsUntil && body_.action == Action::Walk &&
            !body_.ailments.isFrozen) {
            beginNext();
        }
        body_.heading =
            body_.action != Action::Walk ? body_.heading : normalized(state_.player.position - body_.position, {1, 0});
        playQueuedSteps();
        std::erase_if(fight_.strikes, [](const Strike& strike) { return strike.stage == Strike::Stage::Done; });
        body_.shielded = fight_.isBusy && !fight_.strikes.empty() && fight_.strikes.back().step.invulnerable;
    }

private:
    BossContext context() { return {world_, fight_, body_}; }
    const PhasePlan& phase() const { return plan_.phaseFrom(fight_.phase.number); }
    Tick intervalTicks() const {
        return tickAt(fight_.boss.intervalSec * fight_.phase.intervalFactor / body_.attackSpeed);
    }

    /// Enters the next phase once HP is low enough. No phase is skipped, and a leap or a grab is played out first.
    void followPhase() {
        const bool entering = fight_.isBusy && fight_.pattern.empty();
        if (&phase() == &plan_.phases.back() || state_.setup.rehearsal() || entering || body_.airborne ||
            state_.tick < state_.player.heldUntil) {
            return;
        }
        if (const PhasePlan& next = *std::next(&phase());
            snapDecimal(fight_.lowestHpShare * 100) <= next.row.fromHpPercent) {
            const PhaseLook before = fight_.look;
            interruptMove(world_, fight_, body_);
            fight_.look = before;
            adopt(next);
            world_.events.emplace_back(event::BossPhase{body_.kind, next.row.number});
            beginMove({}, next.entry);
        }
    }

    /// Picks a pattern by weight among those in range. With `mustPick`, among all if none is in range.
    const PatternPlan* pick(bool (PatternPlan::*isAllowed)() const, bool mustPick) {
        const float distance = length(state_.player.position - body_.position);
        const auto weightOf = [&](const PatternPlan& pattern, bool anyRange) {
            const BossPatternRow& row = pattern.row;
            const bool inRange = anyRange || (distance >= row.minRange && distance <= row.maxRange.value_or(distance));
            return inRange && (pattern.*isAllowed)() ? row.weight : 0;
        };
        for (const bool anyRange : {false, mustPick}) {
            double total = 0;
            for (const PatternPlan& pattern : phase().patterns) {
                total += weightOf(pattern, anyRange);
            }
            double roll = total > 0 ? fight_.random.unit() * total : 0;
            for (const PatternPlan& pattern : phase().patterns) {
                if (roll -= weightOf(pattern, anyRange); roll < 0) {
                    return &pattern;
                }
            }
        }
        return nullptr;
    }

    void beginNext() {
        const Rehearsal* rehearsal = state_.setup.rehearsal();
        fight_.patternsInRow = 0;
        if (rehearsal && rehearsal->pattern.empty()) {
            beginMove({}, phase().entry);
        } else if (rehearsal || world_.terrain.isClear(body_.position, state_.player.position)) {
            if (const PatternPlan* pattern =
                    rehearsal ? phase().findPattern(rehearsal->pattern) : pick(&PatternPlan::canBePicked, false)) {
                beginPattern(*pattern, PatternCause::Interval);
            }
        }
    }

    void beginMove(const std::string& pattern, const Steps& steps) {
        fight_.isBusy = true;
        fight_.pattern = pattern;
        fight_.mayCombo = false;
        fight_.queue.assign(steps.rbegin(), steps.rend());
        fight_.lastThreat.cuedAt = fight_.outerSince = state_.tick;
        body_.action = Action::Pattern;
        body_.drive = body_.knock = Vec2{};
    }

    void beginPattern(const PatternPlan& pattern, PatternCause cause) {
        beginMove(pattern.row.id, pattern.steps);
        ++fight_.patternsInRow;
        fight_.mayCombo =
            pattern.row.canCombo && fight_.patternsInRow < fight_.phase.comboMax && !state_.setup.rehearsal();
        world_.events.emplace_back(event::BossPattern{body_.kind, fight_.phase.number, pattern.row.id, cause});
    }

    /// Queues one random pattern. The Chain step stays in the queue behind it, and counts down the links that are left.
    void unrollChain() {
        BossStepRow& chain = fight_.queue.back();
        chain.count = fight_.random.wholeBetween(chain.count, std::max(chain.count, chain.countMax.value_or(0))) - 1;
        chain.countMax.reset();
        const RowId outerRow = chain.outerRow;
        const PatternPlan* link = pick(&PatternPlan::canBeChained, true);
        if (link == nullptr || chain.count == 0) {
            fight_.queue.pop_back();
        }
        if (link != nullptr) {
            const std::span<const BossStepRow> steps = withoutRecovery(link->steps);
            std::for_each(steps.rbegin(), steps.rend(),
                          [&](const BossStepRow& step) { fight_.queue.emplace_back(step).outerRow = outerRow; });
            world_.events.emplace_back(
                event::BossPattern{body_.kind, fight_.phase.number, link->row.id, PatternCause::Chain});
        }
    }

    bool isHeldUp() const {
        if (fight_.strikes.empty()) {
            return false;
        }
        const Strike& last = fight_.strikes.back();
        return last.stage != Strike::Stage::Done && (last.stage == Strike::Stage::Windup || !last.step.lingers());
    }

    void playQueuedSteps() {
        const auto recovers = [](const BossStepRow& step) { return step.kind == StepKind::Recover; };
        while (fight_.isBusy && !isHeldUp()) {
            if (fight_.mayCombo && std::ranges::all_of(fight_.queue, recovers)) {
                fight_.mayCombo = false;
                if (const PatternPlan* next = fight_.random.unit() * 100 < fight_.phase.comboPercent
                                                  ? pick(&PatternPlan::canBePicked, true)
                                                  : nullptr) {
                    beginPattern(*next, PatternCause::Combo);
                }
            } else if (fight_.queue.empty()) {
                fight_.isBusy = false;
                fight_.look = fight_.phase.look;
                fight_.restsUntil = state_.setup.rehearsal() && state_.setup.rehearsal()->once
                                        ? std::numeric_limits<Tick>::max()
                                        : state_.tick + intervalTicks();
                body_.action = Action::Walk;
                world_.events.emplace_back(event::BossRests{});
            } else if (fight_.queue.back().kind == StepKind::Chain) {
                unrollChain();
            } else {
                if (std::exchange(fight_.outerRow, fight_.queue.back().outerRow) != fight_.queue.back().outerRow) {
                    fight_.outerSince = state_.tick;
                }
                beginStrike(context(), fight_.queue.back());
                fight_.queue.pop_back();
            }
        }
    }

    World& world_;
    RunState& state_;
    BossFight& fight_;
    Monster& body_;
    const BossPlan& plan_;
};

} // namespace

void stepBosses(World& world, MonsterList active) {
    RunState& state = world.state;
    std::erase_if(state.bosses, [&](const BossFight& fight) { return state.findMonster(fight.monster) == nullptr; });

    for (const std::uint32_t index : active) {
        Monster& body = state.monsters[index];
        const BossPlan* plan = body.isBoss ? world.data.bossOf(state.kinds[body.kind]) : nullptr;
        if (plan == nullptr) {
            continue;
        }
        BossFight* fight = state.findBoss(body.id);
        const bool isNew = fight == nullptr;
        fight = isNew ? &state.bosses.emplace_back() : fight;
        BossController controller(world, *fight, body, *plan);
        if (isNew) {
            controller.enter();
        }
        controller.step();
    }
}

void syncBosses(World& world) {
    RunState& state = world.state;
    std::erase_if(state.bosses, [&](BossFight& fight) {
        Monster* body = state.findMonster(fight.monster);
        if (body == nullptr) {
            return true;
        }
        const BossPlan* plan = world.data.bossOf(state.kinds[body->kind]);
        if (plan == nullptr) {
            interruptMove(world, fight, *body);
            body->standOff = 0;
            return true;
        }
        BossController(world, fight, *body, *plan).adopt(plan->phaseFrom(fight.phase.number));
        fight.look = fight.isBusy && fight.pattern.empty() ? fight.look : fight.phase.look;
        return false;
    });
}

void interruptBosses(World& world) {
    for (BossFight& fight : world.state.bosses) {
        if (Monster* body = world.state.findMonster(fight.monster)) {
            interruptMove(world, fight, *body);
        }
    }
}

bool aBossLives(const RunState& state) {
    return std::ranges::any_of(state.monsters, [&](const Monster& m) { return state.ranksAsBoss(m); });
}

double bossProgress(const RunState& state) {
    double left = 0;
    double whole = 0;
    for (const Monster& monster : state.monsters) {
        if (state.ranksAsBoss(monster)) {
            left += monster.hp;
            whole += monster.maxHp;
        }
    }
    return whole > 0 ? 1 - left / whole : 0;
}

bool bringsBoss(const RunState& state, const Spawner& spawner) {
    return !spawner.retired &&
           (spawner.rule.isEvent(EventKind::Boss) ||
            std::ranges::any_of(spawner.mix, [&](const auto& member) { return state.kinds[member.first].isBoss(); }));
}

bool bossesAreBeaten(const RunState& state) {
    const auto owesABoss = [&](const Spawner& spawner) {
        return spawner.next.index == 0 && bringsBoss(state, spawner) && spawner.rule.chance() > 0 &&
               isScheduled(spawner.rule, state.fight(), spawner.next);
    };
    return state.bossHasDied && !aBossLives(state) && std::ranges::none_of(state.spawners, owesABoss);
}

} // namespace hs
