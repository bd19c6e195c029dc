#include "core/balance/bot_aim.h"

#include "core/balance/bot_dps.h"
#include "core/game/combat/layout.h"
#include "core/model/game_data.h"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace hs {
namespace {

/// A person minds only the nearest few.
constexpr std::size_t mostMarks = 10;
constexpr std::size_t mostTraps = 6;

bool findsItsTarget(const AttackParts& parts) {
    return parts.aim == Aim::Nearest && (parts.motion == Motion::Arc || parts.motion == Motion::Straight ||
                                         parts.motion == Motion::Return || parts.motion == Motion::Zone);
}

bool surroundsThePlayer(const AttackParts& parts) {
    return parts.motion == Motion::Orbit || (parts.motion == Motion::Circle && parts.aim == Aim::Self);
}

bool leavesTraps(const AttackParts& parts) {
    return parts.motion == Motion::Lying || parts.motion == Motion::Zone || parts.zoneRadius > 0;
}

/// Whether it gains nothing from more monsters on its ground.
bool hitsOnlyOne(const AttackParts& parts) {
    const bool endsInOne =
        parts.motion == Motion::Beam || parts.motion == Motion::Straight || parts.motion == Motion::Lob;
    return parts.motion == Motion::Homing || (endsInOne && parts.pierce == 0) ||
           (parts.aimsAtFoe() && parts.motion != Motion::Arc && parts.motion != Motion::Band &&
            parts.motion != Motion::Orbit);
}

/// The ground of the weapon's next volley, from a player at zero who faces right.
Warning groundOf(const HeldWeapon& weapon) {
    const AttackParts& parts = weapon.stats;
    const float range = toFloat(parts.range);
    const float radius = toFloat(parts.radius);
    if (parts.motion == Motion::Orbit) {
        return {.from = {}, .to = {}, .radius = range + radius, .innerRadius = std::max(0.0F, range - radius)};
    }
    const bool goesAllRound = parts.layout == ShotLayout::Ring && parts.count > 3 && !parts.isPlaced();
    if (parts.aimsAtFoe() || goesAllRound || parts.motion == Motion::Homing) {
        return {{}, {}, range};
    }
    const Terrain field(nullptr, {});
    Warning area = areaOf(parts, field, aimAlong(parts, field, {}, {1, 0}, weapon.volleysFired));
    if (parts.aim == Aim::Sides && parts.volleys() > 1 && area.from != area.to) {
        area.from = -area.to;
    }
    return area;
}

float reachOf(const Warning& area) {
    return length(area.to) + (area.isSquare ? 0 : area.radius);
}

/// Keeps the `most` that are nearest to zero, in order.
template <class Mark>
void addIfNear(std::vector<Mark>& marks, const Mark& mark, std::size_t most) {
    const auto farther = std::ranges::find_if(
        marks, [&](const Mark& other) { return lengthSquared(mark.offset) < lengthSquared(other.offset); });
    marks.insert(farther, mark);
    marks.resize(std::min(marks.size(), most));
}

} // namespace

bool needsNoAiming(const GameData& data, const RunState& state) {
    const auto isPlain = [](const WeaponRow& weapon) {
        return weapon.status.empty() && (findsItsTarget(weapon) || surroundsThePlayer(weapon));
    };
    return std::ranges::all_of(state.weapons, isPlain, &HeldWeapon::stats) &&
           std::ranges::any_of(state.weapons, findsItsTarget, &HeldWeapon::stats) &&
           std::ranges::all_of(state.levels,
                               [&](const HeldLevel& held) { return data.effects.of(held.holder, held.id).empty(); });
}

void BotAim::look(const Run& run, float holdsSec) {
    constexpr float farthest = 8; // Metres. It does not try to hit from farther off.
    constexpr float foreseenSec = 0.6F;
    const RunState& state = run.state();
    here_ = state.player.position;
    facing_ = state.player.facing;
    playerRadius_ = state.player.radius;
    holdsSec_ = holdsSec;
    covers_.clear();
    strongest_.reset();
    reach_ = 0;
    trapShare_ = 0;
    const double allDps = std::max(1e-9, estimateDps(*run.data(), state.weapons));
    for (const HeldWeapon& weapon : state.weapons) {
        const AttackParts& parts = weapon.stats;
        const double share = estimateDps(*run.data(), {&weapon, 1}) / allDps;
        const float waitSec = parts.motion == Motion::Orbit ? 0 : toFloat(weapon.cooldownLeftSec + parts.windupSec);
        Cover cover{groundOf(weapon),
                    parts.aim == Aim::Facing && parts.motion != Motion::Orbit,
                    parts.aim == Aim::Sides || parts.aim == Aim::Self,
                    hitsOnlyOne(parts),
                    std::clamp(waitSec, holdsSec / 2, std::max(holdsSec, foreseenSec)),
                    share};
        if (!strongest_ || share > strongest_->weight) {
            strongest_ = cover;
        }
        const bool liesUnderfoot = leavesTraps(parts) && parts.aim == Aim::Self && parts.motion != Motion::Circle;
        reach_ += toFloat(share) * (liesUnderfoot ? farthest : std::min(farthest, reachOf(cover.area)));
        trapShare_ += leavesTraps(parts) ? share : 0;
        // Between two attacks it is free to dodge and to collect. Facing counts only as the weapon fires.
        cover.weight *= waitSec <= holdsSec ? 1 : cover.turnsWithPlayer ? 0 : waitSec <= cover.firesInSec ? 0.6 : 0.1;
        if (cover.weight > 0 && !liesUnderfoot) {
            covers_.push_back(cover);
        }
    }
    markMonsters(run);
    markTraps(state);
}

void BotAim::markMonsters(const Run& run) {
    constexpr float farthest = 12; // Metres.
    const RunState& state = run.state();
    const Terrain terrain = run.terrain();
    float limit = std::min(farthest, state.player.sight.value_or(farthest));
    marks_.clear();
    for (const Monster& monster : state.monsters) {
        const Vec2 offset = monster.position - here_;
        if (lengthSquared(offset) < limit * limit && state.canBeHit(monster) &&
            terrain.isClear(here_, monster.position)) {
            const bool comes = monster.movement == Movement::Chase && monster.action == Action::Walk;
            addIfNear(marks_, {offset, monster.radius, comes ? monster.moveSpeed : 0}, mostMarks);
            limit = marks_.size() == mostMarks ? length(marks_.back().offset) : limit;
        }
    }
}

void BotAim::markTraps(const RunState& state) {
    traps_.clear();
    for (const Zone& zone : state.zones) {
        if (!zone.source.hostile) {
            addIfNear(traps_, {zone.position - here_, toFloat(partsOf(state, zone.source).radiusOfZone())}, mostTraps);
        }
    }
    for (const Projectile& mine : state.projectiles) {
        if (const AttackParts& parts = partsOf(state, mine.source); parts.motion == Motion::Lying) {
            addIfNear(traps_, {mine.position - here_, toFloat(parts.radius)}, mostTraps);
        }
    }
}

double BotAim::worthOfCover(const Cover& cover, Vec2 velocity) const {
    constexpr float nearMiss = 1; // Metres. A miss by less counts a little, which leads toward a hit.
    const Vec2 player = velocity * std::min(cover.firesInSec, holdsSec_);
    const Vec2 facing = cover.turnsWithPlayer ? normalized(velocity, facing_) : Vec2{1, 0};
    double hits = 0;
    double nearest = 0;
    for (const Mark& mark : marks_) {
        const Vec2 offset = mark.offset - player;
        const float walked =
            std::clamp(length(offset) - mark.radius - playerRadius_, 0.0F, mark.speed * cover.firesInSec);
        const Vec2 then = offset - normalized(offset) * walked;
        const float gap = cover.area.gapTo(rotated(then, {facing.x, -facing.y})) - mark.radius * 0.7F;
        hits += gap <= 0 ? 1 : 0;
        nearest = std::max<double>(nearest, 1 - gap / nearMiss);
    }
    return hits == 0 ? nearest / 2 : cover.hitsOne ? 1 : 4 * hits / (hits + 3);
}

/// By the monsters whose way to the player would lead over a trap.
double BotAim::worthOfTraps(Vec2 end) const {
    const auto caught = static_cast<double>(std::ranges::count_if(marks_, [&](const Mark& mark) {
        return mark.speed > 0 && std::ranges::any_of(traps_, [&](const Mark& trap) {
                   return distanceToLine(trap.offset, mark.offset, end) <= trap.radius + mark.radius;
               });
    }));
    return caught / (caught + 1) / 2;
}

double BotAim::worthOfMove(Vec2 velocity) const {
    double worth = traps_.empty() ? 0 : trapShare_ * worthOfTraps(velocity * holdsSec_);
    for (const Cover& cover : covers_) {
        worth += cover.weight * worthOfCover(cover, velocity);
    }
    return worth;
}

std::optional<Vec2> BotAim::wayToFace() const {
    return !marks_.empty() && std::ranges::any_of(covers_, &Cover::turnsWithPlayer)
               ? std::optional(normalized(marks_.front().offset, facing_))
               : std::nullopt;
}

std::optional<Vec2> BotAim::stanceFor(Vec2 monster, float metres) const {
    constexpr float slack = 0.3F; // Metres.
    if (!strongest_) {
        return std::nullopt;
    }
    const Warning& area = strongest_->area;
    const Vec2 offset = monster - here_;
    const float distance =
        area.innerRadius > 0 ? (area.innerRadius + area.radius) / 2 : std::min(metres, reachOf(area) * 0.8F);
    if (strongest_->turnsWithPlayer || (area.to == Vec2{} && area.arcDeg >= 360)) {
        const bool reaches = length(offset) <= distance + slack && length(offset) >= area.innerRadius - slack;
        return reaches ? std::nullopt : std::optional(monster - normalized(offset, facing_) * distance);
    }
    // Of a weapon that hits to the right and the left, it takes the nearer side.
    Vec2 along = normalized(area.to, area.heading);
    along = strongest_->hitsBothSides && dot(along, offset) < 0 ? -along : along;
    const Vec2 stance = monster - along * (area.from == area.to && area.to != Vec2{} ? length(area.to) : distance);
    const bool isInLine = std::abs(dot(offset, perpendicular(along))) <= slack && dot(offset, along) > 0;
    return isInLine && length(offset) <= length(monster - stance) + slack ? std::nullopt : std::optional(stance);
}

} // namespace hs
