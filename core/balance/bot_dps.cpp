#include "core/balance/bot_dps.h"

#include "core/model/game_data.h"

#include <algorithm>

namespace hs {

double estimateDps(const GameData& data, std::span<const HeldWeapon> weapons) {
    double dps = dpsOf(weapons, data.settings);
    for (const HeldWeapon& weapon : weapons) {
        if (const StatusRow* status = data.statuses.find(weapon.stats.status)) {
            HeldWeapon counter = weapon;
            counter.stats.attack = 1;
            counter.stats.critChance = 0;
            const double perSec = dpsOf({&counter, 1}, data.settings) * weapon.stats.statusPercent / 100;
            const double stacks =
                std::min(perSec * status->durationSec, status->maxStacks * data.settings.forecastTargets);
            dps += stacks * status->damagePerSec * weapon.power + dpsOf({&weapon, 1}, data.settings) *
                                                                      status->vulnerability *
                                                                      std::min<double>(stacks, status->maxStacks);
        }
    }
    return dps;
}

} // namespace hs
