#include "core/game/combat/impacts.h"

#include "core/game/combat/layout.h"

#include <algorithm>
#include <tuple>

namespace hs {
namespace {

using Look = event::Swing::Look;

/// An arc hits a foe whose middle is within its angle, so that a narrow one does not hit all that stand close.
bool covers(const Attack& attack, const Warning& area, float leastCosine, const Foe& foe) {
    if (area.from != area.to) {
        return area.gapTo(foe.position) <= attack.edgeOf(foe);
    }
    return length(foe.position - area.from) - attack.edgeOf(foe) <= area.radius &&
           dot(normalized(foe.position - area.from, area.heading), area.heading) >= leastCosine;
}

Foes foesIn(const Attack& attack, Vec2 origin, const Warning& area) {
    const float leastCosine = direction(area.arcDeg / 720.0).x - 1e-5F;
    Foes foes = attack.foesNear((area.from + area.to) * 0.5F, length(area.to - area.from) / 2 + area.radius);
    std::erase_if(
        foes, [&](const Foe& foe) { return !covers(attack, area, leastCosine, foe) || !attack.reaches(origin, foe); });
    return foes;
}

void jumpOn(const Attack& attack, Foe last) {
    const AttackParts& parts = attack.parts;
    std::pmr::vector<EntityId> struck({last.id}, attack.world.scratch);
    double factor = 1;
    for (int jump = 0; jump < parts.chain; ++jump) {
        const std::optional<Foe> next =
            attack.findFoe(attack.nearestFoe(last.position, toFloat(parts.chainRange), struck));
        if (!next) {
            return;
        }
        factor = std::max(parts.chainFloor, factor * (1 - parts.chainFalloff));
        showSwing(attack, Look::Chain, last.position, {last.position, next->position});
        attack.strike(*next, normalized(next->position - last.position, {1, 0}), factor);
        last = *next;
        struck.push_back(last.id);
    }
}

/// A beam hits its target, whatever stands before that, and then the nearest others that it can pierce.
std::optional<Foe> shine(const Attack& attack, const Aiming& shot, Warning area) {
    Foes foes = foesIn(attack, shot.from, area);
    std::ranges::sort(foes, {}, [&](const Foe& foe) {
        return std::tuple(foe.id != shot.target, lengthSquared(foe.position - shot.from), foe.id);
    });
    if (const auto most = static_cast<std::size_t>(attack.parts.pierce) + 1; foes.size() >= most) {
        foes.resize(most);
        const auto along = [&](const Foe& foe) { return dot(foe.position - shot.from, shot.heading); };
        area.to = shot.from + shot.heading * std::max(0.0F, along(std::ranges::max(foes, {}, along)));
    }
    showSwing(attack, Look::Beam, shot.from, area);
    for (const Foe& foe : foes) {
        attack.strike(foe, shot.heading);
    }
    return foes.empty() ? std::nullopt : std::optional(foes.front());
}

} // namespace

std::optional<Foe> hitArea(const Attack& attack, Vec2 origin, const Warning& area, double factor) {
    std::optional<Foe> nearest;
    for (const Foe& foe : foesIn(attack, origin, area)) {
        if (attack.strike(foe, normalized(foe.position - origin, area.heading), factor) &&
            (!nearest || lengthSquared(foe.position - origin) < lengthSquared(nearest->position - origin))) {
            nearest = foe;
        }
    }
    return nearest;
}

void showSwing(const Attack& attack, Look look, Vec2 origin, Warning area) {
    area.from -= origin;
    area.to -= origin;
    attack.world.events.emplace_back(event::Swing{attack.source, look, origin, area});
}

void hitAtOnce(const Attack& attack, const Aiming& shot) {
    const Motion motion = attack.parts.motion;
    const Warning area = areaOf(attack.parts, attack.terrain(), shot);
    const Vec2 origin = motion == Motion::Circle ? shot.point : shot.from;
    if (motion != Motion::Beam) {
        showSwing(attack,
                  motion == Motion::Arc    ? Look::Arc
                  : motion == Motion::Band ? Look::Band
                                           : Look::Circle,
                  origin, area);
    }
    const std::optional<Foe> struck =
        motion == Motion::Beam ? shine(attack, shot, area) : hitArea(attack, origin, area);
    if (struck || motion == Motion::Circle) {
        const Vec2 point = motion == Motion::Circle ? origin : struck->position;
        followUp(attack, point, struck);
        leaveZone(attack, point);
    }
}

void followUp(const Attack& attack, Vec2 point, const std::optional<Foe>& struck) {
    const AttackParts& parts = attack.parts;
    if (struck && parts.chain > 0) {
        jumpOn(attack, *struck);
    }
    if (parts.blastRadius > 0) {
        const Warning area{point, point, toFloat(parts.blastRadius)};
        showSwing(attack, Look::Blast, point, area);
        for (const Foe& foe : foesIn(attack, point, area)) {
            if (!struck || foe.id != struck->id) {
                attack.strike(foe, normalized(foe.position - point, {1, 0}), parts.blastFactor);
            }
        }
    }
}

void leaveZone(const Attack& attack, Vec2 point) {
    RunState& state = attack.world.state;
    if (attack.parts.motion == Motion::Zone || attack.parts.zoneRadius > 0) {
        state.zones.push_back({attack.source, point, state.tick, state.tick + tickAt(attack.parts.durationSec), 0});
    }
}

void burnZones(World& world, const Crowd& crowd) {
    RunState& state = world.state;
    std::erase_if(state.zones, [&](const Zone& zone) { return state.tick >= zone.until; });
    for (Zone& zone : state.zones) {
        const Attack attack(world, crowd, zone.source);
        if (state.tick >= zone.since + tickAt(attack.parts.tickSec * zone.burns)) {
            ++zone.burns;
            hitArea(attack, zone.position, {zone.position, zone.position, toFloat(attack.parts.radiusOfZone())},
                    attack.parts.factorOfZone());
        }
    }
}

} // namespace hs
