// A player's lasting progress. It lives outside the project, and reaches a run only through its Loadout.
#pragma once

#include "core/base/counts.h"
#include "core/model/fwd.h"
#include "core/model/rows/build_rows.h"

namespace hs {

struct RunState;

struct Profile {
    std::int64_t points = 0;
    std::int64_t diamonds = 0;
    /// The level of each upgrade, including those that the project no longer has.
    Counts upgrades{};

    bool operator==(const Profile&) const = default;
};

struct Earnings {
    int points = 0;
    int diamonds = 0;
};

/// The price of the upgrade's next level. Nothing at its highest level.
std::optional<Earnings> priceOf(const Profile& profile, const UpgradeRow& upgrade);

bool canAfford(const Profile& profile, const UpgradeRow& upgrade);

/// Does nothing unless the upgrade can be afforded.
void buyUpgrade(Profile& profile, const UpgradeRow& upgrade);

/// What the run has earned so far: its diamonds, and for a clear its contracts' points.
Earnings earningsOf(const GameData& data, const RunState& state);

} // namespace hs
