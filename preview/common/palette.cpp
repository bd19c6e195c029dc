#include "preview/common/palette.h"

#include "core/base/lists.h"
#include "core/model/game_data.h"

namespace hs::preview {

QColor colorOf(const AttackParts& parts, bool isHostile) {
    if (!parts.color.empty()) {
        return {parts.color.c_str()};
    }
    if (isHostile) {
        return parts.isInstant() || parts.isPlaced() ? QColor(255, 84, 64) : QColor(255, 70, 150);
    }
    return parts.isInstant() && parts.motion != Motion::Beam ? QColor(255, 226, 140) : QColor(96, 184, 255);
}

QColor colorOf(const RunState& state, const AttackSource& source) {
    return colorOf(partsOf(state, source), source.hostile != nullptr);
}

QColor colorOf(const StatusRow& status) {
    return {status.color.c_str()};
}

QColor colorOf(const GameData& data, const DropRow& drop) {
    switch (drop.kind) {
    case EffectKind::Heal: return {125, 224, 138};
    case EffectKind::Damage: return {255, 160, 70};
    case EffectKind::Xp:
    case EffectKind::Magnet: return {110, 200, 255};
    case EffectKind::Status: {
        const StatusRow* status = data.statuses.find(drop.status);
        return status != nullptr ? colorOf(*status) : QColor(170, 225, 255);
    }
    default: return {255, 214, 102};
    }
}

std::string iconOf(const StatusRow& status) {
    if (status.icon != "status_slow") {
        return status.icon;
    }
    return status.freezes                               ? "status_freeze"
           : status.slow > 0                            ? "status_slow"
           : contains(status.tags, std::string("fire")) ? "status_burn"
           : status.damagePerSec > 0                    ? "status_poison"
           : status.vulnerability > 0                   ? "status_vulnerable"
                                                        : "status_slow";
}

bool isSteadyAura(const AttackParts& weapon) {
    constexpr double slowestSec = 1.5;
    return weapon.motion == Motion::Circle && weapon.aim == Aim::Self && weapon.layout == ShotLayout::One &&
           weapon.cooldownSec <= slowestSec && weapon.windupSec == 0;
}

} // namespace hs::preview
