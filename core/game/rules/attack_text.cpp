#include "core/game/rules/attack_text.h"

#include "core/base/translation.h"
#include "core/game/rules/effect_text.h"
#include "core/game/rules/titles.h"
#include "core/model/game_data.h"

#include <algorithm>
#include <cmath>

namespace hs {
namespace {

std::string describeAngle(double degrees) {
    const double turned = std::fmod(degrees + 360, 360);
    return turned == 0     ? GameText::tr("to the right")
           : turned == 90  ? GameText::tr("downward")
           : turned == 180 ? GameText::tr("to the left")
           : turned == 270 ? GameText::tr("upward")
                           : GameText::tr("at an angle of %1°").arg(rounded(degrees));
}

std::string describeAim(const AttackParts& parts, AttackSide side) {
    const bool ofMonster = side == AttackSide::Monster;
    switch (parts.aim) {
    case Aim::Nearest: return ofMonster ? GameText::tr("at the player") : GameText::tr("at the nearest enemy");
    case Aim::Random: return ofMonster ? GameText::tr("at a random place") : GameText::tr("at a random enemy");
    case Aim::Strongest: return GameText::tr("at the enemy with the most HP");
    case Aim::Sides: return GameText::tr("right and left in turn");
    case Aim::Angle: return describeAngle(parts.aimDeg);
    case Aim::Self:
        if (parts.isPlaced() || parts.motion == Motion::Lob) {
            return GameText::tr("on the spot");
        }
        return parts.motion == Motion::Band ? GameText::tr("to both sides") : GameText::tr("ahead");
    case Aim::Facing: break;
    }
    return GameText::tr("ahead");
}

std::string describeMotion(const AttackParts& parts, AttackSide side) {
    const std::string aim = describeAim(parts, side);
    const std::string range = rounded(parts.range);
    const std::string radius = rounded(parts.radius);
    const std::string flight = rounded(parts.flightDistance(), 1);
    switch (parts.motion) {
    case Motion::Arc: return GameText::tr("Swings %1, over %2° and %3 m.").arg(aim, rounded(parts.arcDeg), range);
    case Motion::Band:
        return GameText::tr("Strikes %1, %2 m far and %3 m wide.").arg(aim, range, rounded(2 * parts.radius));
    case Motion::Circle:
        return parts.aim == Aim::Self ? GameText::tr("Hits all within %1 m.").arg(range)
                                      : GameText::tr("Strikes %1, hitting all within %2 m.").arg(aim, radius);
    case Motion::Beam: return GameText::tr("Shines a beam %1, up to %2 m.").arg(aim, range);
    case Motion::Straight: return GameText::tr("Shoots %1, up to %2 m.").arg(aim, flight);
    case Motion::Homing:
        return parts.turnDegPerSec > 0 ? GameText::tr("Fires a homing shot %1.").arg(aim)
                                       : GameText::tr("Shoots %1, up to %2 m.").arg(aim, flight);
    case Motion::Lob: return GameText::tr("Lobs a shot %1, which hits as it rises and falls.").arg(aim);
    case Motion::Throw: return GameText::tr("Throws %1, hitting all within %2 m where it lands.").arg(aim, radius);
    case Motion::Return: return GameText::tr("Throws %1, %2 m out and back.").arg(aim, range);
    case Motion::Bounce:
        if (parts.bouncesOff == BounceEdge::View) {
            return GameText::tr("Fires a shot %1, which bounces round the view.").arg(aim);
        }
        return parts.passesWalls ? GameText::tr("Shoots %1, up to %2 m.").arg(aim, flight)
                                 : GameText::tr("Fires a shot %1, which bounces off walls.").arg(aim);
    case Motion::Orbit: return GameText::tr("Circles at %1 m with %n orbiter(s).", nullptr, parts.count).arg(range);
    case Motion::Lying:
        return GameText::tr("Lays a trap %1, which waits %2 s for a touch.")
            .arg(aim, rounded(parts.lifetimeSec.value_or(0)));
    case Motion::Zone:
        return GameText::tr("Lays a zone of %2 m %1, for %3 s.").arg(aim, radius, rounded(parts.durationSec));
    case Motion::Dash: return GameText::tr("Dashes %2 m %1.").arg(aim, range);
    case Motion::Split: break;
    }
    return {};
}

std::string describeLayout(const AttackParts& parts, AttackSide side) {
    switch (parts.count > 1 ? parts.layout : ShotLayout::One) {
    case ShotLayout::Fan: return GameText::tr("%1 at once, in a fan.").arg(parts.count);
    case ShotLayout::Ring: return GameText::tr("%1 at once, all round.").arg(parts.count);
    case ShotLayout::Line: return GameText::tr("%1 at once, in a line.").arg(parts.count);
    case ShotLayout::Scatter: return GameText::tr("%1 at once, scattered.").arg(parts.count);
    case ShotLayout::Stream: return GameText::tr("%1 in a row.").arg(parts.count);
    case ShotLayout::Targets:
        if (side == AttackSide::Player && parts.aimsAtFoe()) {
            return GameText::tr("At up to %1 enemies at once.").arg(parts.count);
        }
        // An instant hit needs a target for each shot.
        return parts.isInstant() ? "" : GameText::tr("%1 at once.").arg(parts.count);
    case ShotLayout::One: break;
    }
    return {};
}

std::string describeChain(const AttackParts& parts) {
    const std::string range = rounded(parts.chainRange);
    return parts.chainFalloff > 0 && parts.chainFloor < 1
               ? GameText::tr("Jumps on %n time(s) within %1 m, %2 weaker each time.", nullptr, parts.chain)
                     .arg(range, percentOf(parts.chainFalloff))
               : GameText::tr("Jumps on %n time(s) within %1 m.", nullptr, parts.chain).arg(range);
}

} // namespace

std::vector<std::string> describeShots(const AttackParts& parts, AttackSide side) {
    std::vector<std::string> sentences{describeMotion(parts, side)};
    if (parts.motion == Motion::Orbit) {
        if (parts.lifetimeSec) {
            sentences.push_back(GameText::tr("Out for %1 s, then away for %2 s.")
                                    .arg(rounded(*parts.lifetimeSec), rounded(parts.cooldownSec)));
        }
    } else if (parts.motion != Motion::Dash) {
        sentences.push_back(describeLayout(parts, side));
        sentences.push_back(parts.bursts > 1 ? GameText::tr("%1 times in each attack.").arg(parts.bursts) : "");
    }
    return sentences;
}

std::vector<std::string> describeHits(const GameData& data, const AttackParts& parts, double damage) {
    using enum Motion;
    std::vector<std::string> sentences;
    if (parts.pierce > 0 && contains(std::vector{Beam, Straight, Homing, Lob}, parts.motion)) {
        sentences.push_back(GameText::tr("Hits up to %1 enemies on its way.").arg(parts.pierce + 1));
    }
    if (parts.motion != Zone && parts.chain > 0) {
        sentences.push_back(describeChain(parts));
    }
    if (parts.motion != Zone && parts.blastRadius > 0) {
        const std::string radius = rounded(parts.blastRadius);
        sentences.push_back(
            damage * parts.blastFactor > 0
                ? GameText::tr("Bursts for %1 damage within %2 m.").arg(rounded(damage * parts.blastFactor), radius)
                : GameText::tr("Bursts over %1 m.").arg(radius));
    }
    if (parts.motion != Zone && parts.zoneRadius > 0) {
        sentences.push_back(
            GameText::tr("Leaves a zone of %1 m for %2 s.").arg(rounded(parts.zoneRadius), rounded(parts.durationSec)));
    }
    if (const double each = damage * parts.factorOfZone(); each > 0 && (parts.motion == Zone || parts.zoneRadius > 0)) {
        sentences.push_back(
            GameText::tr("The zone deals %1 damage every %2 s.").arg(rounded(each), rounded(parts.tickSec)));
    }
    if (const StatusRow* status = data.statuses.find(parts.status); status != nullptr && parts.statusPercent > 0) {
        sentences.push_back(
            parts.statusPercent < 100
                ? GameText::tr("%1% of hits leave %2.").arg(rounded(parts.statusPercent), mentionStatus(*status))
                : GameText::tr("Hits leave %1.").arg(mentionStatus(*status)));
    }
    return sentences;
}

} // namespace hs
