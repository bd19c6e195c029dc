#include "core/balance/bot_errands.h"

#include "core/base/limits.h"
#include "core/game/usables/usables.h"

#include <algorithm>

namespace hs {
namespace {

/// The nearest of the points that it is shown.
struct Nearest {
    Vec2 from;
    std::optional<Vec2> point{};

    void consider(Vec2 other) {
        point = !point || lengthSquared(other - from) < lengthSquared(*point - from) ? other : point;
    }
    bool isWithin(double metres) const { return point && length(*point - from) <= metres; }
};

/// Where to walk to hit the monster from at most `metres`. None if the player's weapons reach it already.
std::optional<Vec2> closeInOn(const Run& run, const BotAim* aim, std::optional<Vec2> monster,
                              float metres = toFloat(limits::reach)) {
    const RunState& state = run.state();
    const Terrain terrain = run.terrain();
    metres = std::min(metres, state.player.sight.value_or(metres));
    if (monster && aim != nullptr) {
        const std::optional<Vec2> stance = aim->stanceFor(*monster, metres);
        return terrain.isClear(stance.value_or(state.player.position), *monster) ? stance : monster;
    }
    const float distance = monster ? length(*monster - state.player.position) : 0;
    const bool reaches = distance <= metres && std::ranges::all_of(state.weapons, [&](const HeldWeapon& weapon) {
                             return distance <= weapon.stats.range;
                         });
    return reaches ? std::nullopt : monster;
}

} // namespace

bool wantsToUse(const Run& run, const BotRow& skill, bool wouldShop, const Usable& usable) {
    const RunState& state = run.state();
    const Player& player = state.player;
    if (!canUse(state, usable) || skill.greed == 0 || skill.headingDeg) {
        return false;
    }
    switch (usable.row.kind) {
    case UsableKind::Altar: return player.hp > player.maxHp * 0.75;
    case UsableKind::BloodAltar: return player.hp - hpCostOf(state, usable.row) > player.maxHp * 0.6;
    case UsableKind::Shop: return wouldShop && player.gold >= run.data()->settings.rarePrice;
    case UsableKind::Node: break;
    }
    return usable.row.heal == 0 || player.hp + usable.row.heal / 2 < player.maxHp;
}

Errand errandOf(const Run& run, const BotRow& skill, bool wouldShop, BotLoot& loot, const BotAim* aim) {
    // All in metres.
    constexpr float travelAhead = 12;
    constexpr float guardDistance = 4;
    constexpr float tether = 9;
    constexpr float detour = 14;
    constexpr float breakDistance = 2;
    const RunState& state = run.state();
    const Vec2 here = state.player.position;
    if (skill.headingDeg) {
        return {
            run.terrain().freeNear(here + direction(*skill.headingDeg / 360) * travelAhead, state.player.radius, 8)};
    }
    const std::optional<Prize> prize = loot.choose(run, skill, tether);
    const std::optional<Objective>& objective = state.world.objective;
    const auto isAllowed = [&](Vec2 point) { return !objective || length(point - objective->position) <= tether; };
    Nearest monster{objective ? objective->position : here};
    for (const Monster& each : state.monsters) {
        monster.consider(each.position);
    }
    if (objective && monster.isWithin(objective->radius + guardDistance)) {
        return {closeInOn(run, aim, monster.point)};
    }
    if (state.world.gathering) {
        return {findUsable(state, state.world.gathering->usable)->position};
    }
    Nearest usable{here};
    for (const Usable& each : state.world.usables) {
        if (isAllowed(each.position) && wantsToUse(run, skill, wouldShop, each)) {
            usable.consider(each.position);
        }
    }
    if (usable.isWithin(detour)) {
        return {usable.point};
    }
    if (prize) {
        // From close by, so that weapons which aim at the nearest monster take this one.
        return {prize->mustBeBroken ? closeInOn(run, aim, prize->position, breakDistance) : prize->position,
                prize->worth};
    }
    if (objective && !monster.isWithin(tether)) {
        return {closeInOn(run, nullptr, objective->position)};
    }
    return {.goal = closeInOn(run, aim, monster.point), .isHunt = true};
}

} // namespace hs
