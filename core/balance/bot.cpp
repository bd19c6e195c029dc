#include "core/balance/bot.h"

#include "core/balance/bot_errands.h"
#include "core/game/combat/statuses.h"
#include "core/game/horde/warnings.h"
#include "core/game/usables/usables.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace hs {
namespace {

constexpr std::size_t headings = 16;

/// The ways that a bot may walk.
const std::array<Vec2, headings> compass = [] {
    std::array<Vec2, headings> ways;
    for (std::size_t i = 0; i < headings; ++i) {
        ways[i] = direction(static_cast<double>(i) / headings);
    }
    return ways;
}();

/// Whether touching the monster could hurt before that tick.
bool hurtsByTouch(const RunState& state, const Monster& monster, Tick until) {
    const MonsterRow& kind = state.kinds[monster.kind];
    const bool staysFrozen =
        monster.ailments.isFrozen && std::ranges::any_of(afflictionsOf(state, monster.id), [&](const Affliction& any) {
            return state.statuses[any.status].freezes && any.until > until;
        });
    return monster.action != Action::Pattern && !staysFrozen &&
           (monster.attack * kind.touchFactor > 0 || (!kind.touchStatus.empty() && !kind.isHarmless));
}

} // namespace

const BotRow& skillOf(const GameData& data, const BotRow& bot, Seed seed) {
    const std::vector<const BotRow*> bots = data.botsOf(bot);
    return *bots[turnOf(seed, bots.size())];
}

Command Bot::decide(const Run& run) {
    if (std::optional<Command> choice = menus_.choose(run, skill_.judgement, random_)) {
        return *std::move(choice);
    }
    input_.roll = input_.jump = input_.use = false;
    if (skill_.moves && run.state().tick >= decidesAt_) {
        decidesAt_ = run.state().tick + tickAt(skill_.reactionSec);
        const std::optional<Input> wrongWay = blunder(run.state());
        input_ = wrongWay ? *wrongWay : steer(run);
    }
    input_.holdFire = !skill_.attacks;
    return input_;
}

std::optional<Input> Bot::blunder(const RunState& state) {
    constexpr float within = 6; // Metres. Farther off, a wrong step does no harm.
    constexpr double tiresInSec = 600;
    const double late = std::min(1.0, secondsAt(state.tick - state.stageStartTick) /
                                          (state.stage.hasTimeLimit() ? state.stage.durationSec : tiresInSec));
    if (const double chance = skill_.blunders + skill_.fatigue * late * late;
        chance == 0 || state.monsters.empty() || random_.unit() >= chance) {
        return std::nullopt;
    }
    const auto distanceOf = [&](const Monster& monster) {
        return lengthSquared(monster.position - state.player.position);
    };
    const Vec2 way = std::ranges::min_element(state.monsters, {}, distanceOf)->position - state.player.position;
    return length(way) > within ? std::nullopt
                                : std::optional(Input{.moveX = static_cast<std::int8_t>(normalized(way).x * 127),
                                                      .moveY = static_cast<std::int8_t>(normalized(way).y * 127)});
}

/// 1 for each monster that would touch the point after walking at it for `aheadSec`, falling to 0 at a safe gap; and
/// the like for each attack that would cover it.
double Bot::dangerAt(const RunState& state, Vec2 point, float aheadSec) const {
    const float safeGap = state.player.radius + toFloat(wariness_.gap) + 0.01F; // With room for rounding.
    double danger = 0;
    for (const Toucher& monster : near_) {
        const float squared = lengthSquared(monster.position - point);
        const float walked = monster.speed * aheadSec;
        if (const float safe = monster.radius + walked + safeGap; squared > safe * safe) {
            continue;
        }
        const float gap = std::sqrt(squared) - monster.radius - state.player.radius - walked;
        const double closeness = std::max(0.0, 1 - gap / wariness_.gap);
        danger += std::min(closeness * closeness, 1 + closeness) + (gap < 0 ? wariness_.hit : 0);
    }
    constexpr float threatMargin = 0.6F; // Metres.
    for (const Warning& threat : threats_) {
        const float gap = threat.gapTo(point) - state.player.radius;
        danger += std::max(0.0F, 1 - gap / threatMargin) * (1 + wariness_.hit);
    }
    return danger;
}

/// A threat that will reach the player before the bot's next decision, so that walking away is too late.
std::optional<Warning> Bot::imminentThreat(const RunState& state) const {
    constexpr float ringLead = 1.5F; // Metres: about what a ring travels between two decisions.
    const Vec2 here = state.player.position;
    const auto found = std::ranges::find_if(threats_, [&](const Warning& threat) {
        const bool isOutsideRing = threat.innerRadius > 0 && length(here - threat.from) > threat.innerRadius;
        return threat.landsAt <= decidesAt_ &&
               threat.gapTo(here) < state.player.radius + (isOutsideRing ? ringLead : 0);
    });
    return found != threats_.end() ? std::optional(*found) : std::nullopt;
}

std::optional<Warning> Bot::lookAround(const Run& run) {
    const RunState& state = run.state();
    const Player& player = state.player;
    near_.clear();
    threats_.clear();
    addWarnings(state, run.terrain(), threats_);
    std::erase_if(threats_,
                  [](const Warning& w) { return w.kind == Warning::Kind::Pull || w.kind == Warning::Kind::Push; });
    // Rolled only when there is something to see, so that the stream is the same in a stage without warnings.
    hazards_.clear();
    addHazards(state, hazards_);
    const bool overlooks = (!threats_.empty() || !hazards_.empty()) && random_.unit() >= skill_.attention;
    if (overlooks) {
        threats_.clear();
        hazards_.clear();
    }
    const std::optional<Warning> imminent = imminentThreat(state);
    const float stride = player.moveSpeed * wariness_.aheadSec;
    for (const Monster& monster : state.monsters) {
        const float reach =
            stride + monster.radius + player.radius + monster.moveSpeed * wariness_.aheadSec + toFloat(wariness_.gap);
        if (lengthSquared(monster.position - player.position) < reach * reach &&
            length(monster.position - player.position) - monster.radius <= player.sight.value_or(reach) &&
            hurtsByTouch(state, monster, decidesAt_ + tickAt(wariness_.aheadSec)) &&
            (skill_.awareness >= 1 || random_.unit() < skill_.awareness)) {
            near_.push_back({monster.position, monster.radius, monster.moveSpeed});
        }
        if (monster.action == Action::Dash) {
            threats_.push_back(
                {monster.position, monster.position + *monster.drive * wariness_.aheadSec, monster.radius});
        }
    }
    append(threats_, hazards_);
    return imminent;
}

Input Bot::steer(const Run& run) {
    constexpr double errandWeight = 0.5;
    constexpr double wallWeight = 0.4;
    constexpr double habitWeight = 0.05;
    constexpr double travelWeight = 20;
    // The better its judgement, the sooner it spends stamina to get clear, and the more it minds its weapons and food.
    const double sprintDanger = 3 - 2.5 * skill_.judgement;
    const double rollDanger = 2 * sprintDanger;
    const double aimWeight = (0.6 + 1.6 * skill_.judgement) * skill_.aggression;
    const double spareWeight = 0.2 + 0.4 * skill_.judgement;

    const RunState& state = run.state();
    const Player& player = state.player;
    const Terrain terrain = run.terrain();
    const bool aims =
        skill_.attacks && skill_.aggression > 0 && !skill_.headingDeg && !needsNoAiming(*run.data(), state);
    wariness_ = {skill_.cautionDistance, toFloat(skill_.foresightSec)};
    if (aims) {
        constexpr double leastGap = 0.2; // Metres.
        constexpr double gapPerReach = 0.2;
        constexpr float spareSec = 0.12F;
        const float holdsSec = toFloat(secondsAt(std::max(1, decidesAt_ - state.tick)));
        aim_.look(run, holdsSec);
        const double daredGap = std::min(wariness_.gap, std::max(leastGap, aim_.reach() * gapPerReach));
        const float daredSec = std::min(wariness_.aheadSec, holdsSec + spareSec);
        wariness_ = {std::lerp(wariness_.gap, daredGap, skill_.aggression),
                     std::lerp(wariness_.aheadSec, daredSec, toFloat(skill_.aggression)), aimWeight * 1.5};
    }
    const float stride = player.moveSpeed * wariness_.aheadSec;
    const std::optional<Warning> imminent = lookAround(run);
    if (const std::pair map(run.map().get(), state.fightSeed); flowMap_ != map) {
        flowMap_ = map;
        flow_.reset();
    }
    const bool wouldShop = menus_.wouldShopAt(state.tick);
    const auto [goal, worth, isHunt] = errandOf(run, skill_, wouldShop, loot_, aims ? &aim_ : nullptr);
    const Vec2 wish = goal ? normalized(flow_.waypoint(terrain, player.position, *goal) - player.position) : Vec2{};
    // Orbs that pile up draw a bot out of the fight, round to where they lie.
    const double pile = aims ? std::min(1.0, static_cast<double>(state.orbs.size()) / 20) : 0;
    const double urgency = (std::min(2.5, (1.0 + worth) / 2) + pile) * (isHunt ? skill_.aggression : 1);
    const double pull = skill_.headingDeg
                            ? travelWeight
                            : errandWeight * (state.orbs.empty() ? 1 : std::max(skill_.greed, 0.1)) * urgency;

    const auto dangerAlong = [&](Vec2 end) {
        return (dangerAt(state, (player.position + end) * 0.5F, wariness_.aheadSec / 2) +
                dangerAt(state, end, wariness_.aheadSec)) /
               2;
    };
    const double dangerHere = dangerAlong(player.position);
    double bestScore = (aims ? aimWeight * aim_.worthOfMove({}) : 0) - dangerHere;
    Vec2 best;
    // `move` is as the input: 1 long at full speed.
    const auto weigh = [&](Vec2 move, double bonus) {
        const Vec2 end = terrain.slide(player.position, move * stride, player.radius);
        const double progress = stride > 0 ? dot(end - player.position, wish) / stride : 0;
        const double habit = habitWeight * dot(move, player.facing);
        // Danger, walls and food only take away, so most ways are seen to lose before those are looked at.
        if (!aims && pull * progress + habit + bonus <= bestScore) {
            return;
        }
        const bool facesWall = dangerHere > 0 && !terrain.isClear(end, end + move * 2);
        const bool spoilsFood = std::ranges::any_of(
            loot_.spared(), [&](Vec2 food) { return distanceToLine(food, player.position, end) < player.radius * 2; });
        const double score = pull * progress - dangerAlong(end) - (facesWall ? wallWeight : 0) + habit + bonus -
                             (spoilsFood ? spareWeight : 0) +
                             (aims ? aimWeight * aim_.worthOfMove(move * player.moveSpeed) : 0);
        if (score > bestScore) {
            bestScore = score;
            best = move;
        }
    };
    const auto chance = [&] { return skill_.noise * (random_.unit() - 0.5); };
    for (std::size_t i = 0; i < headings && (goal || dangerHere > 0 || aims); ++i) {
        weigh(compass[i], goal || dangerHere > 0 ? chance() : -habitWeight * 2);
    }
    if (aims) {
        // A person taps the keys: to keep monsters at arm's length, to stop on a spot, and to turn without closing in.
        constexpr float tap = 0.2F;
        for (std::size_t i = 0; i < headings && dangerHere > 0; i += 2) {
            weigh(compass[i] * 0.5F, chance());
        }
        if (const std::optional<Vec2> way = aim_.wayToFace()) {
            weigh(*way * tap, chance());
        }
    }
    const bool jumps = imminent && imminent->kind == Warning::Kind::Jumpable && state.doll.canJump;
    const Usable* usable = usableInReach(state, terrain, run.data()->settings);
    if (const float step = player.moveSpeed * toFloat(skill_.reactionSec);
        aims && goal && dangerHere == 0 && length(*goal - player.position) < step && dot(best, wish) > 0.5F) {
        best = (*goal - player.position) * (1 / step); // It would overshoot.
    }
    return {.moveX = static_cast<std::int8_t>(best.x * 127),
            .moveY = static_cast<std::int8_t>(best.y * 127),
            .sprint = dangerHere > sprintDanger && player.stamina > player.maxStamina / 2,
            .roll = imminent ? !jumps : best != Vec2{} && dangerAt(state, player.position, 0) > rollDanger,
            .jump = jumps,
            .use = usable != nullptr && !state.world.useWasHeld && wantsToUse(run, skill_, wouldShop, *usable)};
}

} // namespace hs
