// What lies on the ground to be picked up.
#include "core/model/rows/monster_row.h"
#include "preview/common/palette.h"
#include "preview/render/scene_layers.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <string>

namespace hs::preview {
namespace {

struct OrbLook {
    std::string sprite;
    double metres = 0;
    QColor glow;
};

/// The least experience that a monster of this game leaves, by which gems are ranked.
double leastXp(const GameData& data) {
    double least = std::numeric_limits<double>::infinity();
    for (const MonsterRow& monster : data.monsters) {
        least = monster.xp > 0 ? std::min(least, monster.xp) : least;
    }
    return std::isinf(least) ? 1 : least;
}

/// `worth` is in the game's smallest gems.
OrbLook gemLook(double worth) {
    return worth < 3    ? OrbLook{"orb", 0.42, QColor(110, 225, 255)}
           : worth < 10 ? OrbLook{"orb", 0.54, QColor(130, 255, 140)}
           : worth < 50 ? OrbLook{"orb", 0.68, QColor(205, 140, 255)}
                        : OrbLook{"orb", 0.86, QColor(255, 96, 96)};
}

OrbLook plainLook(const Orb& orb, double smallestGem) {
    const double metres = 0.34 + 0.2 * std::clamp(std::log10(1 + orb.value), 0.5, 3.0);
    switch (orb.kind) {
    case OrbKind::Xp: return gemLook(orb.value / smallestGem);
    case OrbKind::Gold: return {"coin", metres, QColor(255, 214, 102)};
    case OrbKind::Heal: return {"heart_pickup", metres, QColor(255, 110, 120)};
    case OrbKind::Chest: return {"chest", 1.14, QColor(255, 214, 102)};
    case OrbKind::Effect: break;
    }
    return {"pickup_star", 0.9, QColor(255, 214, 102)};
}

void addOrb(const Run& run, const Orb& orb, double smallestGem, const Brush& brush) {
    constexpr double blinksForSec = 3;
    OrbLook look = plainLook(orb, smallestGem);
    if (orb.drop) {
        const DropRow& drop = run.state().drops[*orb.drop];
        look.metres = drop.sprite == look.sprite ? look.metres : std::max(look.metres, 0.62);
        look.sprite = drop.sprite;
        look.glow = orb.kind == OrbKind::Effect ? colorOf(*run.data(), drop) : look.glow;
    }
    const double leftSec = (orb.expiresAt - brush.camera.tick) / ticksPerSec;
    const double opacity = leftSec < blinksForSec && !orb.attracted ? 0.2 + 0.8 * brush.blink(leftSec < 1 ? 6 : 3) : 1;
    const double bob = std::sin(brush.camera.tick * 0.09 + orb.droppedAt);
    const Vec2 at = brush.camera.now(orb) + Vec2{0, toFloat(bob * 0.04)};
    brush.glow(at, look.metres * 2.2, look.glow, (0.4 + 0.1 * bob) * opacity);
    brush.sprite(look.sprite, at, look.metres,
                 {.tint = look.sprite == "orb" ? look.glow : QColor(Qt::white), .opacity = opacity});
}

} // namespace

void addOrbs(const Run& run, bool rare, const Brush& brush) {
    const double smallestGem = rare ? 1 : leastXp(*run.data());
    for (const Orb& orb : run.state().orbs) {
        if ((orb.kind == OrbKind::Effect || orb.kind == OrbKind::Chest) == rare && brush.isVisible(orb.position, 2)) {
            addOrb(run, orb, smallestGem, brush);
        }
    }
}

} // namespace hs::preview
