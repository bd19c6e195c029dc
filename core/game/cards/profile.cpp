#include "core/game/cards/profile.h"

#include "core/game/state/state.h"

namespace hs {

std::optional<Earnings> priceOf(const Profile& profile, const UpgradeRow& upgrade) {
    const int level = countIn(profile.upgrades, upgrade.id);
    return level < upgrade.maxLevel
               ? std::optional(Earnings{upgrade.points * (level + 1), upgrade.diamonds * (level + 1)})
               : std::nullopt;
}

bool canAfford(const Profile& profile, const UpgradeRow& upgrade) {
    const std::optional<Earnings> price = priceOf(profile, upgrade);
    return price && price->points <= profile.points && price->diamonds <= profile.diamonds;
}

void buyUpgrade(Profile& profile, const UpgradeRow& upgrade) {
    if (canAfford(profile, upgrade)) {
        const Earnings price = *priceOf(profile, upgrade);
        profile.points -= price.points;
        profile.diamonds -= price.diamonds;
        ++profile.upgrades[upgrade.id];
    }
}

Earnings earningsOf(const GameData& data, const RunState& state) {
    return {state.result == RunResult::Clear ? pointsOf(data, state.loadout) : 0, state.player.diamonds};
}

} // namespace hs
