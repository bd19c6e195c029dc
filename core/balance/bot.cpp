#include "core/balance/bot.h"

#include "core/balance/bot_errands.h"
#include "core/game/horde/warnings.h"
#include "core/game/usables/usables.h"

#include <algorithm>

namespace hs {

Command Bot::decide(const Run& run) {
    if (std::optional<Command> choice = menus_.choose(run, skill_.judgement, random_)) {
        return *std::move(choice);
    }
    input_.roll = input_.jump = input_.use = false;
    if (skill_.moves && run.state().tick >= decidesAt_) {
        decidesAt_ = run.state().tick + tickAt(skill_.reactionSec);
        input_ = steer(run);
    }
    input_.holdFire = !skill_.attacks;
    return input_;
}

/// 1 for each monster that would touch the point after walking at it for `aheadSec`, falling to 0 at a safe gap; and
/// the like for each attack that would cover it.
double Bot::dangerAt(const RunState& state, Vec2 point, float aheadSec) const {
    double danger = 0;
    for (const Monster* monster : near_) {
        const float gap =
            length(monster->position - point) - monster->radius - state.player.radius - monster->moveSpeed * aheadSec;
        const double closeness = std::max(0.0, 1 - gap / skill_.cautionDistance);
        danger += std::min(closeness * closeness, 1 + closeness);
    }
    constexpr float threatMargin = 0.6F; // Metres.
    for (const Warning& threat : threats_) {
        const float gap = threat.gapTo(point) - state.player.radius;
        danger += std::max(0.0F, 1 - gap / threatMargin);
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

Input Bot::steer(const Run& run) {
    constexpr int headings = 16;
    constexpr float aheadSec = 0.45F;
    constexpr double errandWeight = 0.5;
    constexpr double wallWeight = 0.4;
    constexpr double habitWeight = 0.05;
    // The better its judgement, the sooner it spends stamina to get clear.
    const double sprintDanger = 3 - 2.5 * skill_.judgement;
    const double rollDanger = 2 * sprintDanger;

    const RunState& state = run.state();
    const Player& player = state.player;
    const Terrain terrain = run.terrain();
    const float stride = player.moveSpeed * aheadSec;
    near_.clear();
    threats_.clear();
    addWarnings(state, terrain, threats_);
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
    for (const Monster& monster : state.monsters) {
        const float reach =
            stride + monster.radius + player.radius + monster.moveSpeed * aheadSec + toFloat(skill_.cautionDistance);
        if (monster.attack > 0 && monster.action != Action::Pattern &&
            length(monster.position - player.position) - monster.radius <= player.sight.value_or(reach) &&
            lengthSquared(monster.position - player.position) < reach * reach) {
            near_.push_back(&monster);
        }
        if (monster.action == Action::Dash) {
            threats_.push_back({monster.position, monster.position + *monster.drive * aheadSec, monster.radius});
        }
    }
    append(threats_, hazards_);
    if (const std::pair map(run.map().get(), state.fightSeed); flowMap_ != map) {
        flowMap_ = map;
        flow_.reset();
    }
    const bool wouldShop = menus_.wouldShopAt(state.tick);
    const std::optional<Vec2> goal = errandOf(run, skill_, wouldShop);
    const Vec2 wish = goal ? normalized(flow_.waypoint(terrain, player.position, *goal) - player.position) : Vec2{};
    constexpr double travelWeight = 20;
    const double pull =
        skill_.headingDeg ? travelWeight : errandWeight * (state.orbs.empty() ? 1 : std::max(skill_.greed, 0.1));

    const auto dangerAlong = [&](Vec2 end) {
        return (dangerAt(state, (player.position + end) * 0.5F, aheadSec / 2) + dangerAt(state, end, aheadSec)) / 2;
    };
    const double dangerHere = dangerAlong(player.position);
    double bestScore = -dangerHere;
    Vec2 best;
    for (int i = 0; i < headings && (goal || dangerHere > 0); ++i) {
        const Vec2 heading = direction(static_cast<double>(i) / headings);
        const Vec2 end = terrain.slide(player.position, heading * stride, player.radius);
        const bool facesWall = dangerHere > 0 && !terrain.isClear(end, end + heading * 2);
        const double progress = stride > 0 ? dot(end - player.position, wish) / stride : 0;
        const double score = pull * progress - dangerAlong(end) - (facesWall ? wallWeight : 0) +
                             habitWeight * dot(heading, player.facing) + skill_.noise * (random_.unit() - 0.5);
        if (score > bestScore) {
            bestScore = score;
            best = heading;
        }
    }
    const bool jumps = imminent && imminent->kind == Warning::Kind::Jumpable && state.doll.canJump;
    const Usable* usable = usableInReach(state, terrain, run.data()->settings);
    return {.moveX = static_cast<std::int8_t>(best.x * 127),
            .moveY = static_cast<std::int8_t>(best.y * 127),
            .sprint = dangerHere > sprintDanger && player.stamina > player.maxStamina / 2,
            .roll = imminent ? !jumps : best != Vec2{} && dangerAt(state, player.position, 0) > rollDanger,
            .jump = jumps,
            .use = usable != nullptr && !state.world.useWasHeld && wantsToUse(run, skill_, wouldShop, *usable)};
}

} // namespace hs
